import { tr } from "../../text/tr";
import { largestBoard, smallestBoard } from "../setup/game_setup";
import { ruleSetsFor, type Misreading } from "./position_link";

export function misreadingText({ bad, text }: Misreading): string {
  switch (bad) {
    case "rules":
      return tr("There are no rules called “{0}”. Use one of these: {1}.", text, ruleSetsFor().join(", "));
    case "size":
      return tr(
        "“{0}” is no size for this board. It is from {1} to {2}, or 3 for tic-tac-toe.",
        text,
        smallestBoard,
        largestBoard,
      );
    case "moves":
      return tr("The moves cannot be read from “{0}” on. They are written like #h8i9j10.", text);
  }
}
