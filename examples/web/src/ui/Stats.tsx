import { Button, CopyButton, Popover } from "@mantine/core";
import type { Fraction } from "oddsmith";
import type { ReactNode } from "react";

import { Swatch } from "./palette";

/** A longer fraction waits behind a button. */
const LONGEST_SHOWN = 17;

/** The headline figures of an answer. */
export function Stats({ children }: { children: ReactNode }) {
  return <dl className="stats">{children}</dl>;
}

interface Props {
  label: string;
  value: ReactNode;
  unit?: string;
  exact?: Fraction;
  detail?: ReactNode;
  /** Its series in the chart, from 0. */
  series?: number;
}

export function Stat({ label, value, unit, exact, detail, series }: Props) {
  return (
    <div>
      <dt>
        {series !== undefined && <Swatch series={series} />}
        <span title={label}>{label}</span>
      </dt>
      <dd className="figure">
        {value} {unit && <small>{unit}</small>}
      </dd>
      <dd className="detail">
        {exact && <Exact fraction={exact} />}
        {detail && <div>{detail}</div>}
      </dd>
    </div>
  );
}

function Exact({ fraction }: { fraction: Fraction }) {
  if (fraction.length <= LONGEST_SHOWN) return <div>exactly {fraction}</div>;
  return (
    <Popover width={300} shadow="md" trapFocus returnFocus withinPortal={false}>
      <Popover.Target>
        <button type="button" className="link">
          exact fraction
        </button>
      </Popover.Target>
      <Popover.Dropdown className="stack">
        <textarea
          className="long-fraction code"
          aria-label="Exact fraction"
          readOnly
          value={fraction}
        />
        <CopyButton value={fraction}>
          {({ copied, copy }) => (
            <Button variant="default" size="xs" onClick={copy}>
              {copied ? "Copied" : "Copy"}
            </Button>
          )}
        </CopyButton>
      </Popover.Dropdown>
    </Popover>
  );
}
