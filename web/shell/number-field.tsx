import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface NumberFieldProps {
  label: string;
  value: number;
  min: number;
  max: number;
  /** On Enter, an arrow or leaving the box, with a whole number from `min` to `max`. */
  onChange(value: number): void;
}

export function NumberField({ label, value, min, max, onChange }: NumberFieldProps): JSX.Element {
  const clamp = (number: number): number => Math.max(min, Math.min(max, Math.round(number)));
  // From the first key until Enter, the text is the user's, whatever happens to `value`.
  const [typed, setTyped] = useState<string>();
  // Before that, a number that changes under the caret is selected, so that typing replaces it.
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (typed === undefined && input.current === document.activeElement) input.current?.select();
  }, [value]);
  return (
    <label class="number">
      {label}
      <input
        ref={input}
        type="number"
        min={min}
        max={max}
        value={typed ?? clamp(value)}
        onInput={({ currentTarget: box }) => setTyped(box.value)}
        onBlur={() => setTyped(undefined)}
        onChange={({ currentTarget: box }) => {
          const next = clamp(box.value === "" ? value : box.valueAsNumber);
          box.value = String(next);
          setTyped(undefined);
          onChange(next);
        }}
      />
    </label>
  );
}
