// As much of each build's bindings as it takes to run a job. Naming the exports leaves the rest out of the bundle.

import type { Query } from "../../common/types";
import * as element from "../../generated/element/inarow.js";
import * as network from "../../generated/network/inarow.js";
import * as site from "../../generated/site/inarow.js";
import { Instance, type Bindings } from "../../common/instance";
import type { Build } from "./messages";

/** The page sends each build only the kinds of query that it has. */
export interface JobBindings extends Bindings {
  Job: new (query: Query, game: number | undefined, isCrowded: boolean) => site.Job;
}

export type Instances = Record<Build, Instance<JobBindings>>;

const instanceOf = (
  Job: unknown,
  initSync: Bindings["initSync"],
  __wbg_reset_state: () => void,
): Instance<JobBindings> =>
  new Instance({ Job: Job as JobBindings["Job"], initSync, __wbg_reset_state });

export const makeInstances = (): Instances => ({
  element: instanceOf(element.Job, element.initSync, element.__wbg_reset_state),
  site: instanceOf(site.Job, site.initSync, site.__wbg_reset_state),
  network: instanceOf(network.Job, network.initSync, network.__wbg_reset_state),
});
