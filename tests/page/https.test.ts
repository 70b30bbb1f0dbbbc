import assert from "node:assert/strict";
import { createHash, X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { chromium } from "playwright-core";

import { chromiumOptions } from "./support/browser";
import { giveNewPassword, inviteFriend } from "./support/club";
import { password } from "./support/peer";
import { takeTurns, type Player } from "./support/player";
import { describeScenes } from "./support/scene";
import { Wire } from "./support/wire";

async function offersHttpsInstead(player: Player): Promise<void> {
  await player.sees("This connection is not encrypted");
  const offer = await player.find("link", "Switch to https://").getAttribute("href");
  assert.equal(offer, player.page.url().replace("http:", "https:"));
  assert.equal(await player.page.locator("input[type=password]").count(), 0);
}

describeScenes("http and https", (test) => {
  test("a link that isn't private has no field for a password, and guests play on", async (scene) => {
    const ana = await scene.player("phone");
    const wire = await Wire.tap(ana.page);
    await ana.page.goto(scene.server.http);
    await ana.press("Log in…");
    await offersHttpsInstead(ana);
    await ana.enter(scene.server.http, "Ana");
    for (const form of ["Register…", "Log in…", "I am the host…"]) {
      await ana.press("Account");
      await ana.inDialog("Account").press(form);
      await offersHttpsInstead(ana);
      await ana.press("Close");
    }
    assert.match(await inviteFriend(ana), /^http:\/\/gomoku\.test:\d+\/r\/\w{6}#fp=[0-9a-f]{64}$/);
    const wei = await scene.peer("Wei");
    await wei.join(await ana.room());
    await takeTurns(ana, wei, "h8 a1");

    await ana.page.goto(`${scene.server.http}/host`);
    await offersHttpsInstead(ana);
    assert.ok(wire.sent.length > 0);
    assert.doesNotMatch(wire.sent.join(), /password|host_key/);
  });

  test("a private server's link is https, and asks for its password once", async (scene) => {
    const [ana, bo] = [await scene.player("desktop"), await scene.player("phone")];
    await ana.enter(`${scene.server.https}/host`, "Ana");
    await ana.field("The host's key").fill(scene.server.hostKey);
    await ana.press("OK");
    await ana.press("Make it private…");
    await giveNewPassword(ana);
    await ana.sees("The server is now private.");
    await ana.follow("Lobby");
    const link = await inviteFriend(ana);
    assert.match(link, /^https:.*#fp=/);

    await bo.enter(link.replace("https:", "http:"), "Bo");
    await bo.seesHeading("This server is private");
    await offersHttpsInstead(bo);
    await bo.follow("Switch to https://");
    await bo.page.waitForURL(link);
    await bo.field("Your name").fill("Bo");
    await bo.press("Join");
    await bo.field("The server's password").fill("not the password");
    await bo.press("Join");
    await bo.sees("That password is wrong.");
    await bo.field("The server's password").fill(password);
    await bo.press("Join");
    await ana.play("h8");
    await bo.page.reload();
    await bo.play("a1");
    await ana.seesPoint("a1, white, last move");
  });

  test("over https the page can be installed, and then starts with no server", async (scene) => {
    // Chromium installs nothing from an incognito window, nor past a warning about the certificate.
    const { publicKey } = new X509Certificate(
      readFileSync(join(scene.server.folder, "data/certificate.pem")),
    );
    const pin = createHash("sha256")
      .update(publicKey.export({ type: "spki", format: "der" }))
      .digest("base64");
    const profile = await chromium.launchPersistentContext(join(scene.server.folder, "profile"), {
      ...chromiumOptions,
      args: [...chromiumOptions.args, `--ignore-certificate-errors-spki-list=${pin}`],
    });
    const ana = await scene.playerIn(profile, "desktop");
    await ana.page.goto(scene.server.https);
    await ana.page.evaluate(async () => void (await navigator.serviceWorker.ready));
    const devtools = await profile.newCDPSession(ana.page);
    assert.deepEqual((await devtools.send("Page.getAppManifest", {})).errors, []);
    assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);

    scene.expectFault(/ERR_CONNECTION_REFUSED|ERR_FAILED/);
    await scene.server.kill();
    await devtools.send("Network.clearBrowserCache");
    assert.ok((await ana.page.reload())!.fromServiceWorker());
    await ana.seesHeading("Five in a row, with anyone.");

    // An invitation has its catalogue inline, so a page may never have fetched the one that it speaks.
    await ana.page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["fr"] }));
    await ana.page.reload();
    await ana.seesHeading("Cinq à la suite, avec qui vous voulez.");
  });
});
