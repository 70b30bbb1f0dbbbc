import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";

import { pack } from "./pack";
import { writeProtocolTypes } from "./protocol_types";
import { buildSite } from "./site";

const path = "build/web/site.bundle";

writeProtocolTypes();
const bundle = pack(await buildSite());
// An untouched file spares each preset from linking its programs again.
if (!existsSync(path) || !readFileSync(path).equals(bundle)) {
  writeFileSync(`${path}.new`, bundle);
  renameSync(`${path}.new`, path);
}
