import { brotliCompressSync, gzipSync } from "node:zlib";

import { hashOf, type SiteFile } from "./site_file";

/** Brotli at its best would take too long over a larger file. */
const mostBrotliBytes = 1 << 20;

/** One line of JSON that lists the files, and then their bytes. `server/net` reads it. */
export function pack(files: SiteFile[]): Buffer {
  const parts: Uint8Array[] = [];
  let offset = 0;
  const place = (bytes: Uint8Array): [number, number] => {
    parts.push(bytes);
    offset += bytes.length;
    return [offset - bytes.length, bytes.length];
  };
  const list = files.map(
    ({
      routes,
      type,
      bytes,
      immutable = false,
      framed = false,
      language = "",
      inlineScripts = [],
      inlineStyles = [],
    }) => {
      const ifSmaller = (packed: Uint8Array): [number, number] | undefined =>
        packed.length < bytes.length ? place(packed) : undefined;
      return {
        routes,
        type,
        hash: hashOf(bytes),
        immutable,
        framed,
        language,
        inline_scripts: inlineScripts,
        inline_styles: inlineStyles,
        identity: place(bytes),
        gzip: ifSmaller(gzipSync(bytes, { level: 9 })),
        br: bytes.length <= mostBrotliBytes ? ifSmaller(brotliCompressSync(bytes)) : undefined,
      };
    },
  );
  return Buffer.concat([Buffer.from(`${JSON.stringify({ files: list })}\n`), ...parts]);
}
