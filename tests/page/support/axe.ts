import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import type axeCore from "axe-core";

import type { Player } from "./player";

declare const axe: typeof axeCore;

const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

async function seriousFindings({ page }: Player): Promise<string[]> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeSource);
  return page.evaluate(async () => {
    const topDialog = [...document.querySelectorAll("dialog")].at(-1);
    // They are all alike, and would take most of the time.
    const mostFreePoints = '.points > [class=""]:nth-child(n + 10)';
    const { violations } = await axe.run(
      { include: topDialog ?? "html", exclude: mostFreePoints },
      { resultTypes: ["violations"], preload: false },
    );
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ target, any }) => `${id} at ${target}: ${any[0]?.message}`));
  });
}

/** What is wrong with the screen or dialog on show. */
export async function findingsOn(player: Player): Promise<string[]> {
  const { page } = player;
  const findings = await seriousFindings(player);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  if (width > page.viewportSize()!.width) findings.push(`it scrolls sideways, to ${width} px`);
  if ((await page.locator('[href^="/"]').count()) > 0) findings.push("a link would leave a server's path");
  return findings;
}
