import assert from "node:assert/strict";

import type { TournamentBoard } from "../../../client/web/src/session/protocol";
import { takeTurns, type Player } from "../support/player";
import { describeScenes } from "../support/scene";
import { exportedFiles, joinByName, organise, tableRows } from "../support/tournament";
import { eventually } from "../support/waiting";
import { Window } from "./window";

/** Whoever comes first here wins their game, so the standings are known whatever the lot has drawn. */
const byStrength = ["Ana", "Bo", "Chen", "Dara"];
const rounds = 3;

/** In tic-tac-toe, which keeps the test short. */
const openerWins = "a1 a2 b1 b2 c1";
const openerLoses = "a1 a2 b1 b2 c3 c2";

function movesOn({ players }: TournamentBoard): string[] {
  const [first, second] = players.map(({ name }) => byStrength.indexOf(name));
  return (first! < second! ? openerWins : openerLoses).split(" ");
}

describeScenes("windows and pages together", (test) => {
  test("play a whole Swiss, whose server is killed in the middle of a round", async (scene) => {
    scene.expectFault(/^WebSocket connection to/);
    const organiser = await scene.account("Olga");
    const settings = { rules: "tictactoe", clock: { base_ms: 900_000 } } as const;
    const tournament = await organise(organiser, { rounds, pause_ms: 0, settings });
    const link = `http://127.0.0.1:${scene.server.port}/t/${tournament}`;
    const [ana, chen] = [new Window(scene, link, "--name", "Ana"), new Window(scene, link, "--name", "Chen")];
    const [bo, dara] = [await scene.player("phone"), await scene.player("desktop")];
    const [windows, pages] = [
      [ana, chen],
      [bo, dara],
    ];
    const people: Record<string, Window | Player> = { Ana: ana, Bo: bo, Chen: chen, Dara: dara };
    const everyoneSees = async (text: string): Promise<void> => {
      for (const window of windows) await window.call("sees", text);
      for (const page of pages) await page.sees(text);
    };
    const play = async (board: TournamentBoard, from: number, to?: number): Promise<void> => {
      const [first, second] = board.players.map(({ name }) => people[name]!);
      await takeTurns(first!, second!, movesOn(board).slice(from, to).join(" "));
    };

    await joinByName(bo, link, "Bo");
    await joinByName(dara, link, "Dara");
    for (const window of windows) await window.call("click", "tournament.join");
    await everyoneSees("You are in.");
    await organiser.ask("start_tournament", { tournament });

    for (let round = 1; round <= rounds; round++) {
      await everyoneSees(`Club night · Round ${round}`);
      // The next round waits, so that everyone is seen to come back.
      await organiser.ask("change_tournament", { tournament, on_hold: true });
      const { boards } = await organiser.ask("list_boards", { tournament, round });
      assert.equal(boards.length, 2);
      await play(boards[0]!, 0);
      await play(boards[1]!, 0, 2);
      if (round === 2) {
        await scene.server.kill("SIGKILL");
        for (const page of pages) await page.sees("Reconnecting…");
        await scene.server.start();
        await organiser.connect();
      }
      await play(boards[1]!, 2);
      if (round === rounds) break;
      await everyoneSees("On hold: no new games begin.");
      await organiser.ask("change_tournament", { tournament, on_hold: false });
    }

    await everyoneSees("Every round has been played.");
    const table = [
      ["1", "Ana", "3", "3", "3"],
      ["2", "Bo", "2", "4", "1"],
      ["3", "Chen", "1", "5", "0"],
      ["4", "Dara", "0", "6", "0"],
    ];
    for (const page of pages) await eventually(async () => assert.deepEqual(await tableRows(page), table));
    for (const window of windows)
      for (const row of table) await window.call("sees", row.slice(0, 3).join(" "));

    const { csv, sgf } = await exportedFiles(dara);
    await ana.call("click", "tournament.export", "export.results");
    assert.equal(await ana.save("tournament.csv"), csv);
    await ana.call("click", "tournament.export", "export.games");
    assert.equal(await ana.save("tournament.sgf"), sgf);
    const sheet = csv
      .trim()
      .split("\r\n")
      .map((line) => line.replaceAll('"', "").split(","));
    const columns = ["Rank", "Name", "Score", "Buchholz", "Sonneborn-Berger"].map((name) =>
      sheet[0]!.indexOf(name),
    );
    assert.deepEqual(
      sheet.slice(1).map((cells) => columns.map((column) => cells[column])),
      table,
    );
    const games = sgf
      .split("(;")
      .slice(1)
      .map((game) => {
        const value = (name: string): string => new RegExp(`${name}\\[(.*?)\\]`).exec(game)?.[1] ?? "";
        const names = [value("PB"), value("PW")];
        return {
          round: value("RO"),
          winnerFirst: (value("RE").startsWith("B+") ? names : names.reverse()).join(" "),
        };
      });
    assert.deepEqual(games.map(({ round }) => round).join(""), "112233");
    const wins = ["Ana Bo", "Ana Chen", "Ana Dara", "Bo Chen", "Bo Dara", "Chen Dara"];
    assert.deepEqual(games.map(({ winnerFirst }) => winnerFirst).sort(), wins);
  });
});
