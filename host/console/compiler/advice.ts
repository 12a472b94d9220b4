// Puts the compiler's complaints in a beginner's words, with the line that each is about.
import { visible } from '../../common/visible.js';
import { columnsOf } from '../../common/wrap-message.js';

const LONGEST_EXCERPT = 100;

/** Lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

export interface Problem {
  place?: Place;
  message: string;
}

/** A complaint, the source from where it points, and what to write. The first that fits counts. */
const ADVICE: [complaint: RegExp, source: RegExp, advice: string][] = [
  [
    /Closures/,
    /^/,
    'A function cannot use a variable of the function round it. Move the variable to the top level of the file, or use a `for` loop.',
  ],
  [
    /Type argument expected/,
    /^/,
    'Say what type it gives, as in `list.map<number>((n) => n * 2)`.',
  ],
  [/'toFixed' does not exist/, /^/, 'For two decimal places, write `Math.round(n * 100) / 100`.'],
  [
    /does not compile to a value/,
    /^(String|Number)/,
    'For text, write `${n}` between backticks. For a number, use `parseInt` or `parseFloat`.',
  ],
  [/Exceptions/, /^/, 'There is no `try` and `catch`. Test with `if` first.'],
  [/Iterators/, /^/, 'Write `for (const item of list)`.'],
  [
    /Regular expressions/,
    /^/,
    'There are no regular expressions. Use `includes`, `indexOf` or `split`.',
  ],
  [
    /union types/i,
    /^/,
    'A value has one type, and only an object may also be `| null`. For one of several words, use `string` or an `enum`.',
  ],
  [
    /Interface hidden classes/,
    /^/,
    'Write `class` in place of `interface`, with a first value for each field, as in `x = 0`.',
  ],
  [
    /Conversion from type 'f\d+' to/,
    /^/,
    'This fraction is going into a whole number. Start that variable as `0.0`, or give it the type `number`.',
  ],
  [
    /operator cannot be applied to type 'f\d+'/,
    /^/,
    'This works on whole numbers only. To drop a fraction, use `Math.floor`.',
  ],
  [
    /Operator '\+' cannot be applied/,
    /^/,
    'To join numbers and words, write `${count} words` between backticks.',
  ],
  [
    /^Type expected/,
    /^\s*(\{|=>)/,
    'Say what this function gives back: after its `)`, write a type such as `: number`, or `: void` for nothing.',
  ],
  [/^Type expected/, /^/, 'Give this a type, such as `: number`, `: string` or `: number[]`.'],
  [
    /cannot be inferred|'<object>'|on type '~lib\/object\/Object'/,
    /^/,
    'An object needs a class: `class Point { x = 0; y = 0 }`, and then `const p: Point = { x: 1, y: 2 }`.',
  ],
  [
    /Cannot find name '(any|unknown)'/,
    /^/,
    'There is no `any`. Name the type, such as `number` or `string`.',
  ],
  [
    /Cannot find name 'undefined'/,
    /^/,
    'There is no `undefined`. Use `null` for an object, or -1 for a number.',
  ],
  [
    /Cannot find name '(setTimeout|setInterval|Promise|requestAnimationFrame)'/,
    /^/,
    'A game cannot wait. Count steps or frames, and act when the count is reached.',
  ],
  [
    /Cannot find name '(JSON|document|window|fetch|require|alert|prompt)'/,
    /^/,
    'That belongs to a browser or to Node, and a handheld has neither. `console.log` prints.',
  ],
  [/Cannot find name 'color'|'color' does not exist/, /^/, 'It is spelt `colour` here.'],
  [
    /Cannot find name/,
    /^/,
    'Check the spelling, and that it is declared above or is in the `import` line.',
  ],
  [
    /File .* not found/,
    /^/,
    "A game can import 'pocket-snake/mode' or 'pocket-snake/kit', and files in its own folder, such as './maze'.",
  ],
  [
    /possibly 'null'|\| null' is not assignable/,
    /^/,
    'It may be null. Copy it to a local variable and test that with `if`, or put `!` after it.',
  ],
  [/expected/, /^\.\.\./, 'There is no `...`. Use `slice`, `concat` or a loop.'],
  [
    /expected/,
    /^(async|await)\b/,
    'A game cannot wait. Count steps or frames, and act when the count is reached.',
  ],
  [
    /Identifier expected/,
    /^(const|let|var)?\s*[[{]/,
    'Take the parts one at a time, as in `const x = point.x`.',
  ],
  [
    /'[:,}]' expected/,
    /^\s*\w*\s*\(/,
    'Write a function in an object with an arrow, as in `onStep: () => { … },`.',
  ],
];

export function placeOf(file: string, text: string, offset: number): Place {
  const lines = text.slice(0, offset).split('\n');
  return { file, line: lines.length, column: lines[lines.length - 1].length + 1 };
}

function formatPlace({ file, line, column }: Place): string {
  return `${visible(file)}:${line}:${column}`;
}

/** `source` is the user's text from where the complaint points. */
export function advise(complaint: string, source: string): string {
  const advice = ADVICE.find(([about, at]) => about.test(complaint) && at.test(source))?.[2];
  const plain = complaint
    .replace(/~lib\/string\/String/g, 'string')
    .replace(/(?:~lib|assembly|game)\/(?:[\w-]+\/)*/g, '')
    .replace(/([^.])$/, '$1.');
  return advice ? `${plain} ${advice}` : plain;
}

/** With the line itself, and a mark under the place. */
export function formatProblem({ place, message }: Problem, sources: Map<string, string>): string {
  if (!place) return visible(message);
  const text = (sources.get(place.file)?.split('\n')[place.line - 1] ?? '').replace(/[\t\r]/g, ' ');
  const from = Math.max(text.length - text.trimStart().length, place.column - LONGEST_EXCERPT / 2);
  const before = columnsOf(visible(text.slice(from, Math.max(from, place.column - 1))));
  const excerpt = visible(text.slice(from, from + LONGEST_EXCERPT).trimEnd());
  return `${formatPlace(place)}: ${visible(message)}\n    ${excerpt}\n    ${' '.repeat(before)}^`;
}
