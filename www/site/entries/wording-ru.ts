import { wording } from "../../wording/ru/site";
import { translations } from "../language";

translations().set("ru", wording);
