import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

import { Scripts } from "../../../../client/web/bundle/scripts";
import { Assets, siteFile, type SiteFile } from "../../../../client/web/bundle/site_file";

/** One of the engine's scripts with all that it may fetch, bundled as the page's are and served on loopback. */
export class EngineSite {
  readonly requested: string[] = [];
  /** The paths that get an error. */
  failing: RegExp | null = null;
  /** What is sent in place of the files whose paths match. */
  replaced: [RegExp, Uint8Array] | null = null;

  private readonly server = createServer(({ url = "" }, response) => {
    this.requested.push(url);
    const file = this.files.find(({ routes }) => routes[0] === url);
    if (!file || this.failing?.test(url)) response.writeHead(503).end();
    else
      response
        .writeHead(200, { "content-type": file.type })
        .end(this.replaced?.[0].test(url) ? this.replaced[1] : file.bytes);
  });

  private constructor(
    readonly script: string,
    private readonly files: SiteFile[],
  ) {}

  /** The script is at /script.js. `french` is that language's catalogue. */
  static async start(source: string, french: Record<string, string[]> = {}): Promise<EngineSite> {
    const assets = new Assets();
    const fr = assets.add("fr.json", JSON.stringify({ language: "fr", messages: french }));
    const script = await new Scripts(assets, { fr }).whole(source);
    const site = new EngineSite(script, [
      ...assets.files,
      siteFile("/script.js", script),
      siteFile("/index.html", "<!doctype html>"),
    ]);
    await once(site.server.listen(0, "127.0.0.1"), "listening");
    return site;
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}
