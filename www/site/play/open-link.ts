import { messageOf } from "../../common/errors";
import type { LinkedGame } from "../../common/types";
import type { Site } from "../context";
import { sayKeeping } from "../storage/wording";

export const isLink = (route: string): boolean => route.startsWith("g=");

/** The game in a share link. If it has none, this says why. */
export function readLink({ services, notices }: Site, route: string): LinkedGame | null {
  try {
    return services.openLink([...new URLSearchParams(route)]);
  } catch (thrown) {
    const isNewer = messageOf(thrown).code === "newer-link";
    notices.show(sayKeeping(isNewer ? "link.newer" : "link.damaged"), { stays: true });
    return null;
  }
}
