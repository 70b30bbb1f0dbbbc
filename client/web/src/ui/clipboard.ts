/** The clipboard's own API needs a secure context, which a link to a friend's machine is not. */
export function copyText(text: string): boolean {
  const onCopy = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  // Safari copies only when something is selected.
  const selection = getSelection();
  selection?.selectAllChildren(document.querySelector("dialog[open]") ?? document.body);
  document.addEventListener("copy", onCopy);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", onCopy);
  selection?.removeAllRanges();
  return copied;
}
