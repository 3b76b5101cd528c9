import { useState } from "preact/hooks";
import { linkTo } from "../address.js";
import { say } from "../language.js";
import { TextField } from "../parts/fields.js";
import { type Closable, Dialog } from "./dialog.js";

interface Props extends Closable {
  title: string;
  /** The address to hand out. */
  place: string;
  code?: string;
  advice: string;
}

export function ShareDialog({ title, place, code, advice, onClose }: Props) {
  const link = linkTo(place);
  const [outcome, setOutcome] = useState("");

  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      setOutcome(say("app.share.copied"));
    } catch {
      setOutcome(say("app.share.not-copied"));
    }
  };
  const submit = () => {
    copy();
    return false;
  };

  return (
    <Dialog title={title} action={say("app.share.copy")} onSubmit={submit} onClose={onClose}>
      <TextField label={say("app.share.link")} value={link} />
      {code && <TextField label={say("app.share.code")} value={code} />}
      <p class="aside">{advice}</p>
      <p role="status">{outcome}</p>
    </Dialog>
  );
}
