// The site's own wasm build: files, editing, analysis and the review. Only later screens load it.

import packed from "inarow:site-wasm";
import type { SiteBuild } from "../element/handle";
import * as rust from "../generated/site/inarow.js";
import type { Site } from "./context";

let hasSaidWeaker = false;

export async function startSiteBuild({ services, notices }: Site): Promise<SiteBuild> {
  const { call, ask } = await services.useSiteBuild(rust, packed);
  const onWeaker = (): void => {
    if (!hasSaidWeaker) notices.show(services.say("error.no-network"));
    hasSaidWeaker = true;
  };
  return { call, ask: (query, control) => ask(query, { onWeaker, ...control }) };
}
