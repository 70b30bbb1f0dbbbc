// What the tests of tournaments share.
import { readFileSync } from "node:fs";

import type { Requests } from "../../../client/web/src/session/protocol";
import type { Peer } from "./peer";
import type { Player } from "./player";
import type { Scene } from "./scene";

/** Whoever starts wins. */
export const shortWin = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

/** A Swiss with no clock, unless the plan says otherwise. Returns its code. */
export async function organise(
  organiser: Peer,
  plan: Partial<Requests["create_tournament"]>,
): Promise<string> {
  const reply = await organiser.ask("create_tournament", { name: "Club night", format: "swiss", ...plan });
  return reply.tournament.code;
}

export async function entrant(scene: Scene, name: string, tournament: string): Promise<Peer> {
  const peer = await scene.peer(name);
  await peer.ask("join_tournament", { tournament });
  return peer;
}

/** Waits for the next round. */
export async function sitDown(peer: Peer): Promise<void> {
  await peer.join((await peer.event("paired")).room);
}

/** From the tournament's link, as a newcomer. */
export async function joinByName(player: Player, link: string, name: string): Promise<void> {
  await player.enter(link, name);
  await player.sees("You are in.");
}

/** The cells of each row of the table on show. */
export function tableRows({ page }: Player): Promise<string[][]> {
  return page
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)));
}

/** From the tournament's screen. */
export async function exportedFiles(player: Player): Promise<{ csv: string; sgf: string }> {
  const download = async (button: string): Promise<string> => {
    const [file] = await Promise.all([player.page.waitForEvent("download"), player.press(button)]);
    await player.sees(`Saved as ${file.suggestedFilename()}`);
    return readFileSync(await file.path(), "utf8");
  };
  await player.press("Export…");
  return { csv: await download("The results, as CSV"), sgf: await download("All the games, as SGF") };
}
