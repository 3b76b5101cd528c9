import { go } from "../address.js";
import { say } from "../language.js";
import { Banner } from "../parts/banner.js";
import { Coach } from "../parts/coach.js";
import { Button } from "../parts/controls.js";
import { GameCard } from "../parts/game-card.js";
import { KeptList, when } from "../parts/kept-list.js";
import { discard, showGame } from "../play/current.js";
import { keepGame, keptGames, type Listed, unpack } from "../play/shelf.js";
import { revision } from "../storage.js";

function card(kept: Listed) {
  const sitting = unpack(kept);
  return (
    sitting && (
      <GameCard
        game={sitting.match.game}
        setup={sitting.setup}
        detail={when(kept.changed)}
        onOpen={() => go(`play/${kept.id}`)}
      />
    )
  );
}

export function Games() {
  revision.value;
  const kept = keptGames().filter(({ isBlank }) => !isBlank);

  return (
    <>
      <Banner title={say("app.games.title")}>{say("app.games.where")}</Banner>
      <section class="panel">
        <Coach
          note={{ tone: "plain", text: say(kept.length ? "app.games.advice" : "app.games.none") }}
        />
        <div class="row">
          <Button icon="back" primary onClick={showGame}>
            {say("app.back-to-game")}
          </Button>
          <Button icon="review" onClick={() => go("progress")}>
            {say("report.title")}
          </Button>
        </div>
      </section>
      <section class="sheet">
        <KeptList
          items={kept}
          card={card}
          onDelete={(game) => ({ ...game, ...discard(game.id), changed: game.changed })}
          onRestore={({ id, ...game }) => keepGame(id, game)}
          words={{
            delete: say("app.games.delete"),
            deleted: say("app.games.deleted"),
            restore: say("app.games.restore"),
            more: say("app.games.more"),
          }}
        />
      </section>
    </>
  );
}
