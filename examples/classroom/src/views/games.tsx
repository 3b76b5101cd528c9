import { useState } from "preact/hooks";
import { go } from "../address.js";
import { language, say } from "../language.js";
import { Banner } from "../parts/banner.js";
import { Coach } from "../parts/coach.js";
import { Button, Link } from "../parts/controls.js";
import { GameCard } from "../parts/game-card.js";
import { Icon } from "../parts/icons.js";
import { discard, showGame } from "../play/current.js";
import { keepGame, keptGames, type Listed, unpack } from "../play/shelf.js";
import { revision } from "../storage.js";

const GAMES_AT_ONCE = 40;

function when(time: number): string {
  // Intl refuses a private code, and English leaves the order of day and month to the device.
  const locale = /^(en$|x-)/.test(language.value.code) ? undefined : language.value.code;
  return new Date(time).toLocaleString(locale, { dateStyle: "short", timeStyle: "short" });
}

function Entry({ kept, onDelete }: { kept: Listed; onDelete(): void }) {
  const sitting = unpack(kept);
  if (!sitting) return null;
  return (
    <li>
      <GameCard
        game={sitting.match.game}
        setup={sitting.setup}
        detail={when(kept.changed)}
        onOpen={() => go(`play/${kept.id}`)}
      />
      <button type="button" class="round" aria-label={say("app.games.delete")} onClick={onDelete}>
        <Icon name="delete" />
      </button>
    </li>
  );
}

export function Games() {
  /** Each leaves a way back in its own place on the list. */
  const [deleted, setDeleted] = useState<Listed[]>([]);
  const [listed, setListed] = useState(GAMES_AT_ONCE);
  revision.value;
  const kept = keptGames().filter(({ isBlank }) => !isBlank);
  const gone = deleted.filter(({ id }) => !kept.some((other) => other.id === id));
  const all = [...kept, ...gone].sort((one, other) => other.changed - one.changed);
  const remove = (game: Listed) =>
    setDeleted([...gone, { ...game, ...discard(game.id), changed: game.changed }]);
  const restore = ({ id, ...game }: Listed) => keepGame(id, game);

  return (
    <>
      <Banner title={say("app.games.title")}>{say("app.games.where")}</Banner>
      <section class="panel">
        <Coach
          note={{ tone: "plain", text: say(all.length ? "app.games.advice" : "app.games.none") }}
        />
        <Button icon="back" primary onClick={showGame}>
          {say("app.back-to-game")}
        </Button>
      </section>
      <section class="sheet">
        <ol class="cards">
          {all.slice(0, listed).map((game) =>
            gone.includes(game) ? (
              <li key={game.id} class="absent">
                <p role="status">{say("app.games.deleted")}</p>
                <Link takesFocus onClick={() => restore(game)}>
                  {say("app.games.restore")}
                </Link>
              </li>
            ) : (
              <Entry key={game.id} kept={game} onDelete={() => remove(game)} />
            ),
          )}
        </ol>
        {all.length > listed && (
          <Link onClick={() => setListed(listed + GAMES_AT_ONCE)}>{say("app.games.more")}</Link>
        )}
      </section>
    </>
  );
}
