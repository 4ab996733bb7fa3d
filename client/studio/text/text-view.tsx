// The draft as text, a file at a time, with its problems in place.

import { setDiagnostics } from '@codemirror/lint';
import { Annotation, type ChangeSpec, type Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { lineEndOf } from '../document/json-edits.ts';
import type { Place } from '../document/places.ts';
import type { Flagged } from '../draft/findings.ts';
import type { Workbench } from '../draft/workbench.ts';
import { extensionsFor } from './code-mirror.ts';

interface TextProps {
  readonly bench: Workbench;
  readonly problems: readonly Flagged[];
}

/** Marks a change that came from the draft, and must not be sent back to it. */
const FROM_THE_DRAFT = Annotation.define<true>();

export function TextView({ bench, problems }: TextProps): JSX.Element {
  const { visit, draft } = bench;
  const names = Object.keys(draft.files);
  const [picked, pick] = useState<{ file: string; visit: unknown }>();
  const wanted = (picked?.visit === visit ? picked.file : visit.place?.file) ?? picked?.file;
  const file = names.find((name) => name === wanted) ?? names[0] ?? '';

  function remove(): void {
    bench.write(Object.fromEntries(Object.entries(draft.files).filter(([name]) => name !== file)));
    bench.tell(`${file} is removed. Undo brings it back.`);
  }
  return (
    <div class="text-view">
      {names.length > 1 && (
        <div class="toolbar">
          {names.map((name) => (
            <button
              key={name}
              type="button"
              class="pill"
              aria-pressed={name === file}
              onClick={() => pick({ file: name, visit })}
            >
              {name}
            </button>
          ))}
          <button type="button" class="link" onClick={remove}>
            Remove this file
          </button>
        </div>
      )}
      <FileEditor key={file} {...{ bench, problems, file }} />
    </div>
  );
}

function FileEditor({ bench, problems, file }: TextProps & { file: string }): JSX.Element {
  const { visit, draft } = bench;
  const text = draft.files[file] ?? '';
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(undefined);

  useLayoutEffect(() => {
    // In a shadow root CodeMirror needs no <style>, which the Content-Security-Policy would refuse.
    const root = holder.current?.attachShadow({ mode: 'open' });
    const lineEnd = lineEndOf(text);
    const listener = EditorView.updateListener.of(({ docChanged, transactions, state: { doc } }) => {
      if (!docChanged || transactions.some((each) => each.annotation(FROM_THE_DRAFT))) return;
      bench.write({ ...draft.files, [file]: doc.sliceString(0, doc.length, lineEnd) }, file);
    });
    editor.current = new EditorView({
      parent: root,
      root,
      doc: text,
      extensions: [extensionsFor(file, text), listener],
    });
    return () => editor.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const changes = editor.current && differenceOf(editor.current.state.doc.toString(), text.replace(/\r\n?/g, '\n'));
    if (!changes) return;
    const selection = { anchor: changes.from + changes.insert.length };
    editor.current?.dispatch({ changes, selection, scrollIntoView: true, annotations: FROM_THE_DRAFT.of(true) });
  }, [text]);

  // While there are newer edits, the editor moves the marks that it has along with them.
  const isCurrent = draft.stored.files[file] === text;
  useLayoutEffect(() => {
    const state = editor.current?.state;
    if (!state || !isCurrent) return;
    const marks = problems
      .filter((problem) => problem.file === file && problem.revision === draft.stored.revision)
      .map(({ severity, message, advice, ...place }) => ({
        severity,
        message: `${message}\n${advice}`,
        ...spanAt(state.doc, place),
      }));
    editor.current?.dispatch(setDiagnostics(state, marks));
  }, [problems, isCurrent]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || visit.place?.file !== file) return;
    const anchor = spanAt(view.state.doc, visit.place).from;
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'start', yMargin: 80 }) });
    if (visit.focus !== 'stays') view.focus();
  }, [visit]);

  return <div ref={holder} class="file-editor" />;
}

/** The string or the word that starts there. */
function spanAt(doc: Text, { line, column = 1 }: Place): { from: number; to: number } {
  const row = doc.line(Math.min(line, doc.lines));
  const from = Math.min(row.from + column - 1, row.to);
  const token = /^(?:"(?:[^"\\]|\\.)*"|[\p{L}\p{N}_]+|.)/u.exec(doc.sliceString(from, row.to))?.[0] ?? '';
  return { from, to: from + token.length };
}

/** One replacement that leaves the same start and the same end alone. */
function differenceOf(old: string, text: string): (ChangeSpec & { from: number; insert: string }) | undefined {
  if (old === text) return undefined;
  const most = Math.min(old.length, text.length);
  let [from, kept] = [0, 0];
  while (from < most && old[from] === text[from]) from++;
  while (from + kept < most && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}
