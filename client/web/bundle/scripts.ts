import { readFileSync } from "node:fs";
import { basename } from "node:path";

import { build, type BuildOptions, type Plugin } from "esbuild";

import { joinFirst, relinkLater } from "./relink";
import type { Assets } from "./site_file";

/** The code that a document needs first. */
export interface Entry {
  script: string;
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

/** The page's files are the same under any path, so they name each other from the page's root. */
export function relative(route: string): string {
  return route.slice(1);
}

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

  /** A document's script, whose `import()`s are fetched when they are first needed, and the page's files in it. */
  async entry(source: string): Promise<Entry & { sources: string[] }> {
    const { outputFiles, metafile } = await build({
      ...shared,
      entryPoints: [source],
      splitting: true,
      metafile: true,
      outdir: "assets",
      plugins: [this.plugin],
    });
    const [path, main] = Object.entries(metafile.outputs).find(([, output]) => output.entryPoint === source)!;
    const chunks = new Map(outputFiles.map((file) => [basename(file.path), file.text]));
    const take = (output: string): string => {
      const code = chunks.get(basename(output))!;
      chunks.delete(basename(output));
      return code;
    };
    const imports = main.imports.filter(({ kind }) => kind === "import-statement");
    const first = new Map(imports.map((chunk) => [basename(chunk.path), take(chunk.path)]));
    const script = await joinFirst(take(path), first, shared);
    for (const [name, code] of chunks) {
      if (name.endsWith(".js"))
        this.assets.addHashed(`/assets/${name}`, await relinkLater(code, first, shared));
    }
    const sources = [main, ...imports.map((chunk) => metafile.outputs[chunk.path]!)]
      .flatMap(({ inputs }) => Object.keys(inputs))
      .filter((input) => /^client\/.*\.tsx?$/.test(input));
    // The entry's style sheet has those of the later scripts too.
    return { script, style: take(main.cssBundle!), sources };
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
    if (name === "catalogues")
      return Object.fromEntries(
        Object.entries(this.catalogues).map(([tag, route]) => [tag, relative(route)]),
      );
    if (name === "worker")
      return relative(this.assets.add("worker.js", await this.whole("client/web/src/engine/worker.ts")));
    const file =
      name === "wasm"
        ? "build/web/wasm/gomoku.wasm"
        : name === "puzzles"
          ? "client/desktop/assets/puzzles.txt"
          : `common/engine/nnue/${name}.network`;
    return relative(this.assets.add(basename(file), readFileSync(file)));
  }
}
