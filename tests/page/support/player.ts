import assert from "node:assert/strict";

import type { FrameLocator, Locator, Page } from "playwright-core";

import type { Device } from "./browser";
import { eventually } from "./waiting";

type Name = string | RegExp;
type Role = Parameters<Page["getByRole"]>[0];

/** Someone at one tab, with a finger on a phone and a mouse on a desktop. Whatever they look for, they wait for. */
export class Player {
  constructor(
    readonly page: Page,
    readonly device: Device,
    private readonly within: Page | FrameLocator | Locator = page,
  ) {}

  /** The same player, looking only at the dialog with this title. */
  inDialog(title: Name): Player {
    return new Player(this.page, this.device, this.find("dialog", title));
  }

  find(role: Role, name?: Name): Locator {
    return this.within.getByRole(role, { name, exact: true });
  }

  field(label: Name): Locator {
    return this.within.getByLabel(label, { exact: true });
  }

  async touch(control: Locator): Promise<void> {
    await (this.device === "phone" ? control.tap() : control.click());
  }

  async press(name: Name, role: Role = "button"): Promise<void> {
    await this.touch(this.find(role, name));
  }

  async follow(link: Name): Promise<void> {
    await this.touch(this.find("link", link).first());
  }

  /** For the buttons that appear unasked, which ignore a pointer for a moment, but never a key. */
  async pressByKey(name: Name): Promise<void> {
    await this.within.getByRole("button", { name, exact: true, disabled: false }).press("Enter");
  }

  async choose(group: string, option: string): Promise<void> {
    await this.touch(this.find("group", group).getByRole("radio", { name: option, exact: true }));
  }

  async sees(text: Name): Promise<void> {
    await this.within.getByText(text).filter({ visible: true }).first().waitFor();
  }

  async seesHeading(name: Name): Promise<void> {
    await this.find("heading", name).first().waitFor();
  }

  async hasTitle(title: RegExp): Promise<void> {
    await eventually(async () => assert.match(await this.page.title(), title));
  }

  /** Opens an invitation or the lobby as a newcomer. */
  async enter(url: string, name: string): Promise<void> {
    await this.page.goto(url);
    await this.field("Your name").fill(name);
    await this.field("Your name").press("Enter");
    await this.field("Your name").waitFor({ state: "detached" });
  }

  get board(): Locator {
    return this.within.getByRole("group", { name: "Board", exact: true });
  }

  /** Working out the names of 225 buttons is slow, so this reads their labels. */
  point(at: string): Locator {
    return this.within.locator(`button:is([aria-label="${at}"], [aria-label^="${at},"])`);
  }

  /** Waits for a point with just this name, such as "h8, black, last move". */
  async seesPoint(name: Name): Promise<void> {
    const points =
      typeof name === "string"
        ? this.within.locator(`button[aria-label="${name}"]`)
        : this.board.getByLabel(name);
    await points.first().waitFor();
  }

  /** The points that hold stones of this colour, in alphabetical order. */
  async stones(colour: string): Promise<string[]> {
    const points = this.board.getByLabel(new RegExp(`^\\w+, ${colour}`));
    return (await points.evaluateAll((all) => all.map((point) => point.ariaLabel!.split(",")[0]!))).sort();
  }

  /** A click, or a tap that aims and a tap that plays. */
  async pick(at: string): Promise<void> {
    await this.touch(this.point(at));
    if (this.device === "phone") await this.within.locator(`button[aria-label^="${at}, aimed at"]`).tap();
  }

  /** Waits for the turn, and then for the server to confirm the move. */
  async play(at: string): Promise<void> {
    await this.seesHeading(/^(Your move|Lay a \w+ stone)$/);
    await this.pick(at);
    await this.seesPoint(new RegExp(`^${at}, (black|white|X|O)(, last move)?$`));
  }

  async say(text: string): Promise<void> {
    await this.field("Say something").fill(text);
    await this.press("Send");
  }

  async hears(text: string): Promise<void> {
    await this.find("log").getByText(text, { exact: true }).waitFor();
  }

  /** What the clock of the player with this name shows, in seconds. */
  async clock(name: string): Promise<number> {
    const text = await this.find("timer", `Clock of ${name}`).innerText();
    return text.split(":").reduce((total, part) => total * 60 + Number(part), 0);
  }

  /** The code of the room at whose table the player is. */
  async room(): Promise<string> {
    await this.page.waitForURL(/\/r\/\w+/);
    return new URL(this.page.url()).pathname.replace(/.*\/r\//, "");
  }
}

interface Mover {
  play(at: string): Promise<void>;
}

export async function takeTurns(first: Mover, second: Mover, moves: string): Promise<void> {
  for (const [index, at] of moves.split(" ").entries()) await (index % 2 === 0 ? first : second).play(at);
}
