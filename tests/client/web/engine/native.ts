import { spawnSync } from "node:child_process";
import { join } from "node:path";

export function nativePath(program: string): string {
  return join(process.env.GOMOKU_BIN ?? "build/bin", program);
}

/** The JSON lines that one of the native programs prints. */
export function nativeLines<Line>(program: string, args: string[], input = ""): Line[] {
  const { stdout, error } = spawnSync(nativePath(program), [...args, "--json"], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (error) throw error;
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Line);
}

/** What `engine-bench speed` searched and found. */
export interface NativeSpeed {
  games: string[][];
  nodes: number;
  cpu_seconds: number;
  signature: string;
  kernels: string;
}

export function nativeSpeed(rules: string, nodes: number): NativeSpeed {
  return nativeLines<NativeSpeed>("engine-bench", ["speed", "--rules", rules, "--nodes", String(nodes)])[0]!;
}

/** What the module's `fixed_search` returns. */
export interface Search {
  nodes: number;
  score: number;
}

/** As `engine-bench speed` works it out. */
export function signatureOf(searches: Search[]): string {
  const word = (bits: bigint): bigint => BigInt.asUintN(64, bits);
  let bits = 0n;
  for (const { nodes, score } of searches) {
    bits = word(bits + BigInt(nodes + score));
    bits = word((bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
    bits = word((bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
    bits ^= bits >> 31n;
  }
  return (bits >> 32n).toString(16).padStart(8, "0");
}
