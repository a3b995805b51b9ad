import { wording } from "../../wording/ja/site";
import { translations } from "../language";

translations().set("ja", wording);
