// Everything that the Worker can be asked. Each job is a plain function on the `oddsmith` package.

export * from "../d20/builds/solve";
export * from "../d20/checks/solve";
export * from "../dice/odds/solve";
export * from "../dice/roll/solve";
export * from "../dice/simulate/solve";
export * from "../pokemon/battle/solve";
export * from "../pokemon/catch/solve";
export * from "../pokemon/levels/solve";
export * from "../pokemon/names";
