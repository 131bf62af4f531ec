// A static host that can go down or change release. It keeps the site in a subfolder.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../../..", import.meta.url));
const FOLDER = "/games/yendor/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
};

/** The contents of each path in dist/. */
export function builtSite() {
  const dist = join(ROOT, "dist");
  const entries = readdirSync(dist, { recursive: true, withFileTypes: true });
  const paths = entries.filter((it) => it.isFile()).map((it) => join(it.parentPath, it.name));
  return new Map(
    paths.map((path) => [relative(dist, path).replaceAll(sep, "/"), readFileSync(path)]),
  );
}

export async function startHost() {
  const server = createServer((request, response) => {
    const path = request.url.split("?")[0].replace(FOLDER, "") || "index.html";
    const body = host.files.get(path);
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "text/plain" });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const host = {
    files: builtSite(),
    url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
