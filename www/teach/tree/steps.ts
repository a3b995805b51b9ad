// Turns the trace of a real search into the steps of a story about its tree.

import { otherMark } from "../../common/marks";
import type { Mark } from "../../element/public";
import type { TraceEntry } from "../sandbox/messages";
import type { Say } from "../wording";
import { GOAL, descendants, type TreeNode } from "./search";

export interface Step {
  kind: "open" | "value" | "back-up" | "cut";
  node: TreeNode;
  value: number;
  /** For a value: a cut has left only a limit on it. */
  limit?: "≥" | "≤";
  /** For a back-up: the value is the parent's best so far. */
  isBest?: boolean;
  /** For a cut: the children that are skipped. */
  skipped?: TreeNode[];
  /** Alpha and beta at the position in hand, if the search has them. */
  window?: number[];
  text: string;
}

export const signed = (value: number): string =>
  value > 0 ? `+${value}` : String(value).replace("-", "−");
const side = (mark: Mark): string => mark.toUpperCase();

/** What is known about a node: its true value lies in this range. */
type Range = [number, number];

interface Visit {
  node: TreeNode;
  ranges: Map<TreeNode, Range>;
  best: number | null;
  window: number[];
}

/** Calls that are not in the tree, such as moves after a win, are passed over. */
export function tellStory(say: Say, root: TreeNode, trace: TraceEntry[]): Step[] {
  const steps: Step[] = [];
  const path: (Visit | null)[] = [];
  let hasErred = false;
  for (const entry of trace) {
    if ("board" in entry) {
      const choices = path.length === 0 ? [root] : (path.at(-1)?.node.children ?? []);
      const node = choices.find(({ letters }) => letters === entry.board);
      const window = entry.numbers;
      path.push(node ? { node, ranges: new Map(), best: null, window } : null);
      if (node) steps.push({ ...opening(say, node), window });
      continue;
    }
    const visit = path.pop();
    if (!visit) continue;
    const value = Number(entry.value);
    const range = rangeOf(visit, value);
    const verdict = valuing(say, visit.node, value, range);
    const mistake = mistakeIn(say, visit, value);
    if (mistake) verdict.text = mistake;
    else if (hasErred && visit.node === root)
      verdict.text = say("story.erred", { value: signed(value) });
    hasErred ||= mistake !== null;
    for (const step of [...cut(say, visit, value), verdict])
      steps.push({ ...step, window: visit.window });
    const above = path.at(-1);
    above?.ranges.set(visit.node, range);
    if (above) steps.push(backingUp(say, visit.node, value, above));
  }
  return steps;
}

function rangeOf({ node, ranges }: Visit, value: number): Range {
  if (ranges.size === 0) return [value, value];
  const choose = node.turn === "x" ? Math.max : Math.min;
  const all = node.children.map((child) => ranges.get(child) ?? [GOAL.o, GOAL.x]);
  return [choose(...all.map(([low]) => low)), choose(...all.map(([, high]) => high))];
}

function mistakeIn(say: Say, { node, best }: Visit, value: number): string | null {
  if (best === null || value === best) return null;
  return say("story.wrong", { value: signed(value), side: side(node.turn), best: signed(best) });
}

function opening(say: Say, node: TreeNode): Step {
  const text = node.parent
    ? say("story.open", { side: side(node.parent.turn), cell: node.move })
    : say("story.start", { side: side(node.turn) });
  return { kind: "open", node, value: 0, text };
}

function cut(say: Say, { node, ranges }: Visit, value: number): Step[] {
  const skipped = node.children.filter((child) => !ranges.has(child));
  if (skipped.length === 0) return [];
  const why =
    ranges.size === 0
      ? "story.cut.none"
      : value === GOAL[node.turn]
        ? "story.cut.win"
        : "story.cut";
  const slots = { side: side(node.turn), other: side(otherMark(node.turn)), value: signed(value) };
  const number = skipped.flatMap(descendants).length;
  const text = `${say(why, slots)} ${say("tree.skipped", { number })}`;
  return [{ kind: "cut", node, value, skipped, text }];
}

function valuing(say: Say, node: TreeNode, value: number, [low, high]: Range): Step {
  const step = { kind: "value", node, value } as const;
  const slots = { value: signed(value), side: value > 0 ? "X" : "O" };
  if (node.children.length === 0)
    return { ...step, text: say(node.isOver ? "story.over" : "story.deeper", slots) };
  if (low !== high) {
    const [limit, words] = value === low ? (["≥", "least"] as const) : (["≤", "most"] as const);
    return { ...step, limit, text: say(`story.${words}`, slots) };
  }
  const end = node.parent ? "" : ` ${say(value === 0 ? "story.draw" : "story.win", slots)}`;
  return { ...step, text: say(`story.${node.turn}`, slots) + end };
}

function backingUp(say: Say, node: TreeNode, value: number, above: Visit): Step {
  const { turn } = above.node;
  const old = above.best;
  const isBest = old === null || (value - old) * GOAL[turn] > 0;
  if (isBest) above.best = value;
  const [alpha, beta] = above.window;
  if (beta !== undefined)
    above.window = turn === "x" ? [Math.max(alpha, value), beta] : [alpha, Math.min(beta, value)];
  const slots = { value: signed(value), side: side(turn), old: signed(old ?? 0) };
  const text = say(isBest ? "story.best" : "story.kept", slots);
  return { kind: "back-up", node, value, isBest, text, window: above.window };
}
