import { names, type NamesRequest } from "oddsmith";

export function pokemonNames(request: NamesRequest) {
  return names(request).names;
}
