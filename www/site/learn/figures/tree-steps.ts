// Turns the trace of a real search into a tree, and into the steps of a story about it.

import type { Mark } from "../../../element/public";
import type { TraceEntry } from "../sandbox/worker";

export interface TreeNode {
  letters: string;
  /** The cell that was played to get here. */
  move: number;
  turn: Mark;
  parent: TreeNode | null;
  children: TreeNode[];
  depth: number;
  /** Its place across the tree, in leaf widths. */
  across: number;
}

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

const OUTCOMES: Record<number, string> = { 1: "a win for X", 0: "a draw", [-1]: "a win for O" };
/** The value of a win for each side. */
const GOAL = { x: 1, o: -1 };

export const signed = (value: number): string =>
  value > 0 ? `+${value}` : String(value).replace("-", "−");
const side = (mark: Mark): string => mark.toUpperCase();
const other = (mark: Mark): Mark => (mark === "x" ? "o" : "x");

export function descendants(node: TreeNode): TreeNode[] {
  return [node, ...node.children.flatMap(descendants)];
}

/** The tree of every call in a trace. */
export function growTree(trace: TraceEntry[], firstTurn: Mark): TreeNode {
  const path: TreeNode[] = [];
  let [leaves, root] = [0, undefined as TreeNode | undefined];
  for (const entry of trace) {
    const parent = path.at(-1) ?? null;
    if ("board" in entry) {
      const letters = entry.board;
      const move = [...letters].findIndex((it, index) => parent && it !== parent.letters[index]);
      const turn = parent ? other(parent.turn) : firstTurn;
      const node = { letters, move, turn, parent, children: [], depth: path.length, across: 0 };
      parent?.children.push(node);
      path.push(node);
    } else if (parent) {
      const { children } = parent;
      parent.across =
        children.length > 0
          ? (children[0].across + children[children.length - 1].across) / 2
          : leaves++ + 0.5;
      root = path.pop();
    }
  }
  if (!root) throw new Error("the search left no trace");
  return root;
}

/** What is known about a node: its true value lies in this range. */
type Range = [number, number];

interface Visit {
  node: TreeNode;
  ranges: Map<TreeNode, Range>;
  best: number | null;
  window: number[];
}

/** Calls that are not in the tree, such as moves after a win, are passed over. */
export function tellStory(root: TreeNode, trace: TraceEntry[]): Step[] {
  const steps: Step[] = [];
  const path: (Visit | null)[] = [];
  let hasErred = false;
  for (const entry of trace) {
    if ("board" in entry) {
      const choices = path.length === 0 ? [root] : (path.at(-1)?.node.children ?? []);
      const node = choices.find(({ letters }) => letters === entry.board);
      const window = entry.numbers;
      path.push(node ? { node, ranges: new Map(), best: null, window } : null);
      if (node) steps.push({ ...opening(node), window });
      continue;
    }
    const visit = path.pop();
    if (!visit) continue;
    const value = Number(entry.value);
    const range = rangeOf(visit, value);
    const verdict = valuing(visit.node, value, range);
    const mistake = mistakeIn(visit, value);
    if (mistake) verdict.text = mistake;
    else if (hasErred && visit.node === root)
      verdict.text = `The code's answer is ${signed(value)}, but it went wrong on the way.`;
    hasErred ||= mistake !== null;
    for (const step of [...cut(visit, value), verdict])
      steps.push({ ...step, window: visit.window });
    const above = path.at(-1);
    above?.ranges.set(visit.node, range);
    if (above) steps.push(backingUp(visit.node, value, above));
  }
  return steps;
}

function rangeOf({ node, ranges }: Visit, value: number): Range {
  if (ranges.size === 0) return [value, value];
  const choose = node.turn === "x" ? Math.max : Math.min;
  const all = node.children.map((child) => ranges.get(child) ?? [GOAL.o, GOAL.x]);
  return [choose(...all.map(([low]) => low)), choose(...all.map(([, high]) => high))];
}

function mistakeIn({ node, best }: Visit, value: number): string | null {
  if (best === null || value === best) return null;
  const choice = node.turn === "x" ? "X should take the highest" : "O should take the lowest";
  return `The code answers ${signed(value)}. But ${choice} value, which is ${signed(best)}.`;
}

function opening(node: TreeNode): Step {
  const text = node.parent
    ? `What if ${side(node.parent.turn)} plays cell ${node.move}?`
    : `${side(node.turn)} is to move. What is this position worth? Step through the search to find out.`;
  return { kind: "open", node, value: 0, text };
}

function cut({ node, ranges }: Visit, value: number): Step[] {
  const skipped = node.children.filter((child) => !ranges.has(child));
  if (skipped.length === 0) return [];
  const [mover, waiter] = [side(node.turn), side(other(node.turn))];
  const why =
    ranges.size === 0
      ? "The code has answered without trying any move."
      : value === GOAL[node.turn]
        ? `${mover} has found a win, and nothing beats a win.`
        : `${mover} can hold this to ${signed(value)}, or do even better. ${waiter} is already sure of as much elsewhere, and need never come this way.`;
  const count = skipped.flatMap(descendants).length;
  const text = `${why} Skip ${count} ${count === 1 ? "position" : "positions"}.`;
  return [{ kind: "cut", node, value, skipped, text }];
}

function valuing(node: TreeNode, value: number, [low, high]: Range): Step {
  const step = { kind: "value", node, value } as const;
  const [number, meaning] = [signed(value), OUTCOMES[value] ?? "which is no result of a game"];
  if (node.children.length === 0)
    return { ...step, text: `The game is over. It scores ${number}, ${meaning}.` };
  if (low !== high) {
    const [limit, words] = value === low ? (["≥", "least"] as const) : (["≤", "most"] as const);
    return {
      ...step,
      limit,
      text: `This is worth at ${words} ${number}, and that is all we need.`,
    };
  }
  const choice = node.turn === "x" ? "X takes the highest" : "O takes the lowest";
  const text = node.parent
    ? `${choice} value, so this position is worth ${number}.`
    : `${choice} value: ${number}. With best play, this game is ${meaning}.`;
  return { ...step, text };
}

function backingUp(node: TreeNode, value: number, above: Visit): Step {
  const { turn } = above.node;
  const old = above.best;
  const isBest = old === null || (value - old) * GOAL[turn] > 0;
  if (isBest) above.best = value;
  const [alpha, beta] = above.window;
  if (beta !== undefined)
    above.window = turn === "x" ? [Math.max(alpha, value), beta] : [alpha, Math.min(beta, value)];
  const verdict = isBest
    ? `It is the best that ${side(turn)} has seen there${old === null ? " so far" : `: better than ${signed(old)}`}.`
    : `${side(turn)} already has ${signed(old)}, and keeps it.`;
  const text = `${signed(value)} goes up. ${verdict}`;
  return { kind: "back-up", node, value, isBest, text, window: above.window };
}
