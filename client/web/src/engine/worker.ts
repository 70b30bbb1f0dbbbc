// Runs the module's functions for worker_queue.ts, and fetches what they need when they first need it.
import moduleUrl from "gomoku:wasm";
import caro from "gomoku:weights/caro";
import freestyle from "gomoku:weights/freestyle";
import renju from "gomoku:weights/renju";
import standard from "gomoku:weights/standard";

import { Catalogue } from "../text/catalogue";
import { download } from "./download";
import { decode, knowsEncoding } from "./encodings";
import type { Call, Reply, Trouble } from "./messages";
import { Module } from "./module";

const weightsUrls = { freestyle, standard, renju, caro };

class Failure {
  constructor(readonly sentence: string) {}
}

class MissingWeights {
  constructor(readonly rules: keyof typeof weightsUrls) {}
}

class TroubleError extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble);
  }
}

let module: Module | undefined;
let catalogue = new Catalogue();
let catalogueUrl: string | null = null;

const host = {
  knowsEncoding,
  decode,
  failure: (sentence: string) => new Failure(sentence),
  missingWeights: (rules: MissingWeights["rules"]) => new MissingWeights(rules),
  progress: (done: number, total: number) => reply({ kind: "progress", done, total }),
  translate: (...sentence: Parameters<Catalogue["translate"]>) => catalogue.translate(...sentence),
};

/** This script is among the assets, one folder down from the page's root. */
function fromRoot(url: string): string {
  return `../${url}`;
}

function reply(message: Reply): void {
  postMessage(message);
}

function meaning(trouble: Trouble): () => never {
  return () => {
    throw new TroubleError(trouble);
  };
}

/** If the catalogue can't be fetched, this call keeps the old language and the next tries again. */
async function speak(url: string | null): Promise<void> {
  const loaded = url === catalogueUrl ? null : await Catalogue.load(url && fromRoot(url)).catch(() => null);
  if (loaded) [catalogue, catalogueUrl] = [loaded, url];
}

async function startModule(): Promise<Module> {
  const code = await download(fromRoot(moduleUrl)).catch(meaning("download"));
  return Module.start(code, host).catch((error: unknown) =>
    meaning(error instanceof WebAssembly.CompileError ? "unsupported" : "crash")(),
  );
}

async function answer(call: Call): Promise<Reply> {
  [module] = await Promise.all([module ?? startModule(), speak(call.catalogueUrl)]);
  let value = module.call(call.name, call.request);
  if (value instanceof MissingWeights) {
    const bytes = await download(fromRoot(weightsUrls[value.rules])).catch(meaning("download"));
    if (!module.call("add_network", { rules: value.rules, bytes })) throw new TroubleError("download");
    value = module.call(call.name, call.request);
  }
  return value instanceof Failure ? { kind: "failure", sentence: value.sentence } : { kind: "value", value };
}

onmessage = ({ data }: MessageEvent<Call>) => {
  answer(data)
    .then(reply)
    .catch((error: unknown) => {
      if (!(error instanceof TroubleError)) console.error(error);
      reply({ kind: "trouble", trouble: error instanceof TroubleError ? error.trouble : "crash" });
    });
};
