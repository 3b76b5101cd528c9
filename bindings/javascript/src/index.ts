export * as coach from "./coach.js";
export * from "./core-index.js";
export {
  type Analysis,
  type AnalysisOptions,
  Engine,
  type EngineOptions,
  openingBook,
  type SearchLimits,
} from "./engine.js";
export { Scorer, Strategy } from "./generated/enums.js";
export * as printables from "./printables.js";
export { type Solution, type SolveOptions, solve } from "./solver.js";
export { type Pairing, type Standing, Swiss, type SwissOptions } from "./swiss.js";
