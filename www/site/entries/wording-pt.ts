import { wording } from "../../wording/pt/site";
import { translations } from "../language";

translations().set("pt", wording);
