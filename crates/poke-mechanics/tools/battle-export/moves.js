// moves.tsv, and the Z-Moves and Max Moves of power-moves.tsv.

// @ts-expect-error: the package does not export the types of its mods.
import * as championsMod from "@pkmn/mods/champions";
import { Dex } from "@pkmn/sim";
import { toID } from "@smogon/calc";
import * as coverage from "./coverage.js";
import { exists, list, roster, table, write } from "./table.js";

/** @typedef {import("./table.js").GenDex} GenDex */
/** @typedef {ReturnType<GenDex["moves"]["get"]>} Move */

const TRAITS = /** @type {const} */ ([
  "contact", "punch", "bite", "pulse", "sound", "bullet", "slicing", "wind",
]);
const SPECIAL_TYPES = ["Fire", "Water", "Grass", "Electric", "Ice", "Psychic", "Dark", "Dragon"];
/** @type {Record<string, string>} */
const SPREADS = { allAdjacentFoes: "foes", allAdjacent: "all" };
/** @type {Record<string, string>} */
const STATUSES = { brn: "burn", par: "paralysis", psn: "poison", tox: "toxic", slp: "sleep", frz: "freeze" };

const championsDex = Dex.mod("champions", /** @type {never} */ (championsMod));

/**
 * A move as Champions has it.
 * @param {Move} move
 * @returns {Move}
 */
function inChampions(move) {
  // The typed ones share the plain move's id.
  if (move.name.startsWith("Hidden Power")) return move;
  const changed = championsDex.moves.get(move.id);
  const newer = roster.moves.get(toID(move.id));
  if (newer && ["Slash", "Meteor Assault"].includes(move.name)) {
    return { ...changed, basePower: newer.basePower };
  }
  if (move.name === "Double Shock") return { ...changed, flags: { ...changed.flags, punch: 1 } };
  return changed;
}

/**
 * @param {number} gen
 * @param {string} name
 */
function since(gen, name) {
  return Dex.forGen(gen).moves.get(name);
}

/**
 * Changes of stage, as `atk+1,def-1`.
 * @param {Move["boosts"] | undefined} boosts
 */
function stages(boosts) {
  return list(Object.entries(boosts ?? {}).map(([stat, by]) => `${stat}${by > 0 ? "+" : ""}${by}`));
}

/**
 * The chance of a side effect that Serene Grace could make sure, and what it does.
 * @param {Move} move
 */
function likelySideEffect(move) {
  const own = move.self?.chance ? [{ chance: move.self.chance, self: move.self }] : [];
  /** @type {NonNullable<Move["secondaries"]>} */
  const effects = [...own, ...(move.secondaries ?? [])];
  const effect = effects.find(
    ({ chance = 100, boosts, self, status }) => chance >= 50 && (boosts || self?.boosts || status),
  );
  if (!effect) return [0, "-", "-", "-"];
  const status = STATUSES[effect.status ?? ""] ?? "-";
  return [effect.chance ?? 100, stages(effect.boosts), stages(effect.self?.boosts), status];
}

/**
 * What a move does beside its damage.
 * @param {Move} move
 */
function effects(move) {
  const onUser = move.category === "Status" && move.target === "self" ? move.boosts : undefined;
  return [
    (move.name !== "Struggle" && move.recoil?.join("/")) || "-",
    move.drain?.join("/") ?? "-",
    stages(onUser ?? (move.self?.chance ? undefined : move.self?.boosts)),
    stages(move.selfBoost?.boosts),
    ...likelySideEffect(move),
  ];
}

/**
 * The flags that a status move may have too.
 * @param {Move} move
 */
function sharedFlags({ name, flags }) {
  return [
    flags.heal && "heal",
    flags.charge && "charge",
    flags.gravity && "gravity",
    flags.dance && "dance",
    roster.moves.get(toID(name)) && "in_roster",
  ];
}

/** @param {Move} move */
function statusFlags(move) {
  const more = move.volatileStatus || "onHit" in move;
  return [move.target === "self" && move.boosts && !more && "only_stages"];
}

/**
 * @param {Move} move
 * @param {number} gen
 */
function damagingFlags(move, gen) {
  const { name, flags } = move;
  const [attack, defense] = /** @type {["atk", "def"] | ["spa", "spd"]} */ (
    move.category === "Physical" ? ["atk", "def"] : ["spa", "spd"]
  );
  const changesNextUse =
    (gen === 1 && ["Wrap", "Bind", "Clamp", "Fire Spin"].includes(name)) ||
    move.secondaries?.some(
      (effect) => effect.chance === 100 && (effect.boosts?.[defense] || effect.self?.boosts?.[attack]),
    );
  const sheerForce = Reflect.get(move, "hasSheerForce") || Reflect.get(move, "hasSheerForceBoost");
  return [
    ...TRAITS.filter((trait) => flags[trait]),
    (move.recoil || move.hasCrashDamage) && name !== "Struggle" && "recoil",
    (move.secondaries?.length || sheerForce) && "secondary",
    move.willCrit && "always_crit",
    move.ignoreDefensive && "ignores_stages",
    move.ignoreAbility && "ignores_ability",
    move.overrideDefensiveStat === "def" && "hits_def",
    move.multiaccuracy && "multi_accuracy",
    !flags.protect && "ignores_protect",
    (flags.noparentalbond || flags.charge || flags.futuremove) && "no_bond",
    move.volatileStatus === "partiallytrapped" && "traps",
    move.self?.volatileStatus === "mustrecharge" && "recharge",
    flags.cantusetwice && "cant_use_twice",
    move.hasCrashDamage && "crash",
    move.selfdestruct === "always" && "self_destruct",
    changesNextUse && "once",
    ...coverage.moveFlags(name),
  ];
}

/**
 * @param {Move} listed
 * @param {GenDex} dex
 * @param {boolean} champions
 */
function moveRow(listed, { gen }, champions) {
  const move = champions ? inChampions(listed) : listed;
  const { name } = move;
  const damaging = move.category !== "Status";
  const attack = move.category === "Physical" ? "atk" : "spa";
  const byType = SPECIAL_TYPES.includes(move.type) ? "special" : "physical";
  const computed = move.damage || "damageCallback" in move || name === "Hidden Power";
  const hiddenPower = name.startsWith("Hidden Power ") && (gen < 6 ? 70 : 60);
  const ownStages = move.self?.boosts?.[attack] || move.selfBoost?.boosts?.[attack] || 0;
  return [
    move.type,
    gen < 4 && damaging ? byType : move.category.toLowerCase(),
    hiddenPower || (computed ? 0 : move.basePower),
    move.accuracy === true ? "-" : move.accuracy,
    move.priority,
    Math.max(0, (move.critRatio || 1) - 1),
    [move.multihit || 1].flat().join("-"),
    (gen >= 3 && SPREADS[move.target]) || "-",
    move.self?.chance || !damaging ? 0 : Math.max(0, -ownStages),
    // An earlier generation repeats the first that has the figure, so as not to need a row for it.
    (damaging && (gen < 7 ? since(7, name) : move).zMove?.basePower) || 0,
    (damaging && (gen < 8 ? since(8, name) : move).maxMove?.basePower) || 0,
    ...effects(move),
    list([...(damaging ? damagingFlags(move, gen) : statusFlags(move)), ...sharedFlags(move)]),
  ];
}

/** Returns the names. */
export function exportMoves() {
  const columns =
    "type category power accuracy priority crit_stage hits spread self_drop z_power max_power " +
    "recoil drain own_stages late_stages side_chance side_stages side_own_stages side_status flags";
  /** @param {GenDex} dex */
  const moves = (dex) =>
    dex.moves
      .all()
      .filter((move) => move.num > 0 && exists(move, dex) && !move.isZ && !move.isMax)
      .filter((move) => dex.gen >= 2 || !move.name.startsWith("Hidden"));
  return table({ file: "moves", columns, numbered: true }, moves, moveRow);
}

/** A power of 0 is one that the move being replaced gives. */
export function exportPowerMoves() {
  const dex = Dex.forGen(8);
  const moves = dex.moves.all().filter(({ isZ, isMax, name }) => (isZ || isMax) && name !== "Max Guard");
  const rows = moves.map((move) => {
    const crystal = dex.items.get(typeof move.isZ === "string" ? move.isZ : "");
    const [z, max] = [crystal.zMoveFrom ? "crystal" : "z", move.isMax === true ? "max" : "gmax"];
    const ownPower = crystal.zMoveFrom || (move.isMax && move.ignoreAbility);
    return [
      move.name,
      move.isZ ? z : max,
      crystal.zMoveFrom ? crystal.name : "-",
      crystal.zMoveFrom ?? "-",
      move.type,
      move.category.toLowerCase(),
      ownPower ? move.basePower : 0,
      Math.max(0, (move.critRatio || 1) - 1),
      SPREADS[move.target] ?? "-",
      list([
        ...TRAITS.filter((trait) => move.flags[trait]),
        move.secondaries?.length && "secondary",
        move.ignoreAbility && "ignores_ability",
        ["G-Max One Blow", "G-Max Rapid Flow"].includes(move.name) && "ignores_protect",
      ]),
    ];
  });
  write("power-moves", "name kind crystal replaces type category power crit_stage spread flags", rows);
}
