import { library } from "../../wording/en/library";
import { speaker } from "../language";

export const say = speaker("library", library);

/** Such as "2 studies, 14 games". A kind of which there is none is left out. */
export function counted(studies: number, games: number, ...more: string[]): string {
  const parts = [
    studies > 0 && say("count.studies", { count: studies }),
    games > 0 && say("count.games", { count: games }),
  ];
  return new Intl.ListFormat(document.documentElement.lang).format([
    ...parts.filter((part) => part !== false),
    ...more,
  ]);
}
