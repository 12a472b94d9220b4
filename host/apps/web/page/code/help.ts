// Completion and short help, for the module that the source imports.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
} from '@codemirror/autocomplete';
import { localCompletionSource } from '@codemirror/lang-javascript';
import { syntaxTree } from '@codemirror/language';
import type { EditorState, Extension } from '@codemirror/state';
import { type EditorView, hoverTooltip, type Tooltip } from '@codemirror/view';
import { type Entry, readDeclarations } from './declarations.js';

/** The build fills it in: JSON, with each module's declarations. */
declare const DECLARATIONS: string;

const IMPORT = /import\s*\{([^}]*?)[\s,]*\}\s*from\s*['"]pocket-snake\/(\w+)['"]/d;
const GLOBALS = readDeclarations(`
export declare class Math {
    /** The whole number at or below it. */
    static floor(x: number): number;
    /** The nearest whole number. */
    static round(x: number): number;
    static abs(x: number): number;
    static min(a: number, b: number): number;
    static max(a: number, b: number): number;
    static sqrt(x: number): number;
    static sin(radians: number): number;
    static cos(radians: number): number;
    /** A fraction from 0 up to 1. */
    static random(): number;
}
export declare class console {
    /** Writes a line to the log, under the game. */
    static log(...values): void;
}`);

/** Offered too, or Enter after one of them could take some longer word in its place. */
const KEYWORDS =
  'bool break const continue else export f64 false for function i32 if let new return string true void while'
    .split(' ')
    .map((label): Completion => ({ label, type: 'keyword' }));

const modules = new Map(
  Object.entries<string>(JSON.parse(DECLARATIONS)).map(([name, text]) => [
    name,
    readDeclarations(text),
  ]),
);

function offered(state: EditorState): Entry[] {
  return modules.get(IMPORT.exec(state.doc.toString())?.[2] ?? '') ?? [];
}

/** Directly between the braces of a call such as `addMode({ … })`, the fields that it takes. */
function fieldsAt(state: EditorState, at: number, entries: Entry[]): Entry[] | undefined {
  if (!/[{,]\s*$/.test(state.sliceDoc(Math.max(0, at - 200), at).replace(/\/\/.*/g, '')))
    return undefined;
  const braces = syntaxTree(state).resolveInner(at, 0);
  const call = braces.name === 'ObjectExpression' && braces.parent?.parent?.firstChild;
  const called = call && entries.find(({ name }) => name === state.sliceDoc(call.from, call.to));
  const facts = called && /Partial<(\w+)>/.exec(called.signature)?.[1];
  return entries.find(({ name }) => name === facts)?.members;
}

/** What a word that starts there could be. `isTop`: it needs no owner, but may need importing. */
function scopeAt(state: EditorState, at: number): { entries: Entry[]; isTop?: boolean } {
  const entries = [...offered(state), ...GLOBALS];
  const before = state.sliceDoc(state.doc.lineAt(at).from, at);
  if (!before.endsWith('.')) {
    const fields = fieldsAt(state, at, entries);
    return fields ? { entries: fields } : { entries, isTop: true };
  }
  const owner = /(\w*)\.$/.exec(before)![1];
  const made = new RegExp(`\\b${owner}\\s*(?:=\\s*new|:)\\s*(\\w+)`).exec(
    state.doc.toString(),
  )?.[1];
  const own = entries.find(({ name }) => name === owner);
  const members = (own ?? entries.find(({ name }) => name === made))?.members ?? [];
  return {
    entries: members.filter(({ name, isStatic }) => isStatic === !!own && name !== 'constructor'),
  };
}

function applyWithImport(view: EditorView, { label }: Completion, from: number, to: number): void {
  const found = IMPORT.exec(view.state.doc.toString())!;
  const [start, end] = found.indices![1]!;
  const isInImport = from >= start && from <= found.index + found[0].length;
  const isImported = isInImport || found[1].split(/\W+/).includes(label);
  const insert = isImported ? '' : `${found[1].trim() ? ',' : ''} ${label}`;
  view.dispatch(insertCompletionText(view.state, label, from, to), {
    changes: { from: end, insert },
  });
}

export function complete(context: CompletionContext): CompletionResult | null {
  const { state, pos, explicit } = context;
  const { from, text } = context.matchBefore(/\w*/)!;
  if (/Comment|String/.test(syntaxTree(state).resolveInner(pos, -1).name)) return null;
  if (/^\d/.test(text) || !(text || explicit || context.matchBefore(/\./))) return null;
  const { entries, isTop } = scopeAt(state, from);
  const options = entries.map((entry): Completion => ({
    label: entry.name,
    type: entry.kind,
    detail: entry.signature,
    info: entry.help || undefined,
    apply: isTop && !GLOBALS.includes(entry) ? applyWithImport : undefined,
  }));
  const own = isTop ? [...(localCompletionSource(context)?.options ?? []), ...KEYWORDS] : [];
  const others = own.filter(({ label }) => !entries.some(({ name }) => name === label));
  return { from, options: [...options, ...others], validFor: /^\w*$/ };
}

export function hover({ state }: EditorView, at: number): Tooltip | null {
  const word = state.wordAt(at);
  const typed = word && state.sliceDoc(word.from, word.to);
  const entry = word && scopeAt(state, word.from).entries.find(({ name }) => name === typed);
  if (!entry) return null;
  const dom = Object.assign(document.createElement('div'), { className: 'help' });
  const code = Object.assign(document.createElement('code'), {
    textContent: entry.name + entry.signature,
  });
  dom.append(code, entry.help);
  return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
}

export function kitHelp(): Extension {
  return [autocompletion({ override: [complete] }), hoverTooltip(hover)];
}
