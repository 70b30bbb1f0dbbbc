import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import type axeCore from "axe-core";

import { bothDevices } from "./support/browser";
import type { Player } from "./support/player";
import { describeScenes } from "./support/scene";
import { showTheme, themes, walkTour } from "./support/tour";

declare const axe: typeof axeCore;

const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** A theme changes only colours, so the second needs no other rules than these. */
const colourRules = ["color-contrast", "link-in-text-block"];

async function seriousFindings({ page }: Player, runOnly?: string[]): Promise<string[]> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeSource);
  return page.evaluate(async (runOnly) => {
    const topDialog = [...document.querySelectorAll("dialog")].at(-1);
    const options: axeCore.RunOptions = {
      resultTypes: ["violations"],
      preload: false,
      ...(runOnly && { runOnly }),
    };
    const { violations } = await axe.run(topDialog ?? document, options);
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ target, any }) => `${id} at ${target}: ${any[0]?.message}`));
  }, runOnly);
}

describeScenes("every screen and dialog", (test) => {
  for (const device of bothDevices) {
    test(`fits a ${device}, and axe-core finds nothing serious in either theme`, async (scene) => {
      const findings: string[] = [];
      const order = [...themes];
      await walkTour(scene, device, async (name, player) => {
        const { page } = player;
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        if (width > page.viewportSize()!.width) findings.push(`${name} scrolls sideways, to ${width} px`);
        // Each stop begins in the theme in which the last one ended.
        for (const [index, theme] of order.reverse().entries()) {
          await showTheme(player, theme);
          const found = await seriousFindings(player, index === 0 ? undefined : colourRules);
          findings.push(...found.map((finding) => `${name}, ${theme}: ${finding}`));
        }
      });
      assert.equal(findings.length, 0, findings.join("\n"));
    });
  }
});
