import { wording } from "../../wording/vi/site";
import { translations } from "../language";

translations().set("vi", wording);
