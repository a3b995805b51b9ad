import { settings } from "../../wording/en/settings";
import { speaker } from "../language";

export const say = speaker("settings", settings);
