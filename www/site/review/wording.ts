import { coach } from "../../wording/en/coach";
import { speaker } from "../../wording/phrase";

export const say = speaker(coach);
