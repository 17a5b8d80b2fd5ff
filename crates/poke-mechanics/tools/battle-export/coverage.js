// What this project says of each name: whether it is covered, and by which kind of rule.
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
  refused: [
    "Beat Up", "Bide", "Comeuppance", "Counter", "Electro Shot", "Fissure", "Flying Press",
    "Guillotine", "Horn Drill", "Metal Burst", "Meteor Beam", "Mirror Coat", "Psywave",
    "Sheer Cold", "Shell Side Arm", "Sky Drop", "Spectral Thief", "Synchronoise", "Tera Starstorm",
    "Thousand Arrows",
  ],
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
    "Acrobatics", "Aura Wheel", "Barb Barrage", "Body Press", "Brine", "Collision Course",
    "Crush Grip", "Dragon Energy", "Dragon Rage", "Dream Eater", "Electro Ball", "Electro Drift",
    "Endeavor", "Eruption", "Expanding Force", "Explosion", "Facade", "False Swipe", "Final Gambit",
    "Flail", "Fling", "Foul Play", "Freeze-Dry", "Frustration", "Grass Knot", "Grassy Glide",
    "Grav Apple", "Gyro Ball", "Hard Press", "Heat Crash", "Heavy Slam", "Hex", "Hidden Power",
    "Hold Back", "Hydro Steam", "Infernal Parade", "Ivy Cudgel", "Judgment", "Knock Off",
    "Low Kick", "Misty Explosion", "Multi-Attack", "Natural Gift", "Nature's Madness",
    "Night Shade", "Photon Geyser", "Poltergeist", "Power Trip", "Psyblade", "Punishment",
    "Raging Bull", "Return", "Revelation Dance", "Reversal", "Rising Voltage", "Ruination",
    "Seismic Toss", "Self-Destruct", "Smelling Salts", "Solar Beam", "Solar Blade", "Sonic Boom",
    "Steel Roller", "Stored Power", "Struggle", "Super Fang", "Techno Blast", "Tera Blast",
    "Terrain Pulse", "Triple Axel", "Triple Kick", "Venoshock", "Wake-Up Slap", "Water Spout",
    "Weather Ball", "Wring Out",
  ],
  breaks_screens: ["Brick Break", "Psychic Fangs", "Raging Bull"],
});

/** The flags of an ability. */
export const abilityFlags = byName({
  own_rule: [
    "Adaptability", "Aerilate", "Air Lock", "Analytic", "Armor Tail", "As One (Glastrier)",
    "As One (Spectrier)", "Battery", "Battle Armor", "Beads of Ruin", "Blaze", "Bulletproof",
    "Cloud Nine", "Contrary", "Damp", "Dark Aura", "Dazzling", "Defeatist", "Dragon's Maw",
    "Dry Skin", "Earth Eater", "Fairy Aura", "Filter", "Flare Boost", "Flash Fire", "Flower Gift",
    "Fluffy", "Forecast", "Friend Guard", "Fur Coat", "Galvanize", "Gorilla Tactics", "Guts",
    "Hadron Engine", "Heatproof", "Huge Power", "Hustle", "Ice Scales", "Infiltrator", "Iron Fist",
    "Klutz", "Levitate", "Libero", "Lightning Rod", "Liquid Voice", "Marvel Scale", "Mega Launcher",
    "Mind's Eye", "Minus", "Mold Breaker", "Motor Drive", "Multiscale", "Neuroforce", "Normalize",
    "Orichalcum Pulse", "Overgrow", "Pixilate", "Plus", "Power Spot", "Prism Armor", "Protean",
    "Protosynthesis", "Punk Rock", "Pure Power", "Purifying Salt", "Quark Drive", "Queenly Majesty",
    "Reckless", "Refrigerate", "Rivalry", "Rocky Payload", "Sand Force", "Sap Sipper", "Scrappy",
    "Shadow Shield", "Sharpness", "Sheer Force", "Shell Armor", "Simple", "Skill Link",
    "Slow Start", "Sniper", "Solar Power", "Solid Rock", "Soundproof", "Stakeout", "Steelworker",
    "Sticky Hold", "Storm Drain", "Strong Jaw", "Sturdy", "Super Luck", "Supreme Overlord", "Swarm",
    "Sword of Ruin", "Tablets of Ruin", "Technician", "Teravolt", "Thick Fat", "Tinted Lens",
    "Torrent", "Tough Claws", "Toxic Boost", "Transistor", "Turboblaze", "Unaware", "Unnerve",
    "Vessel of Ruin", "Volt Absorb", "Water Absorb", "Water Bubble", "Well-Baked Body",
    "Wind Rider", "Wonder Guard",
  ],
  refused: [
    "Aura Break", "Battle Bond", "Comatose", "Delta Stream", "Disguise", "Grass Pelt", "Ice Face",
    "Long Reach", "Merciless", "Mimicry", "Neutralizing Gas", "Parental Bond", "Ripen",
    "Steely Spirit", "Tera Shell", "Teraform Zero",
  ],
  reactive: [
    "Anger Shell", "Cheek Pouch", "Color Change", "Gulp Missile", "Lingering Aroma", "Mummy",
    "Pickpocket", "Sand Spit", "Seed Sower", "Stamina", "Wandering Spirit", "Water Compaction",
    "Weak Armor",
  ],
  speed: [
    "Chlorophyll", "Klutz", "Protosynthesis", "Quark Drive", "Quick Feet", "Sand Rush",
    "Slow Start", "Slush Rush", "Surge Surfer", "Swift Swim", "Unburden",
  ],
  weight: ["Heavy Metal", "Light Metal"],
  priority: ["Gale Wings", "Triage"],
  accuracy: [
    "Compound Eyes", "Hustle", "No Guard", "Sand Veil", "Snow Cloak", "Tangled Feet",
    "Victory Star",
  ],
  unbreakable: [
    "Air Lock", "Beads of Ruin", "Cloud Nine", "Dark Aura", "Fairy Aura", "Forecast", "Klutz",
    "Prism Armor", "Protosynthesis", "Quark Drive", "Shadow Shield", "Sword of Ruin",
    "Tablets of Ruin", "Vessel of Ruin",
  ],
});

/** The flags of an item. */
export const itemFlags = byName({
  own_rule: [
    "Adamant Crystal", "Adamant Orb", "Air Balloon", "Assault Vest", "Booster Energy",
    "Choice Band", "Choice Scarf", "Choice Specs", "Cornerstone Mask", "Deep Sea Scale",
    "Deep Sea Tooth", "Eviolite", "Expert Belt", "Focus Sash", "Griseous Core", "Griseous Orb",
    "Hearthflame Mask", "Iron Ball", "Life Orb", "Light Ball", "Loaded Dice", "Lustrous Globe",
    "Lustrous Orb", "Macho Brace", "Metal Powder", "Metronome", "Muscle Band", "Punching Glove",
    "Razor Claw", "Scope Lens", "Sitrus Berry", "Soul Dew", "Thick Club", "Wellspring Mask",
    "Wise Glasses",
  ],
  refused: ["Ability Shield", "Ring Target", "Utility Umbrella"],
  reactive: [
    "Aguav Berry", "Apicot Berry", "Berry", "Berry Juice", "Enigma Berry", "Figy Berry",
    "Focus Band", "Ganlon Berry", "Gold Berry", "Iapapa Berry", "Kee Berry", "Luminous Moss",
    "Mago Berry", "Maranga Berry", "Oran Berry", "Starf Berry", "Wiki Berry",
  ],
  speed: [
    "Power Anklet", "Power Band", "Power Belt", "Power Bracer", "Power Lens", "Power Weight",
    "Quick Powder",
  ],
  weight: ["Float Stone"],
  accuracy: ["Bright Powder", "Lax Incense", "Micle Berry", "Wide Lens", "Zoom Lens"],
  crit: ["Lansat Berry", "Leek", "Lucky Punch", "Stick"],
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
