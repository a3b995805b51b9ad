import { embed } from "../../wording/en/embed";
import { speaker } from "../language";

export const say = speaker("embed", embed);
