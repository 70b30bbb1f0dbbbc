import { readFileSync } from "node:fs";

import { routePatterns } from "../src/app/route_patterns";
import { addCatalogues } from "./catalogues";
import { Scripts, type Entry } from "./scripts";
import { Assets, hashOf, siteFile, type SiteFile } from "./site_file";

function document(entry: Entry, head: string[]): string {
  return [
    "<!doctype html>",
    '<html lang="en">',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width,initial-scale=1,viewport-fit=cover">',
    '<meta name="color-scheme" content="dark light">',
    "<title>Gomoku</title>",
    `<script type="module" src="${entry.script}"></script>`,
    ...entry.imports.map((url) => `<link rel="modulepreload" href="${url}">`),
    // A script that came after the style sheet would wait for it.
    ...head,
    `<link rel="stylesheet" href="${entry.style}">`,
    "<body><noscript>Gomoku needs JavaScript.</noscript></body>",
    "</html>\n",
  ].join("\n");
}

function manifest(icon: string, picture: string): string {
  return JSON.stringify({
    name: "Gomoku",
    description: "Five in a row, with anyone.",
    start_url: "/",
    display: "standalone",
    background_color: "#14171c",
    theme_color: "#14171c",
    icons: [
      { src: icon, sizes: "any", type: "image/svg+xml" },
      { src: picture, sizes: "192x192", type: "image/png" },
    ],
  });
}

function licences(): string {
  const texts = ["preact", "@preact/signals", "@preact/signals-core"].map(
    (name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`,
  );
  const runtime =
    "The WebAssembly module has parts of wasi-libc and libc++, under Apache 2.0 with the LLVM exception.\n";
  return [...texts, runtime].join("\n\n");
}

/** Every file that the server serves. It runs in the repository's root. */
export async function buildSite(): Promise<SiteFile[]> {
  const assets = new Assets();
  const scripts = new Scripts(assets, addCatalogues(assets));
  const page = await scripts.entry("page", "client/web/src/app/main.tsx");
  const embed = await scripts.entry("embed", "client/web/src/embed/main.tsx");
  const icon = assets.add("icon.svg", readFileSync("client/desktop/assets/gomoku.svg"));
  const picture = assets.add("icon.png", readFileSync("client/web/icon.png"));

  const iconLink = `<link rel="icon" href="${icon}">`;
  const version = hashOf(JSON.stringify([page, routePatterns]));
  const inlineScript = (await scripts.whole("client/web/src/app/head_start.ts", { format: "iife" })).trim();
  const index = document(page, [
    `<script>${inlineScript}</script>`,
    iconLink,
    `<link rel="apple-touch-icon" href="${picture}">`,
    '<link rel="manifest" href="/app.webmanifest">',
    '<meta name="theme-color" content="#14171c">',
    '<meta name="description" content="Five in a row, with anyone.">',
    `<meta name="version" content="${version}">`,
  ]);
  const serviceWorker = await scripts.whole("client/web/src/app/service_worker.ts", {
    format: "iife",
    define: {
      VERSION: JSON.stringify(version),
      SHELL: JSON.stringify(["/", page.script, ...page.imports, page.style]),
    },
  });
  return [
    { ...siteFile("/index.html", index), routes: routePatterns, inlineScript },
    { ...siteFile("/embed.html", document(embed, [iconLink])), routes: ["/embed"], framed: true },
    siteFile("/app.webmanifest", manifest(icon, picture)),
    siteFile("/service_worker.js", serviceWorker),
    siteFile("/licences.txt", licences()),
    siteFile("/version.txt", version),
    ...assets.files,
  ];
}
