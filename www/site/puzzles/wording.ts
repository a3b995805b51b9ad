import { puzzles } from "../../wording/en/puzzles";
import { speaker } from "../language";

export const say = speaker("puzzles", puzzles);
