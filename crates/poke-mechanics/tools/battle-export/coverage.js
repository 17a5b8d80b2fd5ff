// What this project says of each name: which kind of rule it has.
// docs/pokemon-data.md explains the flags.

/**
 * Turns lists of names by key into the keys of each name.
 * @param {Record<string, string[]>} lists
 * @returns {(name: string) => string[]}
 */
function byName(lists) {
  return (name) => Object.keys(lists).filter((key) => lists[key].includes(name));
}

/** The flags of a move. */
export const moveFlags = byName({
  needs_power: ["Magnitude", "Present", "Spit Up", "Trump Card"],
  doubles_if: [
    "Assurance", "Avalanche", "Bolt Beak", "Fishious Rend", "Payback", "Pursuit", "Revenge",
    "Round", "Stomping Tantrum", "Temper Flare",
  ],
  boost_if: ["Fickle Beam", "Fusion Bolt", "Fusion Flare", "Lash Out", "Retaliate"],
  once: [
    "Bug Bite", "Burn Up", "Clear Smog", "Core Enforcer", "Covet", "Double Shock", "Echoed Voice",
    "Explosion", "Fake Out", "Final Gambit", "First Impression", "Fling", "Fury Cutter", "Ice Ball",
    "Ice Spinner", "Incinerate", "Misty Explosion", "Natural Gift", "Pluck", "Rollout",
    "Self-Destruct", "Smack Down", "Smelling Salts", "Spit Up", "Steel Roller", "Thief",
    "Trump Card", "Wake-Up Slap",
  ],
  weather_accuracy: [
    "Bleakwind Storm", "Blizzard", "Hurricane", "Sandsear Storm", "Thunder", "Wildbolt Storm",
  ],
  own_rule: [
    "Acrobatics", "Aura Wheel", "Barb Barrage", "Beat Up", "Behemoth Bash", "Behemoth Blade",
    "Bide", "Body Press", "Brine", "Collision Course", "Comeuppance", "Counter", "Crush Grip",
    "Dragon Energy", "Dragon Rage", "Dream Eater", "Dynamax Cannon", "Electro Ball",
    "Electro Drift", "Electro Shot", "Endeavor", "Eruption", "Expanding Force", "Explosion",
    "Facade", "False Swipe", "Final Gambit", "Fissure", "Flail", "Fling", "Flying Press",
    "Foul Play", "Freeze-Dry", "Frustration", "Grass Knot", "Grassy Glide", "Grav Apple",
    "Guillotine", "Gyro Ball", "Hard Press", "Heat Crash", "Heavy Slam", "Hex", "Hidden Power",
    "Hold Back", "Horn Drill", "Hydro Steam", "Infernal Parade", "Ivy Cudgel", "Judgment",
    "Knock Off", "Last Respects", "Low Kick", "Metal Burst", "Meteor Beam", "Mirror Coat",
    "Misty Explosion", "Multi-Attack", "Natural Gift", "Nature's Madness", "Night Shade",
    "Nihil Light", "Photon Geyser", "Poltergeist", "Power Trip", "Psyblade", "Punishment",
    "Raging Bull", "Return", "Revelation Dance", "Reversal", "Rising Voltage", "Ruination",
    "Seismic Toss", "Self-Destruct", "Sheer Cold", "Shell Side Arm", "Sky Drop", "Smelling Salts",
    "Solar Beam", "Solar Blade", "Sonic Boom", "Spectral Thief", "Steel Roller", "Stored Power",
    "Struggle", "Super Fang", "Synchronoise", "Techno Blast", "Tera Blast", "Tera Starstorm",
    "Terrain Pulse", "Thousand Arrows", "Triple Axel", "Triple Kick", "Venoshock", "Wake-Up Slap",
    "Water Spout", "Weather Ball", "Wring Out",
  ],
  breaks_screens: ["Brick Break", "Psychic Fangs", "Raging Bull"],
});

/** The type that an item boosts. */
export const boostedTypes = byName({
  Normal: ["Pink Bow", "Polkadot Bow", "Silk Scarf"],
  Fire: ["Charcoal"],
  Water: ["Mystic Water", "Sea Incense", "Wave Incense"],
  Electric: ["Magnet"],
  Grass: ["Miracle Seed", "Rose Incense"],
  Ice: ["Never-Melt Ice"],
  Fighting: ["Black Belt"],
  Poison: ["Poison Barb"],
  Ground: ["Soft Sand"],
  Flying: ["Sharp Beak"],
  Psychic: ["Odd Incense", "Twisted Spoon"],
  Bug: ["Silver Powder"],
  Rock: ["Hard Stone", "Rock Incense"],
  Ghost: ["Spell Tag"],
  Dragon: ["Dragon Fang"],
  Dark: ["Black Glasses"],
  Steel: ["Metal Coat"],
  Fairy: ["Fairy Feather"],
});

/** The species that Knock Off cannot take an item from. */
export const owners = byName({
  Giratina: ["Griseous Core"],
  Dialga: ["Adamant Crystal"],
  Palkia: ["Lustrous Globe"],
  Kyogre: ["Blue Orb"],
  Groudon: ["Red Orb"],
  Zacian: ["Rusted Sword"],
  Zamazenta: ["Rusted Shield"],
  Ogerpon: ["Cornerstone Mask", "Hearthflame Mask", "Wellspring Mask"],
});

/** The berries that halve one hit. */
export const RESIST_BERRIES = [
  "Occa Berry", "Passho Berry", "Wacan Berry", "Rindo Berry", "Yache Berry", "Chople Berry",
  "Kebia Berry", "Shuca Berry", "Coba Berry", "Payapa Berry", "Tanga Berry", "Charti Berry",
  "Kasib Berry", "Haban Berry", "Colbur Berry", "Babiri Berry", "Chilan Berry", "Roseli Berry",
];
