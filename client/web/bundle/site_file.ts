import { createHash } from "node:crypto";
import { extname } from "node:path";

/** What the server sends for some paths. A route that ends in `/*` matches one more segment. */
export interface SiteFile {
  routes: string[];
  type: string;
  bytes: Uint8Array;
  immutable?: boolean;
  framed?: boolean;
  /** Two letters, if it is only for browsers that prefer that language. */
  language?: string;
  /** As a security policy names them. */
  inlineScripts?: string[];
  inlineStyles?: string[];
}

const types: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export function hashOf(bytes: Uint8Array | string): string {
  return createHash("sha256").update(bytes).digest("hex").slice(0, 12);
}

export function siteFile(path: string, content: Uint8Array | string): SiteFile {
  const type = types[extname(path)] ?? "application/octet-stream";
  return { routes: [path], type, bytes: Buffer.from(content), immutable: path.startsWith("/assets/") };
}

/** The files that are named by their hash, and so cached for good. */
export class Assets {
  readonly files: SiteFile[] = [];

  /** Returns the file's URL. */
  add(name: string, content: Uint8Array | string): string {
    const url = `/assets/${name.replace(".", `-${hashOf(content)}.`)}`;
    this.addHashed(url, content);
    return url;
  }

  addHashed(url: string, content: Uint8Array | string): void {
    if (!this.files.some((file) => file.routes[0] === url)) this.files.push(siteFile(url, content));
  }
}
