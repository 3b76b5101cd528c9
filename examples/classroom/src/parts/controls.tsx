/** Things to press. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { readFile } from "../files.js";
import type { Choices } from "../words.js";
import { Icon, type IconName } from "./icons.js";

interface ButtonProps {
  icon?: IconName;
  primary?: boolean;
  off?: boolean;
  /** Whether quick presses all count. Otherwise a double click is one press. */
  repeats?: boolean;
  /** Without this, the button submits its form. */
  onClick?: () => void;
  children: ComponentChildren;
}

/** Keep the second half of a double click from whatever the first half has put under the pointer. */
export function ignoreDoubleClicks(): void {
  let firstRepeats = false;
  const guard = (event: MouseEvent) => {
    const target = event.target as Element;
    const repeats = target.closest("[data-repeats], input, label") !== null;
    if (event.detail <= 1) firstRepeats = repeats;
    if (event.detail <= 1 || (firstRepeats && repeats)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", guard, { capture: true });
}

/** A button that is off keeps the focus, which a disabled one would drop. */
export function Button({ icon, primary, off, repeats, onClick, children }: ButtonProps) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={primary ? "button primary" : "button"}
      aria-disabled={off}
      data-repeats={repeats}
      onClick={() => off || onClick?.()}
    >
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

interface LinkProps extends Pick<ButtonProps, "onClick" | "children"> {
  /** For one that appears in place of what had the focus. */
  takesFocus?: boolean;
}

export function Link({ takesFocus, onClick, children }: LinkProps) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) button.current?.focus();
  }, []);
  return (
    <button ref={button} type="button" class="link" onClick={onClick}>
      {children}
    </button>
  );
}

interface FileButtonProps {
  /** Gets the file's bytes, or a sentence that says why it could not be read. */
  onRead(bytes: ArrayBuffer | string): void;
  children: ComponentChildren;
}

/** The browser's own button would not be in the app's language. */
export function FileButton({ onRead, children }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const choose = async (chooser: HTMLInputElement) => {
    const file = chooser.files?.[0];
    if (file) onRead(await readFile(file));
    // So that the same file can be chosen again once it is mended.
    chooser.value = "";
  };
  return (
    <>
      <Button icon="open" onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input ref={input} type="file" hidden onChange={(event) => choose(event.currentTarget)} />
    </>
  );
}

interface SwitchProps<T> {
  label: string;
  choices: Choices<T>;
  value: T;
  onChange(value: NoInfer<T>): void;
}

/** A few choices, side by side. */
export function Switch<T extends string>({ label, choices, value, onChange }: SwitchProps<T>) {
  return (
    <fieldset class="switch" aria-label={label}>
      {choices.map(([choice, name]) => (
        <button
          key={choice}
          type="button"
          aria-pressed={choice === value}
          onClick={() => onChange(choice)}
        >
          {name()}
        </button>
      ))}
    </fieldset>
  );
}
