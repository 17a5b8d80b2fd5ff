import "./d20.css";

import type { Tab } from "../shell/view";
import { SwordIcon } from "../ui/icons";
import { builds } from "./builds/Builds";
import { checks } from "./checks/Checks";

export const d20Tab: Tab = {
  id: "d20",
  label: "d20",
  icon: <SwordIcon size={20} weight="duotone" />,
  views: [checks, builds],
};
