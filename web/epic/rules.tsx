// The boxes for a course's rules, in "Test my counter".
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DeskProps } from "../shell/desk.ts";
import { hasRules, RULES } from "./course.tsx";
import { NO_PLACE } from "./fields.ts";

export function Rules({ desk, draft }: DeskProps<"epic">): JSX.Element {
  const [opened, setOpened] = useState(false);
  return (
    <details
      open={opened || hasRules(draft)}
      onToggle={({ currentTarget }) => setOpened(currentTarget.open)}
    >
      <summary class="small">A course's rules</summary>
      <div class="row inputs">
        {RULES.map(({ field, label, usual }) => (
          <label key={field}>
            {label}
            <input
              type="text"
              inputMode="numeric"
              placeholder={usual}
              value={draft[field]}
              onInput={({ currentTarget }) =>
                desk.edit({ [field]: currentTarget.value, ...NO_PLACE })
              }
            />
          </label>
        ))}
      </div>
    </details>
  );
}
