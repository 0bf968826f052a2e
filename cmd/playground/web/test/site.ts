// Serves a built site as the plainest static host would, and starts Chromium.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const types: Partial<Record<string, string>> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export function setting(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`set ${name}; docs/playground.md says how`);
  return value;
}

/** The site is below the root, as on GitHub Pages. */
export async function serve(): Promise<{ url: string; close: () => void }> {
  const server = createServer((request, response) => {
    const name = /^\/cgl\/([\w.-]*)$/.exec(request.url ?? "")?.[1]?.replace(/^$/, "index.html") ?? "missing";
    readFile(join(setting("CGL_SITE"), name)).then(
      (data) => response.writeHead(200, { "Content-Type": types[extname(name)] ?? "application/octet-stream" }).end(data),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://localhost:${(server.address() as AddressInfo).port}/cgl/`, close };
}

export function launch(): Promise<Browser> {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
