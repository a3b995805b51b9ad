import { wording } from "../../wording/ko/site";
import { translations } from "../language";

translations().set("ko", wording);
