import "./dice.css";

import type { Tab } from "../shell/view";
import { DiceFiveIcon } from "../ui/icons";
import { odds } from "./odds/Odds";
import { roll } from "./roll/Roll";
import { simulate } from "./simulate/Simulate";

export const diceTab: Tab = {
  id: "dice",
  label: "Dice",
  icon: <DiceFiveIcon size={20} weight="duotone" />,
  views: [odds, roll, simulate],
};
