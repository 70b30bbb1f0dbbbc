import type { ComponentChildren, JSX } from "preact";

interface StatusCardProps {
  title: string;
  text?: string;
  /** Buttons for the ways on. */
  children?: ComponentChildren;
}

/** Stands in the place of a screen that can't be shown. */
export function StatusCard({ title, text, children }: StatusCardProps): JSX.Element {
  return (
    <section class="card panel stack">
      <div class="stack" role="status">
        <h2>{title}</h2>
        {text && <p class="quiet">{text}</p>}
      </div>
      {children && <div class="buttons">{children}</div>}
    </section>
  );
}
