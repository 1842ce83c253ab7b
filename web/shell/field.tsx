// An editor with its heading, and the ways to fill it.
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Desk } from "./desk.ts";
import { Editor, type EditorProps } from "./editor.tsx";
import { openFile } from "./files.ts";

interface FieldProps extends EditorProps {
  /** It takes a file that is dropped anywhere on the page. */
  main?: boolean;
  children?: ComponentChildren;
}

export function Field({ main, children, ...editor }: FieldProps): JSX.Element {
  const { label, word, onFile } = editor;
  useEffect(() => {
    if (!main) return;
    const onDrag = (event: DragEvent): void => {
      if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") void openFile(event.dataTransfer.files[0], onFile);
    };
    const control = new AbortController();
    addEventListener("dragover", onDrag, control);
    addEventListener("drop", onDrag, control);
    return () => control.abort();
  }, [main, onFile]);

  return (
    <div class="field">
      <div class="row">
        <h2>{label}</h2>
        {children}
        {!word && (
          <label class="button">
            Open a file
            <input
              type="file"
              class="hidden"
              onChange={({ currentTarget: input }) => {
                void openFile(input.files?.[0], onFile);
                input.value = "";
              }}
            />
          </label>
        )}
      </div>
      <Editor {...editor} />
    </div>
  );
}

export function WayBack({ desk }: { desk: Desk<"mu"> | Desk<"epic"> }): JSX.Element | null {
  if (desk.shelved === 0) return null;
  return (
    <p class="row small">
      {desk.shelved === 1 ? "Your own draft is kept." : `${desk.shelved} drafts of yours are kept.`}
      <button type="button" class="link" onClick={() => desk.goBack()}>
        Back to my draft
      </button>
      <button type="button" class="link" onClick={() => desk.discardShelved()}>
        Discard it
      </button>
    </p>
  );
}
