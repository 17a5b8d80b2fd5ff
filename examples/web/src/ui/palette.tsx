import { useComputedColorScheme } from "@mantine/core";

const PALETTES = {
  light: {
    series: ["#e2571a", "#0e8a8a", "#5b5bd6", "#b58400", "#c2409a", "#64748b"],
    text: "#69625b",
    grid: "#eee9e2",
  },
  dark: {
    series: ["#fb8a4c", "#3cc7c0", "#9b9ef7", "#e8c14a", "#ee87c9", "#a3b1c4"],
    text: "#a8a29a",
    grid: "#2e2b29",
  },
};

/** The colours of charts, which a canvas cannot take from the style sheet. */
export function usePalette() {
  const { series, text, grid } = PALETTES[useComputedColorScheme()];
  return { text, grid, colorOf: (index: number) => series[index % series.length] };
}

/** The colour of a series, shown beside its name. */
export function Swatch({ series }: { series: number }) {
  return <span className="swatch" style={{ background: usePalette().colorOf(series) }} />;
}
