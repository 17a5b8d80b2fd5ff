// Generated from the protocol's schema by `npm run generate`. Do not edit.

/** An exact number in lowest terms, such as `3/4`, `1` or `-7/2`. */
export type Fraction = string;
/** Some types of damage. */
export type DamageTypes = boolean | string[];
/** What one result of a roll came to. */
export type ResultValue = number | string;

/** An attack to withstand. */
export interface AgainstFields {
  /** The Pokémon that uses the move. */
  attacker: PokemonFields;
  /** The field of battle. */
  field?: FieldFields | null;
  /** The move. */
  move: string | MoveFields;
  /** How many times it is used. The default is 1. */
  uses?: number | null;
}
/** A Pokémon in battle. A set from the op `team` can be passed as it is. */
export interface PokemonFields {
  /** Its ability. The default is none. */
  ability?: string | null;
  /** Its ability's condition holds, as when Flash Fire is lit. */
  ability_active?: boolean | null;
  /** In place of `ally_ability`: up to 6 abilities on its side. It needs no `doubles`. */
  ally_abilities?: string[] | null;
  /** Its partner's ability, in doubles. */
  ally_ability?: string | null;
  /** In place of `species`. */
  base_stats?: BaseStats | null;
  /** The stat that Protosynthesis or Quark Drive raises, in place of the highest; not `hp`. */
  best_stat?: string | null;
  /** Its stat stages. */
  boosts?: Boosts | null;
  /** Gens 1 and 2. */
  dvs?: Dvs | null;
  /** It has Dynamaxed, in gens 8 and 9. */
  dynamax?: boolean | null;
  /** It counts with `dynamax`. The default is 10. */
  dynamax_level?: number | null;
  /** Whether Eviolite works for it, in place of what the species says. */
  evolves?: boolean | null;
  /** Not in gens 1 and 2. */
  evs?: Evs | null;
  /** How many of its team have fainted. */
  fainted_allies?: number | null;
  /** Its Ghost type counts 1 against Normal and Fighting moves, from gen 2. */
  foresight?: boolean | null;
  /** The default is the species', if that is fixed. */
  gender?: "male" | "female" | "none" | (string & {}) | null;
  /** With `dynamax`, it has its species' G-Max move. */
  gigantamax?: boolean | null;
  /** For Return and Frustration, from gen 2. Without it, each has its greatest power. */
  happiness?: number | null;
  /** The type of its Hidden Power, in place of the one that its IVs give. */
  hidden_power_type?:
    | "Normal"
    | "Fire"
    | "Water"
    | "Electric"
    | "Grass"
    | "Ice"
    | "Fighting"
    | "Poison"
    | "Ground"
    | "Flying"
    | "Psychic"
    | "Bug"
    | "Rock"
    | "Ghost"
    | "Dragon"
    | "Dark"
    | "Steel"
    | "Fairy"
    | (string & {})
    | null;
  /** Its HP now, with `dynamax` on that scale. The default is full. */
  hp?: number | null;
  /** The item that it holds. */
  item?: string | null;
  /** Not in gens 1 and 2. */
  ivs?: Ivs | null;
  /** The default is 100; in `champions` it is 50. */
  level?: number | null;
  /** The moves that it knows. Only a typed Hidden Power counts: it gives the plain move its type. */
  moves?: string[] | null;
  /** The default is Serious. Not in gens 1 and 2. */
  nature?:
    | "Hardy"
    | "Lonely"
    | "Adamant"
    | "Naughty"
    | "Brave"
    | "Bold"
    | "Docile"
    | "Impish"
    | "Lax"
    | "Relaxed"
    | "Modest"
    | "Mild"
    | "Bashful"
    | "Rash"
    | "Quiet"
    | "Calm"
    | "Gentle"
    | "Careful"
    | "Quirky"
    | "Sassy"
    | "Timid"
    | "Hasty"
    | "Jolly"
    | "Naive"
    | "Serious"
    | (string & {})
    | null;
  /** Unused. A set from `team` has it. */
  nickname?: string | null;
  /** Its Attack and Defense have changed places, from gen 4. */
  power_trick?: boolean | null;
  /** It is behind Protect, from gen 2. */
  protected?: boolean | null;
  /** A species or form, such as `Rotom-Wash`. */
  species?: string | null;
  /** Gens 1 and 2. */
  stat_exp?: StatExp | null;
  /** Only in `champions`, in place of IVs and EVs. */
  stat_points?: StatPoints | null;
  /** Any stats, in place of the computed ones. All six need no species. */
  stats?: FinishedStats | null;
  /** Its status condition. */
  status?:
    "burn" | "paralysis" | "poison" | "toxic" | "sleep" | "freeze" | "none" | (string & {}) | null;
  /** Its side has Tailwind, from gen 4. */
  tailwind?: boolean | null;
  /** The type that it has Terastallized into. */
  tera?: string | null;
  /** Unused: it is the type that it could Terastallize into. A set from `team` has it. */
  tera_type?: string | null;
  /** One type or two, in place of the species'. */
  types?:
    | "Normal"
    | "Fire"
    | "Water"
    | "Electric"
    | "Grass"
    | "Ice"
    | "Fighting"
    | "Poison"
    | "Ground"
    | "Flying"
    | "Psychic"
    | "Bug"
    | "Rock"
    | "Ghost"
    | "Dragon"
    | "Dark"
    | "Steel"
    | "Fairy"
    | (string & {})[]
    | null;
  /** Its weight in tenths of a kilogram, in place of the species'. */
  weight_hg?: number | null;
}
/** The base stats of a made-up species. All six are needed. */
export interface BaseStats {
  atk?: number | null;
  def?: number | null;
  hp?: number | null;
  spa?: number | null;
  spd?: number | null;
  spe?: number | null;
}
/** Stat stages. One that is left out is 0. */
export interface Boosts {
  atk?: number | null;
  def?: number | null;
  spa?: number | null;
  spd?: number | null;
  spe?: number | null;
}
/** The DVs of gens 1 and 2, where `spc` is Special. One that is left out is 15. */
export interface Dvs {
  atk?: number | null;
  def?: number | null;
  spc?: number | null;
  spe?: number | null;
}
/** EVs. One that is left out is 0. */
export interface Evs {
  atk?: number | null;
  def?: number | null;
  hp?: number | null;
  spa?: number | null;
  spd?: number | null;
  spe?: number | null;
}
/** IVs. One that is left out is 31. */
export interface Ivs {
  atk?: number | null;
  def?: number | null;
  hp?: number | null;
  spa?: number | null;
  spd?: number | null;
  spe?: number | null;
}
/** The stat experience of gens 1 and 2, where `spc` is Special. One that is left out is 65,535. */
export interface StatExp {
  atk?: number | null;
  def?: number | null;
  hp?: number | null;
  spc?: number | null;
  spe?: number | null;
}
/** The stat points of `champions`, 66 in all. One that is left out is 0. */
export interface StatPoints {
  atk?: number | null;
  def?: number | null;
  hp?: number | null;
  spa?: number | null;
  spd?: number | null;
  spe?: number | null;
}
/** Finished stats, as the game shows them. */
export interface FinishedStats {
  atk?: number | null;
  def?: number | null;
  hp?: number | null;
  spa?: number | null;
  spd?: number | null;
  spe?: number | null;
}
/** The field of battle. */
export interface FieldFields {
  /** Aurora Veil is up on the defender's side. */
  aurora_veil?: boolean | null;
  /** The attacker is charged. */
  charge?: boolean | null;
  /** There are two on each side. */
  doubles?: boolean | null;
  /** Gravity is in effect. */
  gravity?: boolean | null;
  /** The attacker has had a Helping Hand. */
  helping_hand?: boolean | null;
  /** Light Screen is up on the defender's side. */
  light_screen?: boolean | null;
  /** Items have no effect, from gen 5. */
  magic_room?: boolean | null;
  /** Reflect is up on the defender's side. */
  reflect?: boolean | null;
  /** The terrain. */
  terrain?: "electric" | "grassy" | "misty" | "psychic" | (string & {}) | null;
  /** The slower Pokémon moves first, from gen 4. It changes no damage. */
  trick_room?: boolean | null;
  /** The weather. */
  weather?:
    | "sun"
    | "rain"
    | "sand"
    | "hail"
    | "snow"
    | "harsh_sun"
    | "heavy_rain"
    | "strong_winds"
    | (string & {})
    | null;
  /** Defense and Sp. Def change places, from gen 5. */
  wonder_room?: boolean | null;
}
/** One use of a move. */
export interface MoveFields {
  /** In place of the move's own category. A made-up move needs it from gen 4 and in `guide`. */
  category?: "physical" | "special" | "status" | (string & {}) | null;
  /** The hit is critical. */
  crit?: boolean | null;
  /** The damage that Counter or its like answers. */
  damage_taken?: number | null;
  /** The move's own condition holds, as when Payback moves last. */
  doubled?: boolean | null;
  /** In place of all the move's own flags. */
  flags?:
    | "contact"
    | "punch"
    | "bite"
    | "pulse"
    | "sound"
    | "bullet"
    | "slicing"
    | "wind"
    | "recoil"
    | "secondary"
    | "heal"
    | (string & {})[]
    | null;
  /** How many times a multi-hit or made-up move lands. */
  hits?: number | null;
  /** The move. */
  name?: string | null;
  /** The 1 to 6 species that join in Beat Up, the user included. */
  party?: string[] | null;
  /** In place of the move's own power. */
  power?: number | null;
  /** A spread move has only one target. */
  single_target?: boolean | null;
  /** A Stellar user has used up its boost for this move's type. */
  stellar_spent?: boolean | null;
  /** Earlier uses in a row, for the item Metronome. */
  streak?: number | null;
  /** In place of the move's own type. Without `name` it makes a move up, which needs `power`. */
  type?:
    | "Normal"
    | "Fire"
    | "Water"
    | "Electric"
    | "Grass"
    | "Ice"
    | "Fighting"
    | "Poison"
    | "Ground"
    | "Flying"
    | "Psychic"
    | "Bug"
    | "Rock"
    | "Ghost"
    | "Dragon"
    | "Dark"
    | "Steel"
    | "Fairy"
    | (string & {})
    | null;
  /** It is used as a Z-Move, in gens 7 to 9. */
  z_move?: boolean | null;
}
/** What an area does to its targets. */
export interface AreaReply {
  /** The chance of each number of targets that take at least their `hp`. */
  dropped: [number, Fraction][];
  /** For each entry of `targets`: the chance that one of them drops. */
  drops: Fraction[];
  /** The mean damage to all the targets together, not capped by their `hp`. */
  total: Fraction;
  /** The default explosion depth cut some dice short. */
  truncated?: boolean;
}
/** How many targets drop when each saves against one roll of damage. */
export interface AreaRequest {
  /** The damage, which is rolled once for all. Its labels are types. */
  damage:
    | string
    | {
        [k: string]: string;
      };
  /** The total that saves. */
  dc: number;
  /** What a success takes. The default is `half`. */
  on_success?: "half" | "none" | (string & {}) | null;
  /** The default is `5e`. */
  rules?: "5e" | "pf2e" | (string & {}) | null;
  /** The targets: at most 100, with their counts. */
  targets: AreaTargetFields[];
}
/** One target of an area, or several alike. */
export interface AreaTargetFields {
  /** Dice added to the total, such as Bless's `1d4`. */
  bonus_dice?: string | null;
  /** How many such targets there are. The default is 1. */
  count?: number | null;
  /** Evasion, or in Pathfinder anything that makes a success critical. */
  evasion?: boolean | null;
  /** Its hit points. */
  hp: number;
  /** It takes none of these. */
  immune?: DamageTypes | null;
  /** A lower face counts as this one. */
  min_roll?: number | null;
  /** `advantage`, `disadvantage` or `best_of_three`; or a list, with one for each source. */
  mode?:
    | (
        | "normal"
        | "advantage"
        | "disadvantage"
        | "best_of_three"
        | (string & {})
        | "normal"
        | "advantage"
        | "disadvantage"
        | "best_of_three"
        | (string & {})[]
      )
    | null;
  /** Added to the die. */
  modifier?: number | null;
  /** Dice taken off the total, such as Bane's `1d4`. */
  penalty_dice?: string | null;
  /** Rerolls one die that shows 1, as Halfling Lucky does. */
  reroll_one?: boolean | null;
  /** Points taken off each type, or off `all`. */
  resistances?: {
    [k: string]: number;
  } | null;
  /** It takes half of these. */
  resistant?: DamageTypes | null;
  /** In Pathfinder: makes its save so many degrees better. */
  shift?: number | null;
  /** It takes double of these. */
  vulnerable?: DamageTypes | null;
  /** Points added to each type, or to `all`. */
  weaknesses?: {
    [k: string]: number;
  } | null;
}
/** One attack of a turn, or several alike. */
export interface AttackFields {
  /** Every hit is critical. */
  auto_crit?: boolean | null;
  /** Dice added to the total, such as Bless's `1d4`. */
  bonus_dice?: string | null;
  /** How many times in a row. A turn has at most 1,000 attacks. */
  count?: number | null;
  /** Added once to a critical hit. */
  crit_damage?:
    | (
        | string
        | {
            [k: string]: string;
          }
      )
    | null;
  /** The lowest natural that is a critical hit. The default is 20. */
  crit_on?: number | null;
  /** The damage on a hit. */
  damage:
    | string
    | {
        [k: string]: string;
      };
  /** A lower face counts as this one. */
  min_roll?: number | null;
  /** Dealt on a miss. */
  miss_damage?:
    | (
        | string
        | {
            [k: string]: string;
          }
      )
    | null;
  /** `advantage`, `disadvantage` or `best_of_three`; or a list, with one for each source. */
  mode?:
    | (
        | "normal"
        | "advantage"
        | "disadvantage"
        | "best_of_three"
        | (string & {})
        | "normal"
        | "advantage"
        | "disadvantage"
        | "best_of_three"
        | (string & {})[]
      )
    | null;
  /** Added to the die. */
  modifier?: number | null;
  /** It neither carries nor uses up the rider. */
  no_rider?: boolean | null;
  /** Dice taken off the total, such as Bane's `1d4`. */
  penalty_dice?: string | null;
  /** Rerolls one die that shows 1, as Halfling Lucky does. */
  reroll_one?: boolean | null;
}
/** The odds of a turn of attacks. */
export interface AttackReply {
  /** The chance of at least one critical hit. */
  any_crit: Fraction;
  /** The chance that at least one attack hits. */
  any_hit: Fraction;
  /** The chance of a critical hit, for each entry of `attacks`. */
  crit: Fraction[];
  /** The chance to hit, for each entry of `attacks`. */
  hit: Fraction[];
  /** With `hp`: the chance to have dealt that much by each round. */
  kill?: Fraction[];
  /** The mean damage. */
  mean: Fraction;
  /** The chance of each amount of damage. */
  pmf: [number, Fraction][];
  /** The default explosion depth cut some dice short. */
  truncated?: boolean;
  /** Just the codes of `warnings`. */
  warning_codes?: string[];
  /** Each place where the target's defences miss damage that looks typed. */
  warnings?: DamageWarning[];
}
/** Damage that meets the target's defences as another type than it seems to have. */
export interface DamageWarning {
  /** `label_is_not_a_type`. */
  code: string;
  /** The field that holds the damage, such as `attacks[0].damage`. */
  field: string;
  /** What happened, and what to write instead. */
  message: string;
}
/** The exact damage of a turn of attacks against one AC. */
export interface AttackRequest {
  /** The target's armour class. */
  ac: number;
  /** The attacks, in order. */
  attacks: AttackFields[];
  /** What a critical hit does. The default is `double_dice`. */
  crit_rule?: "double_dice" | "double_total" | "max_plus_roll" | (string & {}) | null;
  /** The target's hit points. They ask for `kill`. */
  hp?: number | null;
  /** It takes none of these types. */
  immune?: string[] | null;
  /** It takes half of these. */
  resistant?: DamageTypes | null;
  /** Added to the first hit of the turn, as Sneak Attack is. */
  rider?:
    | (
        | string
        | {
            [k: string]: string;
          }
      )
    | null;
  /** For how many rounds to give `kill`. The default is 1. */
  rounds?: number | null;
  /** It takes double of these. */
  vulnerable?: DamageTypes | null;
}
/** A turn of attacks, by AC. */
export interface AttackSweepReply {
  /** A row for each armour class. */
  rows: AttackSweepRow[];
  /** The default explosion depth cut some dice short. */
  truncated?: boolean;
  /** Just the codes of `warnings`. */
  warning_codes?: string[];
  /** Each place where the target's defences miss damage that looks typed. */
  warnings?: DamageWarning[];
}
/** A turn of attacks against one AC. */
export interface AttackSweepRow {
  /** The armour class. */
  ac: number;
  /** The chance of at least one critical hit. */
  any_crit: Fraction;
  /** The chance that at least one attack hits. */
  any_hit: Fraction;
  /** The mean damage. */
  mean: Fraction;
}
/** The mean damage of a turn of attacks against each AC of a range. */
export interface AttackSweepRequest {
  /** The first armour class. */
  ac_from: number;
  /** The last armour class. A sweep has at most 100. */
  ac_to: number;
  /** The attacks, in order. */
  attacks: AttackFields[];
  /** What a critical hit does. The default is `double_dice`. */
  crit_rule?: "double_dice" | "double_total" | "max_plus_roll" | (string & {}) | null;
  /** It takes none of these types. */
  immune?: string[] | null;
  /** It takes half of these. */
  resistant?: DamageTypes | null;
  /** Added to the first hit of the turn, as Sneak Attack is. */
  rider?:
    | (
        | string
        | {
            [k: string]: string;
          }
      )
    | null;
  /** It takes double of these. */
  vulnerable?: DamageTypes | null;
}
/** The balls, ranked. */
export interface BestBallReply {
  /** Best first, and ties by name. */
  balls: RankedBall[];
  /** The balls that need a field which was left out. */
  undecided: string[];
  /** The balls for which the game has no answer. */
  undefined?: string[];
}
/** One ball of a ranking. */
export interface RankedBall {
  /** The ball. */
  ball: string;
  /** Its chance to catch. */
  p: Fraction;
}
/** Every ball, ranked by its chance to catch. */
export interface BestBallRequest {
  /** Your badges. The default is 8. */
  badges?: number | null;
  /** Its base Speed. */
  base_speed?: number | null;
  /** In gens 5, 6, 7 and 9. */
  capture_power?: number | null;
  /** Needed without `species`. */
  catch_rate?: number | null;
  /** You have the Catching Charm, in gens 8 and 9. */
  catching_charm?: boolean | null;
  /** It is night, or a cave. */
  dark?: boolean | null;
  /** How many species you have caught. */
  dex_caught?: number | null;
  /** How it was met. The default is `land`. */
  encounter?: "land" | "surf" | "fish" | "underwater" | "dark_grass" | (string & {}) | null;
  /** It is on the list of gen 2's Fast Ball. */
  flees?: boolean | null;
  /** `yellow` in gen 1, `ruby_sapphire` in gen 3, `x_y` in gen 6, or `sun_moon` in gen 7. */
  game?: "ruby_sapphire" | "sun_moon" | "yellow" | "x_y" | (string & {}) | null;
  /** Its gender. */
  gender?: "male" | "female" | "none" | (string & {}) | null;
  /** Its HP now. The default is full. */
  hp?: number | null;
  /** Its level. Gens 8 and 9 always need it. */
  level?: number | null;
  /** Its greatest HP. Except for `best_ball`, `species` and `level` can stand in for it. */
  max_hp?: number | null;
  /** It is on the Moon Ball's list. */
  moon_stone?: boolean | null;
  /** It was caught off guard, in gen 9. */
  off_guard?: boolean | null;
  /** The species has been caught before. */
  registered?: boolean | null;
  /** The ruleset. */
  rules:
    | "guide"
    | "gen1"
    | "gen2"
    | "gen3"
    | "gen4"
    | "gen5"
    | "gen6"
    | "gen7"
    | "gen8"
    | "gen9"
    | "champions"
    | (string & {});
  /** Gen 3's Safari Zone, after bait and rocks. */
  safari_factor?: number | null;
  /** Gen 4's Safari Zone, after bait and mud. */
  safari_stage?: number | null;
  /** Your own Pokémon is of the same species. */
  same_species?: boolean | null;
  /** Fills in `catch_rate`, `types`, `weight_hg`, `base_speed` and the balls' lists. */
  species?: string | null;
  /** Its status condition. */
  status?:
    "burn" | "paralysis" | "poison" | "toxic" | "sleep" | "freeze" | "none" | (string & {}) | null;
  /** The turn, counted from 1. */
  turn?: number | null;
  /** Its one or two types. */
  types?:
    | "Normal"
    | "Fire"
    | "Water"
    | "Electric"
    | "Grass"
    | "Ice"
    | "Fighting"
    | "Poison"
    | "Ground"
    | "Flying"
    | "Psychic"
    | "Bug"
    | "Rock"
    | "Ghost"
    | "Dragon"
    | "Dark"
    | "Steel"
    | "Fairy"
    | (string & {})[]
    | null;
  /** It is on the Beast Ball's list. */
  ultra_beast?: boolean | null;
  /** Your own Pokémon's gender. */
  user_gender?: "male" | "female" | "none" | (string & {}) | null;
  /** Your own Pokémon's level. */
  user_level?: number | null;
  /** Its weight, in 0.1 kg. */
  weight_hg?: number | null;
}
/** The best split. */
export interface BulkReply {
  /** The EVs. */
  evs: BulkSpread;
  /** With `against`: the least chance of fainting. */
  ko?: Fraction;
  /**
   * What in the request acts on entry, in answer to a hit or at the end of a turn, and is left
   * out; the op `fight` plays it. The key is absent if there is nothing.
   */
  not_counted?: string[];
  /** Without `against`: the GVN guide's measure. */
  score?: Fraction;
  /** The stats that they give. */
  stats: BulkSpread;
}
/** A number for HP, and one for the defence that was asked about. */
export interface BulkSpread {
  /** For Defence. */
  def?: number;
  /** For HP. */
  hp: number;
  /** For Special Defence. */
  spd?: number;
}
/** The best split of EVs between HP and one defence. */
export interface BulkRequest {
  /** The attack to withstand. Without it, the GVN guide's measure is used. */
  against?: AgainstFields | null;
  /** In place of `species`. */
  base_stats?: BaseStats | null;
  /** The EVs to split. */
  budget: number;
  /** For the guide's measure: the type's effectiveness. */
  effectiveness?: "0" | "1/4" | "1/2" | "1" | "2" | "4" | (string & {}) | null;
  /** For the guide's measure: how many hits are taken. The default is 1. */
  hits?: number | null;
  /** Its IVs. */
  ivs?: Ivs | null;
  /** The default is 100. */
  level?: number | null;
  /** The default is Serious. */
  nature?:
    | "Hardy"
    | "Lonely"
    | "Adamant"
    | "Naughty"
    | "Brave"
    | "Bold"
    | "Docile"
    | "Impish"
    | "Lax"
    | "Relaxed"
    | "Modest"
    | "Mild"
    | "Bashful"
    | "Rash"
    | "Quiet"
    | "Calm"
    | "Gentle"
    | "Careful"
    | "Quirky"
    | "Sassy"
    | "Timid"
    | "Hasty"
    | "Jolly"
    | "Naive"
    | "Serious"
    | (string & {})
    | null;
  /** The ruleset; not gen 1 or 2, nor `champions`. */
  rules:
    | "guide"
    | "gen1"
    | "gen2"
    | "gen3"
    | "gen4"
    | "gen5"
    | "gen6"
    | "gen7"
    | "gen8"
    | "gen9"
    | "champions"
    | (string & {});
  /** A species or form, such as `Rotom-Wash`. */
  species?: string | null;
  /** For the guide's measure: the move has its user's type. */
  stab?: boolean | null;
  /** `def`, which is the default, or `spd`. */
  stat?: string | null;
  /** One type or two, in place of the species'. */
  types?:
    | "Normal"
    | "Fire"
    | "Water"
    | "Electric"
    | "Grass"
    | "Ice"
    | "Fighting"
    | "Poison"
    | "Ground"
    | "Flying"
    | "Psychic"
    | "Bug"
    | "Rock"
    | "Ghost"
    | "Dragon"
    | "Dark"
    | "Steel"
    | "Fairy"
    | (string & {})[]
    | null;
}
/** What comes of the balls. */
export interface CatchPlanReply {
  /** The chance of a catch so far, after each throw. */
  by_throw: Fraction[];
  /** With `flee`: the chance that it flees. */
  fled?: Fraction;
  /** The greatest HP, if it was worked out from `species` and `level`. */
  max_hp?: number;
  /** The balls used on average, caught or not. */
  mean_balls: Fraction;
  /** Runs of a ball and a count, up to the last throw that can be reached. */
  order: [string, number][];
  /** The chance of a catch. */
  p: Fraction;
}
/** Several balls thrown turn after turn, in the best order or in a given one. */
export interface CatchPlanRequest {
  /** Your badges. The default is 8. */
  badges?: number | null;
  /** How many of each ball, 1 to 999 in all, to be thrown in the best order. */
  bag?: {
    [k: string]: number;
  } | null;
  /** Its base Speed. */
  base_speed?: number | null;
  /** In gens 5, 6, 7 and 9. */
  capture_power?: number | null;
  /** Needed without `species`. */
  catch_rate?: number | null;
  /** You have the Catching Charm, in gens 8 and 9. */
  catching_charm?: boolean | null;
  /** It is night, or a cave. */
  dark?: boolean | null;
  /** How many species you have caught. */
  dex_caught?: number | null;
  /** How it was met. The default is `land`. */
  encounter?: "land" | "surf" | "fish" | "underwater" | "dark_grass" | (string & {}) | null;
  /** The chance that the target leaves after each failed throw. The default is 0. */
  flee?: string | null;
  /** It is on the list of gen 2's Fast Ball. */
  flees?: boolean | null;
  /** `yellow` in gen 1, `ruby_sapphire` in gen 3, `x_y` in gen 6, or `sun_moon` in gen 7. */
  game?: "ruby_sapphire" | "sun_moon" | "yellow" | "x_y" | (string & {}) | null;
  /** Its gender. */
  gender?: "male" | "female" | "none" | (string & {}) | null;
  /** Its HP now. The default is full. */
  hp?: number | null;
  /** Its level. Gens 8 and 9 always need it. */
  level?: number | null;
  /** Its greatest HP. Except for `best_ball`, `species` and `level` can stand in for it. */
  max_hp?: number | null;
  /** It is on the Moon Ball's list. */
  moon_stone?: boolean | null;
  /** It was caught off guard, in gen 9. */
  off_guard?: boolean | null;
  /** In place of `bag`: runs of a ball and a count, to be thrown in this order. */
  order?:
    | [
        (
          | "poke"
          | "great"
          | "ultra"
          | "master"
          | "safari"
          | "park"
          | "sport"
          | "premier"
          | "luxury"
          | "heal"
          | "cherish"
          | "net"
          | "repeat"
          | "dive"
          | "dusk"
          | "nest"
          | "timer"
          | "quick"
          | "beast"
          | "dream"
          | "friend"
          | "level"
          | "lure"
          | "moon"
          | "love"
          | "fast"
          | "heavy"
          | (string & {})
        ),
        number
      ][]
    | null;
  /** The species has been caught before. */
  registered?: boolean | null;
  /** The ruleset. */
  rules:
    | "guide"
    | "gen1"
    | "gen2"
    | "gen3"
    | "gen4"
    | "gen5"
    | "gen6"
    | "gen7"
    | "gen8"
    | "gen9"
    | "champions"
    | (string & {});
  /** Gen 3's Safari Zone, after bait and rocks. */
  safari_factor?: number | null;
  /** Gen 4's Safari Zone, after bait and mud. */
  safari_stage?: number | null;
  /** Your own Pokémon is of the same species. */
  same_species?: boolean | null;
  /** Fills in `catch_rate`, `types`, `weight_hg`, `base_speed` and the balls' lists. */
  species?: string | null;
  /** Its status condition. */
  status?:
    "burn" | "paralysis" | "poison" | "toxic" | "sleep" | "freeze" | "none" | (string & {}) | null;
  /** The status holds for so many throws. The default is that it lasts. */
  status_turns?: number | null;
  /** The turn, counted from 1. */
  turn?: number | null;
  /** Its one or two types. */
  types?:
    | "Normal"
    | "Fire"
    | "Water"
    | "Electric"
    | "Grass"
    | "Ice"
    | "Fighting"
    | "Poison"
    | "Ground"
    | "Flying"
    | "Psychic"
    | "Bug"
    | "Rock"
    | "Ghost"
    | "Dragon"
    | "Dark"
    | "Steel"
    | "Fairy"
    | (string & {})[]
    | null;
  /** It is on the Beast Ball's list. */
  ultra_beast?: boolean | null;
  /** Your own Pokémon's gender. */
  user_gender?: "male" | "female" | "none" | (string & {}) | null;
  /** Your own Pokémon's level. */
  user_level?: number | null;
  /** Its weight, in 0.1 kg. */
  weight_hg?: number | null;
}
/** The chance of a catch, over every pair of a hidden value and an HP that fits. */
export interface CatchRangeReply {
  /** The chance in the best case. */
  greatest: Fraction;
  /** The chance in the worst case. */
  least: Fraction;
  /** The mean chance, each pair weighing the same. */
  mean: Fraction;
  /** How many pairs fit. */
  pairs: number;
}
/** An order of balls against a target whose HP is not known. */
export interface CatchRangeRequest {
  /** Your badges. The default is 8. */
  badges?: number | null;
  /** Its base Speed. */
  base_speed?: number | null;
  /** In gens 5, 6, 7 and 9. */
  capture_power?: number | null;
  /** Needed without `species`. */
  catch_rate?: number | null;
  /** You have the Catching Charm, in gens 8 and 9. */
  catching_charm?: boolean | null;
  /** It is night, or a cave. */
  dark?: boolean | null;
  /** How many species you have caught. */
  dex_caught?: number | null;
  /** How it was met. The default is `land`. */
  encounter?: "land" | "surf" | "fish" | "underwater" | "dark_grass" | (string & {}) | null;
  /** The chance that the target leaves after each failed throw. The default is 0. */
  flee?: string | null;
  /** It is on the list of gen 2's Fast Ball. */
  flees?: boolean | null;
  /** `yellow` in gen 1, `ruby_sapphire` in gen 3, `x_y` in gen 6, or `sun_moon` in gen 7. */
  game?: "ruby_sapphire" | "sun_moon" | "yellow" | "x_y" | (string & {}) | null;
  /** Its gender. */
  gender?: "male" | "female" | "none" | (string & {}) | null;
  /** Its HP now. The default is full. */
  hp?: number | null;
  /** In place of `hp`: the colour of its HP bar. */
  hp_bar?: "green" | "yellow" | "red" | (string & {}) | null;
  /**
   * In place of `hp`: the least and greatest percentage of its HP that it may have, 0 to 100.
   *
   * @minItems 2
   * @maxItems 2
   */
  hp_percent?: [number, number, ...number[]] | null;
  /** Its level. Gens 8 and 9 always need it. */
  level?: number | null;
  /** Its greatest HP. Except for `best_ball`, `species` and `level` can stand in for it. */
  max_hp?: number | null;
  /** It is on the Moon Ball's list. */
  moon_stone?: boolean | null;
  /** It was caught off guard, in gen 9. */
  off_guard?: boolean | null;
  /** Runs of a ball and a count, to be thrown in this order; 1 to 999 balls in all. */
  order: [
    (
      | "poke"
      | "great"
      | "ultra"
      | "master"
      | "safari"
      | "park"
      | "sport"
      | "premier"
      | "luxury"
      | "heal"
      | "cherish"
      | "net"
      | "repeat"
      | "dive"
      | "dusk"
      | "nest"
      | "timer"
      | "quick"
      | "beast"
      | "dream"
      | "friend"
      | "level"
      | "lure"
      | "moon"
      | "love"
      | "fast"
      | "heavy"
      | (string & {})
    ),
    number
  ][];
  /** The species has been caught before. */
  registered?: boolean | null;
  /** The ruleset. */
  rules:
    | "guide"
    | "gen1"
    | "gen2"
    | "gen3"
    | "gen4"
    | "gen5"
    | "gen6"
    | "gen7"
    | "gen8"
    | "gen9"
    | "champions"
    | (string & {});
  /** Gen 3's Safari Zone, after bait and rocks. */
  safari_factor?: number | null;
  /** Gen 4's Safari Zone, after bait and mud. */
  safari_stage?: number | null;
  /** Your own Pokémon is of the same species. */
  same_species?: boolean | null;
  /** Fills in `catch_rate`, `types`, `weight_hg`, `base_speed` and the balls' lists. */
  species?: string | null;
  /** Its status condition. */
  status?:
    "burn" | "paralysis" | "poison" | "toxic" | "sleep" | "freeze" | "none" | (string & {}) | null;
  /** The status holds for so many throws. The default is that it lasts. */
  status_turns?: number | null;
  /** The turn, counted from 1. */
  turn?: number | null;
  /** Its one or two types. */
  types?:
    | "Normal"
    | "Fire"
    | "Water"
    | "Electric"
    | "Grass"
    | "Ice"
    | "Fighting"
    | "Poison"
    | "Ground"
    | "Flying"
    | "Psychic"
    | "Bug"
    | "Rock"
    | "Ghost"
    | "Dragon"
    | "Dark"
    | "Steel"
    | "Fairy"
    | (string & {})[]
    | null;
  /** It is on the Beast Ball's list. */
  ultra_beast?: boolean | null;
  /** Your own Pokémon's gender. */
  user_gender?: "male" | "female" | "none" | (string & {}) | null;
  /** Your own Pokémon's level. */
  user_level?: number | null;
  /** Its weight, in 0.1 kg. */
  weight_hg?: number | null;
}
/** The odds of one throw. */
export interface CatchReply {
  /** The formula's modified catch rate, unless the ball always catches. */
  a?: number;
  /** The formula's shake threshold, from gen 3, unless the catch is certain. */
  b?: number;
  /** From gen 5, the chance of a critical capture. */
  critical?: Fraction;
  /** The greatest HP, if it was worked out from `species` and `level`. */
  max_hp?: number;
  /** The mean number of throws, unless it never catches. */
  mean_throws?: Fraction;
  /** The chance to catch. */
  p: Fraction;
  /** With `balls`: the chance within so many. */
  p_within?: Fraction;
  /** In gens 1 to 4, the chance of each number of shakes; 4 is caught. */
  shakes?: [number, Fraction][];
  /** With `confidence`: the throws that reach it. */
  throws?: number;
  /** For a Quick or Timer Ball: whether a later turn has another `p`. If so, see `catch_plan`. */
  turn_dependent?: boolean;
}
/** The chance that one ball catches. */
export interface CatchRequest {
  /** Your badges. The default is 8. */
  badges?: number | null;
  /** The default is `poke`. */
  ball?:
    | "poke"
    | "great"
    | "ultra"
    | "master"
    | "safari"
    | "park"
    | "sport"
    | "premier"
    | "luxury"
    | "heal"
    | "cherish"
    | "net"
    | "repeat"
    | "dive"
    | "dusk"
    | "nest"
    | "timer"
    | "quick"
    | "beast"
    | "dream"
    | "friend"
    | "level"
    | "lure"
    | "moon"
    | "love"
    | "fast"
    | "heavy"
    | (string & {})
    | null;
  /** Asks for the chance within so many balls. */
  balls?: number | null;
  /** Its base Speed. */
  base_speed?: number | null;
  /** In gens 5, 6, 7 and 9. */
  capture_power?: number | null;
  /** Needed without `species`. */
  catch_rate?: number | null;
  /** You have the Catching Charm, in gens 8 and 9. */
  catching_charm?: boolean | null;
  /** Asks for the `throws` that make a catch this likely, such as `0.95`. */
  confidence?: string | null;
  /** It is night, or a cave. */
  dark?: boolean | null;
  /** How many species you have caught. */
  dex_caught?: number | null;
  /** How it was met. The default is `land`. */
  encounter?: "land" | "surf" | "fish" | "underwater" | "dark_grass" | (string & {}) | null;
  /** It is on the list of gen 2's Fast Ball. */
  flees?: boolean | null;
  /** `yellow` in gen 1, `ruby_sapphire` in gen 3, `x_y` in gen 6, or `sun_moon` in gen 7. */
  game?: "ruby_sapphire" | "sun_moon" | "yellow" | "x_y" | (string & {}) | null;
  /** Its gender. */
  gender?: "male" | "female" | "none" | (string & {}) | null;
  /** Its HP now. The default is full. */
  hp?: number | null;
  /** Its level. Gens 8 and 9 always need it. */
  level?: number | null;
  /** Its greatest HP. Except for `best_ball`, `species` and `level` can stand in for it. */
  max_hp?: number | null;
  /** It is on the Moon Ball's list. */
  moon_stone?: boolean | null;
  /** It was caught off guard, in gen 9. */
  off_guard?: boolean | null;
  /** The species has been caught before. */
  registered?: boolean | null;
  /** The ruleset. */
  rules:
    | "guide"
    | "gen1"
    | "gen2"
    | "gen3"
    | "gen4"
    | "gen5"
    | "gen6"
    | "gen7"
    | "gen8"
    | "gen9"
    | "champions"
    | (string & {});
  /** Gen 3's Safari Zone, after bait and rocks. */
  safari_factor?: number | null;
  /** Gen 4's Safari Zone, after bait and mud. */
  safari_stage?: number | null;
  /** Your own Pokémon is of the same species. */
  same_species?: boolean | null;
  /** Fills in `catch_rate`, `types`, `weight_hg`, `base_speed` and the balls' lists. */
  species?: string | null;
  /** Its status condition. */
  status?:
    "burn" | "paralysis" | "poison" | "toxic" | "sleep" | "freeze" | "none" | (string & {}) | null;
  /** The turn, counted from 1. */
  turn?: number | null;
  /** Its one or two types. */
  types?:
    | "Normal"
    | "Fire"
    | "Water"
    | "Electric"
    | "Grass"
    | "Ice"
    | "Fighting"
    | "Poison"
    | "Ground"
    | "Flying"
    | "Psychic"
    | "Bug"
    | "Rock"
    | "Ghost"
    | "Dragon"
    | "Dark"
    | "Steel"
    | "Fairy"
    | (string & {})[]
    | null;
  /** It is on the Beast Ball's list. */
  ultra_beast?: boolean | null;
  /** Your own Pokémon's gender. */
  user_gender?: "male" | "female" | "none" | (string & {}) | null;
  /** Your own Pokémon's level. */
  user_level?: number | null;
  /** Its weight, in 0.1 kg. */
  weight_hg?: number | null;
}
/** How the throws went. */
export interface CatchSimReply {
  /** It goes up in a release that changes a seed's counts. */
  algorithm: number;
  /** How many of them caught. */
  caught: number;
  /** A string asked for more trials than it may. */
  clamped?: boolean;
  /** The greatest HP, if it was worked out from `species` and `level`. */
  max_hp?: number;
  /** The seed that repeats this run. */
  seed: string;
  /** How many throws were made. */
  trials: number;
  /** Just the codes of the warnings. */
  warning_codes?: string[];
  /** A string of trials was not read to its end. */
  warnings?: TextWarning[];
}
/** A part of a text that is legal, but probably not what was meant. */
export interface TextWarning {
  /** What it is about, such as `count_in_sum`. */
  code: string;
  /** How the text is read, and how to write what may have been meant. Its wording may change. */
  message: string;
  /**
   * Its start and end, counted in characters.
   *
   * @minItems 2
   * @maxItems 2
   */
  span: [number, number];
}
/** Many throws of one ball, played with the game's own checks. */
export interface CatchSimRequest {
  /** Your badges. The default is 8. */
  badges?: number | null;
  /** The default is `poke`. */
  ball?:
    | "poke"
    | "great"
    | "ultra"
    | "master"
    | "safari"
    | "park"
    | "sport"
    | "premier"
    | "luxury"
    | "heal"
    | "cherish"
    | "net"
    | "repeat"
    | "dive"
    | "dusk"
    | "nest"
    | "timer"
    | "quick"
    | "beast"
    | "dream"
    | "friend"
    | "level"
    | "lure"
    | "moon"
    | "love"
    | "fast"
    | "heavy"
    | (string & {})
    | null;
  /** Its base Speed. */
  base_speed?: number | null;
  /** In gens 5, 6, 7 and 9. */
  capture_power?: number | null;
  /** Needed without `species`. */
  catch_rate?: number | null;
  /** You have the Catching Charm, in gens 8 and 9. */
  catching_charm?: boolean | null;
  /** It is night, or a cave. */
  dark?: boolean | null;
  /** How many species you have caught. */
  dex_caught?: number | null;
  /** How it was met. The default is `land`. */
  encounter?: "land" | "surf" | "fish" | "underwater" | "dark_grass" | (string & {}) | null;
  /** It is on the list of gen 2's Fast Ball. */
  flees?: boolean | null;
  /** `yellow` in gen 1, `ruby_sapphire` in gen 3, `x_y` in gen 6, or `sun_moon` in gen 7. */
  game?: "ruby_sapphire" | "sun_moon" | "yellow" | "x_y" | (string & {}) | null;
  /** Its gender. */
  gender?: "male" | "female" | "none" | (string & {}) | null;
  /** Its HP now. The default is full. */
  hp?: number | null;
  /** Its level. Gens 8 and 9 always need it. */
  level?: number | null;
  /** Its greatest HP. Except for `best_ball`, `species` and `level` can stand in for it. */
  max_hp?: number | null;
  /** It is on the Moon Ball's list. */
  moon_stone?: boolean | null;
  /** It was caught off guard, in gen 9. */
  off_guard?: boolean | null;
  /** The species has been caught before. */
  registered?: boolean | null;
  /** The ruleset. */
  rules:
    | "guide"
    | "gen1"
    | "gen2"
    | "gen3"
    | "gen4"
    | "gen5"
    | "gen6"
    | "gen7"
    | "gen8"
    | "gen9"
    | "champions"
    | (string & {});
  /** Gen 3's Safari Zone, after bait and rocks. */
  safari_factor?: number | null;
  /** Gen 4's Safari Zone, after bait and mud. */
  safari_stage?: number | null;
  /** Your own Pokémon is of the same species. */
  same_species?: boolean | null;
  /** Repeats an earlier run. The default is a fresh one. */
  seed?: number | bigint | string | null;
  /** Fills in `catch_rate`, `types`, `weight_hg`, `base_speed` and the balls' lists. */
  species?: string | null;
  /** Its status condition. */
  status?:
    "burn" | "paralysis" | "poison" | "toxic" | "sleep" | "freeze" | "none" | (string & {}) | null;
  /** How many throws. A string is read as typed into a form, and is clamped to 10,000. */
  trials: number | string;
  /** The turn, counted from 1. */
  turn?: number | null;
  /** Its one or two types. */
  types?:
    | "Normal"
    | "Fire"
    | "Water"
    | "Electric"
    | "Grass"
    | "Ice"
    | "Fighting"
    | "Poison"
    | "Ground"
    | "Flying"
    | "Psychic"
    | "Bug"
    | "Rock"
    | "Ghost"
    | "Dragon"
    | "Dark"
    | "Steel"
    | "Fairy"
    | (string & {})[]
    | null;
  /** It is on the Beast Ball's list. */
  ultra_beast?: boolean | null;
  /** Your own Pokémon's gender. */
  user_gender?: "male" | "female" | "none" | (string & {}) | null;
  /** Your own Pokémon's level. */
  user_level?: number | null;
  /** Its weight, in 0.1 kg. */
  weight_hg?: number | null;
}
/** Something that is added to steps while its gate is open. */
export interface ChangeFields {
  /** The names or kinds of the steps that it applies to. The default is every attack. */
  at?: string[] | null;
  /** Every hit is critical. */
  auto_crit?: boolean | null;
  /** Dice added to the roll. */
  bonus_dice?: string | null;
  /** In 5e: more of the weapon's dice on a critical hit. */
  crit_dice?: number | null;
  /** Joins the step's damage. */
  damage?:
    | (
        | string
        | {
            [k: string]: string;
          }
      )
    | null;
  /** More sources of advantage or disadvantage. */
  mode?:
    | (
        | "normal"
        | "advantage"
        | "disadvantage"
        | "best_of_three"
        | (string & {})
        | "normal"
        | "advantage"
        | "disadvantage"
        | "best_of_three"
        | (string & {})[]
      )
    | null;
  /** Added to the roll. */
  modifier?: number | null;
  /** Dice taken off the roll. */
  penalty_dice?: string | null;
  /** Only when all these flags are clear. */
  unless?: string[] | null;
  /** Only when all these flags are set. */
  when?: string[] | null;
}
/** The chance to pass. */
export interface CheckReply {
  /** The chance to pass. */
  p: Fraction;
  /** The default explosion depth cut some dice short. */
  truncated?: boolean;
}
/** The chance to pass a d20 check. */
export interface CheckRequest {
  /** Dice added to the total, such as Bless's `1d4`. */
  bonus_dice?: string | null;
  /** The total that passes. */
  dc?: number | null;
  /** A lower face counts as this one. */
  min_roll?: number | null;
  /** `advantage`, `disadvantage` or `best_of_three`; or a list, with one for each source. */
  mode?:
    | (
        | "normal"
        | "advantage"
        | "disadvantage"
        | "best_of_three"
        | (string & {})
        | "normal"
        | "advantage"
        | "disadvantage"
        | "best_of_three"
        | (string & {})[]
      )
    | null;
  /** Added to the die. */
  modifier?: number | null;
  /** A natural 20 always passes, and a natural 1 always fails. */
  naturals?: boolean | null;
  /** Dice taken off the total, such as Bane's `1d4`. */
  penalty_dice?: string | null;
  /** Rerolls one die that shows 1, as Halfling Lucky does. */
  reroll_one?: boolean | null;
  /** The face that passes, in place of `dc` and `modifier`. */
  target?: number | null;
}
/** The odds of a spell of confusion. */
export interface ConfusionReply {
  /** The chance of each number of self-hits. */
  hits: [number, Fraction][];
  /** The chance of each total of their damage. */
  pmf: [number, Fraction][];
}
/** What a spell of confusion costs, by the GVN guide. */
export interface ConfusionRequest {
  /** The confused Pokémon. */
  attacker: PokemonFields;
  /** The ruleset, which must be `guide`. */
  rules:
    | "guide"
    | "gen1"
    | "gen2"
    | "gen3"
    | "gen4"
    | "gen5"
    | "gen6"
    | "gen7"
    | "gen8"
    | "gen9"
    | "champions"
    | (string & {});
}
/** How a contest ends, for `a`. */
export interface ContestReply {
  /** Its total is lower. */
  lose: Fraction;
  /** The totals are equal. */
  tie: Fraction;
  /** The default explosion depth cut some dice short. */
  truncated?: boolean;
  /** Its total is higher. */
  win: Fraction;
}
/** The chances of two d20 rolls against each other. */
export interface ContestRequest {
  /** The roll whose chances are given. */
  a: RollFields;
  /** Its rival. */
  b: RollFields;
}
/** One d20 roll. */
export interface RollFields {
  /** Dice added to the total, such as Bless's `1d4`. */
  bonus_dice?: string | null;
  /** A lower face counts as this one. */
  min_roll?: number | null;
  /** `advantage`, `disadvantage` or `best_of_three`; or a list, with one for each source. */
  mode?:
    | (
        | "normal"
        | "advantage"
        | "disadvantage"
        | "best_of_three"
        | (string & {})
        | "normal"
        | "advantage"
        | "disadvantage"
        | "best_of_three"
        | (string & {})[]
      )
    | null;
  /** Added to the die. */
  modifier?: number | null;
  /** Dice taken off the total, such as Bane's `1d4`. */
  penalty_dice?: string | null;
  /** Rerolls one die that shows 1, as Halfling Lucky does. */
  reroll_one?: boolean | null;
}
/** The damage of a move. */
export interface DamageReply {
  /** For a multi-hit move, one such list for each hit. */
  hit_rolls?: number[][];
  /** If asked: the chance that the defender has fainted by the end of each use. */
  ko?: Fraction[];
  /** The greatest HP of the `defender`. */
  max_hp?: number;
  /**
   * What in the request acts on entry, in answer to a hit or at the end of a turn, and is left
   * out; the op `fight` plays it. The key is absent if there is nothing.
   */
  not_counted?: string[];
  /** The first hit's damage for each random factor, lowest first and equally likely. */
  rolls: number[];
  /** With `ko`: a line for people. Its wording may change. */
  summary?: string;
  /** The Z-Move, Max Move or move of Nature Power that was used in place of `move`. */
  used?: string;
}
/**
 * The damage of a move, and the exact chance to knock out.
 *
 * It has one of three shapes: `attacker`, `defender` and `move`; `raw`; or `attacker` and
 * `self_hit`.
 */
export interface DamageRequest {
  /** The Pokémon that uses the move. */
  attacker?: PokemonFields | null;
  /** The Pokémon that takes it. */
  defender?: PokemonFields | null;
  /** The field of battle. */
  field?: FieldFields | null;
  /** Asks for `ko` and `summary`. */
  ko?: KnockOutFields | null;
  /** The move. */
  move?: (string | MoveFields) | null;
  /** Bare numbers, in place of the Pokémon, the move and the field. */
  raw?: RawFields | null;
  /** The ruleset. */
  rules:
    | "guide"
    | "gen1"
    | "gen2"
    | "gen3"
    | "gen4"
    | "gen5"
    | "gen6"
    | "gen7"
    | "gen8"
    | "gen9"
    | "champions"
    | (string & {});
  /** The attacker hits itself in confusion. */
  self_hit?: boolean | null;
}
/** Asks for the chance to knock out. */
export interface KnockOutFields {
  /** The chance that a use hits: a fraction, or `auto`. The default is 1. */
  accuracy?: string | null;
  /** The chance that a hit is critical: a fraction, or `auto`. The default is 0. */
  crit_chance?: string | null;
  /** HP that the defender gains after each use, or loses if negative. */
  hp_per_turn?: number | null;
  /** How many times the move is used. */
  uses: number;
}
/** A hit in bare numbers, without Pokémon. */
export interface RawFields {
  /** The attacking stat; to 999 in gens 1 and 2. */
  attack: number;
  /** The hit is critical. */
  crit?: boolean | null;
  /** The defending stat; to 999 in gens 1 and 2. */
  defense: number;
  /** The type's effectiveness. The default is `1`. */
  effectiveness?: "0" | "1/4" | "1/2" | "1" | "2" | "4" | (string & {}) | null;
  /** The defender's HP, which `ko` needs. */
  hp?: number | null;
  /** The attacker's level. */
  level: number;
  /** The move's power. */
  power: number;
  /** The move has the attacker's own type. */
  stab?: boolean | null;
}
/** The chance of each end. */
export interface DeathSavesReply {
  /** Three failures. */
  dead: Fraction;
  /** A natural 20. */
  revived: Fraction;
  /** Three successes. */
  stable: Fraction;
  /** The default explosion depth cut some dice short. */
  truncated?: boolean;
}
/** How death saving throws end. */
export interface DeathSavesRequest {
  /** Dice added to the total, such as Bless's `1d4`. */
  bonus_dice?: string | null;
  /** The failures so far. */
  failures?: number | null;
  /** A lower face counts as this one. */
  min_roll?: number | null;
  /** `advantage`, `disadvantage` or `best_of_three`; or a list, with one for each source. */
  mode?:
    | (
        | "normal"
        | "advantage"
        | "disadvantage"
        | "best_of_three"
        | (string & {})
        | "normal"
        | "advantage"
        | "disadvantage"
        | "best_of_three"
        | (string & {})[]
      )
    | null;
  /** Added to the die. */
  modifier?: number | null;
  /** Dice taken off the total, such as Bane's `1d4`. */
  penalty_dice?: string | null;
  /** Rerolls one die that shows 1, as Halfling Lucky does. */
  reroll_one?: boolean | null;
  /** The successes so far. */
  successes?: number | null;
}
/** The chance of each degree of success. */
export interface DegreesReply {
  /** The worst degree. */
  critical_failure: Fraction;
  /** The best degree. */
  critical_success: Fraction;
  /** A plain failure. */
  failure: Fraction;
  /** A plain success. */
  success: Fraction;
  /** The default explosion depth cut some dice short. */
  truncated?: boolean;
}
/** The chance of each of Pathfinder 2e's degrees of success. */
export interface DegreesRequest {
  /** Dice added to the total, such as Bless's `1d4`. */
  bonus_dice?: string | null;
  /** The total that succeeds. */
  dc: number;
  /** A lower face counts as this one. */
  min_roll?: number | null;
  /** `advantage`, `disadvantage` or `best_of_three`; or a list, with one for each source. */
  mode?:
    | (
        | "normal"
        | "advantage"
        | "disadvantage"
        | "best_of_three"
        | (string & {})
        | "normal"
        | "advantage"
        | "disadvantage"
        | "best_of_three"
        | (string & {})[]
      )
    | null;
  /** Added to the die. */
  modifier?: number | null;
  /** Dice taken off the total, such as Bane's `1d4`. */
  penalty_dice?: string | null;
  /** Rerolls one die that shows 1, as Halfling Lucky does. */
  reroll_one?: boolean | null;
  /** Moves the result so many degrees up, or down if negative. */
  shift?: number | null;
}
/** The exact odds of a dice expression. */
export interface DistReply {
  /** The chance of each combination of the results. */
  joint?: [ResultValue[], Fraction][];
  /** The greatest total. */
  max: number;
  /** The mean total. */
  mean: Fraction;
  /** The least total. */
  min: number;
  /** The chance of each total. */
  pmf: [number, Fraction][];
  /**
   * The titles of the results, if there are titles or a text. The keys above describe the first
   * result, and a text by its number.
   */
  titles?: string[];
  /** The explosion depth cut a chain short. */
  truncated?: boolean;
  /** The variance of the total. */
  variance: Fraction;
  /** Just the codes of the warnings. */
  warning_codes?: string[];
  /** The parts of the text that are probably not what was meant. */
  warnings?: TextWarning[];
}
/** The exact odds of a dice expression. */
export interface DistRequest {
  /** Rolls each dice term twice and adds the two. */
  critical?: boolean | null;
  /** Whose notation it is. The default is `standard`. */
  dialect?: "standard" | "roll20" | "foundry" | "avrae" | (string & {}) | null;
  /** The most dice that one die can gain by exploding: by default 9 for odds, and else 100. */
  explode_depth?: number | null;
  /** Dice notation, such as `4d6kh3`. */
  expr: string;
  /** Makes every die show its highest face. */
  maximize?: boolean | null;
  /** Rolls the first plain `1d20` twice, and keeps the higher or the lower. */
  mode?: "normal" | "advantage" | "disadvantage" | (string & {}) | null;
  /** Turns the first warning into a `syntax` error. */
  strict?: boolean | null;
  /**
   * The values of variables such as `@str`: numbers, or strings of notation. The keys of
   * nested objects join with `.`, and only those that are used are checked.
   */
  vars?: {
    [k: string]: unknown;
  } | null;
}
/** How a duel ends. */
export interface DuelReply {
  /** The chance that `a` wins. */
  a_wins: Fraction;
  /** The chance that `b` wins. */
  b_wins: Fraction;
  /** The chance that both still stand after the last round. */
  neither: Fraction;
  /** The default explosion depth cut some dice short. */
  truncated?: boolean;
}
/** Which of two routines is the first to deal the other's hit points. */
export interface DuelRequest {
  /** One side. */
  a: DuelSide;
  /** The chance that `a` acts first in every round. The default is `1/2`. */
  a_first?: string | null;
  /** The other side. */
  b: DuelSide;
  /** The most rounds that they fight. */
  rounds: number;
}
/** A routine, with the armour class, hit points and defences of its opponent. */
export interface DuelSide {
  /** The opponent's armour class, which any attack needs. */
  ac?: number | null;
  /** What flags add to steps. */
  changes?: ChangeFields[] | null;
  /** In 5e: what a critical hit does. The default is `double_dice`. */
  crit_rule?: "double_dice" | "double_total" | "max_plus_roll" | (string & {}) | null;
  /** What steps do to flags. */
  effects?: EffectFields[] | null;
  /** Each flag's name, and how long it lasts once it is set. */
  flags?: {
    [k: string]: "round" | "next_round" | "fight" | (string & {});
  } | null;
  /** The opponent's hit points. */
  hp: number;
  /** It takes none of these. */
  immune?: DamageTypes | null;
  /** In Pathfinder: persistent damage that attacks inflict. */
  persistent?: PersistentFields[] | null;
  /** Points taken off each type, or off `all`. */
  resistances?: {
    [k: string]: number;
  } | null;
  /** It takes half of these. */
  resistant?: DamageTypes | null;
  /** Things with limited uses, in the order in which they are offered. */
  resources?: ResourceFields[] | null;
  /** Damages that each join the first hit of a round, as Sneak Attack does. */
  riders?:
    | (
        | string
        | {
            [k: string]: string;
          }
      )[]
    | null;
  /** The default is `5e`. */
  rules?: "5e" | "pf2e" | (string & {}) | null;
  /** The flags that are set as round 1 begins. */
  start?: string[] | null;
  /** The steps of a round, in order. */
  steps: StepFields[];
  /** It takes double of these. */
  vulnerable?: DamageTypes | null;
  /** Points added to each type, or to `all`. */
  weaknesses?: {
    [k: string]: number;
  } | null;
}
/** Sets and clears flags after a step. */
export interface EffectFields {
  /** The names or kinds of the steps that it follows. The default is every attack. */
  at?: string[] | null;
  /** The flags that it clears. Setting wins over clearing. */
  clear?: string[] | null;
  /** The outcome that it follows. The default is `always`. */
  on?:
    | "hit"
    | "crit"
    | "miss"
    | "success"
    | "critical_success"
    | "failure"
    | "critical_failure"
    | "damaging_hit"
    | "always"
    | (string & {})
    | null;
  /** The flags that it sets. */
  set?: string[] | null;
  /** Only when all these flags are clear. */
  unless?: string[] | null;
  /** Only when all these flags are set. */
  when?: string[] | null;
}
/** Damage at the end of each round, until a flat check of 15 ends it. */
export interface PersistentFields {
  /** The names of the attacks that inflict it. The default is every attack. */
  at?: string[] | null;
  /** The damage of each round. */
  damage:
    | string
    | {
        [k: string]: string;
      };
  /** What inflicts it: `hit` (the default, doubled by a critical hit) or `crit`. */
  on?:
    | "hit"
    | "crit"
    | "miss"
    | "success"
    | "critical_success"
    | "failure"
    | "critical_failure"
    | "damaging_hit"
    | "always"
    | (string & {})
    | null;
}
/** Something with limited uses. Without either limit it has one use a round. */
export interface ResourceFields {
  /** The names or kinds of the steps at which it is offered. The default is every attack. */
  at?: string[] | null;
  /** For a `rider`: what joins the hit. */
  damage?:
    | (
        | string
        | {
            [k: string]: string;
          }
      )
    | null;
  /** For a `die`: what is added to the total. */
  dice?: string | null;
  /** What spending it does. */
  kind:
    | "reroll"
    | "die"
    | "succeed"
    | "rider"
    | "reroll_damage"
    | "reroll_die"
    | "hero_point"
    | "heroic_inspiration"
    | "legendary_resistance"
    | (string & {});
  /** Its uses in all. */
  per_fight?: number | null;
  /** Its uses in each round. */
  per_round?: number | null;
  /** Flags that spending it sets at once. */
  set?: string[] | null;
  /**
   * When to spend it: `miss` (the default) or `critical_failure` for what acts on a roll, `hit`
   * (the default) or `crit` for what acts on damage, or `best` for the greatest mean damage.
   */
  trigger?: string | null;
  /** Only when all these flags are clear. */
  unless?: string[] | null;
  /** Only when all these flags are set. */
  when?: string[] | null;
}
/** One step of a routine. A field that its `kind` does not have is refused. */
export interface StepFields {
  /** Only after some attack of this round was a `hit`, a `crit` or a `miss`. */
  after?:
    | "hit"
    | "crit"
    | "miss"
    | "success"
    | "critical_success"
    | "failure"
    | "critical_failure"
    | "damaging_hit"
    | "always"
    | (string & {})
    | null;
  /** Attacks: every hit is critical. */
  auto_crit?: boolean | null;
  /** Dice added to the total, such as Bless's `1d4`. */
  bonus_dice?: string | null;
  /** Saves in 5e, in place of `dc`: the damage that threatens the target's concentration. */
  concentration?: string | null;
  /** How many times in a row. A routine has at most 1,000 steps. */
  count?: number | null;
  /** Attacks: added once to a critical hit. */
  crit_damage?:
    | (
        | string
        | {
            [k: string]: string;
          }
      )
    | null;
  /** Attacks in 5e: more of the weapon's dice on a critical hit. */
  crit_dice?: number | null;
  /** Attacks: the lowest natural that is a critical hit. The default is 20. */
  crit_on?: number | null;
  /** The damage. Its labels are types, and its first dice are the weapon. */
  damage?:
    | (
        | string
        | {
            [k: string]: string;
          }
      )
    | null;
  /** Saves: the total that succeeds. */
  dc?: number | null;
  /** Attacks in Pathfinder: the sides of the deadly die. */
  deadly?: number | null;
  /** Saves: Evasion, or in Pathfinder anything that makes a success critical. */
  evasion?: boolean | null;
  /** Attacks in Pathfinder: the sides of the fatal die. */
  fatal?: number | null;
  /** Attacks: feats, traits and runes. */
  features?:
    | "studied_attacks"
    | "savage_attacker"
    | "piercer"
    | "agile"
    | "no_map"
    | "keen"
    | (string & {})[]
    | null;
  /** The default is `attack`. */
  kind?: "attack" | "save" | "auto" | (string & {}) | null;
  /** Attacks in 5e: `vex`, `topple` (with `save`), `graze` or `nick`. */
  mastery?:
    "vex" | "topple" | "graze" | "nick" | "cleave" | "push" | "sap" | "slow" | (string & {}) | null;
  /** A lower face counts as this one. */
  min_roll?: number | null;
  /** Attacks: dealt on a miss. */
  miss_damage?:
    | (
        | string
        | {
            [k: string]: string;
          }
      )
    | null;
  /** `advantage`, `disadvantage` or `best_of_three`; or a list, with one for each source. */
  mode?:
    | (
        | "normal"
        | "advantage"
        | "disadvantage"
        | "best_of_three"
        | (string & {})
        | "normal"
        | "advantage"
        | "disadvantage"
        | "best_of_three"
        | (string & {})[]
      )
    | null;
  /** Added to the die. */
  modifier?: number | null;
  /** A name for `at` to find it by. Steps may share one. */
  name?: string | null;
  /** Saves: what a success takes. The default is `half`. */
  on_success?: "half" | "none" | (string & {}) | null;
  /** Dice taken off the total, such as Bane's `1d4`. */
  penalty_dice?: string | null;
  /** Rerolls one die that shows 1, as Halfling Lucky does. */
  reroll_one?: boolean | null;
  /** Attacks: a save that the target makes after each hit. */
  save?: FollowingSaveFields | null;
  /** Attacks and saves in Pathfinder: makes the outcome so many degrees better. */
  shift?: number | null;
  /** Only when all these flags are clear. */
  unless?: string[] | null;
  /** Only when all these flags are set. */
  when?: string[] | null;
}
/** A save that the target makes after each hit of an attack. */
export interface FollowingSaveFields {
  /** Dice added to the total, such as Bless's `1d4`. */
  bonus_dice?: string | null;
  /** In 5e, in place of `dc`: the damage that threatens the target's concentration. */
  concentration?: string | null;
  /** The damage of a failed save. */
  damage?:
    | (
        | string
        | {
            [k: string]: string;
          }
      )
    | null;
  /** The total that succeeds. */
  dc?: number | null;
  /** Evasion, or in Pathfinder anything that makes a success critical. */
  evasion?: boolean | null;
  /** A lower face counts as this one. */
  min_roll?: number | null;
  /** `advantage`, `disadvantage` or `best_of_three`; or a list, with one for each source. */
  mode?:
    | (
        | "normal"
        | "advantage"
        | "disadvantage"
        | "best_of_three"
        | (string & {})
        | "normal"
        | "advantage"
        | "disadvantage"
        | "best_of_three"
        | (string & {})[]
      )
    | null;
  /** Added to the die. */
  modifier?: number | null;
  /** A name for `at` to find it by. */
  name?: string | null;
  /** What a success takes. The default is `half`. */
  on_success?: "half" | "none" | (string & {}) | null;
  /** Dice taken off the total, such as Bane's `1d4`. */
  penalty_dice?: string | null;
  /** Rerolls one die that shows 1, as Halfling Lucky does. */
  reroll_one?: boolean | null;
  /** In Pathfinder: makes the outcome so many degrees better. */
  shift?: number | null;
  /** Only when all these flags are clear. */
  unless?: string[] | null;
  /** Only when all these flags are set. */
  when?: string[] | null;
}
/** What went wrong. */
export interface ErrorDetails {
  /** The code of the warning that `strict` turned into this error. */
  code?: string;
  /**
   * `syntax`, `out_of_range`, `unknown_name`, `unsupported`, `limit`, `undefined`, `randomness`
   * or `cancelled`.
   */
  kind: string;
  /** The cause, for people. Its wording may change. */
  message: string;
  /**
   * The start and end of the fault in a text, counted in characters.
   *
   * @minItems 2
   * @maxItems 2
   */
  span?: [number, number];
}
/** The reply to a request that has no answer. */
export interface ErrorReply {
  error: ErrorDetails;
}
/** The total experience at a level. */
export interface ExpAtReply {
  /** The total. At level 1 some games have a negative one. */
  exp: number;
}
/** The total experience at a level. */
export interface ExpAtRequest {
  /** The growth curve. Needed without `species`. */
  curve?:
    | "erratic"
    | "fast"
    | "medium_fast"
    | "medium_slow"
    | "slow"
    | "fluctuating"
    | (string & {})
    | null;
  /** The level. */
  level: number;
  /** The ruleset. */
  rules:
    | "guide"
    | "gen1"
    | "gen2"
    | "gen3"
    | "gen4"
    | "gen5"
    | "gen6"
    | "gen7"
    | "gen8"
    | "gen9"
    | "champions"
    | (string & {});
  /** Fills in `curve`. */
  species?: string | null;
}
/** The experience gained. */
export interface ExpGainReply {
  /** For one party member. */
  exp: number;
}
/** The experience that one party member gains for a defeated Pokémon. */
export interface ExpGainRequest {
  /** The receiver has high affection, from gen 6. */
  affection?: boolean | null;
  /** The defeated Pokémon's base experience; to 255 in gens 1 to 4. */
  base_exp?: number | null;
  /** You have the Exp. Charm, in gens 8 and 9. */
  exp_charm?: boolean | null;
  /** Gen 1: Exp. All is in the bag. Gens 2 to 5: the receiver holds Exp. Share. Later: it is on. */
  exp_share?: boolean | null;
  /** In gens 2 to 5, how many hold Exp. Share, the receiver included. */
  exp_share_holders?: number | null;
  /** The receiver comes from a game in another language. */
  foreign?: boolean | null;
  /** A game whose base experience differs: `x_y` or `sun_moon`. */
  game?: "ruby_sapphire" | "sun_moon" | "yellow" | "x_y" | (string & {}) | null;
  /** The defeated Pokémon's level. */
  level: number;
  /** The receiver holds a Lucky Egg, from gen 2. */
  lucky_egg?: boolean | null;
  /** The receiver is past the level at which it evolves, from gen 6. */
  overdue?: boolean | null;
  /** How many fought and have not fainted. The default is 1. */
  participants?: number | null;
  /** The receiver fought. The default is true. */
  participated?: boolean | null;
  /** In gen 1, with `exp_share`. The default is 6. */
  party_size?: number | null;
  /** The ruleset. */
  rules:
    | "guide"
    | "gen1"
    | "gen2"
    | "gen3"
    | "gen4"
    | "gen5"
    | "gen6"
    | "gen7"
    | "gen8"
    | "gen9"
    | "champions"
    | (string & {});
  /** The defeated Pokémon. It fills in `base_exp`, except in gens 2 to 4 and `guide`. */
  species?: string | null;
  /** The receiver has another original trainer. */
  traded?: boolean | null;
  /** It was a trainer's. */
  trainer?: boolean | null;
  /** The receiver's level, which gens 5 and 7 to 9 need. */
  user_level?: number | null;
}
/** The battles that reach the level. */
export interface ExpPlanReply {
  /** How many must be defeated. It may be 0. */
  defeats: number;
  /** The total experience at the end. */
  exp: number;
  /** The level at the end. */
  level: number;
  /** A row for each level at which a battle starts. */
  steps: ExpPlanStep[];
}
/** The battles that start at one level. */
export interface ExpPlanStep {
  /** How many there are. */
  defeats: number;
  /** What each battle gives. */
  gain: number;
  /** The receiver's level. */
  level: number;
}
/** How often one Pokémon must be defeated to reach a level. */
export interface ExpPlanRequest {
  /** The receiver has high affection, from gen 6. */
  affection?: boolean | null;
  /** The defeated Pokémon's base experience; to 255 in gens 1 to 4. */
  base_exp?: number | null;
  /** The receiver's growth curve. Needed without `user_species`. */
  curve?:
    | "erratic"
    | "fast"
    | "medium_fast"
    | "medium_slow"
    | "slow"
    | "fluctuating"
    | (string & {})
    | null;
  /** In place of `user_level`: the total experience that the receiver starts with. */
  exp?: number | null;
  /** You have the Exp. Charm, in gens 8 and 9. */
  exp_charm?: boolean | null;
  /** Gen 1: Exp. All is in the bag. Gens 2 to 5: the receiver holds Exp. Share. Later: it is on. */
  exp_share?: boolean | null;
  /** In gens 2 to 5, how many hold Exp. Share, the receiver included. */
  exp_share_holders?: number | null;
  /** The receiver comes from a game in another language. */
  foreign?: boolean | null;
  /** A game whose base experience differs: `x_y` or `sun_moon`. */
  game?: "ruby_sapphire" | "sun_moon" | "yellow" | "x_y" | (string & {}) | null;
  /** The defeated Pokémon's level. */
  level: number;
  /** The receiver holds a Lucky Egg, from gen 2. */
  lucky_egg?: boolean | null;
  /** The receiver is past the level at which it evolves, from gen 6. */
  overdue?: boolean | null;
  /** How many fought and have not fainted. The default is 1. */
  participants?: number | null;
  /** The receiver fought. The default is true. */
  participated?: boolean | null;
  /** In gen 1, with `exp_share`. The default is 6. */
  party_size?: number | null;
  /** The ruleset. */
  rules:
    | "guide"
    | "gen1"
    | "gen2"
    | "gen3"
    | "gen4"
    | "gen5"
    | "gen6"
    | "gen7"
    | "gen8"
    | "gen9"
    | "champions"
    | (string & {});
  /** The defeated Pokémon. It fills in `base_exp`, except in gens 2 to 4 and `guide`. */
  species?: string | null;
  /** The level to reach. */
  to_level: number;
  /** The receiver has another original trainer. */
  traded?: boolean | null;
  /** It was a trainer's. */
  trainer?: boolean | null;
  /** The receiver's level, which gens 5 and 7 to 9 need. */
  user_level?: number | null;
  /** The receiver, which fills in `curve`. */
  user_species?: string | null;
}
/** The field of a fight, before anyone comes in. */
export interface FightFieldFields {
  /** Aurora Veil is up on the defender's side. */
  aurora_veil?: boolean | null;
  /** The attacker is charged. */
  charge?: boolean | null;
  /** There are two on each side. */
  doubles?: boolean | null;
  /** Gravity is in effect. */
  gravity?: boolean | null;
  /** The attacker has had a Helping Hand. */
  helping_hand?: boolean | null;
  /** Light Screen is up on the defender's side. */
  light_screen?: boolean | null;
  /** Items have no effect, from gen 5. */
  magic_room?: boolean | null;
  /** Reflect is up on the defender's side. */
  reflect?: boolean | null;
  /** The same for the screens. */
  screen_turns?: number | null;
  /** The layers of Spikes on the defender's side, from gen 2, which has only one. */
  spikes?: number | null;
  /** Stealth Rock is on the defender's side, from gen 4. */
  stealth_rock?: boolean | null;
  /** Sticky Web is on the defender's side, from gen 6. */
  sticky_web?: boolean | null;
  /** The terrain. */
  terrain?: "electric" | "grassy" | "misty" | "psychic" | (string & {}) | null;
  /** The same for the terrain. */
  terrain_turns?: number | null;
  /** The layers of Toxic Spikes on the defender's side, from gen 4. */
  toxic_spikes?: number | null;
  /** The slower Pokémon moves first, from gen 4. It changes no damage. */
  trick_room?: boolean | null;
  /** The weather. */
  weather?:
    | "sun"
    | "rain"
    | "sand"
    | "hail"
    | "snow"
    | "harsh_sun"
    | "heavy_rain"
    | "strong_winds"
    | (string & {})
    | null;
  /** The turns that the weather has left, the first included. By default it does not end. */
  weather_turns?: number | null;
  /** Defense and Sp. Def change places, from gen 5. */
  wonder_room?: boolean | null;
}
/** The odds of a fight. */
export interface FightReply {
  /** Each attacker's HP when the fight ends. */
  attacker_hp: [number, Fraction][][];
  /** The chance that each attacker has fainted by then. */
  attacker_ko: Fraction[];
  /** What changed a hit or the state with a chance above 0, sorted. */
  effects: string[];
  /** The defender's HP when the fight ends. */
  hp: [number, Fraction][];
  /** For each turn, the chance that the defender has fainted by its end. */
  ko: Fraction[];
  /** With `seed`: the lines of one play, for people. Their wording may change. */
  log?: string[];
  /** The defender's greatest HP as the first turn starts. */
  max_hp: number;
  /**
   * The least and the most damage of that move, over all its hits.
   *
   * @minItems 2
   * @maxItems 2
   */
  range?: [number, number];
  /**
   * The first hit of the first damaging move that is carried out, if it neither misses nor is
   * critical by luck: its damage for each random factor.
   */
  rolls?: number[];
  /** A line for people. Its wording may change. */
  summary: string;
  /** The end of `summary`, such as `guaranteed 2HKO after Stealth Rock`. */
  verdict: string;
}
/**
 * The exact chance to knock out as a battle goes: from the moment that the Pokémon are sent out,
 * with hazards, abilities, items, weather and the end of each turn.
 */
export interface FightRequest {
  /** Moves can miss. */
  accuracy?: boolean | null;
  /** One Pokémon, or two, which makes it a double battle. */
  attackers: FighterFields[];
  /** Hits can be critical by luck. */
  crits?: boolean | null;
  /** The Pokémon that takes their moves. It does not act. */
  defender: FighterFields;
  /** The field of battle. */
  field?: FightFieldFields | null;
  /** How many times `turns` is played, for 1 to 10 turns in all. The default is 1. */
  repeat?: number | null;
  /** The ruleset, `gen1` to `gen9`. */
  rules:
    | "guide"
    | "gen1"
    | "gen2"
    | "gen3"
    | "gen4"
    | "gen5"
    | "gen6"
    | "gen7"
    | "gen8"
    | "gen9"
    | "champions"
    | (string & {});
  /** Also plays the fight once from this seed, for `log`. */
  seed?: number | bigint | string | null;
  /** Each turn is a list of one move for each attacker. `Splash` passes a turn. */
  turns: (string | MoveFields)[][];
}
/** A Pokémon as it is sent into a fight. A set from the op `team` can be passed as it is. */
export interface FighterFields {
  /** Its ability, or `none`. The default is its species' first. */
  ability?: string | null;
  /** Its ability's condition holds, as when Flash Fire is lit. */
  ability_active?: boolean | null;
  /** In place of `ally_ability`: up to 6 abilities on its side. It needs no `doubles`. */
  ally_abilities?: string[] | null;
  /** Its partner's ability, in doubles. */
  ally_ability?: string | null;
  /** It is already in battle: it meets no hazards, and its ability does not act on entry. */
  already_in?: boolean | null;
  /** In place of `species`. */
  base_stats?: BaseStats | null;
  /** The stat that Protosynthesis or Quark Drive raises, in place of the highest; not `hp`. */
  best_stat?: string | null;
  /** Its stat stages. */
  boosts?: Boosts | null;
  /** Gens 1 and 2. */
  dvs?: Dvs | null;
  /** It has Dynamaxed, in gens 8 and 9. */
  dynamax?: boolean | null;
  /** It counts with `dynamax`. The default is 10. */
  dynamax_level?: number | null;
  /** Whether Eviolite works for it, in place of what the species says. */
  evolves?: boolean | null;
  /** Not in gens 1 and 2. */
  evs?: Evs | null;
  /** How many of its team have fainted. */
  fainted_allies?: number | null;
  /** Its Ghost type counts 1 against Normal and Fighting moves, from gen 2. */
  foresight?: boolean | null;
  /** The default is the species', if that is fixed. */
  gender?: "male" | "female" | "none" | (string & {}) | null;
  /** With `dynamax`, it has its species' G-Max move. */
  gigantamax?: boolean | null;
  /** For Return and Frustration, from gen 2. Without it, each has its greatest power. */
  happiness?: number | null;
  /** The type of its Hidden Power, in place of the one that its IVs give. */
  hidden_power_type?:
    | "Normal"
    | "Fire"
    | "Water"
    | "Electric"
    | "Grass"
    | "Ice"
    | "Fighting"
    | "Poison"
    | "Ground"
    | "Flying"
    | "Psychic"
    | "Bug"
    | "Rock"
    | "Ghost"
    | "Dragon"
    | "Dark"
    | "Steel"
    | "Fairy"
    | (string & {})
    | null;
  /** Its HP now, with `dynamax` on that scale. The default is full. */
  hp?: number | null;
  /** The item that it holds. */
  item?: string | null;
  /** Not in gens 1 and 2. */
  ivs?: Ivs | null;
  /** The default is 100; in `champions` it is 50. */
  level?: number | null;
  /** The moves that it knows. Only a typed Hidden Power counts: it gives the plain move its type. */
  moves?: string[] | null;
  /** The default is Serious. Not in gens 1 and 2. */
  nature?:
    | "Hardy"
    | "Lonely"
    | "Adamant"
    | "Naughty"
    | "Brave"
    | "Bold"
    | "Docile"
    | "Impish"
    | "Lax"
    | "Relaxed"
    | "Modest"
    | "Mild"
    | "Bashful"
    | "Rash"
    | "Quiet"
    | "Calm"
    | "Gentle"
    | "Careful"
    | "Quirky"
    | "Sassy"
    | "Timid"
    | "Hasty"
    | "Jolly"
    | "Naive"
    | "Serious"
    | (string & {})
    | null;
  /** Unused. A set from `team` has it. */
  nickname?: string | null;
  /** Its Attack and Defense have changed places, from gen 4. */
  power_trick?: boolean | null;
  /** It is behind Protect, from gen 2. */
  protected?: boolean | null;
  /** A species or form, such as `Rotom-Wash`. */
  species?: string | null;
  /** Gens 1 and 2. */
  stat_exp?: StatExp | null;
  /** Only in `champions`, in place of IVs and EVs. */
  stat_points?: StatPoints | null;
  /** Any stats, in place of the computed ones. All six need no species. */
  stats?: FinishedStats | null;
  /** Its status condition. */
  status?:
    "burn" | "paralysis" | "poison" | "toxic" | "sleep" | "freeze" | "none" | (string & {}) | null;
  /** Its side has Tailwind, from gen 4. */
  tailwind?: boolean | null;
  /** The type that it has Terastallized into. */
  tera?: string | null;
  /** Unused: it is the type that it could Terastallize into. A set from `team` has it. */
  tera_type?: string | null;
  /** The turns for which the status `toxic` has hurt it. The default is 0. */
  toxic_turns?: number | null;
  /** One type or two, in place of the species'. */
  types?:
    | "Normal"
    | "Fire"
    | "Water"
    | "Electric"
    | "Grass"
    | "Ice"
    | "Fighting"
    | "Poison"
    | "Ground"
    | "Flying"
    | "Psychic"
    | "Bug"
    | "Rock"
    | "Ghost"
    | "Dragon"
    | "Dark"
    | "Steel"
    | "Fairy"
    | (string & {})[]
    | null;
  /** Its weight in tenths of a kilogram, in place of the species'. */
  weight_hg?: number | null;
}
/** For each stat the DVs that fit, which may be none. `spc` is Special. */
export interface FittingDvs {
  atk: number[];
  def: number[];
  hp: number[];
  spc: number[];
  spe: number[];
}
/** For each stat the IVs that fit, which may be none. */
export interface FittingIvs {
  atk: number[];
  def: number[];
  hp: number[];
  spa: number[];
  spd: number[];
  spe: number[];
}
/** How a group does. */
export interface GroupReply {
  /** The chance that enough pass. */
  p: Fraction;
  /** The chance of each number of members passing. */
  pmf: [number, Fraction][];
  /** The default explosion depth cut some dice short. */
  truncated?: boolean;
}
/** The chance that enough of a group pass a check. */
export interface GroupRequest {
  /** The total that passes. */
  dc: number;
  /** Each member's roll; 1 to 1,000 of them. */
  members: RollFields[];
  /** A natural 20 always passes, and a natural 1 always fails. */
  naturals?: boolean | null;
  /** How many must pass. The default is half, rounded up. */
  need?: number | null;
}
/** A Pokémon's Hidden Power. */
export interface HiddenPowerReply {
  /** Its power. */
  power: number;
  /** Its type. */
  type: string;
}
/** The values that fit. */
export interface IvRangeReply {
  /** In gens 1 and 2. */
  dvs?: FittingDvs;
  /** From gen 3. */
  ivs?: FittingIvs;
}
/** The IVs that fit a Pokémon's stats as they were seen. */
export interface IvRangeRequest {
  /** In place of `species`. */
  base_stats?: BaseStats | null;
  /** The default is Serious. Not in gens 1 and 2. */
  nature?:
    | "Hardy"
    | "Lonely"
    | "Adamant"
    | "Naughty"
    | "Brave"
    | "Bold"
    | "Docile"
    | "Impish"
    | "Lax"
    | "Relaxed"
    | "Modest"
    | "Mild"
    | "Bashful"
    | "Rash"
    | "Quiet"
    | "Calm"
    | "Gentle"
    | "Careful"
    | "Quirky"
    | "Sassy"
    | "Timid"
    | "Hasty"
    | "Jolly"
    | "Naive"
    | "Serious"
    | (string & {})
    | null;
  /** What was seen; 1 to 100 times. */
  observations: ObservationFields[];
  /** The ruleset. */
  rules:
    | "guide"
    | "gen1"
    | "gen2"
    | "gen3"
    | "gen4"
    | "gen5"
    | "gen6"
    | "gen7"
    | "gen8"
    | "gen9"
    | "champions"
    | (string & {});
  /** A species or form, such as `Rotom-Wash`. */
  species?: string | null;
}
/** A Pokémon's stats at one level. */
export interface ObservationFields {
  /** Its EVs then. Not in gens 1 and 2. */
  evs?: Evs | null;
  /** Its level then. */
  level: number;
  /** Its stat experience then, in gens 1 and 2. */
  stat_exp?: StatExp | null;
  /** Any of its stats then. */
  stats?: FinishedStats | null;
}
/** The fewest EVs. */
export interface LeastEvsReply {
  /** The fewest EVs in it that reach the chance. It is left out if none do. */
  evs?: number;
  /**
   * What in the request acts on entry, in answer to a hit or at the end of a turn, and is left
   * out; the op `fight` plays it. The key is absent if there is nothing.
   */
  not_counted?: string[];
  /** The stat that the move uses. */
  stat: string;
}
/** The fewest EVs with which an attack knocks out. */
export interface LeastEvsRequest {
  /** The Pokémon that uses the move. */
  attacker: PokemonFields;
  /** The chance to reach. The default is 1. */
  chance?: string | null;
  /** The Pokémon that takes it. */
  defender: PokemonFields;
  /** The field of battle. */
  field?: FieldFields | null;
  /** The move. */
  move: string | MoveFields;
  /** The ruleset; not gen 1 or 2, nor `champions`. */
  rules:
    | "guide"
    | "gen1"
    | "gen2"
    | "gen3"
    | "gen4"
    | "gen5"
    | "gen6"
    | "gen7"
    | "gen8"
    | "gen9"
    | "champions"
    | (string & {});
  /** How many times it is used. The default is 1. */
  uses?: number | null;
}
/** The level reached. */
export interface LevelAtReply {
  /** The level. */
  level: number;
  /** The experience that the next level still needs. */
  to_next: number;
}
/** The level that a total of experience reaches. */
export interface LevelAtRequest {
  /** The growth curve. Needed without `species`. */
  curve?:
    | "erratic"
    | "fast"
    | "medium_fast"
    | "medium_slow"
    | "slow"
    | "fluctuating"
    | (string & {})
    | null;
  /** The total experience. */
  exp: number;
  /** The ruleset. */
  rules:
    | "guide"
    | "gen1"
    | "gen2"
    | "gen3"
    | "gen4"
    | "gen5"
    | "gen6"
    | "gen7"
    | "gen8"
    | "gen9"
    | "champions"
    | (string & {});
  /** Fills in `curve`. */
  species?: string | null;
}
/** One attacker against one defender. */
export interface MatchupPairing {
  /** The exact chance that the attacker moves first. */
  a_first?: Fraction;
  /** Its place in `attackers`, from 0. */
  attacker: number;
  /** Its place in `defenders`, from 0. */
  defender: number;
  /**
   * Who moves first once both are in: `a`, the attacker with that move; `b`, the defender with
   * a move of priority 0; or `tie`.
   */
  first?: string;
  /** The chance that the defender has fainted by each turn, up to the first that is above 0. */
  ko?: Fraction[];
  /** The defender's greatest HP. */
  max_hp?: number;
  /**
   * The move that can knock out soonest; of those the likeliest to, then the strongest. Left
   * out, with the five keys after it, if the attacker knows no damaging move that is covered.
   */
  move?: string;
  /**
   * The least and the most damage of its first use, unless the fight ends before that.
   *
   * @minItems 2
   * @maxItems 2
   */
  range?: [number, number];
  /** What has no answer. */
  refused: MatchupRefusal[];
  /** A line for people. Its wording may change. */
  summary?: string;
  /** The end of `summary`, such as `guaranteed 2HKO after Stealth Rock`. */
  verdict?: string;
}
/** A part of a pairing that has no answer. */
export interface MatchupRefusal {
  /** The kind of error. */
  kind: string;
  /** The cause, for people. Its wording may change. */
  message: string;
  /** The move whose fight is refused. Left out if it is the order of the turn that is. */
  move?: string;
}
/** The grid of two teams. */
export interface MatchupReply {
  /** The first attacker against each defender, then the second, and so on. */
  pairings: MatchupPairing[];
}
/** Each attacker's best move against each defender, by one fight for each damaging move it knows. */
export interface MatchupRequest {
  /** Moves can miss. */
  accuracy?: boolean | null;
  /** Pokémon with their `moves`, as the op `team` gives them. */
  attackers: FighterFields[];
  /** Hits can be critical by luck. */
  crits?: boolean | null;
  /** The Pokémon that they meet, one at a time. */
  defenders: FighterFields[];
  /** The field of battle. */
  field?: FightFieldFields | null;
  /** The ruleset, `gen1` to `gen9`. */
  rules:
    | "guide"
    | "gen1"
    | "gen2"
    | "gen3"
    | "gen4"
    | "gen5"
    | "gen6"
    | "gen7"
    | "gen8"
    | "gen9"
    | "champions"
    | (string & {});
  /** The most turns that a move is given to knock out in. The default is 4. */
  turns?: number | null;
}
/** One expression of a line of chat. */
export interface MessageItem {
  /** Its comment. */
  comment?: string;
  /** Its notation, exactly as typed. */
  expr: string;
  /** The mode that its `adv` or `dis` gives. */
  mode?: string;
  /** How many times it is rolled. */
  repeat: number;
  /**
   * The start and end of `expr` in the line, counted in characters.
   *
   * @minItems 2
   * @maxItems 2
   */
  span: [number, number];
}
/** The rolls of a line of chat. Every span is in the line. */
export interface MessageReply {
  /** Every face, in the order drawn. They replay the rolls. */
  faces: number[];
  /** What the line asks for, in order. */
  items: MessageItem[];
  /** For each item, the roll of each repeat. */
  rolls: RollReply[][];
  /** For each item, the total of each repeat. */
  totals: number[][];
  /** Just the codes of the warnings. */
  warning_codes?: string[];
  /** The parts of the text that are probably not what was meant. */
  warnings?: TextWarning[];
}
/** One roll. */
export interface RollReply {
  /** The unrounded first result, shared out among its labels. A text has none. */
  by_label?: [string, Fraction][];
  /** The comment, without its mark. */
  comment?: string;
  /** Each comparison that was made. */
  comparisons: RolledComparison[];
  /** Every face, in the order drawn. They replay the roll. */
  faces: number[];
  /** Each number that is no part of a count, sides or amount. */
  numbers: RolledNumber[];
  /** Each term that has dice. */
  terms: RolledTerm[];
  /** The roll as a line for people. Its wording may change. */
  text: string;
  /**
   * The titles of the results, if there are titles or a text. The keys above describe the first
   * result, and a text by its number.
   */
  titles?: string[];
  /** The result. */
  total: number;
  /** The explosion depth cut a chain short. */
  truncated?: boolean;
  /** Each result, in the order of `titles`. */
  values?: ResultValue[];
  /** Just the codes of the warnings. */
  warning_codes?: string[];
  /** The parts of the text that are probably not what was meant. */
  warnings?: TextWarning[];
}
/** A comparison that a roll made. */
export interface RolledComparison {
  /** Whether it is true. */
  holds: boolean;
  /** The value on its left. */
  left: Fraction;
  /** One of `=`, `!=`, `<`, `<=`, `>` and `>=`. */
  operator: string;
  /** The value on its right. */
  right: Fraction;
  /**
   * The start and end of its operator in the text, or those of its variable.
   *
   * @minItems 2
   * @maxItems 2
   */
  span: [number, number];
  /** The key of the outermost variable that it lies in. */
  variable?: string;
}
/** A number that a roll used, written out or in a variable. */
export interface RolledNumber {
  /** Its label, or that of the nearest brackets around it. */
  label?: string;
  /** −1 under an odd number of subtractions and minus signs, and otherwise 1. */
  sign: number;
  /**
   * Its start and end in the text, counted in characters, or those of its variable.
   *
   * @minItems 2
   * @maxItems 2
   */
  span: [number, number];
  /** Its value, without its `sign`. */
  value: Fraction;
  /** The key of the outermost variable that it lies in. */
  variable?: string;
}
/** The dice of one term. */
export interface RolledTerm {
  /** Its dice, kept or not. */
  dice: RolledDie[];
  /** Its label, as in `2d6[fire]`. */
  label?: string;
  /** The term as it was written. */
  notation: string;
  /** How many faces its die has. */
  sides: number;
  /** −1 under an odd number of subtractions and minus signs, and otherwise 1. */
  sign: number;
  /**
   * Its start and end in the text, counted in characters, or those of its variable.
   *
   * @minItems 2
   * @maxItems 2
   */
  span: [number, number];
  /** What it adds up to. */
  total: number;
  /** The key of the outermost variable that it lies in. */
  variable?: string;
}
/** One die of a roll. */
export interface RolledDie {
  /** Roll20's `cf` marks it. */
  critical_failure?: boolean;
  /** Roll20's `cs` marks it. */
  critical_success?: boolean;
  /** It brought in another die. */
  exploded?: boolean;
  /** An explosion brought it in. */
  extra?: boolean;
  /** The face as drawn, if a clamp, penetration or compounding changed it. */
  face?: number;
  /** `dropped`, `rerolled`, or `compounded` into the die before it. A kept die has none. */
  fate?: string;
  /** What it adds to a count. */
  successes?: number;
  /** The text on its face, if it is a symbol die. */
  symbols?: string;
  /** What it counts as. */
  value: number;
}
/** Every roll that a line of chat asks for. */
export interface MessageRequest {
  /** Rolls each dice term twice and adds the two. */
  critical?: boolean | null;
  /** Whose notation it is. The default is `standard`. */
  dialect?: "standard" | "roll20" | "foundry" | "avrae" | (string & {}) | null;
  /** The most dice that one die can gain by exploding: by default 9 for odds, and else 100. */
  explode_depth?: number | null;
  /** Replays the rolls from their faces, in the order drawn. */
  faces?: number[] | null;
  /** Makes every die show its highest face. */
  maximize?: boolean | null;
  /** Rolls the first plain `1d20` twice, and keeps the higher or the lower. */
  mode?: "normal" | "advantage" | "disadvantage" | (string & {}) | null;
  /** Rolls the same on every machine. With neither this nor `faces`, the rolls are fresh. */
  seed?: number | bigint | string | null;
  /** Turns the first warning into a `syntax` error. */
  strict?: boolean | null;
  /** A line such as `/r 2x d20+5 adv stealth; 1d8`, or prose with rolls in `[[ ]]`. */
  text: string;
  /**
   * The values of variables such as `@str`: numbers, or strings of notation. The keys of
   * nested objects join with `.`, and only those that are used are checked.
   */
  vars?: {
    [k: string]: unknown;
  } | null;
}
/** A move's entry in the dex, before any rule of its own. */
export interface MoveReply {
  /** A percentage, unless it cannot miss. */
  accuracy?: number;
  /** Physical, special or status. */
  category: string;
  /** Its traits, such as `contact`. */
  flags: string[];
  /**
   * The fewest and the most hits of one use.
   *
   * @minItems 2
   * @maxItems 2
   */
  hits: [number, number, ...number[]];
  /** In `champions`: whether that game has it. */
  in_roster?: boolean;
  /** Its power as a Max Move, in gens 8 and 9. */
  max_power?: number;
  /** Its name, as it is usually written. */
  name: string;
  /** Its power; 0 if it does no damage, a fixed amount, or has only a formula. */
  power: number;
  /** Its priority. */
  priority: number;
  /** Whom it spreads to in a double battle: `none`, `foes` or `all`. */
  spread: string;
  /** Its type, which in the early games may be `???`. */
  type: string;
  /** Its power as a Z-Move, in gens 7 to 9. */
  z_power?: number;
}
/** What the dex says of a move. */
export interface MoveRequest {
  /** A move, such as `Drain Punch`. */
  name: string;
  /** The ruleset. */
  rules:
    | "guide"
    | "gen1"
    | "gen2"
    | "gen3"
    | "gen4"
    | "gen5"
    | "gen6"
    | "gen7"
    | "gen8"
    | "gen9"
    | "champions"
    | (string & {});
}
/** The names. */
export interface NamesReply {
  /** In order of name; none if the rules lack the kind. */
  names: string[];
}
/** Every name of one kind that a ruleset has, as for completing what is typed. */
export interface NamesRequest {
  /** `species`, `moves`, `items`, `abilities`, `natures`, `balls`, `curves` or `types`. */
  kind: string;
  /** The ruleset. */
  rules:
    | "guide"
    | "gen1"
    | "gen2"
    | "gen3"
    | "gen4"
    | "gen5"
    | "gen6"
    | "gen7"
    | "gen8"
    | "gen9"
    | "champions"
    | (string & {});
}
/** One d20 roll. */
export interface PlayedD20Roll {
  /** The faces of the d20s. */
  faces: number[];
  /** The face that counts. */
  natural: number;
  /** The natural with everything added. */
  total: number;
}
/** One die of damage, or one term that is not plain dice. */
export interface PlayedDamageDie {
  /** The sides of a plain die. */
  sides?: number;
  /** What it came to. */
  value: number;
}
/** One use of a resource. */
export interface PlayedResource {
  /** Its place in `resources`, from 0. What a shorthand brings has none. */
  index?: number;
  /** What it did. */
  kind: string;
}
/** One played round. */
export interface PlayedRoutineRound {
  /** The damage taken from all of them. */
  damage: number;
  /** The named flags that were set after the last step. */
  flags: string[];
  /** The steps that were not skipped. */
  steps: PlayedRoutineStep[];
}
/** One played step. */
export interface PlayedRoutineStep {
  /** The damage taken from it. */
  damage: number;
  /** Every die that was rolled for its damage. */
  damage_dice: PlayedDamageDie[];
  /** The AC or DC of its roll. */
  dc?: number;
  /** Its place in `steps`, from 0. An attack's `save` has the attack's; `persistent` has none. */
  index?: number;
  /** `attack`, `save` or `auto`. */
  kind: string;
  /** The name that it was given. */
  name?: string;
  /** The degree of success, for whoever rolled. */
  outcome: string;
  /** The roll as it first fell, and then after each reroll or added die. */
  rolls: PlayedD20Roll[];
  /** The resources that it spent. */
  spent: PlayedResource[];
}
/** One roll of a dice expression, with every die shown. */
export interface RollRequest {
  /** Rolls each dice term twice and adds the two. */
  critical?: boolean | null;
  /** Whose notation it is. The default is `standard`. */
  dialect?: "standard" | "roll20" | "foundry" | "avrae" | (string & {}) | null;
  /** The most dice that one die can gain by exploding: by default 9 for odds, and else 100. */
  explode_depth?: number | null;
  /** Dice notation, such as `4d6kh3`. */
  expr: string;
  /** Replays a roll from its faces, in the order drawn. */
  faces?: number[] | null;
  /** Makes every die show its highest face. */
  maximize?: boolean | null;
  /** Rolls the first plain `1d20` twice, and keeps the higher or the lower. */
  mode?: "normal" | "advantage" | "disadvantage" | (string & {}) | null;
  /** Rolls the same on every machine. With neither this nor `faces`, the roll is fresh. */
  seed?: number | bigint | string | null;
  /** Turns the first warning into a `syntax` error. */
  strict?: boolean | null;
  /**
   * The values of variables such as `@str`: numbers, or strings of notation. The keys of
   * nested objects join with `.`, and only those that are used are checked.
   */
  vars?: {
    [k: string]: unknown;
  } | null;
}
/** A routine, as the dice fell. */
export interface RoutinePlayReply {
  /** Each round. */
  rounds: PlayedRoutineRound[];
  /** The default explosion depth cut some dice short. */
  truncated?: boolean;
}
/** Plays a routine with real dice, and shows every roll. */
export interface RoutinePlayRequest {
  /** The target's armour class, which any attack needs. */
  ac?: number | null;
  /** What flags add to steps. */
  changes?: ChangeFields[] | null;
  /** In 5e: what a critical hit does. The default is `double_dice`. */
  crit_rule?: "double_dice" | "double_total" | "max_plus_roll" | (string & {}) | null;
  /** What steps do to flags. */
  effects?: EffectFields[] | null;
  /** Each flag's name, and how long it lasts once it is set. */
  flags?: {
    [k: string]: "round" | "next_round" | "fight" | (string & {});
  } | null;
  /** It takes none of these. */
  immune?: DamageTypes | null;
  /** In Pathfinder: persistent damage that attacks inflict. */
  persistent?: PersistentFields[] | null;
  /** Points taken off each type, or off `all`. */
  resistances?: {
    [k: string]: number;
  } | null;
  /** It takes half of these. */
  resistant?: DamageTypes | null;
  /** Things with limited uses, in the order in which they are offered. */
  resources?: ResourceFields[] | null;
  /** Damages that each join the first hit of a round, as Sneak Attack does. */
  riders?:
    | (
        | string
        | {
            [k: string]: string;
          }
      )[]
    | null;
  /** How many rounds are played. The default is 1. */
  rounds?: number | null;
  /** The default is `5e`. */
  rules?: "5e" | "pf2e" | (string & {}) | null;
  /** The same seed gives the same rolls. Without one they are fresh. */
  seed?: number | bigint | string | null;
  /** The flags that are set as round 1 begins. */
  start?: string[] | null;
  /** The steps of a round, in order. */
  steps: StepFields[];
  /** It takes double of these. */
  vulnerable?: DamageTypes | null;
  /** Points added to each type, or to `all`. */
  weaknesses?: {
    [k: string]: number;
  } | null;
}
/** The odds of a routine, round by round. */
export interface RoutineReply {
  /** For each of the request's `flags`, by round: the chance that it is set after the last step. */
  flags: {
    [k: string]: Fraction[];
  };
  /** With `hp`: the chance to have dealt that much by each round. */
  kill?: Fraction[];
  /** By round: the mean damage. */
  means: Fraction[];
  /** For each entry of `steps`: how it ends in round 1. */
  outcomes: StepOutcomes[];
  /** By round: the chance of each amount of damage in that round. */
  pmfs: [number, Fraction][][];
  /** For each entry of `resources`, by round: the mean number of uses. */
  spent: Fraction[][];
  /** The sum of `means`. */
  total: Fraction;
  /** The default explosion depth cut some dice short. */
  truncated?: boolean;
}
/** How often a step ends in each degree, on average. With a `count` of 1 these are chances. */
export interface StepOutcomes {
  /** Pathfinder's worst degree. */
  critical_failure: Fraction;
  /** A critical hit, or Pathfinder's best save. */
  critical_success: Fraction;
  /** A miss, or a failed save. */
  failure: Fraction;
  /** An ordinary hit, or a passed save. */
  success: Fraction;
}
/** The exact odds of rounds in which later rolls depend on earlier ones, in 5e or Pathfinder 2e. */
export interface RoutineRequest {
  /** The target's armour class, which any attack needs. */
  ac?: number | null;
  /** What flags add to steps. */
  changes?: ChangeFields[] | null;
  /** In 5e: what a critical hit does. The default is `double_dice`. */
  crit_rule?: "double_dice" | "double_total" | "max_plus_roll" | (string & {}) | null;
  /** What steps do to flags. */
  effects?: EffectFields[] | null;
  /** Each flag's name, and how long it lasts once it is set. */
  flags?: {
    [k: string]: "round" | "next_round" | "fight" | (string & {});
  } | null;
  /** The target's hit points. They ask for `kill`. */
  hp?: number | null;
  /** It takes none of these. */
  immune?: DamageTypes | null;
  /** In Pathfinder: persistent damage that attacks inflict. */
  persistent?: PersistentFields[] | null;
  /** Points taken off each type, or off `all`. */
  resistances?: {
    [k: string]: number;
  } | null;
  /** It takes half of these. */
  resistant?: DamageTypes | null;
  /** Things with limited uses, in the order in which they are offered. */
  resources?: ResourceFields[] | null;
  /** Damages that each join the first hit of a round, as Sneak Attack does. */
  riders?:
    | (
        | string
        | {
            [k: string]: string;
          }
      )[]
    | null;
  /** How many rounds are played. The default is 1. */
  rounds?: number | null;
  /** The default is `5e`. */
  rules?: "5e" | "pf2e" | (string & {}) | null;
  /** The flags that are set as round 1 begins. */
  start?: string[] | null;
  /** The steps of a round, in order. */
  steps: StepFields[];
  /** It takes double of these. */
  vulnerable?: DamageTypes | null;
  /** Points added to each type, or to `all`. */
  weaknesses?: {
    [k: string]: number;
  } | null;
}
/** A routine, by AC. */
export interface RoutineSweepReply {
  /** A row for each armour class. */
  rows: RoutineSweepRow[];
  /** The default explosion depth cut some dice short. */
  truncated?: boolean;
}
/** A routine against one AC. */
export interface RoutineSweepRow {
  /** The armour class. */
  ac: number;
  /** With `hp`: the chance to have dealt that much by each round. */
  kill?: Fraction[];
  /** By round: the mean damage. */
  means: Fraction[];
  /** The sum of `means`. */
  total: Fraction;
}
/** The mean damage of a routine against each AC of a range. */
export interface RoutineSweepRequest {
  /** The first armour class. */
  ac_from: number;
  /** The last armour class. A sweep has at most 100. */
  ac_to: number;
  /** What flags add to steps. */
  changes?: ChangeFields[] | null;
  /** In 5e: what a critical hit does. The default is `double_dice`. */
  crit_rule?: "double_dice" | "double_total" | "max_plus_roll" | (string & {}) | null;
  /** What steps do to flags. */
  effects?: EffectFields[] | null;
  /** Each flag's name, and how long it lasts once it is set. */
  flags?: {
    [k: string]: "round" | "next_round" | "fight" | (string & {});
  } | null;
  /** The target's hit points. They ask for `kill`. */
  hp?: number | null;
  /** It takes none of these. */
  immune?: DamageTypes | null;
  /** In Pathfinder: persistent damage that attacks inflict. */
  persistent?: PersistentFields[] | null;
  /** Points taken off each type, or off `all`. */
  resistances?: {
    [k: string]: number;
  } | null;
  /** It takes half of these. */
  resistant?: DamageTypes | null;
  /** Things with limited uses, in the order in which they are offered. */
  resources?: ResourceFields[] | null;
  /** Damages that each join the first hit of a round, as Sneak Attack does. */
  riders?:
    | (
        | string
        | {
            [k: string]: string;
          }
      )[]
    | null;
  /** How many rounds are played. The default is 1. */
  rounds?: number | null;
  /** The default is `5e`. */
  rules?: "5e" | "pf2e" | (string & {}) | null;
  /** The flags that are set as round 1 begins. */
  start?: string[] | null;
  /** The steps of a round, in order. */
  steps: StepFields[];
  /** It takes double of these. */
  vulnerable?: DamageTypes | null;
  /** Points added to each type, or to `all`. */
  weaknesses?: {
    [k: string]: number;
  } | null;
}
/** The odds of a saving throw and its damage. */
export interface SaveReply {
  /** With `hp`: the chance to have dealt that much by each round. */
  kill?: Fraction[];
  /** The mean damage. */
  mean: Fraction;
  /** The chance that the target saves. */
  p: Fraction;
  /** The chance of each amount of damage. */
  pmf: [number, Fraction][];
  /** The default explosion depth cut some dice short. */
  truncated?: boolean;
  /** Just the codes of `warnings`. */
  warning_codes?: string[];
  /** Each place where the target's defences miss damage that looks typed. */
  warnings?: DamageWarning[];
}
/** The damage of an effect that allows a saving throw. */
export interface SaveRequest {
  /** Dice added to the total, such as Bless's `1d4`. */
  bonus_dice?: string | null;
  /** The damage on a failed save. */
  damage:
    | string
    | {
        [k: string]: string;
      };
  /** The total that saves. */
  dc: number;
  /** The target has Evasion. */
  evasion?: boolean | null;
  /** The target's hit points. They ask for `kill`. */
  hp?: number | null;
  /** It takes none of these types. */
  immune?: string[] | null;
  /** A lower face counts as this one. */
  min_roll?: number | null;
  /** `advantage`, `disadvantage` or `best_of_three`; or a list, with one for each source. */
  mode?:
    | (
        | "normal"
        | "advantage"
        | "disadvantage"
        | "best_of_three"
        | (string & {})
        | "normal"
        | "advantage"
        | "disadvantage"
        | "best_of_three"
        | (string & {})[]
      )
    | null;
  /** Added to the die. */
  modifier?: number | null;
  /** A natural 20 always passes, and a natural 1 always fails. */
  naturals?: boolean | null;
  /** What a successful save takes. The default is `half`. */
  on_success?: "half" | "none" | (string & {}) | null;
  /** Dice taken off the total, such as Bane's `1d4`. */
  penalty_dice?: string | null;
  /** Rerolls one die that shows 1, as Halfling Lucky does. */
  reroll_one?: boolean | null;
  /** It takes half of these. */
  resistant?: DamageTypes | null;
  /** For how many rounds to give `kill`. The default is 1. */
  rounds?: number | null;
  /** It takes double of these. */
  vulnerable?: DamageTypes | null;
}
/** A set's DVs. `spc` is Special. */
export interface SetDvs {
  atk: number;
  def: number;
  spc: number;
  spe: number;
}
/** A set's stat experience. `spc` is Special. */
export interface SetStatExp {
  atk: number;
  def: number;
  hp: number;
  spc: number;
  spe: number;
}
/** What came up. */
export interface SimulateReply {
  /** It goes up in a release that changes a seed's counts. */
  algorithm: number;
  /** A string asked for more trials than it may. */
  clamped?: boolean;
  /** Each total that came up, with how often. */
  counts: [number, number][];
  /** Each combination of the results that came up, with how often. */
  joint_counts?: [ResultValue[], number][];
  /** The seed that repeats this run. */
  seed: string;
  /**
   * The titles of the results, if there are titles or a text. The keys above describe the first
   * result, and a text by its number.
   */
  titles?: string[];
  /** How many rolls were made. */
  trials: number;
  /** Just the codes of the warnings. */
  warning_codes?: string[];
  /** The parts of the text that are probably not what was meant. */
  warnings?: TextWarning[];
}
/** Many rolls of a dice expression, counted by total. */
export interface SimulateRequest {
  /** Rolls each dice term twice and adds the two. */
  critical?: boolean | null;
  /** Whose notation it is. The default is `standard`. */
  dialect?: "standard" | "roll20" | "foundry" | "avrae" | (string & {}) | null;
  /** The most dice that one die can gain by exploding: by default 9 for odds, and else 100. */
  explode_depth?: number | null;
  /** Dice notation, such as `4d6kh3`. */
  expr: string;
  /** Makes every die show its highest face. */
  maximize?: boolean | null;
  /** Rolls the first plain `1d20` twice, and keeps the higher or the lower. */
  mode?: "normal" | "advantage" | "disadvantage" | (string & {}) | null;
  /** Repeats an earlier run. The default is a fresh one. */
  seed?: number | bigint | string | null;
  /** Turns the first warning into a `syntax` error. */
  strict?: boolean | null;
  /** How many rolls. A string is read as typed into a form, and is clamped to 10,000. */
  trials: number | string;
  /**
   * The values of variables such as `@str`: numbers, or strings of notation. The keys of
   * nested objects join with `.`, and only those that are used are checked.
   */
  vars?: {
    [k: string]: unknown;
  } | null;
}
/** A species' entry in the dex. */
export interface SpeciesReply {
  /** Its one or two ordinary abilities, from gen 3. */
  abilities?: string[];
  /** The species that it is a form of, which may be itself. */
  base: string;
  /** Its base experience, where the dex has it. */
  base_exp?: number;
  /** Its base stats. */
  base_stats: Stats;
  /** Its catch rate, except in `champions`. */
  catch_rate?: number;
  /** The EVs for defeating it, from gen 3. */
  ev_yield?: Stats;
  /** Whether it can still evolve. */
  evolves: boolean;
  /** Its growth curve, except in `champions`. */
  growth?: string;
  /** If it has one. */
  hidden_ability?: string;
  /** In `champions`: whether that game has it. */
  in_roster?: boolean;
  /** With `item`: the form that holding it gives, which may be itself. */
  item_form?: string;
  /** Its name, as it is usually written. */
  name: string;
  /** Its number in the National Dex. */
  number: number;
  /** Its one or two types. */
  types: string[];
  /** Its weight, in 0.1 kg. */
  weight_hg: number;
}
/** A number for each of the six stats. */
export interface Stats {
  /** Attack. */
  atk: number;
  /** Defence. */
  def: number;
  /** HP. */
  hp: number;
  /** Special Attack. */
  spa: number;
  /** Special Defence. */
  spd: number;
  /** Speed. */
  spe: number;
}
/** What the dex says of a species. */
export interface SpeciesRequest {
  /** A game whose catch rates or base experience differ: `yellow`, `x_y` or `sun_moon`. */
  game?: "ruby_sapphire" | "sun_moon" | "yellow" | "x_y" | (string & {}) | null;
  /** A held item. It asks for `item_form`. */
  item?: string | null;
  /** A species or form, such as `Rotom-Wash`. */
  name: string;
  /** The ruleset. */
  rules:
    | "guide"
    | "gen1"
    | "gen2"
    | "gen3"
    | "gen4"
    | "gen5"
    | "gen6"
    | "gen7"
    | "gen8"
    | "gen9"
    | "champions"
    | (string & {});
}
/** The order of a turn. */
export interface SpeedReply {
  /** With `b`: the chance that `a` moves first. */
  a_first?: Fraction;
  /** The priority of its move, with its ability. */
  a_priority: number;
  /** The Speed of `a`, with all that changes it. */
  a_speed: number;
  /** With `b`: the priority of its move. */
  b_priority?: number;
  /** With `b`: its Speed. */
  b_speed?: number;
  /** With `b`: `a`, `b` or `tie`, if no Quick Claw or Quick Draw fires. */
  first?: string;
}
/** A Pokémon's Speed and priority, and the exact chance that it moves before another. */
export interface SpeedRequest {
  /** The first Pokémon. */
  a: PokemonFields;
  /** The move of `a`, which may be a status move. The default is a damaging move of priority 0. */
  a_move?: (string | MoveFields) | null;
  /** The second Pokémon. */
  b?: PokemonFields | null;
  /** The move of `b`. */
  b_move?: (string | MoveFields) | null;
  /** The field of battle. */
  field?: FieldFields | null;
  /** The ruleset; not `guide`. */
  rules:
    | "guide"
    | "gen1"
    | "gen2"
    | "gen3"
    | "gen4"
    | "gen5"
    | "gen6"
    | "gen7"
    | "gen8"
    | "gen9"
    | "champions"
    | (string & {});
}
/** A Pokémon's stats. */
export interface StatsReply {
  /** With `boosts`: its stats at those stages. */
  boosted?: Stats;
  /** Its Hidden Power, where the rules have the move. */
  hidden_power?: HiddenPowerReply;
  /** Its stats. */
  stats: Stats;
}
/** A Pokémon's stats. */
export interface StatsRequest {
  /** In place of `species`. */
  base_stats?: BaseStats | null;
  /** Stat stages. They ask for `boosted`. */
  boosts?: Boosts | null;
  /** Gens 1 and 2. */
  dvs?: Dvs | null;
  /** Not in gens 1 and 2. */
  evs?: Evs | null;
  /** Not in gens 1 and 2. */
  ivs?: Ivs | null;
  /** The default is 100; `champions` has only 50. */
  level?: number | null;
  /** The default is Serious. Not in gens 1 and 2. */
  nature?:
    | "Hardy"
    | "Lonely"
    | "Adamant"
    | "Naughty"
    | "Brave"
    | "Bold"
    | "Docile"
    | "Impish"
    | "Lax"
    | "Relaxed"
    | "Modest"
    | "Mild"
    | "Bashful"
    | "Rash"
    | "Quiet"
    | "Calm"
    | "Gentle"
    | "Careful"
    | "Quirky"
    | "Sassy"
    | "Timid"
    | "Hasty"
    | "Jolly"
    | "Naive"
    | "Serious"
    | (string & {})
    | null;
  /** The ruleset. */
  rules:
    | "guide"
    | "gen1"
    | "gen2"
    | "gen3"
    | "gen4"
    | "gen5"
    | "gen6"
    | "gen7"
    | "gen8"
    | "gen9"
    | "champions"
    | (string & {});
  /** A species or form, such as `Rotom-Wash`. */
  species?: string | null;
  /** Gens 1 and 2. */
  stat_exp?: StatExp | null;
  /** In `champions`, in place of `ivs` and `evs`. */
  stat_points?: StatPoints | null;
}
/** The mean total in each mode. */
export interface TableMeans {
  /** With the higher of two. */
  advantage: Fraction;
  /** With the lower of two. */
  disadvantage: Fraction;
  /** With one die. */
  normal: Fraction;
}
/** The table of targets. */
export interface TableReply {
  /** The mean total in each mode. */
  means: TableMeans;
  /** A row for each target. */
  rows: TableRow[];
  /** The default explosion depth cut some dice short. */
  truncated?: boolean;
}
/** The chances to reach one target. */
export interface TableRow {
  /** With the higher of two. */
  advantage: Fraction;
  /** With the lower of two. */
  disadvantage: Fraction;
  /** What advantage adds to the chance. */
  gain: Fraction;
  /** With one die. */
  normal: Fraction;
  /** The total that passes. */
  target: number;
}
/** The chance of every target from 1 to 20: normal, with advantage and with disadvantage. */
export interface TableRequest {
  /** Dice added to the total, such as Bless's `1d4`. */
  bonus_dice?: string | null;
  /** A lower face counts as this one. */
  min_roll?: number | null;
  /** A natural 20 always passes, and a natural 1 always fails. */
  naturals?: boolean | null;
  /** Dice taken off the total, such as Bane's `1d4`. */
  penalty_dice?: string | null;
  /** Rerolls one die that shows 1, as Halfling Lucky does. */
  reroll_one?: boolean | null;
}
/** The sets of a team. */
export interface TeamReply {
  /** The sets, in the order of the paste. */
  sets: TeamSet[];
}
/** One set of a team. It can be passed as an `attacker` or a `defender`. */
export interface TeamSet {
  /** If the paste has one. */
  ability?: string;
  /** In gens 1 and 2. */
  dvs?: SetDvs;
  /** If the paste has one below 10. */
  dynamax_level?: number;
  /** From gen 3. */
  evs?: Stats;
  /** If the paste has one. */
  gender?: string;
  /** It would Gigantamax. */
  gigantamax?: boolean;
  /** If the paste has it. */
  happiness?: number;
  /** If the paste has a `Hidden Power:` line. */
  hidden_power_type?: string;
  /** If the paste has one. */
  item?: string;
  /** From gen 3. */
  ivs?: Stats;
  /** Its level. */
  level: number;
  /** Its moves. */
  moves: string[];
  /** From gen 3. */
  nature?: string;
  /** If the paste has one. */
  nickname?: string;
  /** Its species or form. */
  species?: string;
  /** In gens 1 and 2. */
  stat_exp?: SetStatExp;
  /** In `champions`, in place of `ivs` and `evs`. */
  stat_points?: Stats;
  /** Its finished stats. */
  stats: Stats;
  /** If the paste has one. */
  tera_type?: string;
}
/** The sets of a pasted team. */
export interface TeamRequest {
  /** The team, as Showdown or PKHeX exports it, or in Showdown's packed or JSON form. */
  paste: string;
  /** The ruleset. */
  rules:
    | "guide"
    | "gen1"
    | "gen2"
    | "gen3"
    | "gen4"
    | "gen5"
    | "gen6"
    | "gen7"
    | "gen8"
    | "gen9"
    | "champions"
    | (string & {});
}
