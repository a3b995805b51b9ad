// The first answer under some rules also starts, compiles and builds all that it needs. A small
// question beforehand takes that wait out of the computer's first reply.

import type { Session } from "../core/session";
import { ask } from "../worker/client";

const rehearsed = new Set<string>();

/** `schedule` says when; by default it is now. */
export function rehearse(session: Session, schedule = (run: () => void): unknown => run()): void {
  const { width, height, run, rule } = session.view;
  const rules = [width, height, run, rule].join();
  if (rehearsed.has(rules)) return;
  rehearsed.add(rules);
  const move = session.read((rust) => rust.rehearsal());
  schedule(() => void ask({ move }).catch(() => undefined));
}
