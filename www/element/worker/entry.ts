// The source of the blob worker.

import { serveJobs } from "./serve";

serveJobs();
