import { useState } from "preact/hooks";
import { go } from "../address.js";
import { language, say } from "../language.js";
import { Banner } from "../parts/banner.js";
import { Coach } from "../parts/coach.js";
import { Button, Link } from "../parts/controls.js";
import { GameCard } from "../parts/game-card.js";
import { Icon } from "../parts/icons.js";
import { discard, showGame } from "../play/current.js";
import { gameAhead } from "../play/session.js";
import { type Kept, keepGame, keptGames, unpack } from "../play/shelf.js";
import { revision } from "../storage.js";

const GAMES_AT_ONCE = 40;

function when(time: number): string {
  // Intl refuses a private code, and English leaves the order of day and month to the device.
  const locale = /^(en$|x-)/.test(language.value.code) ? undefined : language.value.code;
  return new Date(time).toLocaleString(locale, { dateStyle: "short", timeStyle: "short" });
}

export function Games() {
  const [deleted, setDeleted] = useState<(Kept & { id: string })[]>([]);
  const [listed, setListed] = useState(GAMES_AT_ONCE);
  revision.value;
  const all = keptGames().filter((kept) => !kept.isBlank);
  const games = all.slice(0, listed).flatMap((kept) => {
    const opened = unpack(kept);
    return opened ? [{ kept, ...opened }] : [];
  });
  const [latest, ...earlier] = deleted;
  const usualText = games.length > 0 ? say("app.games.advice") : say("app.games.none");

  return (
    <>
      <Banner title={say("app.games.title")}>{say("app.games.where")}</Banner>
      <section class="panel">
        <Coach note={{ tone: "plain", text: latest ? say("app.games.deleted") : usualText }}>
          {latest && (
            <Link
              onClick={() => {
                const { id, ...kept } = latest;
                keepGame(id, kept);
                setDeleted(earlier);
              }}
            >
              {say("app.games.restore")}
            </Link>
          )}
        </Coach>
        <Button icon="back" primary onClick={showGame}>
          {say("app.back-to-game")}
        </Button>
      </section>
      <section class="sheet">
        <ol class="cards">
          {games.map(({ kept, tree, setup }) => (
            <li key={kept.id}>
              <GameCard
                game={gameAhead(tree)}
                setup={setup}
                detail={when(kept.changed)}
                onOpen={() => go(`play/${kept.id}`)}
              />
              <button
                type="button"
                class="round"
                aria-label={say("app.games.delete")}
                onClick={() => {
                  discard(kept.id);
                  setDeleted([kept, ...deleted]);
                }}
              >
                <Icon name="delete" />
              </button>
            </li>
          ))}
        </ol>
        {all.length > listed && (
          <Link onClick={() => setListed(listed + GAMES_AT_ONCE)}>{say("app.games.more")}</Link>
        )}
      </section>
    </>
  );
}
