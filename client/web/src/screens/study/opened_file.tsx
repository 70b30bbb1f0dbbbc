import { signal } from "@preact/signals";

import { address, navigate } from "../../app/router";
import { EngineError, look, maxFileBytes, readFile, type FilePlace, type Reading } from "../../engine/api";
import { tr } from "../../text/tr";
import { closeDialogs, Dialog, openDialog } from "../../ui/dialog";
import { Button } from "../../ui/widgets";
import { askForEncoding } from "./encoding_dialog";
import { Warnings } from "./parts";

export interface OpenedFile {
  title: string;
  reading: Reading;
  place: FilePlace;
}

/** It outlasts the screen, so that going back from a game played on finds the same place. */
export const openedFile = signal<OpenedFile | null>(null);

interface Request {
  title: string;
  content: Blob | Uint8Array | string;
  encoding?: string;
  /** Where the player was before reopening. */
  from?: FilePlace;
}

/** What is being read. Setting it to null gives that up. */
export const opening = signal<Request | null>(null);

function showProblem(
  heading: string,
  title: string,
  lines: string[],
  way?: [name: string, go: () => void],
): void {
  openDialog((close) => (
    <Dialog title={heading} onClose={close}>
      <p class="clip">{title}</p>
      <Warnings lines={lines} />
      <div class="buttons">
        <Button onClick={close}>{tr("OK")}</Button>
        {way && (
          <Button
            look="primary"
            onClick={() => {
              close();
              way[1]();
            }}
          >
            {way[0]}
          </Button>
        )}
      </div>
    </Dialog>
  ));
}

async function read({ title, content, encoding, from }: Request): Promise<OpenedFile> {
  const bytes =
    content instanceof Blob
      ? new Uint8Array(await content.slice(0, maxFileBytes + 1).arrayBuffer())
      : content;
  const file = { content: bytes, encoding };
  const reading = await readFile(file);
  // In another encoding a file may have other nodes.
  const isStillThere = from && (await look({ ...from, file }).catch(() => null));
  return { title, reading, place: { ...(isStillThere && from), file } };
}

function show(opened: OpenedFile): void {
  const { title, reading, place } = opened;
  if (reading.error) {
    const mayReopen = reading.encodingInDoubt && typeof place.file.content !== "string";
    return showProblem(
      tr("That is not a game that can be read"),
      title,
      [reading.error, ...reading.warnings],
      mayReopen ? [tr("Reopen as…"), () => reopen(opened)] : undefined,
    );
  }
  closeDialogs();
  openedFile.value = opened;
  navigate("./analysis?file", { replace: address.value.searchParams.has("file") });
}

/** What was on the board stays there unless this can be read. */
export function openGame(request: Request): void {
  opening.value = request;
  const ifStillWanted = (action: () => void): void => {
    if (opening.value !== request) return;
    opening.value = null;
    action();
  };
  read(request).then(
    (opened) => ifStillWanted(() => show(opened)),
    (error: unknown) => {
      const why = error instanceof EngineError ? error.message : tr("The browser could not read it.");
      const retry = (): void => openGame(request);
      ifStillWanted(() =>
        showProblem(tr("A problem with a file"), request.title, [why], [tr("Try again"), retry]),
      );
    },
  );
}

export function reopen({ title, place }: OpenedFile): void {
  const { content, encoding: current } = place.file;
  askForEncoding(current, (encoding) => openGame({ title, content, encoding, from: place }));
}
