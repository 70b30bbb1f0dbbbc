import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import { session } from "../../app/session";
import { ownData } from "../../session/own_data";
import { tr } from "../../text/tr";
import { saveFile } from "../../ui/save_file";
import type { AccountFormProps } from "./account_forms";
import { Form } from "./form";

const fileName = "gomoku-data.json";

export function OwnDataForm({ onDone, ...rest }: AccountFormProps): JSX.Element {
  const [length, setLength] = useState(0);
  const [wanted] = useState(() => new AbortController());
  useEffect(() => () => wanted.abort(), []);
  const send = async (): Promise<void> => {
    saveFile(fileName, await ownData(session, wanted.signal, setLength).finally(() => setLength(0)));
    onDone(tr("Saved as {0}", fileName));
  };
  return (
    <Form
      {...rest}
      intro={tr("All that this server keeps about you is saved in one file, {0}.", fileName)}
      fields={[]}
      action={tr("Download")}
      request="export_data"
      send={send}
    >
      {length > 0 && <p class="quiet small">{tr("{0} kB so far…", Math.ceil(length / 1000))}</p>}
    </Form>
  );
}
