import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { nativeLines, nativePath } from "./native";
import { freshPage } from "./node_page";

const page = await freshPage();

test("a collection's variations, comments, labels and set-up stones are walked", async () => {
  const file = {
    content: "(;B[aa])(;SZ[9]PB[Zoë]RE[W+R]AW[aa];B[ee]C[<b>fork]LB[dd:A](;W[dd];B[cc])(;W[ff]))",
  };
  assert.deepEqual(await page.readFile(file), {
    games: 2,
    error: null,
    warnings: [],
    encodingInDoubt: false,
  });
  const fork = await page.look({ file, game: 1 });
  assert.deepEqual([fork.size, fork.names.black, fork.comment, fork.toMove], [9, "Zoë", "<b>fork", "white"]);
  assert.deepEqual(fork.result, { outcome: "win", winner: "white", reason: "resignation" });
  assert.deepEqual(fork.labels, [{ at: "d6", text: "A" }]);
  assert.deepEqual(
    fork.variations.map(({ at }) => at),
    ["d6", "f4"],
  );
  const side = await page.look({ file, game: 1, node: fork.variations[1]!.node });
  assert.deepEqual([side.parent, side.siblings.length, side.stones.length], [fork.node, 2, 3]);
  assert.equal((await page.position(side.playOn!)).stones.length, 3);
  assert.equal((await page.look({ file, game: 1, node: fork.end })).plays.at(-1)?.at, "c7");
  await assert.rejects(page.look({ file, game: 2 }));
  await assert.rejects(page.look({ file, node: 99 }));
});

test("other rules hold only for the call that names them, and two files can be open", async () => {
  const file = { content: "f8 a1 g8 a3 h6 a5 h7 a7 h8" };
  assert.equal((await page.look({ file, rules: "renju" })).decided?.foul, "double-three");
  assert.equal((await page.look({ file })).decided, null);
  assert.equal((await page.look({ file: { content: "h8" } })).plays.length, 1);
  assert.equal((await page.look({ file })).plays.length, 9);
});

test("a played game is written in each format, and read back", async () => {
  const moves = ["h8", "i9", "j10"];
  const result = { outcome: "win", winner: "black", reason: "time" };
  const game = { settings: { rules: "renju" }, moves, names: { black: "Ana", white: "小明" }, result };
  for (const format of ["sgf", "psq", "moves"] as const) {
    const { text, warnings } = await page.write(game, format);
    const read = await page.look({ file: { content: text } });
    assert.deepEqual(
      read.plays.map(({ at }) => at),
      moves,
    );
    assert.equal(warnings.length, format === "sgf" ? 0 : 1);
    if (format === "sgf")
      assert.deepEqual([read.rules, read.names, read.result], ["renju", game.names, result]);
  }
  assert.equal((await page.copyLine({ file: { content: "h8 i9 j10" }, node: 2 })).text, "h8 i9");
  assert.match((await page.write({ settings: {}, moves: ["pass"] }, "psq")).error ?? "", /can't hold a pass/);
  await assert.rejects(page.write({ settings: {}, moves: ["h8", "h8"] }, "sgf"));
});

test("text is decoded by the player's choice, the file's label or a byte-order mark", async () => {
  const gbk = (label: string) => Buffer.from(`(;${label}PB[\xd0\xa1\xc3\xf7];B[hh])`, "latin1");
  const files = [
    { content: gbk("CA[GB2312]") },
    { content: gbk(""), encoding: "GB18030" },
    { content: Buffer.from("\ufeff(;PB[小明];B[hh])", "utf16le") },
  ];
  for (const file of files) {
    assert.deepEqual((await page.readFile(file)).warnings, []);
    assert.equal((await page.look({ file })).names.black, "小明");
  }
  const { games, encodingInDoubt } = await page.readFile({ content: gbk("") });
  assert.deepEqual([games, encodingInDoubt], [1, true]);
});

test("bad and huge files get a clear error", async () => {
  const errors: [Uint8Array | string, RegExp][] = [
    ["", /^the file is empty$/],
    ["(;SZ[9];B[jj])", /^line 1, column \d+: "jj" is off the 9x9 board$/],
    ["(;B[hh]" + "(;".repeat(20_000), /nest deeper than the limit/],
    [new Uint8Array(1000).fill(1), /neither text nor a RenLib file/],
    [new Uint8Array(page.maxFileBytes + 9), /larger than the limit of 64 MiB/],
  ];
  for (const [content, error] of errors) assert.match((await page.readFile({ content })).error ?? "", error);
});

test("a node shows a bounded number of variations and labels", async () => {
  const file = { content: `(;LB${"[aa:x]".repeat(2000)}[aa:y]${"(;B[hh])".repeat(2000)})` };
  const { variations, labels } = await page.look({ file });
  assert.deepEqual([variations.length, labels], [1000, [{ at: "a15", text: "y" }]]);
});

const data = process.env.GOMOKU_TEST_DATA;

test("the public files are read as the native reader reads them", { skip: !data }, async () => {
  interface Shown {
    file: string;
    error?: string;
    size: number;
    moves: string[];
    winner: string | null;
  }
  const paths = readdirSync(data!, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(sgf|psq|lib|pos)$|gomocup2021/.test(name))
    .map((name) => join(data!, name));
  assert.ok(paths.length > 200);
  const shown = nativeLines<Shown>("gomoku-cli", ["show", ...paths]);
  for (const path of paths) {
    const file = { content: readFileSync(path) };
    const native = shown.filter((line) => line.file === path);
    const { games, error, encodingInDoubt } = await page.readFile(file);
    assert.equal(error !== null, native[0]!.error !== undefined, path);
    if (error) continue;
    assert.equal(games, native.length, path);
    for (const [game, { size, moves, winner }] of native.entries()) {
      const end = await page.look({ file, game, node: (await page.look({ file, game })).end });
      assert.deepEqual(
        [end.size, end.plays.map(({ at }) => at), end.decided?.winner ?? null],
        [size, moves, winner],
        path,
      );
    }
    // Only the native reader can guess an encoding.
    if (encodingInDoubt || path.endsWith(".psq")) continue;
    const sgf = execFileSync(nativePath("gomoku-cli"), ["convert", path], {
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: 2 ** 28,
    });
    assert.equal((await page.write({ file }, "sgf")).text, sgf, path);
  }
});
