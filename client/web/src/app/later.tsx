import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

import type * as laterScreens from "../screens/later_screens";
import { outdatedText } from "../text/error_wording";
import { completeCatalogue, tr } from "../text/tr";
import { openDialog } from "../ui/dialog";
import { isOutdated, missingParts } from "../ui/missing_parts";
import { toast } from "../ui/toast";
import { Button } from "../ui/widgets";
import { StatusCard } from "./status_card";

/** All that a first game can do without. It is fetched when it is first needed. */
export type LaterScreens = typeof laterScreens;

const loaded = signal<LaterScreens | null>(null);
const hasFailed = signal(false);

/** Null if it could not be fetched. Browsers remember that, so only a reload tries again. */
async function load(): Promise<LaterScreens | null> {
  try {
    const [screens] = await Promise.all([import("../screens/later_screens"), completeCatalogue()]);
    return (loaded.value = screens);
  } catch {
    hasFailed.value = true;
    missingParts.value++;
    return null;
  }
}

function failureText(): string {
  if (isOutdated.value) return outdatedText();
  return tr(
    "This part of the page could not be loaded. Reload the page once the server is back: you keep your seat.",
  );
}

export function withLater(action: (screens: LaterScreens) => void): void {
  void load().then((screens) => (screens ? action(screens) : toast(failureText())));
}

export function openLater(dialog: (screens: LaterScreens, close: () => void) => JSX.Element): void {
  withLater((screens) => openDialog((close) => dialog(screens, close)));
}

export function Later({
  children,
}: {
  children: (screens: LaterScreens) => JSX.Element;
}): JSX.Element | null {
  useEffect(() => void load(), []);
  if (loaded.value) return children(loaded.value);
  if (!hasFailed.value) return null;
  return (
    <StatusCard title={isOutdated.value ? tr("A new version") : tr("Could not connect")} text={failureText()}>
      <Button onClick={() => history.back()}>{tr("Back")}</Button>
      <Button look="primary" onClick={() => location.reload()}>
        {tr("Try again")}
      </Button>
    </StatusCard>
  );
}
