import { outdatedText } from "../text/error_wording";
import { tr } from "../text/tr";
import { isOutdated, missingParts } from "../ui/missing_parts";
import type { Trouble } from "./messages";

/** Its message is a sentence for the player. */
export class EngineError extends Error {
  override readonly name = "EngineError";
}

export function troubleError(trouble: Trouble): EngineError {
  switch (trouble) {
    case "download":
      missingParts.value++;
      if (isOutdated.value) return new EngineError(outdatedText());
      return new EngineError(tr("The engine could not be loaded. Check your connection and try again."));
    case "unsupported":
      return new EngineError(tr("This browser can't run the engine. A newer one can."));
    case "crash":
      return new EngineError(tr("The engine stopped, perhaps for lack of memory. Try again."));
  }
}
