// Serves dist/ on loopback. The argument is the port to try first.

import { createServer } from "node:http";
import { DIST, contentType, listen, readInside, requestedFile } from "./static-files.mjs";

const server = createServer(async (request, response) => {
  const name = requestedFile(request.url ?? "/");
  const body = name && (await readInside(DIST, name));
  if (!body) return response.writeHead(404, { "content-type": "text/plain" }).end("Not found\n");
  response.writeHead(200, { "content-type": contentType(name), "cache-control": "no-cache" });
  return response.end(body);
});

const origin = await listen(server, Number(process.argv[2]));
console.log(`\ninarow is ready at ${origin}/  (Ctrl+C stops it)`);
