// Joins a split build's first chunks into one script, which a document can then hold inline. Nothing can import
// an inline script, so the later chunks find what they share with it in a global.
import { basename } from "node:path";

import { build, type BuildOptions, type Plugin } from "esbuild";

/** Code by file name. */
export type Chunks = ReadonlyMap<string, string>;

/** `codeOf` gives the code to take in for a chunk, or nothing if that is to be fetched. */
async function link(
  contents: string,
  codeOf: (name: string) => string | undefined,
  options: BuildOptions,
): Promise<string> {
  const plugin: Plugin = {
    name: "chunks",
    setup(hooks) {
      hooks.onResolve({ filter: /./ }, ({ path }) => {
        const name = basename(path);
        return codeOf(name) === undefined
          ? { path: `./${name}`, external: true }
          : { path: name, namespace: "chunk" };
      });
      hooks.onLoad({ filter: /./, namespace: "chunk" }, ({ path }) => ({ contents: codeOf(path) }));
    },
  };
  const { outputFiles } = await build({ ...options, stdin: { contents }, write: false, plugins: [plugin] });
  return outputFiles[0]!.text;
}

export async function joinFirst(entry: string, shared: Chunks, options: BuildOptions): Promise<string> {
  const names = [...shared.keys()];
  const lines = [
    ...names.map((name, i) => `import * as chunk${i} from "./${name}";`),
    'import "./entry";',
    `globalThis.firstChunks = { ${names.map((name, i) => `"${name}": chunk${i}`).join()} };`,
  ];
  const code = await link(lines.join("\n"), (name) => (name === "entry" ? entry : shared.get(name)), options);
  // The script may be in a document or among the assets, so it has no address of its own to start from.
  return code.replaceAll('import("./', 'import(document.baseURI+"assets/');
}

export function relinkLater(code: string, shared: Chunks, options: BuildOptions): Promise<string> {
  return link(
    code,
    (name) => (shared.has(name) ? `module.exports = firstChunks["${name}"];` : undefined),
    options,
  );
}
