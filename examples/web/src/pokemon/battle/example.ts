import { type BattleQuestion, FIRST_PAIR } from "./question";

const ATTACKERS = `Garchomp @ Life Orb
Ability: Rough Skin
Tera Type: Ground
EVs: 252 Atk / 4 SpD / 252 Spe
Jolly Nature
- Earthquake
- Dragon Claw
- Fire Fang
- Stone Edge

Gholdengo @ Choice Specs
Ability: Good as Gold
Tera Type: Steel
EVs: 252 SpA / 4 SpD / 252 Spe
Timid Nature
- Make It Rain
- Shadow Ball
- Thunderbolt

Barraskewda @ Choice Band
Ability: Swift Swim
Tera Type: Water
EVs: 252 Atk / 4 SpD / 252 Spe
Adamant Nature
- Liquidation
- Close Combat
- Psychic Fangs`;

const DEFENDERS = `Clefable @ Leftovers
Ability: Unaware
Tera Type: Water
EVs: 252 HP / 252 Def / 4 SpD
Bold Nature
- Moonblast
- Flamethrower

Corviknight @ Rocky Helmet
Ability: Pressure
Tera Type: Dragon
EVs: 252 HP / 252 Def / 4 SpD
Impish Nature
- Brave Bird
- Body Press

Dragapult @ Heavy-Duty Boots
Ability: Infiltrator
Tera Type: Fairy
EVs: 252 SpA / 4 SpD / 252 Spe
Timid Nature
- Draco Meteor
- Shadow Ball`;

export const EXAMPLE: BattleQuestion = {
  rules: "gen9",
  attackers: ATTACKERS,
  defenders: DEFENDERS,
  weather: "",
  terrain: "",
  spikes: "",
  conditions: ["stealth_rock"],
  accuracy: false,
  crits: false,
  pair: { ...FIRST_PAIR, attacker: 1, defender: 1 },
};
