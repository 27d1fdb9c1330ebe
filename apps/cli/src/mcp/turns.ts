const lastOf = new Map<string, Promise<void>>();

/** Waits for all who came earlier with this key, and gives the function that lets the next one go. */
export async function takeTurn(key: string): Promise<() => void> {
  const earlier = lastOf.get(key);
  let finish = (): void => {};
  const mine = new Promise<void>((resolve) => {
    finish = resolve;
  });
  lastOf.set(key, mine);
  await earlier;
  return () => {
    if (lastOf.get(key) === mine) lastOf.delete(key);
    finish();
  };
}
