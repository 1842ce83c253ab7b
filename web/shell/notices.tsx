// Quiet messages at the foot of the window. They stay until dismissed.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

interface Notice {
  message: string;
  action?: { label: string; run(): void };
}

const notices = new Map<string, Notice>();
let refresh = (): void => {};

/** Replaces any earlier notice on the same topic. */
export function notify(topic: string, message: string, action?: Notice["action"]): void {
  notices.set(topic, { message, action });
  refresh();
}

export function dismiss(topic: string): void {
  if (notices.delete(topic)) refresh();
}

export function Notices(): JSX.Element {
  const [, setRevision] = useState(0);
  useLayoutEffect(() => {
    refresh = () => setRevision((revision) => revision + 1);
  }, []);
  return (
    <aside class="notices" aria-label="Notices" aria-live="polite">
      {[...notices].map(([topic, { message, action }]) => (
        <p key={topic}>
          <span>{message}</span>
          {action && (
            <button type="button" class="primary" onClick={action.run}>
              {action.label}
            </button>
          )}
          <button type="button" onClick={() => dismiss(topic)}>
            Dismiss
          </button>
        </p>
      ))}
    </aside>
  );
}
