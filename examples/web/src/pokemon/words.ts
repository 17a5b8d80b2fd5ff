export const GENERATIONS = {
  gen9: "Gen 9: Scarlet, Violet",
  gen8: "Gen 8: Sword, Shield",
  gen7: "Gen 7: Ultra Sun, Ultra Moon",
  gen6: "Gen 6: Omega Ruby, Alpha Sapphire",
  gen5: "Gen 5: Black, White",
  gen4: "Gen 4: Diamond, Pearl",
  gen3: "Gen 3: FireRed, Emerald",
  gen2: "Gen 2: Gold, Silver",
  gen1: "Gen 1: Red, Blue",
};

/** A keyword as players write it: `stealth_rock` is Stealth Rock. */
export function titled(keyword: string): string {
  return keyword.replaceAll("_", " ").replace(/(^| )[a-z]/g, (start) => start.toUpperCase());
}

export function ballName(ball: string): string {
  return ball === "poke" ? "Poké Ball" : `${titled(ball)} Ball`;
}
