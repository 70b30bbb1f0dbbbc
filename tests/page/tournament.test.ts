import assert from "node:assert/strict";

import { findingsOn } from "./support/axe";
import { logIn } from "./support/club";
import { Peer } from "./support/peer";
import { takeTurns, type Player } from "./support/player";
import { describeScenes, type Scene } from "./support/scene";
import {
  entrant,
  exportedFiles,
  joinByName,
  organise,
  shortWin,
  sitDown,
  tableRows,
} from "./support/tournament";
import { eventually } from "./support/waiting";

const awkwardNames = ["Wolfeschlegelsteinhausen-Bergerd", "王小明", "محمد عبد الله", "<b>Zoë</b>", "=1+1"];

async function isSound(player: Player, screen: string): Promise<void> {
  assert.deepEqual(await findingsOn(player), [], screen);
}

/** Olga has an account, and is in the lobby. */
async function olgaAtHerDesk(scene: Scene): Promise<[Player, Peer]> {
  const peer = await scene.account("Olga");
  const olga = await scene.player("desktop", { colorScheme: "light" });
  await olga.page.goto(scene.server.https);
  await logIn(olga, "Olga");
  return [olga, peer];
}

async function isToMove(peer: Peer): Promise<boolean> {
  const { seat, room } = await peer.ask("peek_room", { room: peer.room });
  return room.game?.turn?.seat === seat;
}

describeScenes("a tournament", (test) => {
  test("is made, joined by a name, played, corrected and exported", async (scene) => {
    const [olga] = await olgaAtHerDesk(scene);
    await olga.press("Tournaments", "tab");
    await olga.press("New tournament");
    const form = olga.inDialog("New tournament");
    await form.field("Name").fill("Class 7] 五子棋");
    await form.choose("It starts", "At a set time");
    await form.field("Date and time").fill("2020-01-01T19:30");
    await form.press("Create");
    await form.sees("Pick a time that is still to come");
    await isSound(olga, "new");
    await form.choose("It starts", "When I say");
    await form.press("Create");
    await olga.press("Invite…");
    const link = await olga.field("The link").inputValue();
    await isSound(olga, "invite");
    await olga.press("Close");

    const ana = await scene.player("phone", { colorScheme: "dark" });
    await ana.page.clock.install();
    await ana.page.goto(link);
    await ana.sees("Nobody has joined yet.");
    await ana.sees("You can join until round 3 is paired. A missed round scores 0.");
    await isSound(ana, "newcomer");
    await joinByName(ana, link, "Ana");
    const wei = await entrant(scene, "=Wei", /\/t\/(\w+)/.exec(link)![1]!);
    await olga.sees("=Wei");
    await isSound(olga, "open");
    await olga.pressByKey("Start now");
    await olga.inDialog("Play a round robin instead?").pressByKey("Round robin");

    await sitDown(wei);
    await ana.seesHeading("Class 7] 五子棋 · Round 1");
    await ana.sees(/you forfeit\.|forfeits in/);
    assert.equal(await ana.find("button", /^(Take back|Abort|Rematch)$/).count(), 0);
    await isSound(ana, "table");
    const weiOpens = await isToMove(wei);
    const [first, second] = weiOpens ? ["=Wei", "Ana"] : ["Ana", "=Wei"];
    await (weiOpens ? takeTurns(wei, ana, shortWin) : takeTurns(ana, wei, shortWin));
    await ana.sees(/^Standings in \d s$/);
    await isSound(ana, "result");
    await ana.page.clock.fastForward(8000);
    await ana.sees("Every round has been played.");
    await ana.find("list", "Podium").getByText(first).waitFor();
    await isSound(ana, "podium");

    await olga.press("Boards", "tab");
    await olga.press("Correct…");
    await olga.choose("Result", `${second} wins`);
    await isSound(olga, "correction");
    await olga.press("Set the result");
    await ana.find("list", "Podium").getByText(second).waitFor();
    await olga.follow(/Ana/);
    await olga.seesPoint("l8, black, last move");
    await ana.press("Cross-table", "tab");
    await ana.find("img", `Won · Against ${first}`).waitFor();
    await isSound(ana, "square");
    await ana.press(/^Ana/);
    await ana.sees(`${first} opened`);
    await ana.press("Close");

    const { csv, sgf } = await exportedFiles(ana);
    await isSound(ana, "export");
    assert.match(csv, /^\uFEFFPlace,.*\r\n1,.*\r\n2,.*\r\n$/);
    assert.match(csv, /,"'=Wei",/);
    for (const part of [
      "EV[Class 7\\] 五子棋]",
      "RO[1]",
      `PB[${first}]`,
      `PW[${second}]`,
      "TM[300]",
      ";B[lh]",
    ])
      assert.ok(sgf.includes(part), `${part} in ${sgf}`);

    // The board has left no step behind.
    await ana.page.goBack();
    assert.doesNotMatch(ana.page.url(), /\/r\//);
  });

  test("of forty has pages and a wall, and finds a phone that was asleep", async (scene) => {
    scene.expectFault(/^WebSocket connection to|ERR_INTERNET_DISCONNECTED/);
    const [olga, organiser] = await olgaAtHerDesk(scene);
    const settings = { clock: { base_ms: 900_000 } };
    const tournament = await organise(organiser, { rounds: 5, pause_ms: 0, settings });
    const path = `/t/${tournament}`;
    const pupils: Peer[] = [];
    for (let i = 0; i < 39; i++)
      pupils.push(await entrant(scene, awkwardNames[i] ?? `Pupil ${i}`, tournament));
    await organiser.ask("join_tournament", { tournament });
    const storageState = await olga.page.context().storageState();
    const wall = await scene.player("desktop", { storageState });
    const wallsLink = `${scene.server.https}${path}?wall`;
    await wall.page.clock.install();
    await wall.page.goto(wallsLink);
    await wall.sees("40 players");
    await isSound(wall, "wall-open");

    // Olga is taken from the lobby to her board, but not in the browser that shows the wall.
    await organiser.ask("start_tournament", { tournament });
    await olga.seesHeading("Club night · Round 1");
    for (const pupil of pupils) await sitDown(pupil);
    for (const pupil of pupils)
      if (await isToMove(pupil)) await pupil.play((await pupil.game()).moves[0] ? "i9" : "h8");
    await wall.page.locator(".board-card .last").first().waitFor();
    await isSound(wall, "wall-running");
    const boards = new Set<string>();
    await eventually(async () => {
      const links = await wall.page
        .locator(".board-card")
        .evaluateAll((all) => all.map((a) => a.getAttribute("href")!));
      const hasTurned = links.some((link) => !boards.has(link));
      for (const link of links) boards.add(link);
      if (hasTurned && boards.size < 20) await wall.page.clock.fastForward(12_000);
      assert.equal(boards.size, 20);
    });
    // Drawing its clocks would slow all that follows.
    await wall.page.goto("about:blank");
    await olga.follow("Standings");
    await olga.pressByKey("Hold the pairing");

    const ana = await scene.player("phone", { colorScheme: "dark" });
    await ana.enter(scene.server.http + path, "Ana");
    await ana.sees("You will be paired when the organiser lets it go on.");
    await ana.pressByKey("Pause");
    await ana.sees("You are paused.");
    await ana.pressByKey("Resume");
    const round = await organiser.ask("list_boards", { tournament });
    for (const { id: board } of round.boards)
      await organiser.ask("correct_result", { tournament, board, result: board % 4 ? "first_wins" : "draw" });
    await eventually(async () => assert.equal(await ana.page.locator(".presence").count(), 0));
    const rows = await tableRows(ana);
    assert.deepEqual([rows.length, rows.at(-1)?.slice(0, 3)], [31, ["41", "Ana", "0"]]);
    await isSound(ana, "standings");
    await ana.press("Next page");
    await eventually(async () => assert.equal((await tableRows(ana)).length, 11));

    await olga.press("Add a computer…");
    await isSound(olga, "seat");
    await olga.press("Seat the computer");
    await ana.sees("Computer (Beginner)");
    await ana.page.context().setOffline(true);
    await scene.server.restartWith();
    await olga.pressByKey("Go on");
    await olga.sees(/^Waiting for (the )?players/);
    await olga.pressByKey("Pair now");
    await olga.seesHeading("Club night · Round 2");
    await ana.page.context().setOffline(false);
    await ana.seesHeading("Club night · Round 2");
    await ana.page.goBack();
    await ana.press("Boards", "tab");
    await ana.sees("1–12 of 21");
    await isSound(ana, "boards");
    await ana.page.reload();
    await ana.seesHeading("Club night · Round 2");

    await olga.page.goBack();
    await olga.press("Cross-table", "tab");
    await olga.page.locator(".cell.playing").first().waitFor();
    await isSound(olga, "cross-table");
    await olga.press("Next page");
    await olga.press(/^Ana/);
    await olga.sees("Buchholz: 0");
    await isSound(olga, "entrant");
    await olga.press("Remove…");
    await olga.inDialog("Remove Ana?").pressByKey("Remove");
    await ana.sees("The organiser decided it.");
    await ana.pressByKey("Stay here");
    await ana.pressByKey("Standings");
    await ana.sees("The organiser has removed you.");
    await olga.press(/^Ana/);
    await olga.press("Let them join again");
    await ana.find("button", "Resume").waitFor();
    await ana.press("Boards", "tab");
    await ana.follow(/Pupil.*\d:\d\d/);
    await ana.seesHeading(/is thinking$/);
    await ana.page.goBack();
    await ana.sees("1–12 of 21");
    await ana.page.close();

    await olga.pressByKey("End…");
    await olga.inDialog("End the tournament?").pressByKey("End it");
    await wall.page.goto(wallsLink);
    await wall.sees("Round 2 of");
    await organiser.connect();
    for (const { id: board, result } of (await organiser.ask("list_boards", { tournament })).boards)
      if (!result) await organiser.ask("correct_result", { tournament, board, result: "second_wins" });
    await wall.sees("The organiser ended it.");
    await wall.find("list", "Podium").waitFor();
    await isSound(wall, "wall-finished");
    await wall.page.close();
    await olga.press("Standings", "tab");
    await olga.touch(olga.page.locator("tbody button").first());
    await olga.sees(/^Points: \S+ \+ \S+ = \S+$/);
    await isSound(olga, "sums");
  });

  test("is listed, opens by its code, and pairs whoever waits in an arena", async (scene) => {
    const organiser = await scene.account("Olga");
    const tournament = await organise(organiser, {
      format: "arena",
      pause_ms: 0,
      settings: { opening: "swap2" },
    });
    await organiser.ask("start_tournament", { tournament });
    const ana = await scene.player("phone");
    await ana.page.goto(`${scene.server.http}/t/NOSUCH`);
    await ana.sees("There is no tournament with that code.");

    // She has looked without a name, so the lobby asks for one.
    await ana.enter(scene.server.http, "Ana");
    await ana.press("Tournaments", "tab");
    await ana.find("link", /^Club night .* left 0 players · Arena/).waitFor();
    await ana.find("link", /^Club night/).scrollIntoViewIfNeeded();
    await isSound(ana, "list");
    await ana.press("New tournament");
    await ana.inDialog("Organising needs an account").pressByKey("Cancel");
    await ana.press(/^Games/, "tab");
    await ana.field(/code$/).fill(tournament.toLowerCase());
    await ana.field(/code$/).press("Enter");
    await ana.seesHeading("Club night");
    await ana.pressByKey("Join");
    await ana.sees("Nobody else is free.");
    await ana.press("Details", "tab");
    await isSound(ana, "details");

    const wei = await entrant(scene, "Wei", tournament);
    for (let games = 0; games < 2; games++) {
      await sitDown(wei);
      await ana.page.waitForURL(`**/r/${wei.room}`);
      await ana.board.waitFor();
      await wei.ask("resign", { room: wei.room });
    }
    await sitDown(wei);
    await ana.page.waitForURL(`**/r/${wei.room}`);
    await ana.page.goBack();
    await ana.press("Standings", "tab");
    await eventually(async () => assert.deepEqual((await tableRows(ana))[0], ["1", "Ana×2", "4", "2"]));
    await isSound(ana, "arena");
    // No colours were settled, so whoever opened stands as Black.
    const { sgf } = await exportedFiles(ana);
    const games = sgf.split("(;").slice(1);
    const winners = games.map(
      (game) => new RegExp(`P${/RE\[([BW])\+R/.exec(game)?.[1]}\\[(\\w+)`).exec(game)?.[1],
    );
    assert.deepEqual(winners, ["Ana", "Ana"], sgf);
    await ana.press("Close");
    await ana.pressByKey("Go to your board");
    assert.equal(await ana.room(), wei.room);
  });

  test("over days shows its deadlines, says why it waits, and is cut short", async (scene) => {
    const [olga, organiser] = await olgaAtHerDesk(scene);
    const tournament = await organise(organiser, { rounds: 2, pause_ms: 0, settings: { days_per_move: 3 } });
    const players = await Promise.all(
      ["Ana", "Bo", "Kim", "Wei"].map((name) => entrant(scene, name, tournament)),
    );
    await organiser.ask("start_tournament", { tournament });
    await olga.page.goto(`${scene.server.https}/t/${tournament}?tab=boards`);
    await olga.sees("2 d 23 h");
    await olga.press("Rounds…");
    await olga.find("combobox", "Rounds").selectOption("3");
    await olga.press("Save");
    await olga.sees("Round 1 of 3");

    for (const player of players.slice(1)) await player.ask("leave_tournament", { tournament, pause: true });
    const drawAll = async (): Promise<void> => {
      for (const { id } of (await organiser.ask("list_boards", { tournament })).boards)
        await organiser.ask("correct_result", { tournament, board: id, result: "draw" });
    };
    await drawAll();
    await olga.sees("No pairing until someone resumes.");
    assert.equal(await olga.find("button", "Pair now").count(), 0);
    await olga.press("Rounds…");
    await olga.find("combobox", "Rounds").selectOption("1");
    await olga.sees("The tournament then ends with round 1.");
    await isSound(olga, "rounds");
    for (const player of players.slice(1)) await player.ask("join_tournament", { tournament });
    await olga.sees("The tournament then ends with round 2.");
    await olga.press("Save");
    await olga.sees("Round 2 of 2");
    await drawAll();
    await olga.sees("Every round has been played.");
  });

  test("lets anyone look, seats an engine, and pauses whoever makes no move", async (scene) => {
    await scene.server.kill();
    await scene.server.start({ first_move_ms: 12_000 });
    const [olga, organiser] = await olgaAtHerDesk(scene);
    const settings = { listed: false, clock: { base_ms: 300_000 } };
    const tournament = await organise(organiser, { rounds: 2, pause_ms: 900_000, settings });
    const path = `/t/${tournament}`;
    const engine = new Peer(scene.server.port, "Rapfi", true);
    scene.atEnd(() => engine.close());
    await engine.connect();
    await olga.page.goto(scene.server.https + path);
    await olga.pressByKey("Join");
    await olga.press("Add a computer…");
    await olga.press("Seat");
    await olga.find("button", /^Rapfi engine/).waitFor();

    const visitor = await scene.player("phone");
    await visitor.page.goto(`${scene.server.https}${path}?tab=boards`);
    await visitor.sees("No game has been paired yet.");
    // The name under which the page came in to look is not theirs.
    await visitor.press("Log in…");
    assert.equal(await visitor.inDialog("Log in").field("Your name").inputValue(), "");
    await visitor.press("Close");
    await olga.pressByKey("Start now");
    await olga.inDialog("Play a round robin instead?").pressByKey("Keep the Swiss");
    await sitDown(engine);
    // The engine moves if it may, so that it is Olga who forfeits.
    if (await isToMove(engine)) await engine.play("h8");
    await engine.ask("offer", { room: engine.room, what: "draw" });
    await olga.sees("Rapfi offers a draw.");
    await olga.find("timer", /you forfeit\.$/).waitFor();
    await olga.sees("Olga forfeited.");
    await isSound(olga, "forfeit");
    await olga.follow("Standings");
    await olga.sees("You missed a game, so you are paused.");
    await visitor.sees("0F");
    await visitor.follow("Wall of boards");
    await visitor.sees("absent");
    await isSound(visitor, "wall-phone");
    await olga.pressByKey("Resume");
    await olga.sees("You will be taken to your board when your next game begins.");
  });
});
