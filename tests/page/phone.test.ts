import assert from "node:assert/strict";

import type { Locator } from "playwright-core";

import type { Player } from "./support/player";
import { describeScenes } from "./support/scene";
import { eventually } from "./support/waiting";

async function centreOf(control: Locator): Promise<{ x: number; y: number }> {
  const { x, y, width, height } = (await control.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** From 0 to 255, as it is on the screen. */
async function brightnessOf({ page }: Player, control: Locator): Promise<number> {
  const picture = await page.screenshot({ clip: { ...(await centreOf(control)), width: 1, height: 1 } });
  return page.evaluate(
    async (bytes) => {
      const canvas = new OffscreenCanvas(1, 1).getContext("2d")!;
      canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return Math.min(...canvas.getImageData(0, 0, 1, 1).data);
    },
    [...picture],
  );
}

describeScenes("on a phone", (test) => {
  test("an invitation asks only for a name, and the board fills the width", async (scene) => {
    const [ana, wei] = [await scene.player("phone"), await scene.peer("Wei")];
    await ana.page.goto(`${scene.server.http}/r/${await wei.create({ clock: { base_ms: 600_000 } })}#fp=00`);
    await ana.seesHeading("You are invited to a game");
    assert.equal(await ana.page.evaluate(() => isSecureContext), false);
    assert.equal(await ana.page.locator("input, select, textarea").count(), 1);
    await ana.field("Your name").fill("W".repeat(32));
    await ana.press("Join");
    await ana.seesHeading("Your move");
    await wei.say("W".repeat(400));
    await ana.hears("W".repeat(400));

    const { x, y, width, height } = (await ana.page.locator(".board").boundingBox())!;
    assert.deepEqual([x, width], [0, 360]);
    assert.ok(y >= 0 && y + height <= 740);
    assert.equal(await ana.page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.equal(await ana.board.getByRole("button", { name: /^[a-o]\d+$/ }).count(), 225);
  });

  test("the first tap aims and the second plays, at any pace and any zoom", async (scene) => {
    const ana = await scene.player("phone");
    await ana.page.clock.install();
    const wei = await scene.joinWei(ana);
    const devtools = await ana.page.context().newCDPSession(ana.page);
    const zoom = (): Promise<number> => ana.page.evaluate(() => visualViewport!.scale);

    await ana.point("g8").tap();
    await ana.seesPoint("g8, aimed at");
    await ana.point("h8").tap();
    await ana.seesPoint("h8, aimed at");
    await ana.seesPoint("g8");
    await ana.page.clock.fastForward("01:00");
    assert.deepEqual((await wei.game()).moves, []);
    await ana.point("h8").tap();
    await ana.seesPoint("h8, black, last move");

    await wei.play("a1");
    await ana.seesHeading("Your move");
    const { x, y } = await centreOf(ana.point("i8"));
    await ana.page.touchscreen.tap(x, y);
    await ana.page.touchscreen.tap(x, y);
    await ana.seesPoint("i8, black, last move");
    assert.equal(await zoom(), 1);
    assert.equal(await ana.board.evaluate((board) => getComputedStyle(board).touchAction), "manipulation");

    await wei.play("a2");
    await devtools.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
    await ana.play("c13");
    assert.equal(await zoom(), 2);
  });

  test("a finger that is lifted after the board has moved plays nothing", async (scene) => {
    const ana = await scene.player("phone");
    const wei = await scene.joinWei(ana);
    await ana.point("h8").tap();
    await ana.seesPoint("h8, aimed at");
    await ana.board.evaluate((board) => {
      const shift = (): void => void (board.closest("main")!.style.translate = "0 4px");
      addEventListener("pointerdown", shift, { once: true });
    });
    await ana.point("h8").tap();
    await ana.play("i8");
    assert.deepEqual((await wei.game()).moves, ["i8"]);
  });

  test("a button that appears under the finger ignores it for a moment", async (scene) => {
    const ana = await scene.player("phone");
    // The page's time passes only when the test says so.
    await ana.page.addInitScript(() => (performance.now = () => Number(document.body?.dataset.now ?? 0)));
    const wei = await scene.joinWei(ana);
    await ana.play("h8");
    await wei.ask("offer", { room: wei.room, what: "draw" });
    await ana.press("Accept");
    await ana.page.evaluate(() => (document.body.dataset.now = "1000"));
    await ana.press("Decline");
    assert.equal((await wei.event("offer_ended")).why, "declined");
  });

  test("the keyboard for chat does not hide whose turn it is", async (scene) => {
    const ana = await scene.player("phone");
    const wei = await scene.joinWei(ana, { colour: "black" });
    const field = ana.field("Say something");
    const seesOverTheKeyboard = (text: string): Promise<void> =>
      eventually(async () => {
        const uncovered = await ana.page.getByText(text, { exact: true }).evaluateAll(
          (all) =>
            all.filter((element) => {
              const { x, y, height } = element.getBoundingClientRect();
              return document.elementFromPoint(x + 4, y + height / 2) === element;
            }).length,
        );
        assert.ok(uncovered > 0, `"${text}" is out of view`);
      });
    await field.tap();
    await ana.page.setViewportSize({ width: 360, height: 330 });
    await field.evaluate((input) => input.scrollIntoView({ block: "nearest" }));
    await seesOverTheKeyboard("Wei is thinking");
    await ana.page.keyboard.type("Half a line");
    await wei.play("h8");
    await seesOverTheKeyboard("Your move");
    await ana.page.keyboard.type(" and the rest\n");
    assert.equal((await wei.event("chat")).text, "Half a line and the rest");
  });

  test("white stones stay white in a browser's forced dark mode", async (scene) => {
    const ana = await scene.player("phone");
    const devtools = await ana.page.context().newCDPSession(ana.page);
    await scene.joinWei(ana, { moves: ["h8", "i8", "a1", "a2"] });
    await ana.press("Settings");
    await ana.choose("Theme", "Light");
    await ana.press("Close");
    // A browser that darkens pages without telling them also ignores their `color-scheme: only`.
    for (const colorScheme of ["dark", "light"] as const) {
      await ana.page.emulateMedia({ colorScheme });
      await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
      const black = await brightnessOf(ana, ana.point("h8"));
      const white = await brightnessOf(ana, ana.point("i8"));
      assert.ok(black < 80 && white > 200, `told ${colorScheme}: black is ${black}, and white ${white}`);
    }
  });

  test("sound starts with the first tap, and again after the phone has stopped it", async (scene) => {
    const ana = await scene.player("phone");
    const wei = await scene.joinWei(ana, { colour: "black" });
    await ana.page.reload();
    const heard = await ana.page.evaluateHandle(() => {
      const heard = { tones: 0, audio: undefined as AudioContext | undefined };
      globalThis.AudioContext = class extends AudioContext {
        constructor() {
          super();
          heard.audio = this;
        }
      };
      globalThis.OscillatorNode = class extends OscillatorNode {
        override start(when?: number): void {
          heard.tones++;
          super.start(when);
        }
      };
      return heard;
    });
    for (const line of ["One", "Two"]) {
      await ana.touch(ana.find("heading", "Wei is thinking"));
      await eventually(async () =>
        assert.equal(await heard.evaluate(({ audio }) => audio?.state), "running"),
      );
      await heard.evaluate((heard) => (heard.tones = 0));
      await wei.say(line);
      await ana.hears(line);
      assert.ok((await heard.evaluate(({ tones }) => tones)) > 0);
      await heard.evaluate(({ audio }) => audio!.suspend());
    }
  });

  test("the screen is kept lit for as long as a game is played or watched", async (scene) => {
    const ana = await scene.player("phone");
    // A browser with no screen grants no lock.
    await ana.page.addInitScript(() => {
      navigator.wakeLock.request = async () => {
        document.body.dataset.lit = "yes";
        return { release: async () => void delete document.body.dataset.lit } as WakeLockSentinel;
      };
    });
    const lit = ana.page.locator("body[data-lit]");
    const wei = await scene.joinWei(ana, {}, scene.server.https);
    await lit.waitFor();
    await wei.ask("resign", { room: wei.room });
    await lit.waitFor({ state: "detached" });

    await (await scene.peer("Bo")).join(await wei.create());
    await ana.page.goto(`${scene.server.https}/r/${wei.room}`);
    await ana.sees("Both seats are taken, so you are watching.");
    await lit.waitFor();
  });
});
