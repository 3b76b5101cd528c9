/** Things to fill in. */
import type { Ref } from "preact";
import { useId } from "preact/hooks";
import { numberIn } from "../address.js";
import type { Choices } from "../words.js";

interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: NoInfer<T>): void;
}

/** The largest number of a puzzle or a worksheet. */
export const LAST_SEED = 999_999_999;

/** The library takes no control codes, and no halves of a character. */
function clean(text: string): string {
  return text.replace(/(?![\t\n])[\p{Cc}\p{Cs}]/gu, "");
}

export function Select<T extends string | number>(props: FieldProps<T> & { choices: Choices<T> }) {
  const { label, choices, value, onChange } = props;
  const id = useId();
  const choose = (index: number) => onChange(choices[index]?.[0] ?? value);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {choices.map(([choice, name]) => (
          <option key={choice} value={choice}>
            {name()}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Without `onChange`, the text can only be copied. */
export function TextField(props: Partial<FieldProps<string>> & { maxLength?: number }) {
  const { label, value, maxLength, onChange } = props;
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        maxLength={maxLength}
        value={value}
        readOnly={!onChange}
        onInput={(event) => onChange?.(clean(event.currentTarget.value))}
        onFocus={(event) => onChange || event.currentTarget.select()}
      />
    </label>
  );
}

export function TextArea(props: FieldProps<string> & { area?: Ref<HTMLTextAreaElement> }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <textarea
        id={id}
        ref={props.area}
        rows={4}
        spellcheck={false}
        value={props.value}
        onInput={(event) => props.onChange(clean(event.currentTarget.value))}
      />
    </div>
  );
}

export function SeedField({ label, value, onChange }: FieldProps<number>) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        min={0}
        max={LAST_SEED}
        value={value}
        onChange={({ currentTarget: input }) => {
          const seed = numberIn(input.value, LAST_SEED, 0) ?? value;
          input.valueAsNumber = seed;
          onChange(seed);
        }}
      />
    </label>
  );
}
