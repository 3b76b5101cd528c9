/** Resigning, and offering a draw. */
import { Player } from "libuttt/manual";
import { useState } from "preact/hooks";
import { type Closable, Dialog } from "../dialogs/dialog.js";
import { say } from "../language.js";
import { Button } from "../parts/controls.js";
import { Select } from "../parts/fields.js";
import { choicesOf, PERSON } from "../words.js";
import { sitting } from "./current.js";
import { holderOf } from "./names.js";
import { decide, isAtLastMove, levels, offerDraw, played, setup } from "./session.js";

function nameOf(player: Player): string {
  return holderOf(played.value, player, setup.value);
}

/** The people in the game, with the one who is to move first. */
function people(): Player[] {
  const inTurn = played.value.turn === "X" ? Player : [...Player].reverse();
  return inTurn.filter((player) => levels.value[player] === PERSON);
}

function ResignDialog({ player, onClose }: Closable & { player: Player }) {
  const [loser, setLoser] = useState(player);
  const resign = () => {
    decide((match, when) => match.resign(loser, when));
    return true;
  };
  const title = say("app.play.resign");
  return (
    <Dialog title={title} action={title} onSubmit={resign} onClose={onClose}>
      <Select
        label={say("app.play.who-resigns")}
        choices={choicesOf(people(), nameOf)}
        value={loser}
        onChange={setLoser}
      />
      <p class="aside">{say("app.play.resign-advice")}</p>
    </Dialog>
  );
}

/** The question that a standing offer puts to the other player. */
export function offerText(): string | null {
  const { drawOffer } = sitting.value.match;
  if (!drawOffer) return null;
  const [name, other] = [nameOf(drawOffer), nameOf(drawOffer === "X" ? "O" : "X")];
  return say("app.play.offered", { name, other });
}

export function Deciding() {
  const [isResigning, setResigning] = useState(false);
  const [person] = people();
  const { drawOffer } = sitting.value.match;
  const { isOver, lastMove } = played.value;
  if (!person || isOver || lastMove === null || !isAtLastMove.value) return null;

  const other = drawOffer === "X" ? "O" : "X";
  return drawOffer ? (
    <div class="row">
      <Button icon="next" onClick={() => decide((match, when) => match.declineDraw(other, when))}>
        {say("app.play.decline")}
      </Button>
      <Button icon="good" onClick={() => decide((match, when) => match.acceptDraw(other, when))}>
        {say("app.play.accept")}
      </Button>
    </div>
  ) : (
    <div class="row">
      <Button icon="level" onClick={() => offerDraw(person)}>
        {say("app.play.offer")}
      </Button>
      <Button icon="flag" onClick={() => setResigning(true)}>
        {say("app.play.resign")}
      </Button>
      {isResigning && <ResignDialog player={person} onClose={() => setResigning(false)} />}
    </div>
  );
}
