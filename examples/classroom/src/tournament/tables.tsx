/** A round of a tournament, and its standings. */
import type { Result } from "libuttt/manual";
import { say } from "../language.js";
import { Mark } from "../parts/icons.js";
import { change, tournament } from "./store.js";

export function Round({ round }: { round: number }) {
  const pairings = tournament.value.rounds[round - 1] ?? [];
  const isLast = round === tournament.value.rounds.length;
  return (
    <table class="pairings" style={{ "--lines": pairings.length }}>
      <thead>
        <tr>
          <th>{say("swiss.table")}</th>
          <th class="side">{say("swiss.x")}</th>
          <td />
          <th class="side">{say("swiss.o")}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {pairings.map(({ table, x, o, result }) => {
          // A second press takes a result away again, until later rounds rest on it.
          const choice = (
            outcome: Result,
            text: string,
            label = say("swiss.wins", { player: text }),
          ) => (
            <td>
              <button
                type="button"
                class={outcome}
                aria-pressed={result === outcome}
                aria-label={label}
                title={label}
                onClick={() =>
                  change((swiss) =>
                    swiss.setResult(table, result === outcome && isLast ? "ongoing" : outcome, {
                      round,
                    }),
                  )
                }
              >
                {(outcome === "X" || outcome === "O") && <Mark player={outcome} />}
                {text && <bdi>{text}</bdi>}
              </button>
            </td>
          );
          return o === null ? (
            <tr key={table} class="bye">
              <td />
              <th scope="row">
                <bdi>{x}</bdi>
              </th>
              <td colSpan={3}>{say("swiss.bye")}</td>
            </tr>
          ) : (
            <tr key={table}>
              <th scope="row">{table}</th>
              {choice("X", x)}
              {choice("draw", "", say("swiss.draw"))}
              {choice("O", o)}
              {choice("unplayed", "", say("swiss.unplayed"))}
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
          <th>{say("swiss.tie-break")}</th>
          <th>{say("swiss.won")}</th>
          <th>{say("swiss.drawn")}</th>
          <th>{say("swiss.lost")}</th>
          <th>{say("swiss.byes")}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ rank, name, points, opponentsPoints, wins, draws, losses, byes }) => (
          <tr key={name}>
            <td>{rank}</td>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            <td>
              <b>{score(points)}</b>
            </td>
            <td>{score(opponentsPoints)}</td>
            <td>{wins}</td>
            <td>{draws}</td>
            <td>{losses}</td>
            <td>{byes}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
