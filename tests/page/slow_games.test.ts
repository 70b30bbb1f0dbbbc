import assert from "node:assert/strict";

import { logIn, playRatedGame, setUpGame } from "./support/club";
import { describeScenes } from "./support/scene";
import { eventually } from "./support/waiting";

describeScenes("finding each other", (test) => {
  test("an account finds its slow games on a new device, and goes from one to the next", async (scene) => {
    const [wei, elsewhere] = [await scene.account("Wei"), await scene.account("Ana")];
    await playRatedGame(elsewhere, wei);
    await playRatedGame(wei, elsewhere);
    const finished = await playRatedGame(elsewhere, wei);
    const rooms: string[] = [];
    for (const days_per_move of [1, 2, 3]) {
      rooms.push(await wei.create({ days_per_move }));
      await elsewhere.join(wei.room);
    }
    elsewhere.close();
    await wei.ask("challenge", { player: elsewhere.id, settings: { days_per_move: 14, colour: "black" } });
    wei.close();

    const ana = await scene.player("phone");
    await ana.page.goto(scene.server.https);
    await logIn(ana, "Ana");
    await ana.hasTitle(/^● 3 games wait for your move/);
    await ana.press(/^Your games/, "tab");
    await ana.sees(/Your move · 23 h 5\d min left/);
    await ana.follow("Return");
    assert.equal(await ana.room(), rooms[0]);
    await ana.play("h8");
    await ana.seesHeading("Wei is thinking");
    assert.equal(await ana.page.getByText(/away|claim/i).count(), 0);
    await ana.press("Next game (2)");
    await ana.seesHeading(/2 days a move$/);
    await ana.play("c3");
    await ana.page.keyboard.press("n");
    await ana.seesHeading(/3 days a move$/);
    await ana.play("d4");
    await ana.sees("No other game waits for your move.");

    await ana.page.goto(`${scene.server.https}/g/${finished}`);
    await ana.sees("No rating changed");
    // Only an open game's own positions are kept from the engine.
    await ana.follow("Review this game");
    await ana.sees("The losing move");
    await ana.page.goto(`${scene.server.https}/analysis?review#m13`);
    await ana.seesHeading("Finish your game first.");

    await ana.page.goto(`${scene.server.https}/games`);
    await ana.press("Accept");
    await ana.seesHeading(/14 days a move$/);
    await ana.follow("Wei");
    await ana.sees("Your score: 1 won, 0 drawn, 2 lost");
    await ana.press("Follow");
    await ana.find("button", "Unfollow").waitFor();
    await ana.press("Challenge…");
    await setUpGame(ana, {}, "Send the challenge");
    await ana.sees("Your challenge waits for Wei.");

    await wei.connect();
    await ana.sees("Wei is online.");
    const { games, challenges } = await wei.ask("my_games", {});
    assert.deepEqual(games.map(({ moves }) => moves.join()).sort(), ["", "c3", "d4", "h8"]);
    await wei.ask("answer_challenge", { challenge: challenges![0]!.challenge, accept: true });
    await ana.sees("A slow game has begun.");
    assert.match(ana.page.url(), /\/player\//);
  });

  test("seeks are listed, cancelled and taken, with odds and byo-yomi", async (scene) => {
    const [ana, wei] = [await scene.player("desktop"), await scene.peer("Wei")];
    const seeksAre = (count: number): Promise<void> =>
      eventually(async () => assert.equal((await wei.ask("list_seeks", {})).seeks.length, count));
    await ana.enter(scene.server.http, "Ana");
    await ana.press("Custom");
    await ana.choose("Clock", "Slow game");
    await ana.sees("This game lives in this browser, unless you register.");
    await ana.press("Find an opponent");
    await seeksAre(1);
    await ana.press("Cancel");
    await seeksAre(0);

    const clock = { base_ms: 600_000, opponent_base_ms: 1200, periods: 3, period_ms: 60_000 };
    await wei.ask("seek", { settings: { clock } });
    await ana.sees("you 0.02 min + 3×60 s, they 10 min + 3×60 s");
    await ana.press("Play");
    await wei.join(await ana.room());
    if ((await wei.game()).turn?.seat === 0) await wei.play("a1");
    await ana.seesHeading("Your move");
    // The second half of a double click on Play lays no stone.
    await ana.point("c3").hover();
    await ana.page.mouse.down({ clickCount: 2 });
    await ana.page.mouse.up({ clickCount: 2 });
    await ana.play("h8");
    await wei.play("a2");
    await ana.find("timer", "Clock of Ana").getByText("3×60").waitFor();
    await eventually(async () =>
      assert.match(await ana.find("timer", "Clock of Ana").innerText(), / 0:5\d$/),
    );

    // An offer of a draw outlasts its maker's move.
    await ana.pressByKey("Offer draw");
    await ana.play("i8");
    await wei.ask("answer", { room: wei.room, what: "draw", accept: true });
    await ana.seesHeading("Draw");

    // A slow rematch with someone who has left is a challenge, and is not sent twice.
    await ana.page.goto(`${scene.server.http}/r/${await wei.create({ days_per_move: 2 })}`);
    await ana.play("h8");
    for (const request of ["resign", "leave_room"] as const) await wei.ask(request, { room: wei.room });
    await ana.sees("Has left");
    await ana.pressByKey("Rematch");
    await wei.ask("answer_challenge", { challenge: (await wei.event("challenged")).challenge, accept: true });
    await ana.find("link", "Go to your board").waitFor();
  });
});
