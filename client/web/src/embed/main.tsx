// A board against the computer for another site's frame. It never connects, and keeps nothing.
import "../ui/widgets";
import "./embed.css";

import { render } from "preact";

import { language, speak } from "../text/tr";
import { EmbeddedGame } from "./embedded_game";
import { readOptions } from "./options";

const query = new URLSearchParams(location.search);
const root = document.documentElement;

function followTheme(): void {
  const asked = query.get("theme");
  const light = matchMedia("(prefers-color-scheme: light)");
  light.onchange = followTheme;
  root.dataset.theme = asked === "light" || asked === "dark" ? asked : light.matches ? "light" : "dark";
}

followTheme();
void speak([query.get("lang") ?? "", ...navigator.languages]).then(() => {
  root.lang = language();
  const options = readOptions(query);
  render(
    <main class="embed">
      <h1 class="unseen">Gomoku</h1>
      {typeof options === "string" ? (
        <p class="notice" role="alert">
          {options}
        </p>
      ) : (
        <EmbeddedGame {...options} />
      )}
    </main>,
    document.body,
  );
});
