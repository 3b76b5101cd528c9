import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../language.js";
import { Button } from "../parts/controls.js";

export interface Closable {
  /** Told once the dialog has gone. */
  onClose(): void;
}

interface Props extends Closable {
  title: string;
  /** Returns true if the dialog should close. */
  onSubmit(): boolean;
  /** The button that submits. */
  action: string;
  children: ComponentChildren;
}

export function Dialog({ title, action, onClose, onSubmit, children }: Props) {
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
        <div class="row actions">
          <Button onClick={onClose}>{say("app.close")}</Button>
          <Button primary>{action}</Button>
        </div>
      </form>
    </dialog>
  );
}
