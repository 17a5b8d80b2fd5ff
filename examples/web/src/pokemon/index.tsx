import "./pokemon.css";

import type { Tab } from "../shell/view";
import { PawPrintIcon } from "../ui/icons";
import { battle } from "./battle/Battle";
import { catching } from "./catch/Catch";
import { levels } from "./levels/Levels";

export const pokemonTab: Tab = {
  id: "pokemon",
  label: "Pokémon",
  icon: <PawPrintIcon size={20} weight="duotone" />,
  views: [battle, catching, levels],
};
