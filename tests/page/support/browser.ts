import { execFileSync } from "node:child_process";

import { chromium, type Browser, type BrowserContextOptions } from "playwright-core";

export const devices = {
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
} satisfies Record<string, BrowserContextOptions>;

export type Device = keyof typeof devices;

export const bothDevices: Device[] = ["phone", "desktop"];

export function onPath(program: string): string {
  return execFileSync("which", [program], { encoding: "utf8" }).trim();
}

/** This list replaces Playwright's. The first two draw an unseen address bar, at half of a test's time. */
const unwantedFeatures = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "SpareRendererForSitePerProcess",
  "AutofillServerCommunication",
  "HttpsUpgrades",
  "MediaRouter",
  "OptimizationHints",
  "PaintHolding",
  "Translate",
];

export const chromiumOptions = {
  executablePath: onPath("chromium"),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    `--disable-features=${unwantedFeatures.join()}`,
    // Names that end in .test lead to this machine, and no other name leads anywhere.
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    // The server's own certificate stands in for an issued one.
    "--ignore-certificate-errors",
  ],
};

export function launchChromium(): Promise<Browser> {
  return chromium.launch(chromiumOptions);
}
