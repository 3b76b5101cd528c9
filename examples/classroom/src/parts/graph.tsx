import type { coach } from "libuttt/manual";

const WIDTH = 400;
const HEIGHT = 90;
const INSET = 8;
const DOT_SIZES: Partial<Record<coach.Grade, number>> = {
  inaccuracy: 2.5,
  mistake: 4,
  blunder: 5.5,
};

interface Props {
  verdicts: coach.Verdict[];
  /** The move that is shown, from 1. */
  number: number;
  onChange(number: number): void;
}

/** Who was ahead after each move, with a slider laid over it to pick one. */
export function Graph({ verdicts, number, onChange }: Props) {
  const x = (ply: number) => INSET + ((WIDTH - 2 * INSET) * ply) / verdicts.length;
  const y = (score: number) => INSET + (HEIGHT - 2 * INSET) * (1 - score);
  const scores = [verdicts[0]?.bestXScore ?? 0.5, ...verdicts.map(({ xScore }) => xScore)];
  const curve = scores.map((score, ply) => `${x(ply)},${y(score)}`).join(" ");
  const area = `${x(0)},${y(0.5)} ${curve} ${x(verdicts.length)},${y(0.5)}`;

  // A viewport of its own cuts the other player's half off.
  const half = (player: string, top: number) => (
    <svg
      y={top}
      width={WIDTH}
      height={HEIGHT / 2}
      viewBox={`0 ${top} ${WIDTH} ${HEIGHT / 2}`}
      aria-hidden="true"
    >
      <polygon class={player} points={area} />
    </svg>
  );

  return (
    <div class="graph">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label="A graph of who was ahead">
        {half("X", 0)}
        {half("O", HEIGHT / 2)}
        <path class="level" d={`M0 ${y(0.5)}H${WIDTH}`} />
        <path class="cursor" d={`M${x(number)} 0V${HEIGHT}`} />
        <polyline points={curve} />
        {verdicts.map(({ number, grade, xScore }) => (
          <circle key={number} cx={x(number)} cy={y(xScore)} r={DOT_SIZES[grade] ?? 0} />
        ))}
        <text x={INSET} y={20}>
          X ahead
        </text>
        <text x={INSET} y={HEIGHT - 10}>
          O ahead
        </text>
      </svg>
      <input
        type="range"
        aria-label="Move"
        aria-valuetext={`Move ${number} of ${verdicts.length}`}
        min={0}
        max={verdicts.length}
        value={number}
        onInput={({ currentTarget: slider }) => {
          slider.valueAsNumber = Math.max(1, slider.valueAsNumber);
          onChange(slider.valueAsNumber);
        }}
      />
    </div>
  );
}
