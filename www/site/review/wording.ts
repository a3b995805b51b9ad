import { coach } from "../../wording/en/coach";
import { speaker } from "../language";

export const say = speaker("coach", coach);
