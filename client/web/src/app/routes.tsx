import type { JSX } from "preact";

import { Lobby } from "../screens/lobby/lobby";
import { RoomScreen } from "../screens/table/room_screen";
import { useKeptFocus } from "../ui/kept_focus";
import { Later } from "./later";
import { route } from "./router";

/** `route_patterns.ts` lists the same paths for the server. */
function screenAt(section: string, id: string): JSX.Element {
  switch (section) {
    case "r":
      return <RoomScreen code={id.toUpperCase()} />;
    case "t":
      return <Later>{({ TournamentScreen }) => <TournamentScreen code={id.toUpperCase()} />}</Later>;
    case "g":
      return <Later>{({ FinishedGame }) => <FinishedGame id={id} />}</Later>;
    case "analysis":
      return <Later>{({ Analysis }) => <Analysis />}</Later>;
    case "games":
      return <Later>{({ MyGames }) => <MyGames />}</Later>;
    case "puzzles":
      return <Later>{({ Puzzles }) => <Puzzles />}</Later>;
    case "learn":
      return <Later>{({ Learn }) => <Learn lesson={id || undefined} />}</Later>;
    case "player":
      return <Later>{({ Profile }) => <Profile id={id} />}</Later>;
    case "host":
      return <Later>{({ HostTools }) => <HostTools />}</Later>;
    default:
      return <Lobby />;
  }
}

export function Routes(): JSX.Element {
  const path = route.value;
  const [, section = "", id = ""] = path.split("/");
  useKeptFocus(path);
  return (
    <div class="screen" key={path}>
      {screenAt(section, id)}
    </div>
  );
}
