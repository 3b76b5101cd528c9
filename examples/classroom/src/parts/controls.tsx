import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Choices } from "../words.js";
import { Icon, type IconName } from "./icons.js";

interface ButtonProps {
  icon?: IconName;
  primary?: boolean;
  off?: boolean;
  /** Without this, the button submits its form. */
  onClick?: () => void;
  children: ComponentChildren;
}

/** A button that is off keeps the focus, which a disabled one would drop. */
export function Button({ icon, primary, off, onClick, children }: ButtonProps) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={primary ? "button primary" : "button"}
      aria-disabled={off}
      onClick={() => off || onClick?.()}
    >
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

interface SelectProps<T> {
  label: ComponentChildren;
  choices: Choices<T>;
  value: T;
  onChange(value: NoInfer<T>): void;
}

export function Select<T extends string | number>({
  label,
  choices,
  value,
  onChange,
}: SelectProps<T>) {
  const id = useId();
  const choose = (index: number) => onChange(choices[index]?.[0] ?? value);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {choices.map(([choice, name]) => (
          <option key={choice} value={choice}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  maxLength?: number;
  /** Without this, the text can only be copied. */
  onInput?(value: string): void;
}

export function TextField({ label, value, maxLength, onInput }: TextFieldProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        autocomplete="off"
        spellcheck={false}
        maxLength={maxLength}
        value={value}
        readOnly={!onInput}
        onInput={(event) => onInput?.(event.currentTarget.value.replace(/[\p{Cc}\p{Cs}]/gu, ""))}
        onFocus={(event) => onInput || event.currentTarget.select()}
      />
    </label>
  );
}

interface DialogProps {
  title: string;
  /** Told once the dialog has gone. */
  onClose(): void;
  /** Returns true if the dialog should close. */
  onSubmit(): boolean;
  /** The button that submits. */
  action: string;
  children: ComponentChildren;
}

export function Dialog({ title, action, onClose, onSubmit, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, and not only removing it, gives the focus back.
    return () => element?.close();
  }, []);
  const submit = (event: Event) => {
    event.preventDefault();
    if (onSubmit()) onClose();
  };
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose}>
      <form onSubmit={submit}>
        <h2 id={heading}>{title}</h2>
        {children}
        <div class="row">
          <Button onClick={onClose}>Close</Button>
          <Button primary>{action}</Button>
        </div>
      </form>
    </dialog>
  );
}
