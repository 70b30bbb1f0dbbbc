import { signal } from "@preact/signals";
import { Fragment, type ComponentChildren, type JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { tr } from "../text/tr";
import { Settling } from "./settling";
import { Button, IconButton } from "./widgets";

interface DialogProps {
  title: string;
  onClose: () => void;
  /** A question stays in the middle of a phone too, away from the button that has opened it. */
  look?: "wide" | "question";
  children: ComponentChildren;
}

/** It is open for as long as it is drawn. On a phone it is a sheet at the bottom. */
export function Dialog({ title, onClose, look, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = element.current!;
    dialog.showModal();
    // Unless a field has asked for the keys, they start at the title.
    if (document.activeElement?.closest(".dialog-title")) dialog.querySelector("h2")?.focus();
    // Closing gives the focus back to whatever opened it.
    return () => dialog.close();
  }, []);
  const onPointerDown = (event: Event): void => {
    if (event.target === element.current) onClose();
  };
  return (
    <dialog
      ref={element}
      class={look}
      aria-labelledby={heading}
      onClose={onClose}
      onPointerDown={onPointerDown}
    >
      <div class="stack">
        <div class="dialog-title">
          <h2 id={heading} tabIndex={-1}>
            {title}
          </h2>
          <IconButton icon="close" label={tr("Close")} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface OpenDialog {
  id: number;
  content: JSX.Element;
}

const open = signal<OpenDialog[]>([]);
let lastId = 0;

/** Shows a dialog over any that is open, until it calls `close` or the screen changes. */
export function openDialog(content: (close: () => void) => JSX.Element): void {
  const id = ++lastId;
  const close = (): void => {
    open.value = open.value.filter((dialog) => dialog.id !== id);
  };
  open.value = [...open.value, { id, content: content(close) }];
}

export function closeDialogs(): void {
  open.value = [];
}

export function Dialogs(): JSX.Element {
  return (
    <>
      {open.value.map(({ id, content }) => (
        <Fragment key={id}>{content}</Fragment>
      ))}
    </>
  );
}

export interface Question {
  title: string;
  text: string;
  yes: string;
  danger?: boolean;
}

export function askFirst({ title, text, yes, danger }: Question, action: () => void): void {
  openDialog((close) => (
    <Dialog title={title} onClose={close} look="question">
      <p>{text}</p>
      <Settling class="buttons">
        <Button onClick={close}>{tr("Cancel")}</Button>
        <Button
          look={danger ? "danger" : "primary"}
          onClick={() => {
            close();
            action();
          }}
        >
          {yes}
        </Button>
      </Settling>
    </Dialog>
  ));
}
