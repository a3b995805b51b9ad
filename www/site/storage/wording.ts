import { keeping } from "../../wording/en/keeping";
import { speaker } from "../language";

export const sayKeeping = speaker("keeping", keeping);
