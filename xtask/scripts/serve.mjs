// Serves dist/ on loopback. The argument is the port to try first.

import { createServer } from "node:http";
import { listen, serveDist } from "./static-files.mjs";

const origin = await listen(createServer(serveDist), Number(process.argv[2]));
console.log(`\ninarow is ready at ${origin}/  (Ctrl+C stops it)`);
