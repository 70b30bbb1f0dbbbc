import { brotliCompressSync, deflateRawSync, gzipSync } from "node:zlib";

import { hashOf, type SiteFile } from "./site_file";

/** Brotli at its best would take too long over a larger file. */
const mostBrotliBytes = 1 << 20;

/** The server puts a link's tags after this, in each document that is not for framing. */
const beforeTags = '<meta charset="utf-8">';

function placeForTags(document: Uint8Array): number {
  const at = Buffer.from(document).indexOf(beforeTags);
  if (at < 0) throw new Error(`a document has no ${beforeTags}`);
  return at + beforeTags.length;
}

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
      const entry = {
        routes,
        type,
        hash: hashOf(bytes),
        immutable,
        framed,
        language,
        inline_scripts: inlineScripts,
        inline_styles: inlineStyles,
        identity: place(bytes),
      };
      if (type.startsWith("text/html") && !framed) {
        const at = placeForTags(bytes);
        const rest = deflateRawSync(bytes.subarray(at), { level: 9 });
        return { ...entry, tags_at: at, deflated_after_tags: place(rest) };
      }
      return {
        ...entry,
        gzip: ifSmaller(gzipSync(bytes, { level: 9 })),
        br: bytes.length <= mostBrotliBytes ? ifSmaller(brotliCompressSync(bytes)) : undefined,
      };
    },
  );
  return Buffer.concat([Buffer.from(`${JSON.stringify({ files: list })}\n`), ...parts]);
}
