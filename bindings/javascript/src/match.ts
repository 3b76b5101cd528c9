import { check } from "./calls.js";
import { only, playerNumber, wrongType } from "./convert.js";
import { Game, type GameOptions, gameOf, handleOf } from "./game.js";
import { Player } from "./generated/enums.js";
import { Language, type LanguageLike, languageAt, languagePointer } from "./language.js";
import { main } from "./library.js";
import type { Pointer } from "./memory.js";
import { type MoveLike, moveNumber } from "./move.js";
import { type ReadOptions, readOnly, type Single, type Text } from "./reading.js";
import { Tags } from "./tags.js";

/** How a match starts. */
export interface MatchOptions extends GameOptions {
  /** Each player's seconds. By default null, for no clocks. */
  time?: number | null;
  /** The seconds that a move adds. The first move is free: it takes none and gains none. */
  increment?: number;
}

/** When something happens. */
export interface When {
  /** In seconds from any origin. By default `Date.now() / 1000`. */
  now?: number;
}

const LONGEST_CONTROL = 1e9;
const FURTHEST_NOW = 1e12;
const MICROSECOND = 1e-6;

const finalizer = new FinalizationRegistry<Pointer>((match) => main.c.uttt_match_free(match));

function seconds(name: string, value: number, least: number, most: number): number {
  if (typeof value !== "number") throw wrongType(name, "a number of seconds", value);
  if (value >= least && value <= most) return value;
  throw new RangeError(`${name} must be from ${least} to ${most} seconds, not ${value}`);
}

function moment(when: When): number {
  const { now = Date.now() / 1000 } = only(when, "now");
  return seconds("now", now, -FURTHEST_NOW, FURTHEST_NOW);
}

function newMatch(game: Game, time: number | null = null, increment = 0): Pointer {
  seconds("increment", increment, 0, LONGEST_CONTROL);
  if (time === null && increment) throw new RangeError("an increment needs a time too");
  const allowed = time === null ? 0 : seconds("time", time, MICROSECOND, LONGEST_CONTROL);
  return main.call.uttt_match_new(handleOf(game).pointer, allowed, increment);
}

/** A C match, on its way to the constructor. */
class Made {
  constructor(readonly pointer: Pointer) {}
}

const MATCH: Single<Match> = {
  read: (match, _, ...values) => main.c.uttt_match_read(match, ...values),
  free: (match) => main.c.uttt_match_free(match),
  longest: 8 * 2 ** 20,
  from: (game) => newMatch(gameOf(game)),
  wrap: (pointer) => new Match(new Made(pointer) as MatchOptions),
};

/**
 * A game between two players, with turns, clocks, offers and a result that stays decided.
 *
 * Every call that takes `now` first checks whether the player to move has run out of time. Apart
 * from that, a call that is refused changes nothing. After the end, each refuses with
 * `IllegalMoveError`. There is nothing to free.
 */
export class Match {
  readonly #pointer: Pointer;

  constructor(options: MatchOptions = {}) {
    if (options instanceof Made) {
      this.#pointer = options.pointer;
    } else {
      const names = ["rules", "first", "language", "time", "increment"] as const;
      const { time, increment, ...start } = only(options, ...names);
      this.#pointer = newMatch(new Game(start), time, increment);
    }
    finalizer.register(this, this.#pointer);
  }

  /** Go on from a copy of a game. If it has moves, the clock starts at the first `now`. */
  static fromGame(game: Game, options: Pick<MatchOptions, "time" | "increment"> = {}): Match {
    const { time, increment } = only(options, "time", "increment");
    return MATCH.wrap(newMatch(game, time, increment));
  }

  /** Restore what `dumps` wrote, or throw `ParseError`. A plain game has no clocks. */
  static loads(text: Text, options: Pick<ReadOptions, "language" | "onWarning"> = {}): Match {
    return readOnly(MATCH, text, only(options, "language", "onWarning"));
  }

  /** Write a record that restores all of the match. `loads` reads it as a plain game. */
  dumps(): string {
    return main.call.uttt_match_write(this.#pointer);
  }

  /** The record, so that `JSON.stringify` keeps the whole match. */
  toJSON(): string {
    return this.dumps();
  }

  /** A copy of the game, with its result, its termination and each move's time. */
  get game(): Game {
    return gameOf(main.c.uttt_game_copy(this.#game));
  }

  /** The game's tags: `tags.set("X", "Zoë")`. */
  get tags(): Tags {
    const match = this; // which the view keeps alive
    return new Tags(
      {
        get pointer() {
          return match.#pointer;
        },
      },
      "match",
    );
  }

  /** The language of its game and its refusals. */
  get language(): LanguageLike {
    return languageAt(main.c.uttt_game_language(this.#game));
  }

  set language(language: LanguageLike) {
    main.c.uttt_match_set_language(this.#pointer, languagePointer(language));
  }

  /** The seconds that each player starts with; null if there are no clocks. */
  get time(): number | null {
    return main.c.uttt_match_time(this.#pointer) || null;
  }

  /** The seconds that a move adds to its player's clock. */
  get increment(): number {
    return main.c.uttt_match_increment(this.#pointer);
  }

  /** The player whose clock is running, if one's is. */
  get runningClock(): Player | null {
    return Player[main.c.uttt_match_running_clock(this.#pointer) - 1] ?? null;
  }

  /** Whether the match is paused. */
  get isPaused(): boolean {
    return main.c.uttt_match_is_paused(this.#pointer) === 1;
  }

  /** The player whose offer of a draw stands, if one does. */
  get drawOffer(): Player | null {
    return Player[main.c.uttt_match_draw_offer(this.#pointer) - 1] ?? null;
  }

  /** Let time pass. A player whose clock reaches 0 loses. */
  update(when: When = {}): void {
    check(main.c.uttt_match_update(this.#pointer, moment(when)));
  }

  /** Get a player's seconds; null if there are no clocks. */
  timeLeft(player: Player, when: When = {}): number | null {
    const side = playerNumber(player);
    const left = check(main.c.uttt_match_time_left(this.#pointer, side, moment(when)));
    return Number.isFinite(left) ? left : null;
  }

  /** Play a player's move, or throw `IllegalMoveError`. It declines the opponent's offer. */
  play(player: Player, move: MoveLike, when: When = {}): void {
    const [side, square] = [playerNumber(player), this.#square(move)];
    const error = main.c.uttt_match_play(this.#pointer, side, square, moment(when));
    if (error) throw main.errorOf(error, this.explain(player, square) || undefined);
  }

  /** Say why `play` would refuse a move, in words for a child. Empty if it would not. */
  explain(player: Player, move: MoveLike): string {
    return main.call.uttt_match_explain(this.#pointer, playerNumber(player), this.#square(move));
  }

  /** Give the match up. Either player may do so at any time, also during a pause. */
  resign(player: Player, when: When = {}): void {
    this.#check(main.c.uttt_match_resign(this.#pointer, playerNumber(player), moment(when)));
  }

  /** As the referee, make a player lose, as when they have left. */
  forfeit(player: Player, when: When = {}): void {
    this.#check(main.c.uttt_match_forfeit(this.#pointer, playerNumber(player), moment(when)));
  }

  /** Offer a draw, until the opponent answers or moves. Two offers are an agreement. */
  offerDraw(player: Player, when: When = {}): void {
    this.#check(main.c.uttt_match_offer_draw(this.#pointer, playerNumber(player), moment(when)));
  }

  /** Accept the opponent's offer. Throws `RangeError` if there is none. */
  acceptDraw(player: Player, when: When = {}): void {
    this.#check(main.c.uttt_match_accept_draw(this.#pointer, playerNumber(player), moment(when)));
  }

  /** Decline the opponent's offer. Throws `RangeError` if there is none. */
  declineDraw(player: Player, when: When = {}): void {
    this.#check(main.c.uttt_match_decline_draw(this.#pointer, playerNumber(player), moment(when)));
  }

  /** Stop the clocks. No move can be made until `resume`. */
  pause(when: When = {}): void {
    this.#check(main.c.uttt_match_pause(this.#pointer, moment(when)));
  }

  /** Go on after a pause. */
  resume(when: When = {}): void {
    this.#check(main.c.uttt_match_resume(this.#pointer, moment(when)));
  }

  get #game(): Pointer {
    return main.c.uttt_match_game(this.#pointer);
  }

  #square(move: MoveLike): number {
    if (typeof move !== "string") return moveNumber(move);
    return main.call.uttt_game_read_move(this.#game, move);
  }

  #check(error: number): void {
    if (!error) return;
    const reason = main.reasonOf(error);
    const { game, language } = this;
    const say = () => Language.from(language).say(`error.${reason}`);
    throw main.errorOf(error, reason === "game-over" ? game.explain(0) : say());
  }

  /** @internal Keeps Vue from making a proxy, which would lack the private members. */
  get [Symbol.toStringTag](): string {
    return "Match";
  }
}
