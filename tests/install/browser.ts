// Usage: browser.ts LINK BLACK [WHITE]. Ana follows the link in Chromium, and wins with Black's moves.
// With White's too, the link is a server's, and she invites Bo to play them.
import { devices, launchChromium } from "../page/support/browser";
import { inviteFriend } from "../page/support/club";
import { Player } from "../page/support/player";
import { patienceMs } from "../page/support/waiting";

const [link, black, white] = process.argv.slice(2) as [string, string, string?];
const browser = await launchChromium();

async function arrive(url: string, name: string): Promise<Player> {
  const page = await browser.newPage({ ...devices.desktop, locale: "en-GB", reducedMotion: "reduce" });
  page.setDefaultTimeout(patienceMs);
  const player = new Player(page, "desktop");
  await player.enter(url, name);
  return player;
}

async function playAll(player: Player, moves: string): Promise<void> {
  for (const at of moves.split(" ")) await player.play(at);
}

try {
  const ana = await arrive(link, "Ana");
  const bo = white && playAll(await arrive(await inviteFriend(ana), "Bo"), white);
  await Promise.all([playAll(ana, black), bo]);
  await ana.seesHeading("You win");
  console.log(`Chromium played a whole game at ${ana.page.url()}`);
} finally {
  await browser.close();
}
