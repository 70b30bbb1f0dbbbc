import assert from "node:assert/strict";
import { test } from "node:test";

import { fileName } from "../../../../client/web/src/screens/study/file_name";

void test("a file is named after its players, in any script", () => {
  assert.equal(fileName(["Zoë", "李 伟"], "sgf"), "gomoku-Zoë-李-伟.sgf");
  assert.equal(fileName(["", ""], "psq"), "gomoku.psq");
});

void test("paths, extensions and unseen characters in a name don't reach the file's", () => {
  assert.equal(fileName(["../../.bashrc", 'C:\\a\u202E.exe\0<">'], "txt"), "gomoku-bashrc-C-a-exe.txt");
});

void test("the longest names make a file name that every file system takes", () => {
  assert.ok(Buffer.byteLength(fileName(["𠀀".repeat(500), "𠀁".repeat(500)], "sgf")) <= 255);
});
