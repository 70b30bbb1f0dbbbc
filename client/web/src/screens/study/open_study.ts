import { signal, type Signal } from "@preact/signals";

import { reloadGuards } from "../../app/reload_guards";
import { navigate, route, type Link } from "../../app/router";
import {
  draftOf,
  Study,
  type Command,
  type Origin,
  type Place,
  type Reading,
  type StudyView,
} from "../../engine/study";
import { tr } from "../../text/tr";
import { playSound } from "../../ui/sounds";
import { toast } from "../../ui/toast";
import { keepDraft, newDraftKey, type Draft } from "./drafts";
import { refusedText } from "./study_wording";

/** Those with edits that are in no draft yet. */
const unkept = new Set<OpenStudy>();
/** Edits that the worker has yet to make. */
let editsUnderWay = 0;
const onlyLooking: readonly Command["do"][] = ["step", "go", "follow", "show_game"];

function hasUnkeptWork(): boolean {
  return unkept.size > 0 || editsUnderWay > 0;
}

addEventListener("beforeunload", (event) => {
  if (hasUnkeptWork()) event.preventDefault();
});

/** What the panels of a board need. */
export interface Studied {
  readonly view: { readonly value: StudyView };
  do(...commands: Command[]): Promise<void>;
}

/** A study on this page, which the analysis board and the review share. Each edit goes to its draft. */
export class OpenStudy {
  readonly view: Signal<StudyView>;
  /** The browser would not store the last edit. */
  readonly cannotKeep = signal(false);
  /** Its draft's, whether or not there is one yet. */
  readonly key: Signal<string>;
  private keptAt: number | null;
  private keptRevision = 0;
  private isKeeping = false;

  private constructor(
    readonly study: Study,
    readonly title: string,
    readonly reading: Reading,
    view: StudyView,
    draft?: Draft,
  ) {
    this.view = signal(view);
    this.key = signal(draft?.key ?? newDraftKey());
    this.keptAt = draft?.keptAt ?? null;
  }

  /** Gives only the Reading, if that has an error. */
  static async open(origin: Origin, title: string, draft?: Draft): Promise<OpenStudy | Reading> {
    const study = new Study(origin);
    const reading = await study.open();
    return reading.error ? reading : new OpenStudy(study, title, reading, await study.do(), draft);
  }

  /** For what is no file of the player's, and so can be read unless something is amiss. */
  static async of(origin: Origin, title: string, draft?: Draft): Promise<OpenStudy> {
    const opened = await OpenStudy.open(origin, title, draft);
    if (opened instanceof OpenStudy) return opened;
    throw new Error(opened.error ?? "");
  }

  static async ofDraft(draft: Draft): Promise<OpenStudy> {
    return OpenStudy.of({ draft: new Uint8Array(await draft.sgf.arrayBuffer()) }, draft.title, draft);
  }

  /** It says what goes wrong, and never rejects. */
  async do(...commands: Command[]): Promise<void> {
    const edits = commands.filter((command) => !onlyLooking.includes(command.do)).length;
    editsUnderWay += edits;
    try {
      const view = await this.study.do(...commands);
      this.view.value = view;
      if (view.refused) toast(refusedText(view.refused, view));
      else if (commands.some((command) => command.do === "play")) playSound("stone");
      void this.keep();
    } catch (error) {
      toast((error as Error).message);
    }
    editsUnderWay -= edits;
  }

  /** A part of a file must not pass for the whole, or be offered its name. */
  private draftTitle(): string {
    if (this.reading.explored === "only") return tr("Analysis");
    return this.view.peek().hasWholeDraft ? this.title : tr("Edited games of {0}", this.title);
  }

  /** One write at a time, so that many quick edits cost one. */
  async keep(): Promise<void> {
    const { revision } = this.view.peek();
    if (revision === this.keptRevision) return;
    unkept.add(this);
    if (this.isKeeping) return;
    this.isKeeping = true;
    try {
      const sgf = new Blob([await this.study.with(draftOf)]);
      const kept = await keepDraft(
        { key: this.key.peek(), title: this.draftTitle(), keptAt: Date.now(), sgf },
        this.keptAt,
      );
      [this.key.value, this.keptAt, this.keptRevision] = [kept.key, kept.keptAt, revision];
      this.cannotKeep.value = false;
      unkept.delete(this);
    } catch {
      this.cannotKeep.value = true;
    }
    this.isKeeping = false;
    if (!this.cannotKeep.peek()) await this.keep();
  }

  /** The player has a file with all of it, so closing the page need not wait for a draft that can't be kept. */
  noteSaving(): void {
    if (!this.cannotKeep.peek()) return;
    unkept.delete(this);
    [this.keptRevision, this.cannotKeep.value] = [this.view.peek().revision, false];
  }

  link(review = false): Link {
    const [place, moves] = this.view.value.link.split("#") as [string, string?];
    const query = review ? `${place.includes("?") ? "&" : "?"}review` : "";
    return `./${place}${query}${moves ? `#${moves}` : ""}`;
  }
}

/** The one on the analysis board. It outlasts the screen, so that going back from a game played on finds it. */
export const boardStudy = signal<OpenStudy | null>(null);

// A reload brings back a draft or a link's position, but no file.
reloadGuards.push(
  () =>
    hasUnkeptWork() || (route.peek() === "/analysis" && "file" in (boardStudy.peek()?.study.origin ?? {})),
);

/** Those that have been on the board, by their keys, so that the browser's Back finds them. */
const visited = new Map<string, OpenStudy>();
const mostVisited = 8;

/** What an entry of the browser's history holds, so that a reload finds the study's draft and the position. */
export interface StudyHistoryState {
  study?: string;
  place?: Place;
}

export function putOnTheBoard(open: OpenStudy): void {
  // Files may be large, so the worker holds one at a time.
  if ("file" in open.study.origin && boardStudy.peek() !== open) {
    for (const other of visited.values()) if (other !== open) other.study.close();
  }
  boardStudy.value = open;
}

export function visitedStudy({ study }: StudyHistoryState): OpenStudy | undefined {
  return study === undefined ? undefined : visited.get(study);
}

export function forgetVisit(key: string): void {
  visited.get(key)?.study.close();
  visited.delete(key);
}

export function showStudy(open: OpenStudy, { replace = false, review = false } = {}): void {
  const key = open.key.peek();
  visited.delete(key);
  visited.set(key, open);
  if (visited.size > mostVisited) forgetVisit(visited.keys().next().value!);
  putOnTheBoard(open);
  const { games, game, path } = open.view.peek();
  const state: StudyHistoryState = { study: key, place: { games, game, path } };
  navigate(open.link(review), { replace, state });
}
