/** At #tournaments. */
import { go } from "../address.js";
import { say } from "../language.js";
import { Banner } from "../parts/banner.js";
import { Coach } from "../parts/coach.js";
import { Button } from "../parts/controls.js";
import { KeptList, when } from "../parts/kept-list.js";
import {
  forgetTournament,
  keepTournament,
  keptTournaments,
  openTournament,
} from "../tournament/store.js";

const NAMES_SHOWN = 3;

function show(id?: string): void {
  openTournament(id);
  go("class");
}

function card({ id, swiss, changed }: ReturnType<typeof keptTournaments>[number]) {
  const { name, players, rounds } = swiss;
  const some = players.slice(0, NAMES_SHOWN).join(" · ");
  return (
    <button type="button" class="card tournament" onClick={() => show(id)}>
      <span>
        <b dir="auto">{name.trim() || some || say("app.class.title")}</b>
        <span>{say("app.class.size", { players: players.length, rounds: rounds.length })}</span>
        <span class="aside">{when(changed)}</span>
      </span>
    </button>
  );
}

export function Tournaments() {
  return (
    <>
      <Banner title={say("app.class.all")}>{say("app.games.where")}</Banner>
      <section class="panel">
        <Coach note={{ tone: "plain", text: say("app.class.advice.pick") }} />
        <div class="row">
          <Button icon="back" primary onClick={() => go("class")}>
            {say("app.back")}
          </Button>
          <Button icon="new" onClick={() => show()}>
            {say("app.class.new")}
          </Button>
        </div>
      </section>
      <section class="sheet">
        <KeptList
          items={keptTournaments()}
          card={card}
          onDelete={(kept) => {
            forgetTournament(kept.id);
            return kept;
          }}
          onRestore={({ id, text, changed }) => keepTournament(id, { text, changed })}
          words={{
            delete: say("app.class.delete"),
            deleted: say("app.class.deleted"),
            restore: say("app.class.bring-back"),
            more: say("app.class.more"),
          }}
        />
      </section>
    </>
  );
}
