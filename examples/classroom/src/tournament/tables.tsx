/** The three sheets of a tournament. */
import type { Result } from "libuttt/manual";
import { say } from "../language.js";
import { Mark } from "../parts/icons.js";
import { change, tournament } from "./store.js";

export function Players() {
  const { players, standings } = tournament.value;
  const absent = standings.filter((line) => !line.isPresent).map((line) => line.name);
  return (
    <ul class="players">
      {players.map((name) => (
        <li key={name}>
          <label>
            <input
              type="checkbox"
              checked={!absent.includes(name)}
              onChange={({ currentTarget: box }) =>
                change((swiss) => swiss.setPresent(name, box.checked))
              }
            />
            <bdi>{name}</bdi>
          </label>
        </li>
      ))}
    </ul>
  );
}

export function Round({ round }: { round: number }) {
  const pairings = tournament.value.rounds[round - 1] ?? [];
  return (
    <table class="pairings" style={{ "--lines": pairings.length }}>
      <thead>
        <tr>
          <th>{say("swiss.table")}</th>
          <th>{say("swiss.x")}</th>
          <td />
          <th>{say("swiss.o")}</th>
        </tr>
      </thead>
      <tbody>
        {pairings.map(({ table, x, o, result }) => {
          // A second press takes the result away again.
          const choice = (outcome: Result, text: string) => (
            <td>
              <button
                type="button"
                class={outcome}
                aria-pressed={result === outcome}
                aria-label={outcome === "draw" ? text : say("swiss.wins", { player: text })}
                onClick={() =>
                  change((swiss) =>
                    swiss.setResult(table, result === outcome ? "ongoing" : outcome, { round }),
                  )
                }
              >
                {(outcome === "X" || outcome === "O") && <Mark player={outcome} />}
                <bdi>{text}</bdi>
              </button>
            </td>
          );
          return o === null ? (
            <tr key={table} class="bye">
              <td />
              <th scope="row">
                <bdi>{x}</bdi>
              </th>
              <td colSpan={2}>{say("swiss.bye")}</td>
            </tr>
          ) : (
            <tr key={table}>
              <th scope="row">{table}</th>
              {choice("X", x)}
              {choice("draw", say("swiss.draw"))}
              {choice("O", o)}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** With a half written as one, which needs no decimal mark. */
function score(points: number): string {
  return points % 1 === 0 ? String(points) : `${Math.floor(points) || ""}½`;
}

export function Standings() {
  const { standings } = tournament.value;
  return (
    <table class="standings" style={{ "--lines": standings.length }}>
      <thead>
        <tr>
          <th>{say("swiss.place")}</th>
          <th>{say("page.name")}</th>
          <th>{say("swiss.points")}</th>
          <th>{say("swiss.won")}</th>
          <th>{say("swiss.drawn")}</th>
          <th>{say("swiss.lost")}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ rank, name, points, wins, draws, losses }) => (
          <tr key={name}>
            <td>{rank}</td>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            <td>
              <b>{score(points)}</b>
            </td>
            <td>{wins}</td>
            <td>{draws}</td>
            <td>{losses}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
