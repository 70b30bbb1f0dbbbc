// Saves a screenshot of every screen and dialog, at both sizes and in both themes:
//   node --import tsx tests/page/tour.ts FOLDER
import { join } from "node:path";

import { bothDevices, launchChromium } from "./support/browser";
import { Scene } from "./support/scene";
import { showTheme, themes, walkTour } from "./support/tour";

const folder = process.argv[2];
if (!folder) {
  console.error("Usage: tour.ts FOLDER");
  process.exit(2);
}

const browser = await launchChromium();
try {
  for (const device of bothDevices) {
    await Scene.run(browser, (scene) =>
      walkTour(scene, device, async (name, player) => {
        for (const theme of themes) {
          await showTheme(player, theme);
          await player.page.screenshot({ path: join(folder, `${device}-${theme}-${name}.png`) });
        }
      }),
    );
  }
} finally {
  await browser.close();
}
