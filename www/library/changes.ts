// Tells the other tabs what has changed in the database.

interface Message {
  topic: string;
  detail?: unknown;
}

let channel: BroadcastChannel | undefined;

const theChannel = (): BroadcastChannel => (channel ??= new BroadcastChannel("inarow"));

/** For after a write has completed. This tab's own followers do not hear it. */
export function announce(topic: string, detail?: unknown): void {
  theChannel().postMessage({ topic, detail } satisfies Message);
}

/** `detail` is missing when anything may have changed, as it may while a page is frozen. */
export function followChanges(topic: string, follower: (detail?: unknown) => void): void {
  theChannel().addEventListener("message", ({ data }: MessageEvent<Message | null>) => {
    if (data?.topic === topic) follower(data.detail);
  });
  window.addEventListener("pageshow", ({ persisted }) => persisted && follower());
}
