import "@fontsource-variable/inter";
import "@mantine/core/styles.css";
import "./shell/shell.css";
import "./ui/ui.css";

import { StrictMode } from "react";
import { createRoot } from "react-dom/client";

import { d20Tab } from "./d20";
import { diceTab } from "./dice";
import { pokemonTab } from "./pokemon";
import { App } from "./shell/App";

const TABS = [diceTab, d20Tab, pokemonTab];

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <App tabs={TABS} />
  </StrictMode>,
);
