// Small parts that both views use.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import type { Diagnostic } from "../solver/types.ts";
import { counted } from "../solver/wording.ts";
import { download } from "./files.ts";
import { LinkError } from "./link.ts";
import { notify } from "./notices.tsx";
import type { Job } from "./use-job.ts";

interface ChoiceProps<T> {
  label: string;
  kind: "switch" | "cards";
  value: T;
  options: [T, ComponentChildren][];
  onChange(value: T): void;
}

export function Choice<T extends string>({
  label,
  kind,
  value,
  options,
  onChange,
}: ChoiceProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class={kind}>
      <legend class="hidden">{label}</legend>
      {options.map(([option, content]) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {content}
        </label>
      ))}
    </fieldset>
  );
}

/** A row of buttons, each of which opens a tool below it. */
export function Tools<T extends string>({
  value,
  options,
  onChange,
}: Omit<ChoiceProps<T>, "kind" | "label">): JSX.Element {
  return (
    <div class="tools">
      {options.map(([option, content]) => (
        <button
          key={option}
          type="button"
          aria-expanded={option === value}
          onClick={() => onChange(option)}
        >
          {content}
        </button>
      ))}
    </div>
  );
}

export function Copy({
  label = "Copy",
  text,
}: {
  label?: string;
  text?: () => string | Promise<string>;
}): JSX.Element {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 1500);
    return () => clearTimeout(timer);
  }, [copied]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText((await text?.()) ?? "");
      setCopied(true);
    } catch (error) {
      notify(
        "copy",
        error instanceof LinkError ? error.message : "This browser did not allow copying.",
      );
    }
  };
  return (
    <button type="button" disabled={!text} onClick={copy}>
      <span aria-live="polite">{copied ? "Copied" : label}</span>
    </button>
  );
}

interface DownloadProps {
  name: string;
  /** Without them, there is nothing current to save. */
  pieces?: () => Iterable<string>;
  primary?: boolean;
}

export function Download({ name, pieces, primary }: DownloadProps): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      disabled={!pieces}
      onClick={() => pieces && download(name, pieces())}
    >
      Download
    </button>
  );
}

export function sentence(words: string): string {
  return `${words[0].toUpperCase()}${words.slice(1)}${/[.!?]$/.test(words) ? "" : "."}`;
}

export function Mistake({
  error,
  lines = true,
}: {
  error: Diagnostic;
  lines?: boolean;
}): JSX.Element {
  const place =
    lines || error.line > 1
      ? `Line ${error.line}, column ${error.column}`
      : `Letter ${error.column}`;
  return (
    <p class="bad">{sentence(error.length > 0 ? `${place}: ${error.message}` : error.message)}</p>
  );
}

export function Notes({ notes }: { notes: readonly Diagnostic[] }): JSX.Element | null {
  if (notes.length === 0) return null;
  return (
    <ul class="notes small">
      {notes.map(({ line, message }) => (
        <li key={message}>{sentence(line > 0 ? `Line ${line}: ${message}` : message)}</li>
      ))}
    </ul>
  );
}

/** Says so if a worker has failed, and offers to start another. */
export function Trouble({ jobs }: { jobs: Job<unknown, unknown>[] }): JSX.Element | null {
  const failed = jobs.filter((job) => job.failure);
  if (failed.length === 0) return null;
  const retry = (): void => {
    for (const job of failed) job.retry();
  };
  return (
    <p class="row bad" role="alert">
      The solver {failed[0].failure}. Your input is safe.
      <button type="button" onClick={retry}>
        Try again
      </button>
    </p>
  );
}

/** Shows only once `children` have been waiting long enough to be worth a word. */
export function Busy({ children }: { children: ComponentChildren }): JSX.Element | null {
  const [late, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), 250);
    return () => clearTimeout(timer);
  }, []);
  return late ? <p class="row small busy">{children}</p> : null;
}

const SHOWN_LINES = 300;

interface OutputProps {
  label: string;
  text: string;
  lines: number;
  /** It is one machine, whose rows are to be labelled. */
  numbered?: boolean;
}

/** The beginning of a text that Copy and Download give in full. */
export function Output({ label, text, lines, numbered }: OutputProps): JSX.Element {
  const head = text.split("\n", SHOWN_LINES).join("\n");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="output" aria-label={label} tabIndex={0}>
      {numbered && (
        <pre class="margin" aria-hidden="true">
          {Array.from({ length: Math.min(lines, SHOWN_LINES) }, (_, row) =>
            row ? `state ${row}` : "count",
          ).join("\n")}
        </pre>
      )}
      <pre>{head}</pre>
      {lines > SHOWN_LINES && (
        <p class="small">
          … and {counted(lines - SHOWN_LINES, "more line")}. Copy and Download give them all.
        </p>
      )}
    </section>
  );
}
