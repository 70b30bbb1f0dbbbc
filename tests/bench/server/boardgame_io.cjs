// The same work for boardgame.io, which NODE_PATH must lead to. Speaks to measure.py as ours do:
//   node boardgame_io.cjs serve [--certificate-in DIR]
//   node boardgame_io.cjs --port N --games N --moves N [--plain]
"use strict";
const fs = require("node:fs");
const readline = require("node:readline");
const { parseArgs } = require("node:util");

const SIZE = 15;

function makesFive(cells, column, row) {
  const owner = cells[row * SIZE + column];
  const run = (dx, dy) => {
    let length = 0;
    const inside = (value) => value >= 0 && value < SIZE;
    for (let i = 1; inside(column + i * dx) && inside(row + i * dy); i++) {
      if (cells[(row + i * dy) * SIZE + column + i * dx] !== owner) break;
      length++;
    }
    return length;
  };
  return [[1, 0], [0, 1], [1, 1], [1, -1]].some(([dx, dy]) => run(dx, dy) + run(-dx, -dy) >= 4);
}

function serve(folder) {
  const { Server } = require("boardgame.io/server");
  const { INVALID_MOVE } = require("boardgame.io/core");
  const gomoku = {
    name: "gomoku",
    disableUndo: true, // Its undo history would only count against it.
    setup: () => ({ cells: Array(SIZE * SIZE).fill(null), winner: null }),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: {
      place: ({ G, playerID }, column, row) => {
        if (G.cells[row * SIZE + column] !== null) return INVALID_MOVE;
        G.cells[row * SIZE + column] = playerID;
        if (makesFive(G.cells, column, row)) G.winner = playerID;
        return undefined;
      },
    },
    endIf: ({ G }) => (G.winner === null ? undefined : { winner: G.winner }),
  };
  const read = (name) => fs.readFileSync(`${folder}/${name}`);
  const https = folder && { cert: read("certificate.pem"), key: read("key.pem") };
  const listener = Server({ games: [gomoku], origins: [], https }).app.listen(0, "127.0.0.1", () =>
    console.log(`listening on 127.0.0.1:${listener.address().port}`));
}

async function seat(url, match, player) {
  const { io } = require("socket.io-client");
  const socket = io(url, { transports: ["websocket"], forceNew: true, rejectUnauthorized: false });
  socket.emit("sync", match, player, undefined, 2);
  await new Promise((resolve) => socket.once("sync", resolve));
  return socket;
}

async function play({ match, sockets }, moves) {
  for (let number = 0; number < moves; number++) {
    const row = Math.floor(number / 14);
    const args = [(number % 14) ^ (Math.floor(row / 2) % 2), row];
    const playerID = String(number % 2);
    const opponent = sockets[1 - (number % 2)];
    await new Promise((resolve) => {
      const onUpdate = (_, state) => {
        if (state._stateID !== number + 1) return;
        opponent.off("update", onUpdate);
        resolve();
      };
      opponent.on("update", onUpdate);
      const action = { type: "MAKE_MOVE", payload: { type: "place", args, playerID } };
      sockets[number % 2].emit("update", action, number, match, playerID);
    });
  }
}

async function generateLoad({ port, games, moves, plain }) {
  const url = `${plain ? "http" : "https"}://127.0.0.1:${port}/gomoku`;
  setTimeout(() => process.exit(1), 300000);
  const input = readline.createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const tables = [];
  for (let index = 0; index < Number(games); index++) {
    const match = `${process.pid}-${index}`;
    tables.push({ match, sockets: [await seat(url, match, "0"), await seat(url, match, "1")] });
  }
  console.log("ready");
  await input.next();
  await Promise.all(tables.map((table) => play(table, Number(moves))));
  console.log(JSON.stringify({ moves: games * moves }));
  await input.next();
  process.exit(0);
}

const text = { type: "string" };
const options = { port: text, games: text, moves: text, plain: { type: "boolean" }, "certificate-in": text };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
if (positionals[0] === "serve") {
  serve(values["certificate-in"]);
} else {
  generateLoad(values);
}
