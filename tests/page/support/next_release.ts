import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import type { Server } from "./server";

interface PackedFile {
  routes: string[];
  type: string;
  hash: string;
  identity: [offset: number, length: number];
  inline_scripts: string[];
}

function reversed(text: string): string {
  return [...text].reverse().join("");
}

function inlineScriptsOf(html: string): string[] {
  return [...html.matchAll(/<script(?: type="module")?>(.*?)<\/script>/gs)].map(
    ([, code]) => `'sha256-${createHash("sha256").update(code!, "latin1").digest("base64")}'`,
  );
}

/**
 * From its next start the server is another program, whose page has a new version and a new name for every
 * asset. Rewriting the bundle inside a copy takes far less time than building one. Returns the version.
 */
export function installNextRelease(server: Server): string {
  const program = readFileSync(server.program);
  const start = program.indexOf('{"files":[{');
  assert.ok(start > 0, "the program has no bundle");
  const end = program.indexOf("\n", start);
  const index = JSON.parse(program.toString("latin1", start, end)) as { files: PackedFile[] };
  const bytesOf = ({ identity: [offset, length] }: PackedFile): Buffer =>
    program.subarray(end + 1 + offset, end + 1 + offset + length);

  const version = bytesOf(index.files.find(({ routes }) => routes[0] === "/version.txt")!).toString();
  const hashes = index.files.flatMap(({ routes }) => /^\/assets\/.*-(\w+)\./.exec(routes[0]!)?.[1] ?? []);
  const renamed = (text: string): string =>
    text.replace(new RegExp([version, ...hashes].join("|"), "g"), reversed);
  const files = index.files.map((file) => {
    const bytes = bytesOf(file);
    if (/text|json/.test(file.type)) bytes.write(renamed(bytes.toString("latin1")), "latin1");
    return {
      ...file,
      routes: file.routes.map(renamed),
      hash: reversed(file.hash),
      inline_scripts: file.type.includes("html") ? inlineScriptsOf(bytes.toString("latin1")) : [],
      gzip: undefined,
      br: undefined,
      deflated_after_tags: undefined,
    };
  });
  program.write(JSON.stringify({ ...index, files }).padEnd(end - start), start, "latin1");

  server.program = join(server.folder, "gomoku-server");
  writeFileSync(server.program, program, { mode: 0o755 });
  return reversed(version);
}
