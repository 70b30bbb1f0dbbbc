import { createHash } from "node:crypto";

import { siteFile, type SiteFile } from "./site_file";

/** A part of a document's head. The security policy allows inline code by its hash. */
export type HeadPart = string | { script: string; isModule?: boolean } | { style: string };

function htmlOf(part: HeadPart): string {
  if (typeof part === "string") return part;
  if ("style" in part) return `<style>${part.style}</style>`;
  return `<script${part.isModule ? ' type="module"' : ""}>${part.script}</script>`;
}

function sourceOf(code: string): string {
  return `'sha256-${createHash("sha256").update(code).digest("base64")}'`;
}

/** How many segments the route has. */
export function depthOf(route: string): number {
  return route.split("/").filter(Boolean).length;
}

/** All the routes have one depth, from which the document finds the page's root. */
export function document(routes: string[], head: HeadPart[], language = "en"): SiteFile {
  const depth = depthOf(routes[0]!);
  const html = [
    "<!doctype html>",
    `<html lang="${language}">`,
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width,initial-scale=1,viewport-fit=cover">',
    '<meta name="color-scheme" content="dark light">',
    "<title>Gomoku</title>",
    `<base href="${depth > 1 ? "../".repeat(depth - 1) : "./"}" data-depth="${depth}">`,
    ...head.map(htmlOf),
    "<body><noscript>Gomoku needs JavaScript.</noscript></body>",
    "</html>\n",
  ];
  const inline = head.filter((part) => typeof part !== "string");
  return {
    ...siteFile("/index.html", html.join("\n")),
    routes,
    language: language === "en" ? undefined : language.slice(0, 2),
    inlineScripts: inline.flatMap((part) => ("script" in part ? sourceOf(part.script) : [])),
    inlineStyles: inline.flatMap((part) => ("style" in part ? sourceOf(part.style) : [])),
  };
}
