import { wording } from "../../wording/zh/site";
import { translations } from "../language";

translations().set("zh", wording);
