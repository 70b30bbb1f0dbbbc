import { tr } from "../../text/tr";
import { Dialog, openDialog } from "../../ui/dialog";
import { Button } from "../../ui/widgets";

function encodings(): [id: string, script: string][] {
  return [
    ["", tr("Automatic")],
    ["UTF-8", ""],
    ["UTF-16LE", ""],
    ["UTF-16BE", ""],
    ["GB18030", tr("Simplified Chinese")],
    ["Big5", tr("Traditional Chinese")],
    ["Shift_JIS", tr("Japanese")],
    ["EUC-JP", tr("Japanese")],
    ["EUC-KR", tr("Korean")],
    ["Windows-874", tr("Thai")],
    ["Windows-1251", tr("Cyrillic")],
    ["KOI8-R", tr("Cyrillic")],
    ["Windows-1250", tr("Central European")],
    ["ISO-8859-2", tr("Central European")],
    ["Windows-1252", tr("Western European")],
    ["Windows-1257", tr("Baltic")],
    ["Windows-1254", tr("Turkish")],
    ["Windows-1258", tr("Vietnamese")],
  ];
}

/** No encoding leaves the choice to the reader. */
export function askForEncoding(current: string | undefined, onChoice: (encoding?: string) => void): void {
  openDialog((close) => (
    <Dialog title={tr("Reopen as")} onClose={close}>
      <p class="quiet">{tr("If names or comments look wrong, pick the encoding that the file is in.")}</p>
      <div class="picks encodings">
        {encodings().map(([id, script]) => (
          <Button
            aria-current={id === (current ?? "")}
            onClick={() => {
              close();
              onChoice(id || undefined);
            }}
          >
            {script || id} {script && id && <span class="small">{id}</span>}
          </Button>
        ))}
      </div>
    </Dialog>
  ));
}
