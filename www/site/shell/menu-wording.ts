import { menu } from "../../wording/en/menu";
import { speaker } from "../language";

export const sayMenu = speaker("menu", menu);
