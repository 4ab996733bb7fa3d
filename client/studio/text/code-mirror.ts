// How CodeMirror is set up. It has no undo of its own, as the forms and the text share one.
import { autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  StreamLanguage,
  syntaxHighlighting,
} from '@codemirror/language';
import { json } from '@codemirror/legacy-modes/mode/javascript';
import { scheme } from '@codemirror/legacy-modes/mode/scheme';
import { lintGutter, lintKeymap } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { complete } from './completion.ts';

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
  { tag: [tags.propertyName, tags.keyword], color: 'var(--accent)' },
  { tag: [tags.number, tags.atom, tags.bool], color: 'var(--chat)' },
]);

const THEME = EditorView.theme({
  '&': { height: '100%', background: 'var(--surface)', fontSize: 'var(--code-size)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-content': { caretColor: 'var(--text)', fontVariantNumeric: 'normal' },
  '.cm-gutters, .cm-panels': { background: 'var(--background)', color: 'var(--muted)', borderColor: 'var(--border)' },
  '.cm-activeLine': { background: 'color-mix(in srgb, var(--accent) 6%, transparent)' },
  '.cm-tooltip, .cm-button, .cm-textfield': {
    background: 'var(--background)',
    color: 'var(--text)',
    borderColor: 'var(--muted)',
  },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent)', color: 'var(--surface)' },
});

export function extensionsFor(file: string, text: string): Extension {
  return [
    // The newer JSON grammar has no comments.
    StreamLanguage.define(/^\s*[;(]/.test(text) ? scheme : json),
    syntaxHighlighting(COLOURS),
    THEME,
    lineNumbers(),
    lintGutter(),
    highlightActiveLine(),
    highlightSpecialChars(),
    bracketMatching(),
    closeBrackets(),
    indentOnInput(),
    autocompletion({ override: [complete], icons: false }),
    keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...lintKeymap]),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': `The text of ${file}`, tabindex: '0' }),
  ];
}
