import { wording } from "../../wording/mg/site";
import { translations } from "../language";

translations().set("mg", wording);
