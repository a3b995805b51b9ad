import { study } from "../../wording/en/study";
import { speaker } from "../language";

export { causeOf, noticeText } from "../reading-wording";

export const say = speaker("study", study);
