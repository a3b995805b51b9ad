import type { Message } from "./types";

/** Every rejection has a stable `code` and a message that names the cause. */
export class InARowError extends Error {
  override readonly name = "InARowError";
  readonly code: string;

  constructor(readonly detail: Message) {
    super(detail.message);
    this.code = detail.code;
  }
}

export function refusal(code: string, message: string): InARowError {
  return new InARowError({ code, message });
}

/** Rust throws a refusal as plain data. Whatever else comes out of it is a trap. */
export function isMessage(thrown: unknown): thrown is Message {
  return thrown instanceof Object && !(thrown instanceof Error) && "code" in thrown;
}

/** What was thrown, as a message. */
export function messageOf(thrown: unknown): Message {
  if (thrown instanceof Error && "detail" in thrown) return thrown.detail as Message;
  return { code: "internal", message: thrown instanceof Error ? thrown.message : String(thrown) };
}

export const aborted = (): InARowError => refusal("aborted", "the move was cancelled");
