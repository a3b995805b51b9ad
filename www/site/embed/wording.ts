import { embed } from "../../wording/en/embed";
import { speaker } from "../../wording/phrase";

export const say = speaker(embed);
