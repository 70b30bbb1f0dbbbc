import assert from "node:assert/strict";

import puppeteer from "puppeteer-core";

import { onPath } from "./support/browser";
import { startProxy } from "./support/proxy";
import { describeScenes } from "./support/scene";
import { patienceMs } from "./support/waiting";

describeScenes("Firefox", (test) => {
  test("plays a game under a path, with chat, and opens its replay", async (scene) => {
    const firefox = await puppeteer.launch({
      browser: "firefox",
      executablePath: onPath("firefox-esr"),
      timeout: patienceMs,
      defaultViewport: { width: 1280, height: 800 },
      // With no names to look up, it reaches nothing but the server.
      extraPrefsFirefox: { "network.dns.disabled": true, "ui.prefersReducedMotion": 1 },
    });
    scene.atEnd(() => firefox.close());
    const ana = (await firefox.pages())[0]!;
    const faults: unknown[] = [];
    ana.setDefaultTimeout(patienceMs);
    ana.on("pageerror", (fault) => faults.push(fault));
    ana.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await ana.evaluateOnNewDocument(
      `addEventListener("securitypolicyviolation", (event) => console.error(event.violatedDirective))`,
    );
    const named = (name: string): string => `[aria-label="${name}"]`;
    const sees = (text: string): Promise<unknown> => ana.waitForSelector(`::-p-text(${text})`);

    const wei = await scene.peer("Wei");
    const { port } = new URL(await startProxy(scene, "http", { "/club": scene.server }));
    await ana.goto(`http://127.0.0.1:${port}/club/r/${await wei.create()}`);
    await (await ana.waitForSelector("input[name=nickname]"))!.type("Ana\n");
    await (await ana.waitForSelector(named("Say something")))!.type("Hello from Firefox\n");
    assert.equal((await wei.event("chat")).text, "Hello from Firefox");
    await wei.say("Hello, Ana");
    await sees("Hello, Ana");
    for (const [index, at] of ["h8", "i8", "j8", "k8"].entries()) {
      await ana.click(named(at));
      await ana.waitForSelector(named(`${at}, black, last move`));
      await wei.play(`a${index + 1}`);
      await ana.waitForSelector(named(`a${index + 1}, white, last move`));
    }
    await ana.click(named("l8"));
    await sees("You win");
    assert.equal((await wei.game()).result?.reason, "line");
    await ana.click("a.back");
    await (await ana.waitForSelector('a[href="./games"]'))!.click();
    await (await ana.waitForSelector("a.past-game"))!.click();
    await sees("Review this game");
    assert.match(ana.url(), /\/club\/g\//);
    assert.deepEqual(faults, []);
  });
});
