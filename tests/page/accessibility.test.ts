import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import type axeCore from "axe-core";

import type { Player } from "./support/player";
import { describeScenes } from "./support/scene";
import { showTheme, walkTour } from "./support/tour";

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

describeScenes("every screen and dialog", (test) => {
  // Colours don't depend on the size, so one theme for each covers both.
  for (const [device, theme] of [
    ["phone", "dark"],
    ["desktop", "light"],
  ] as const) {
    test(`fits a ${device}, and axe-core finds nothing serious in the ${theme} theme`, async (scene) => {
      const findings: string[] = [];
      await walkTour(scene, device, async (name, player) => {
        await showTheme(player, theme);
        const width = await player.page.evaluate(() => document.documentElement.scrollWidth);
        if (width > player.page.viewportSize()!.width)
          findings.push(`${name} scrolls sideways, to ${width} px`);
        if ((await player.page.locator('[href^="/"]').count()) > 0)
          findings.push(`${name} has a link that would leave a server's path`);
        findings.push(...(await seriousFindings(player)).map((finding) => `${name}: ${finding}`));
      });
      assert.equal(findings.length, 0, findings.join("\n"));
    });
  }
});
