import { tr } from "../text/tr";
import type { Trouble } from "./messages";

/** Its message is a sentence for the player. */
export class EngineError extends Error {
  override readonly name = "EngineError";
}

export function troubleError(trouble: Trouble): EngineError {
  switch (trouble) {
    case "download":
      return new EngineError(tr("The engine could not be loaded. Check your connection and try again."));
    case "unsupported":
      return new EngineError(tr("This browser can't run the engine. A newer one can."));
    case "crash":
      return new EngineError(tr("The engine stopped, perhaps for lack of memory. Try again."));
  }
}
