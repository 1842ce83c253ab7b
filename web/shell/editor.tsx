import { history, historyKeymap, insertNewline, selectAll } from "@codemirror/commands";
import { Annotation, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Diagnostic } from "../solver/types.ts";
import { openFile } from "./files.ts";

export interface EditorProps {
  label: string;
  value: string;
  /** One large, wrapped word, as against numbered lines. */
  word?: boolean;
  hint?: string;
  mistake?: Diagnostic;
  onEdit(value: string): void;
  onFile(value: string): void;
}

const fromOutside = Annotation.define<true>();
const mark = StateEffect.define<Diagnostic | undefined>();

const mistakes = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  provide: (field) => EditorView.decorations.from(field),
  update(marks, { changes, effects, newDoc }) {
    const effect = effects.find((one) => one.is(mark));
    if (!effect) return marks.map(changes);
    const mistake: Diagnostic | undefined = effect.value;
    if (!mistake || mistake.line < 1 || mistake.line > newDoc.lines) return Decoration.none;
    const from = newDoc.line(mistake.line).from + mistake.column - 1;
    const to = Math.min(from + mistake.length, newDoc.length);
    const style = Decoration.mark({ class: "mistake", attributes: { title: mistake.message } });
    return from < to ? Decoration.set(style.range(from, to)) : Decoration.none;
  },
});

function showMistake(editor: EditorView, mistake: Diagnostic | undefined): void {
  if (!mistake && editor.state.field(mistakes).size === 0) return;
  editor.dispatch({ effects: mark.of(mistake) });
  // Bring it into the editor's own view, but never out from under someone who is typing.
  const { value, from } = editor.state.field(mistakes).iter();
  if (value && !editor.hasFocus) editor.scrollDOM.scrollTop = editor.lineBlockAt(from).top - 40;
}

export function Editor(props: EditorProps): JSX.Element {
  const { label, value, word, hint = "", mistake } = props;
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;
  const shown = useRef(value);

  // After the first paint: CodeMirror forces a layout, and the two together make one long task.
  useEffect(() => {
    const editor = new EditorView({
      doc: shown.current,
      parent: host.current as HTMLElement,
      extensions: [
        word ? EditorView.lineWrapping : lineNumbers(),
        history(),
        keymap.of([
          ...historyKeymap,
          { key: "Mod-a", run: selectAll },
          { key: "Enter", run: word ? () => true : insertNewline },
        ]),
        placeholder(hint),
        mistakes,
        EditorView.contentAttributes.of({
          "aria-label": label,
          tabindex: "0",
          autocapitalize: "characters",
        }),
        EditorView.domEventHandlers({
          drop({ dataTransfer }) {
            void openFile(dataTransfer?.files[0], latest.current.onFile);
            return Boolean(dataTransfer?.files.length);
          },
        }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (!docChanged || transactions.some((one) => one.annotation(fromOutside))) return;
          shown.current = state.doc.toString();
          latest.current.onEdit(shown.current);
        }),
      ],
    });
    view.current = editor;
    showMistake(editor, latest.current.mistake);
    return () => editor.destroy();
  }, [label, word, hint]);

  useLayoutEffect(() => {
    if (value === shown.current) return;
    shown.current = value;
    const changes = { from: 0, to: view.current?.state.doc.length, insert: value };
    view.current?.dispatch({
      changes,
      annotations: fromOutside.of(true),
      effects: EditorView.scrollIntoView(0),
    });
  }, [value]);

  useLayoutEffect(() => {
    if (view.current) showMistake(view.current, mistake);
  }, [mistake]);

  return <div ref={host} class={word ? "editor word" : "editor"} />;
}
