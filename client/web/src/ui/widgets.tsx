import "./base.css";
import "./widgets.css";

import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

import { Icon, type IconName } from "./icon";
import type { Colour } from "./points";

interface ButtonProps extends JSX.ButtonHTMLAttributes<HTMLButtonElement> {
  look?: "plain" | "primary" | "danger" | "quiet";
}

export function Button({ look = "plain", ...rest }: ButtonProps): JSX.Element {
  return <button type="button" class={`button ${look}`} {...rest} />;
}

/** A button that keeps the keyboard's focus while it can't be used. */
export function Action({ when, onClick, ...rest }: { when: boolean } & ButtonProps): JSX.Element {
  return <Button {...rest} aria-disabled={!when} onClick={when ? onClick : undefined} />;
}

interface IconButtonProps extends JSX.ButtonHTMLAttributes<HTMLButtonElement> {
  icon: IconName;
  label: string;
}

export function IconButton({ icon, label, ...rest }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="button quiet round" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

export interface Option<Id> {
  id: Id;
  name: string;
  disabled?: boolean;
}

interface ChoiceProps<Id> {
  label: string;
  options: readonly Option<Id>[];
  value: Id | null;
  onChange: (id: Id) => void;
  /** One row, unless this says otherwise. */
  columns?: number;
  /** A sentence on what is chosen. It keeps room for two lines, so that nothing below it moves. */
  detail?: ComponentChildren;
}

/** One of a few, all in view. */
export function Choice<Id>({
  label,
  options,
  value,
  onChange,
  columns,
  detail,
}: ChoiceProps<Id>): JSX.Element {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend class="caption">{label}</legend>
      <div style={{ "--columns": columns ?? options.length }}>
        {options.map(({ id, name, disabled }) => (
          <label>
            <input
              type="radio"
              name={group}
              checked={id === value}
              disabled={disabled}
              onChange={() => onChange(id)}
            />
            <span>{name}</span>
          </label>
        ))}
      </div>
      {detail !== undefined && <p class="quiet small">{detail}</p>}
    </fieldset>
  );
}

interface ToggleProps {
  label: string;
  detail?: string;
  value: boolean;
  disabled?: boolean;
  onChange: (on: boolean) => void;
}

export function Toggle({ label, detail, value, disabled, onChange }: ToggleProps): JSX.Element {
  return (
    <label class="toggle">
      <span>
        {label}
        {detail && <span class="quiet small">{detail}</span>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export function Field({
  label,
  ...rest
}: { label: string } & JSX.InputHTMLAttributes<HTMLInputElement>): JSX.Element {
  return (
    <label class="field">
      <span class="caption">{label}</span>
      <input {...rest} />
    </label>
  );
}

export interface SelectProps {
  label: string;
  options: readonly Option<string>[];
  value: string;
  onChange: (id: string) => void;
}

export function Select({ label, options, value, onChange }: SelectProps): JSX.Element {
  return (
    <label class="field grow">
      <span class="caption">{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(({ id, name }) => (
          <option value={id}>{name}</option>
        ))}
      </select>
    </label>
  );
}

interface TabsProps<Id> {
  tabs: readonly (Option<Id> & { hasNews?: boolean; count?: number })[];
  value: Id;
  onChange: (id: Id) => void;
  /** What stands at the end of the tabs' row. */
  beside?: ComponentChildren;
  children: ComponentChildren;
}

/** Its children are what the chosen tab shows. */
export function Tabs<Id>({ tabs, value, onChange, beside, children }: TabsProps<Id>): JSX.Element {
  const name = useId();
  const chosen = tabs.findIndex(({ id }) => id === value);
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    const next = (chosen + step) % tabs.length;
    onChange(tabs[next]!.id);
    document.getElementById(name + next)?.focus();
  };
  return (
    <>
      <div class="tabs">
        <div role="tablist" onKeyDown={onKeyDown}>
          {tabs.map((tab, i) => (
            <button
              type="button"
              role="tab"
              id={name + i}
              class={tab.hasNews ? "news" : ""}
              aria-selected={i === chosen}
              tabIndex={i === chosen ? 0 : -1}
              onClick={() => onChange(tab.id)}
            >
              {tab.name}
              {tab.count ? <span class="count">{tab.count}</span> : null}
            </button>
          ))}
        </div>
        {beside}
      </div>
      <div class="tab-panel" role="tabpanel" aria-labelledby={name + chosen}>
        {children}
      </div>
    </>
  );
}

/** A stone beside a name or a move, or X or O on a board of size 3. */
export function Stone({ colour, size }: { colour?: Colour | null; size?: number }): JSX.Element {
  return <span class={`stone ${colour ?? ""} ${size === 3 && colour ? "square" : ""}`} aria-hidden="true" />;
}
