import {
  damage,
  fight,
  type FightRequest,
  matchup,
  type PokemonFields,
  team,
  type TeamSet,
} from "oddsmith";

import { blaming, Fault, filled, noteOf, numbersOf, type Place } from "../../engine/notes";
import { type BattleQuestion, CONDITIONS } from "./question";

/** How many turns of a fight are shown. */
const TURNS = 4;
/** A longer paste, such as a whole box, would make a grid that nobody can read. */
const MOST_SETS = 24;

type Setting = Pick<FightRequest, "rules" | "field" | "accuracy" | "crits">;

export function pokemonBattle(question: BattleQuestion) {
  const { rules, accuracy, crits, pair } = question;
  const [attackers, defenders] = [setsOf(question, "attackers"), setsOf(question, "defenders")];
  const field = {
    weather: filled(question.weather),
    terrain: filled(question.terrain),
    spikes: numbersOf(question).optional("spikes"),
    ...Object.fromEntries(question.conditions.map((condition) => [condition, true])),
  };
  const setting = { rules, field, accuracy, crits };

  // Whole fights do not cover Champions, so it gets single attacks and no grid.
  const hitsOnly = rules === "champions";
  const pairings = hitsOnly
    ? []
    : blaming(onTheField, () => matchup({ ...setting, attackers, defenders, turns: TURNS }))
        .pairings;

  // The chosen pair or move may have been edited out of the pastes.
  const attacker = pair.attacker < attackers.length ? pair.attacker : 0;
  const defender = pair.defender < defenders.length ? pair.defender : 0;
  const { moves } = attackers[attacker];
  const cell = pairings.find((one) => one.attacker === attacker && one.defender === defender);
  const move = moves.includes(pair.move) ? pair.move : (cell?.move ?? moves.at(0));
  const chosen = { attacker, defender, move, leftOut: cell?.refused ?? [] };

  try {
    if (!move) throw new Error("This set has no moves. Add a line such as `- Earthquake`.");
    const user = sentOut(attackers[attacker], pair.attacker_tera);
    const target = sentOut(defenders[defender], pair.defender_tera);
    const play = hitsOnly ? hitsAlone : wholeFight;
    const attack = blaming(onTheField, () => play(user, move, target, setting));
    return { attackers, defenders, pairings, chosen, attack };
  } catch (error) {
    if (error instanceof Fault && error.note.field) throw error;
    // One refused attack leaves the grid standing.
    return { attackers, defenders, pairings, chosen, refusal: noteOf(error) };
  }
}

/** The field of the form that a message about the battlefield belongs to. */
function onTheField(message: string): Place | undefined {
  if (!/does not have|must be/.test(message)) return undefined;
  const words = message.toLowerCase().replaceAll("_", " ");
  const field = ["weather", "terrain", "spikes"].find((name) => words.includes(name));
  if (field) return { field };
  const named = Object.values(CONDITIONS).some((name) => words.includes(name.toLowerCase()));
  return named ? { field: "conditions" } : undefined;
}

function setsOf(question: BattleQuestion, field: "attackers" | "defenders"): TeamSet[] {
  const paste = question[field];
  const { sets } = blaming({ field, text: paste }, () => team({ rules: question.rules, paste }));
  if (sets.length >= 1 && sets.length <= MOST_SETS) return sets;
  throw new Fault({ field, message: `Paste from 1 to ${MOST_SETS} Pokémon.` });
}

function sentOut(set: TeamSet, terastallized: boolean): PokemonFields {
  return { ...set, tera: terastallized ? set.tera_type : undefined };
}

function wholeFight(user: PokemonFields, move: string, defender: PokemonFields, setting: Setting) {
  const play = (repeat: number) => {
    const reply = fight({ ...setting, attackers: [user], defender, turns: [[move]], repeat });
    const { summary, ko, rolls = [], max_hp, effects } = reply;
    return { summary, ko, rolls, max_hp, effects, caveat: "" };
  };
  try {
    return play(TURNS);
  } catch (error) {
    // Some moves cannot be repeated. Any other fault is thrown again by the one turn.
    return { ...play(1), caveat: `One turn only: ${noteOf(error).message}` };
  }
}

function hitsAlone(
  attacker: PokemonFields,
  move: string,
  defender: PokemonFields,
  setting: Setting,
) {
  const { rules, field, accuracy, crits } = setting;
  if (field?.stealth_rock || field?.spikes !== undefined) {
    const message = "Hazards are not covered in Champions.";
    throw new Fault({ field: field.stealth_rock ? "conditions" : "spikes", message });
  }
  const auto = (wanted?: boolean | null) => (wanted ? "auto" : undefined);
  const ko = { uses: TURNS, accuracy: auto(accuracy), crit_chance: auto(crits) };
  const reply = damage({ rules, field, attacker, defender, move, ko });
  const { summary = "", rolls, max_hp = 0, not_counted = [] } = reply;
  const caveat =
    not_counted.length > 0
      ? `Not counted on entry or between turns: ${not_counted.join(", ")}.`
      : "";
  return { summary, ko: reply.ko ?? [], rolls, max_hp, effects: [], caveat };
}
