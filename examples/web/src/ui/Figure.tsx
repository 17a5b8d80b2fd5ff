// A chart and its table, drawn from the same rows so that the two cannot disagree.

import {
  BarController,
  BarElement,
  CategoryScale,
  type ChartDataset,
  Chart as ChartJS,
  type ChartOptions,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from "chart.js";
import { toNumber } from "oddsmith";
import { Chart } from "react-chartjs-2";

import { decimal, percent } from "../engine/fractions";
import { Swatch, usePalette } from "./palette";
import { type Cell, Table, type TableProps } from "./Table";

ChartJS.register(BarController, BarElement, LineController, LineElement, PointElement);
ChartJS.register(CategoryScale, LinearScale, Filler, Tooltip);
ChartJS.defaults.font.family = "'Inter Variable', system-ui, sans-serif";

/** With more rows than this, points run together and bars are too thin to see. */
const CROWDED = 60;
/** Tells lines apart without colour. */
const POINT_STYLES = ["circle", "rectRot", "triangle", "rect", "rectRounded", "star"] as const;

type Kind = "bar" | "line";

interface Props extends TableProps {
  kind: Kind;
  /** The colour of each column that is drawn, after the headings. All are, if this is left out. */
  series?: number[];
  /** The table starts open. */
  open?: boolean;
}

export function Figure({ kind, series, open, ...table }: Props) {
  const drawn = series ?? table.columns.slice(1).map((_, index) => index);
  return (
    <>
      {drawn.length > 1 && (
        <ul className="legend" aria-hidden>
          {drawn.map((color, index) => (
            <li key={index}>
              <Swatch series={color} />
              <span>{table.columns[index + 1]}</span>
            </li>
          ))}
        </ul>
      )}
      <Plot {...table} kind={table.rows.length > CROWDED ? "line" : kind} series={drawn} />
      <details className="more" open={open}>
        <summary>Table</summary>
        <Table {...table} />
      </details>
    </>
  );
}

function heightOf(cell: Cell): number {
  if (typeof cell !== "object") return Number(cell ?? 0);
  return "mean" in cell ? toNumber(cell.mean) : toNumber(cell.chance) * 100;
}

function textOf(cell: Cell): string {
  if (typeof cell !== "object") return (cell ?? 0).toLocaleString("en");
  return "mean" in cell ? decimal(cell.mean) : percent(cell.chance);
}

function Plot({
  label,
  columns,
  rows,
  kind,
  series,
}: TableProps & { kind: Kind; series: number[] }) {
  const { text, grid, colorOf } = usePalette();
  const headings = rows.map(([heading]) => heading);
  const narrow = Number(headings.at(-1)) - Number(headings.at(0)) <= CROWDED;
  // Bars far apart on a true scale would be too thin, so they stand side by side.
  const toScale = (kind === "line" || narrow) && headings.every((one) => typeof one === "number");
  const ofChances = rows.some(([, cell]) => typeof cell === "object" && "chance" in cell);
  const short = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

  const datasets = series.map((color, index): ChartDataset<Kind, number[]> => {
    const shared = {
      label: columns[index + 1],
      data: rows.map((row) => heightOf(row[index + 1])),
      backgroundColor: colorOf(color),
    };
    if (kind === "bar") return { ...shared, borderRadius: 3, maxBarThickness: 72 };
    return {
      ...shared,
      borderColor: colorOf(color),
      borderWidth: 2,
      pointRadius: rows.length > CROWDED ? 0 : 3,
      pointStyle: POINT_STYLES[color % POINT_STYLES.length],
      clip: 8,
    };
  });

  const options: ChartOptions<Kind> = {
    animation: false,
    maintainAspectRatio: false,
    locale: "en",
    interaction: { mode: "index", intersect: false },
    scales: {
      x: {
        ...(toScale ? { type: "linear", bounds: "data" } : { type: "category" }),
        title: { display: true, text: columns[0], color: text },
        ticks: {
          color: text,
          maxRotation: 0,
          autoSkipPadding: 10,
          ...(toScale && { precision: 0, stepSize: narrow ? 1 : undefined }),
        },
        grid: { display: false },
        border: { color: grid },
      },
      y: {
        beginAtZero: true,
        ticks: {
          color: text,
          maxTicksLimit: 6,
          callback: (value) => short.format(Number(value)) + (ofChances ? "%" : ""),
        },
        grid: { color: grid },
        border: { display: false },
      },
    },
    plugins: {
      tooltip: {
        padding: 10,
        boxPadding: 4,
        callbacks: {
          title: ([{ dataIndex }]) => `${columns[0]}: ${textOf(rows[dataIndex][0])}`,
          label: ({ dataset, dataIndex, datasetIndex }) =>
            `${dataset.label}: ${textOf(rows[dataIndex][datasetIndex + 1])}`,
        },
      },
    },
  };

  return (
    <div className="plot">
      <Chart
        key={`${kind} ${toScale}`}
        type={kind}
        // Names may repeat, so series are not matched by them between renders.
        datasetIdKey="data"
        data={{ labels: headings, datasets }}
        options={options}
        aria-label={`Chart: ${label}. Its table follows.`}
      />
    </div>
  );
}
