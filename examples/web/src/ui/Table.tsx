import { Pagination, Switch } from "@mantine/core";
import { type Fraction, toNumber } from "oddsmith";
import { useState } from "react";

import { decimal, lowestTerms, percent } from "../engine/fractions";
import { Scroller } from "./layout";

const PAGE_ROWS = 25;

/** Plain text or a count; a chance, perhaps with a bar; a mean; or nothing. */
export type Cell =
  | string
  | number
  | { chance: Fraction; bar?: boolean; unreduced?: boolean }
  | { mean: Fraction }
  | undefined;

export interface TableProps {
  label: string;
  columns: string[];
  /** The first cell of a row is its heading. */
  rows: Cell[][];
  /** The heading of the row that the question is about. */
  highlight?: string | number;
}

/** Figures as rounded numbers, with a switch for the exact fractions. */
export function Table({ label, columns, rows, highlight }: TableProps) {
  const [exact, setExact] = useState(false);
  const [wantedPage, setPage] = useState(1);
  const pages = Math.ceil(rows.length / PAGE_ROWS);
  const page = Math.min(wantedPage, pages);
  const shown = rows.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS);
  const hasFractions = shown.some((row) => row.some((cell) => typeof cell === "object"));

  return (
    <div className="table">
      {hasFractions && (
        <Switch
          className="exact"
          size="xs"
          labelPosition="left"
          label="Exact fractions"
          checked={exact}
          onChange={(event) => setExact(event.currentTarget.checked)}
        />
      )}
      <Scroller label={`Table: ${label}`}>
        <table aria-label={label}>
          <thead>
            <tr>
              {columns.map((column, index) => (
                <th key={index} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map(([heading, ...cells], index) => (
              <tr key={index} aria-current={heading === highlight || undefined}>
                <th scope="row">
                  <Content cell={heading} exact={exact} />
                </th>
                {cells.map((cell, index) => (
                  <td key={index}>
                    <Content cell={cell} exact={exact} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {pages > 1 && (
        <Pagination
          mt="sm"
          size="sm"
          total={pages}
          value={page}
          onChange={setPage}
          getControlProps={(control) => ({ "aria-label": `${control} page` })}
        />
      )}
    </div>
  );
}

function Content({ cell, exact }: { cell: Cell; exact: boolean }) {
  if (cell === undefined) return <span className="muted">–</span>;
  if (typeof cell !== "object") return cell.toLocaleString("en");
  const isMean = "mean" in cell;
  const fraction = isMean ? cell.mean : cell.chance;
  return (
    <>
      <span className="amount">
        {!isMean && cell.bar && (
          <span className="bar">
            <span style={{ width: `${toNumber(fraction) * 100}%` }} />
          </span>
        )}
        <span>{isMean ? decimal(fraction) : percent(fraction)}</span>
      </span>
      {exact && (
        <span className="fraction">
          {!isMean && cell.unreduced ? lowestTerms(fraction) : fraction}
        </span>
      )}
    </>
  );
}
