import assert from "node:assert/strict";

import { findingsOn } from "./support/axe";
import { describeScenes } from "./support/scene";
import { showTheme, walkTour } from "./support/tour";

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
        findings.push(...(await findingsOn(player)).map((finding) => `${name}: ${finding}`));
      });
      assert.equal(findings.length, 0, findings.join("\n"));
    });
  }
});
