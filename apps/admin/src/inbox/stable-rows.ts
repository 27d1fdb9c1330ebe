import { useState } from "react";

export interface StableRows<Row> {
  rows: Row[];
  /** Whether a row that is still displayed is no longer in the live list. */
  isGone(row: Row): boolean;
  isOutdated: boolean;
  catchUp(): void;
}

const sameIds = (left: { id: string }[], right: { id: string }[]): boolean =>
  left.length === right.length && left.every(({ id }, index) => id === right[index]?.id);

/**
 * Keeps rows in place while `isHeld`: a removed row stays displayed, and new rows are added only at the end.
 *
 * @param isComplete Whether `live` is the whole list. If not, a row that it lacks may be on the next page.
 */
export function useStableRows<Row extends { id: string }>(
  live: Row[],
  isHeld: boolean,
  isComplete: boolean,
  isNewestFirst: boolean,
): StableRows<Row> {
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
