import type { ReactNode } from "react";
import { Card } from "./card.tsx";

export interface Column<Row> {
  heading: string;
  cell: (row: Row) => ReactNode;
}

/** A table whose rows stack vertically on a phone, so that nothing is cut off or scrolled out of sight. */
export function Table<Row extends { id: string | number }>({
  caption,
  columns,
  rows,
}: {
  caption: string;
  columns: Column<Row>[];
  rows: Row[];
}): ReactNode {
  return (
    <Card className="overflow-clip">
      <table className="w-full text-left max-md:block">
        <caption className="sr-only">{caption}</caption>
        <thead className="border-b text-muted text-xs max-md:sr-only">
          <tr>
            {columns.map(({ heading }) => (
              <th key={heading} scope="col" className="whitespace-nowrap px-4 py-2.5 font-medium">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y max-md:block">
          {rows.map((row) => (
            // The transform keeps a stretched link inside its row. WebKit ignores `position: relative` on a row.
            <tr key={row.id} className="[transform:translate(0)] has-[a]:hover:bg-sunken/60 max-md:block max-md:py-2">
              {columns.map(({ heading, cell }) => (
                <td
                  key={heading}
                  data-heading={heading}
                  className="px-4 py-3 max-md:grid max-md:grid-cols-[6rem_1fr] max-md:items-baseline max-md:py-1 max-md:before:text-muted max-md:before:text-xs max-md:before:content-[attr(data-heading)]"
                >
                  <div>{cell(row)}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
