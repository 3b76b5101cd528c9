import type { Game } from "libuttt/manual";

/** Such as a move's time. */
const FOR_PROGRAMS = /^(\[%[^\]]*\] *)+$/;

/** What the record says of a game's last move, or of its start. */
export function Comments({ game }: { game: Game }) {
  const texts = game.comments().filter((text) => !FOR_PROGRAMS.test(text));
  return (
    <>
      {texts.map((text, index) => (
        <p key={index} class="comment" dir="auto">
          {text}
        </p>
      ))}
    </>
  );
}
