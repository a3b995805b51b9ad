// The two ways through Learn: the lessons for players, and the course for programmers.

import { alphaBeta } from "./chapters/alpha-beta";
import { blocking } from "./chapters/blocking";
import { corners } from "./chapters/corners";
import { grid } from "./chapters/grid";
import { minimax } from "./chapters/minimax";
import { random } from "./chapters/random";
import { scoring } from "./chapters/scoring";
import { threats } from "./chapters/threats";
import { winning } from "./chapters/winning";
import { LESSONS } from "./lessons";
import type { Page } from "./page";
import { say } from "./wording";

export const TRACKS = {
  lessons: LESSONS,
  course: [grid, winning, random, blocking, corners, minimax, alphaBeta, scoring, threats],
};
export type Track = keyof typeof TRACKS;

export const addressOf = ({ id }: Page): string => `#learn/${id}`;
export const titleOf = ({ id }: Page): string => say(`title.${id}`);
