// CodeMirror, on the project that is open.
import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { EditorState, type Extension, type Text, type Transaction } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
} from '@codemirror/view';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Place } from '../../../../console/compiler/advice.js';
import { MAX_SOURCE_BYTES } from '../../../../console/compiler/sources.js';
import { notice } from '../notices.js';
import { cover } from '../stage/stage.js';
import type { Work } from '../workshop/documents.js';
import { projects } from '../workshop/own-game.js';
import { kitHelp } from './help.js';
import type { Mark, Outcome } from './runs.js';
import { THEME } from './theme.js';

/** So that undo outlasts a change of project or of view. */
const states = new Map<string, EditorState>();
let editor: EditorView | undefined;

function fitsLimit({ startState, newDoc }: Transaction): boolean {
  const isLarge = newDoc.length > Math.max(startState.doc.length, MAX_SOURCE_BYTES / 3);
  if (!isLarge || new TextEncoder().encode(newDoc.toString()).length <= MAX_SOURCE_BYTES)
    return true;
  notice.value = `That would make the source too large, at over ${MAX_SOURCE_BYTES} bytes, so it was left out.`;
  return false;
}

const EXTENSIONS: Extension = [
  [
    lineNumbers(),
    lintGutter(),
    highlightActiveLine(),
    highlightSpecialChars(),
    EditorView.lineWrapping,
  ],
  [typescriptLanguage, indentOnInput(), bracketMatching(), closeBrackets(), history(), kitHelp()],
  keymap.of([
    ...closeBracketsKeymap,
    // Ctrl+Enter runs the game.
    ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
    ...searchKeymap,
    ...historyKeymap,
    ...lintKeymap,
    indentWithTab,
  ]),
  THEME,
  // The side would clip them.
  tooltips({ parent: document.body }),
  EditorView.cspNonce.of(document.body.dataset.nonce ?? ''),
  EditorView.contentAttributes.of({ 'aria-label': 'The source. Esc leaves it for the game.' }),
  EditorState.changeFilter.of(fitsLimit),
  EditorView.updateListener.of(({ docChanged, state }) => {
    const text = docChanged ? state.doc.toString() : undefined;
    if (text !== undefined && text !== projects.current.value?.text) projects.edit(text);
  }),
];

function offsetOf(doc: Text, { line, column }: Place): number {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return Math.min(from + column - 1, to);
}

/** None for a line that has been changed since the build. */
function diagnosticsOf(state: EditorState, { work, marks }: Outcome): Diagnostic[] {
  const built = work.text.split('\n');
  return marks.flatMap(({ place, message, severity }) => {
    const { doc } = state;
    if (!place || place.line > doc.lines || doc.line(place.line).text !== built[place.line - 1])
      return [];
    const from = offsetOf(doc, place);
    return [{ from, to: state.wordAt(from)?.to ?? doc.line(place.line).to, message, severity }];
  });
}

export function goTo({ place }: Mark): void {
  cover();
  // Once it is in view.
  queueMicrotask(() => {
    if (!editor) return;
    const selection = place && { anchor: offsetOf(editor.state.doc, place) };
    editor.dispatch({ selection, scrollIntoView: true });
    editor.focus();
  });
}

export function Editor({ work, outcome }: { work: Work; outcome?: Outcome }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const left = useRef<{ state: EditorState; hadFocus: boolean }>(null);
  useLayoutEffect(() => {
    // A clash with another tab makes a copy, and typing goes on there from the same place.
    const same = left.current?.state.doc.toString() === work.text ? left.current.state : undefined;
    const state =
      states.get(work.id) ?? same ?? EditorState.create({ doc: work.text, extensions: EXTENSIONS });
    const view = (editor = new EditorView({ state, parent: holder.current! }));
    if (left.current?.hadFocus) view.focus();
    return () => {
      left.current = { state: view.state, hadFocus: view.hasFocus };
      states.set(work.id, view.state);
      view.destroy();
      editor = undefined;
    };
  }, [work.id]);
  // Another tab has typed.
  useLayoutEffect(() => {
    const { doc, selection } = editor!.state;
    const { text } = projects.current.peek() ?? work;
    if (doc.toString() === text) return;
    const anchor = Math.min(selection.main.head, text.length);
    editor!.dispatch({ changes: { from: 0, to: doc.length, insert: text }, selection: { anchor } });
  }, [work.id, work.text]);
  useLayoutEffect(() => {
    const { state } = editor!;
    editor!.dispatch(setDiagnostics(state, outcome ? diagnosticsOf(state, outcome) : []));
  }, [work.id, outcome]);
  return <div id="editor" ref={holder} />;
}
