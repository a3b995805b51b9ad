export { coach } from "./coach";
export { embed } from "./embed";
export { keeping } from "./keeping";
export { offline } from "./offline";
export { puzzles } from "./puzzles";
export { site } from "./site";
export { study } from "./study";
