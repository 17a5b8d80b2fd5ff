import { useAnswer } from "../engine/useAnswer";

/** The names that a generation has, to complete what is typed. */
export function useNames(rules: string, kind: "species" | "balls"): string[] {
  return useAnswer("pokemonNames", { rules, kind }).value ?? [];
}
