import { createTheme, type CSSVariablesResolver } from "@mantine/core";

export const theme = createTheme({
  fontFamily: "'Inter Variable', system-ui, sans-serif",
  primaryColor: "ember",
  primaryShade: 7,
  defaultRadius: "md",
  respectReducedMotion: true,
  cursorType: "pointer",
  colors: {
    // prettier-ignore
    ember: ["#fff4ed", "#ffe6d5", "#fecdaa", "#fdab74", "#fb8a4c", "#f26b21", "#d9480f", "#c2410c", "#9a3412", "#7c2d12"],
    // prettier-ignore
    gray: ["#faf8f5", "#f4f1ec", "#ece8e1", "#e0dbd2", "#cfc8be", "#b0a99f", "#857e76", "#544e48", "#3a3531", "#211d1a"],
    // prettier-ignore
    dark: ["#ece9e4", "#c9c4bc", "#a8a29a", "#857f78", "#46423e", "#35322f", "#272523", "#1e1c1b", "#171615", "#121110"],
  },
});

/** Mantine's own colours for faint text and errors are too pale to read. */
export const colors: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    "--mantine-color-text": "#211d1a",
    "--mantine-color-dimmed": "#69625b",
    "--mantine-color-placeholder": "#77706a",
    "--mantine-color-error": "#b91c1c",
  },
  dark: {
    "--mantine-color-error": "#fca5a5",
    "--mantine-color-placeholder": "#99938b",
  },
});
