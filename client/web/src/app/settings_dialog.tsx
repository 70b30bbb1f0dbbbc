import type { JSX } from "preact";

import { languages } from "../text/languages";
import { tr } from "../text/tr";
import { Dialog } from "../ui/dialog";
import { prefer, preferences, type Preferences } from "../ui/preferences";
import { Choice, Toggle } from "../ui/widgets";

const ownNames: Record<string, string> = { en: "English", fr: "Français", "zh-CN": "中文" };

export function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { theme, language, sound, moveNumbers, confirmMoves } = preferences.value;
  const system = { id: "" as const, name: tr("System") };
  return (
    <Dialog title={tr("Settings")} onClose={onClose}>
      <Choice<Preferences["theme"]>
        label={tr("Theme")}
        options={[system, { id: "light", name: tr("Light") }, { id: "dark", name: tr("Dark") }]}
        value={theme}
        onChange={(id) => prefer({ theme: id })}
      />
      <Choice
        label={tr("Language")}
        options={[system, ...languages.map((id) => ({ id, name: ownNames[id] ?? id }))]}
        value={language}
        onChange={(id) => prefer({ language: id })}
      />
      <Toggle
        label={tr("Sound")}
        detail={tr("Stones, chat, low time and the result")}
        value={sound}
        onChange={(on) => prefer({ sound: on })}
      />
      <Toggle
        label={tr("Move numbers")}
        detail={tr("Number the stones in the order played")}
        value={moveNumbers}
        onChange={(on) => prefer({ moveNumbers: on })}
      />
      <Toggle
        label={tr("Confirm moves")}
        detail={tr("Place a stone only on a second click")}
        value={confirmMoves}
        onChange={(on) => prefer({ confirmMoves: on })}
      />
    </Dialog>
  );
}
