import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { signal } from "@preact/signals";

import {
  isPossibleStart,
  localDateAndTime,
  planOf,
  type Picked,
} from "../../../../client/web/src/screens/tournaments/plan";
import { gap, wallGrid } from "../../../../client/web/src/screens/tournaments/wall_grid";
import type { Tournament } from "../../../../client/web/src/session/protocol";
import { entrantActions } from "../../../../client/web/src/session/tournament_actions";
import { callToBoards } from "../../../../client/web/src/session/tournament_calls";
import { piecesOf } from "../../../../client/web/src/session/tournament_export";
import { FakeTab, settle, type Fields } from "./fake_tab";
import { ana, anasWin, game, greet, guestTab, sit, wei } from "./scenes";

const tournament = { code: "CLUB42", name: "Club night", round: 2 };

function ongoing(room: string, fields: Fields = { tournament }): Fields {
  const seats = [ana, wei].map((player) => ({ player }));
  return {
    room,
    settings: { clock: { base_ms: 60_000 } },
    seats,
    my_turn: false,
    seat: 0,
    moves: [],
    ...fields,
  };
}

/** Ana's tab, which goes wherever it is called. */
class CalledTab {
  readonly rings: string[] = [];
  readonly calls: string[] = [];
  readonly table = signal("");
  readonly isAtWall = signal(false);
  readonly tab = new FakeTab();

  constructor(games: Fields[] = []) {
    const where = {
      isAtTable: (code: string) => code === this.table.value,
      mustStay: () => this.isAtWall.value,
    };
    callToBoards(this.tab.session, where, {
      ring: ({ code }) => this.rings.push(code),
      take: ({ code }) => this.calls.push((this.table.value = code)),
    });
    this.tab.session.games.watch();
    guestTab(this.tab).accept("my_games", {}, { games });
  }

  pair(...others: Fields[]): void {
    this.tab.event("paired", { room: "BOARD2", tournament });
    this.tab.accept("my_games", {}, { games: [...others, ongoing("BOARD2")] });
  }
}

describe("the call to a tournament's board", () => {
  it("comes once, so that the player may leave the board again", () => {
    const player = new CalledTab();
    player.pair();
    player.table.value = "";
    player.tab.event("my_games_changed");
    player.tab.accept("my_games", {}, { games: [ongoing("BOARD2")] });
    assert.deepEqual(player.calls, ["BOARD2"]);
  });

  it("comes after a reload, and for a round that began while the link was down", () => {
    const { tab, calls } = new CalledTab([ongoing("BOARD1")]);
    tab.down();
    greet(tab).accept("my_games", {}, { games: [ongoing("BOARD2")] });
    assert.deepEqual(calls, ["BOARD1", "BOARD2"]);
  });

  it("is not for slow games, nor for games outside a tournament", () => {
    const slow = ongoing("SLOW42", { tournament, settings: { days_per_move: 3 } });
    assert.deepEqual(new CalledTab([slow, ongoing("ROOM42", {})]).calls, []);
  });

  it("leaves a wall alone, and takes no seat there", () => {
    const player = new CalledTab();
    player.isAtWall.value = true;
    player.pair();
    player.tab.sentNothing();
    assert.deepEqual(player.calls, []);
    player.isAtWall.value = false;
    assert.deepEqual(player.calls, ["BOARD2"]);
  });

  it("rings at once, but waits for the end of a game that leaving might lose", () => {
    for (const room of [game([]), game([], { settings: { size: 15 } })]) {
      const player = new CalledTab();
      player.table.value = "ROOM42";
      sit(player.tab, room);
      player.pair(ongoing("ROOM42", {}));
      assert.deepEqual([player.rings, player.calls], [["BOARD2"], []]);
      player.tab.event("game_over", { ...anasWin, rev: 2 });
      assert.deepEqual([player.rings, player.calls], [["BOARD2"], ["BOARD2"]]);
    }
  });

  it("does not wait for a slow game, nor for a computer with no clock", () => {
    const seats = [{ player: ana }, { bot: "beginner" }];
    for (const fields of [{ settings: { days_per_move: 3 } }, { settings: { bot: "beginner" }, seats }]) {
      const player = new CalledTab();
      player.table.value = "ROOM42";
      sit(player.tab, game([], fields));
      player.pair();
      assert.deepEqual(player.calls, ["BOARD2"]);
    }
  });
});

describe("an export", () => {
  it("has each piece once, across a rate limit and a new link", async () => {
    const tab = guestTab();
    const texts: string[] = [];
    const done = (async () => {
      for await (const { csv } of piecesOf(
        tab.session,
        "export_results",
        "CLUB42",
        new AbortController().signal,
      ))
        texts.push(csv);
    })();
    tab.accept("export_results", { after: null }, { csv: "one", next: "1" });
    await settle();
    tab.refuse("export_results", "rate_limited", 500);
    await settle();
    tab.sentNothing();
    tab.wait(500);
    await settle();
    tab.sent("export_results", { after: "1" });
    tab.down();
    greet(tab).accept("export_results", { after: "1" }, { csv: "two", next: null });
    await done;
    assert.deepEqual(texts, ["one", "two"]);
  });
});

describe("an entrant", () => {
  it("is offered only what the server would allow", () => {
    const running = { state: "running", joinable: true, settings: {} };
    const cases: [Fields, Fields][] = [
      [{}, { wayIn: "join" }],
      [{ settings: { rated: true } }, { wayIn: "register" }],
      [{ joinable: false }, {}],
      [{ me: { status: "active" } }, { pause: true, withdraw: true }],
      [
        { joinable: false, me: { status: "no_show" } },
        { wayIn: "resume", withdraw: true },
      ],
      [{ me: { status: "removed" } }, {}],
      [{ state: "finished", me: { status: "paused" } }, {}],
    ];
    for (const [fields, actions] of cases)
      assert.deepEqual(entrantActions({ ...running, ...fields } as Tournament, ana), actions);
  });
});

describe("a plan", () => {
  const picked: Picked = {
    ...{ name: " Club night ", format: "swiss", rounds: 5, double: true, duration_ms: 60_000, pause_ms: 0 },
    settings: { days_per_move: 3, bot: "club" },
    startsAt: null,
  };
  const sent = (change: Partial<Picked>): unknown =>
    JSON.parse(JSON.stringify(planOf({ ...picked, ...change })));

  it("has only what its format uses", () => {
    const common = { name: "Club night", pause_ms: 0, settings: { days_per_move: 3 } };
    assert.deepEqual(sent({}), { ...common, format: "swiss", rounds: 5 });
    assert.deepEqual(sent({ format: "round_robin" }), { ...common, format: "round_robin", double: true });
    assert.deepEqual(sent({ format: "arena" }), {
      ...common,
      format: "arena",
      duration_ms: 60_000,
      settings: {},
    });
  });

  it("starts at the organiser's own time of day, in summer and winter", () => {
    process.env.TZ = "Europe/Paris";
    for (const [local, utc] of [
      ["2030-07-01T00:30", "2030-06-30T22:30Z"],
      ["2030-12-01T19:30", "2030-12-01T18:30Z"],
    ] as const) {
      assert.equal(planOf({ ...picked, startsAt: local }).starts_at_ms, Date.parse(utc));
      assert.equal(localDateAndTime(Date.parse(utc)), local);
    }
    assert.deepEqual(
      [NaN, 999, 1001, 1e12].map((ms) => isPossibleStart(ms, 1000)),
      [false, false, true, false],
    );
  });
});

describe("a wall", () => {
  it("has room for every board, on pages that are none of them empty", () => {
    for (const size of [
      { width: 68, height: 44 },
      { width: 23, height: 24 },
    ]) {
      for (let boards = 1; boards <= 500; boards++) {
        const { pages, perPage, columns, side } = wallGrid(boards, size);
        assert.ok(pages * perPage >= boards && (pages - 1) * perPage < boards, `${boards} boards`);
        assert.ok(side >= 10.5 && columns * (side + gap) - gap <= size.width + 1e-9);
        assert.ok(Math.ceil(perPage / columns) * side < size.height);
      }
    }
  });
});
