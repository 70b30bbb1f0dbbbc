import type { JSX } from "preact";

import { session } from "../../app/session";
import type { Rules } from "../../session/protocol";
import { rulesWording } from "../../text/game_wording";
import { tr } from "../../text/tr";
import { Choice } from "../../ui/widgets";

interface RulesChoiceProps {
  value: Rules;
  onChange: (rules: Rules) => void;
  /** A second line under each name. */
  noteOn?: (rules: string) => string;
}

export function RulesChoice({ value, onChange, noteOn }: RulesChoiceProps): JSX.Element {
  const options = (session.welcome.value?.rules ?? []).map((id) => ({
    id: id as Rules,
    name: rulesWording(id).name + (noteOn ? `\n${noteOn(id)}` : ""),
  }));
  return (
    <div class="rules-choice">
      <Choice label={tr("Rules")} options={options} columns={3} value={value} onChange={onChange} />
    </div>
  );
}
