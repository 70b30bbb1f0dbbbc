import { readFileSync } from "node:fs";
import { basename, relative } from "node:path";

import { build, type BuildOptions, type Plugin } from "esbuild";

import type { Assets } from "./site_file";

/** What a document has to load, by URL. */
export interface Entry {
  script: string;
  imports: string[];
  style: string;
}

const shared = {
  bundle: true,
  minify: true,
  write: false,
  format: "esm",
  target: ["chrome100", "firefox114", "safari16.4"],
  legalComments: "none",
  logLevel: "error",
} satisfies BuildOptions;

/** Compiles TypeScript and CSS. An import of `gomoku:NAME` is a constant that is known only here. */
export class Scripts {
  constructor(
    private readonly assets: Assets,
    private readonly catalogues: Record<string, string>,
  ) {}

  /** One script with all that it imports. */
  async whole(source: string, options: Pick<BuildOptions, "define" | "format"> = {}): Promise<string> {
    const { outputFiles } = await build({
      ...shared,
      entryPoints: [source],
      ...options,
      plugins: [this.plugin],
    });
    return outputFiles[0]!.text;
  }

  /** A document's script, whose `import()`s are fetched when they are first needed. */
  async entry(name: string, source: string): Promise<Entry> {
    const { outputFiles, metafile } = await build({
      ...shared,
      entryPoints: { [name]: source },
      splitting: true,
      metafile: true,
      outdir: "assets",
      entryNames: "[name]-[hash]",
      plugins: [this.plugin],
    });
    const main = Object.entries(metafile.outputs).find(([, output]) => output.entryPoint === source)!;
    const style = `/${main[1].cssBundle}`;
    for (const file of outputFiles) {
      const url = `/${relative(".", file.path)}`;
      // The entry's style sheet has those of the later scripts too.
      if (url.endsWith(".js") || url === style) this.assets.addHashed(url, file.contents);
    }
    const imports = main[1].imports.filter(({ kind }) => kind === "import-statement");
    return { script: `/${main[0]}`, imports: imports.map(({ path }) => `/${path}`), style };
  }

  private readonly plugin: Plugin = {
    name: "gomoku",
    setup: (hooks) => {
      hooks.onResolve({ filter: /^gomoku:/ }, ({ path }) => ({ path, namespace: "gomoku" }));
      hooks.onLoad({ filter: /./, namespace: "gomoku" }, async ({ path }) => ({
        contents: `export default ${JSON.stringify(await this.constant(path.slice("gomoku:".length)))}`,
      }));
    },
  };

  private async constant(name: string): Promise<unknown> {
    if (name === "catalogues") return this.catalogues;
    if (name === "worker")
      return this.assets.add("worker.js", await this.whole("client/web/src/engine/worker.ts"));
    const file =
      name === "wasm"
        ? "build/web/wasm/gomoku.wasm"
        : name === "puzzles"
          ? "client/desktop/assets/puzzles.txt"
          : `common/engine/nnue/${name}.network`;
    return this.assets.add(basename(file), readFileSync(file));
  }
}
