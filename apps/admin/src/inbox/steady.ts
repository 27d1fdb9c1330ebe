import { useState } from "react";

export interface Steady<Row> {
  rows: Row[];
  /** Whether a row that is still drawn has left the list. */
  isGone(row: Row): boolean;
  isOutdated: boolean;
  catchUp(): void;
}

const sameIds = (left: { id: string }[], right: { id: string }[]): boolean =>
  left.length === right.length && left.every(({ id }, index) => id === right[index]?.id);

/**
 * While held, no row changes its place: one that leaves stays drawn, and a new one is added only at the end.
 *
 * @param isComplete Whether `live` is the whole list. If not, a row that it lacks may be on the next page.
 */
export function useSteady<Row extends { id: string }>(
  live: Row[],
  isHeld: boolean,
  isComplete: boolean,
  isNewestFirst: boolean,
): Steady<Row> {
  const [drawn, setDrawn] = useState(live);
  const byId = new Map(live.map((row) => [row.id, row]));
  const isAfter = (row: Row, last: Row | undefined): boolean =>
    !last || (isNewestFirst ? row.id < last.id : row.id > last.id);
  const rows = isHeld
    ? [...drawn.map((row) => byId.get(row.id) ?? row), ...live.filter((row) => isAfter(row, drawn.at(-1)))]
    : live;
  if (!sameIds(rows, drawn)) setDrawn(rows);
  return {
    rows,
    isGone: (row) => !byId.has(row.id) && (isComplete || !isAfter(row, live.at(-1))),
    isOutdated: !sameIds(rows, live),
    catchUp: () => setDrawn(live),
  };
}
