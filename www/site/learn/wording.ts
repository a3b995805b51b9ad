import { learn } from "../../wording/en/learn";
import { speaker } from "../language";

export const say = speaker("learn", learn);

/** Every lesson and chapter has a title and a line about it in the wording. */
type IdOf<Key> = Key extends `title.${infer Id}` ? Id : never;
export type PageId = IdOf<keyof typeof learn>;
