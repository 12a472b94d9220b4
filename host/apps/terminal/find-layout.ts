// Which keyboard layout is in use, as far as the environment and the system's settings tell.
import { readFileSync } from 'node:fs';
import { UsageError } from '../../common/errors.js';
import { quote } from '../../common/visible.js';
import { LAYOUT_NAMES, type LayoutName } from './keyboard-layout.js';

const SETTINGS_FILES = ['/etc/default/keyboard', '/etc/vconsole.conf'];

/** For XKB's layout and variant, or a console's keymap. The first that matches holds. */
const PATTERNS: [RegExp, LayoutName][] = [
  [/bepo/, 'bepo'],
  [/dvorak|dvp/, 'dvorak'],
  [/colemak/, 'colemak'],
  [/^bg.*pho/, 'bulgarian-phonetic'],
  [/^bg/, 'bulgarian'],
  [/azerty|^(fr|be)\b(?! us)/, 'azerty'],
];

function readSettings(): string {
  return SETTINGS_FILES.map((path) => {
    try {
      return readFileSync(path, 'utf8');
    } catch {
      return '';
    }
  }).join('\n');
}

function describedBy(env: NodeJS.ProcessEnv, settings: () => string): string {
  if (env.XKB_DEFAULT_LAYOUT)
    return [env.XKB_DEFAULT_LAYOUT, env.XKB_DEFAULT_VARIANT ?? '']
      .map((list) => list.split(',')[0])
      .join(' ');
  // Over SSH the keyboard is another computer's.
  const text = env.SSH_CONNECTION ? '' : settings();
  const first = (name: string): string =>
    new RegExp(`^${name}=["']?([\\w-]*)`, 'm').exec(text)?.[1] ?? '';
  return `${first('XKBLAYOUT') || first('KEYMAP')} ${first('XKBVARIANT')}`.trim();
}

export function findLayout(env = process.env, settings = readSettings): LayoutName {
  if (env.SNAKE_KEYBOARD) {
    const chosen = LAYOUT_NAMES.find((name) => name === env.SNAKE_KEYBOARD?.toLowerCase());
    if (chosen) return chosen;
    throw new UsageError(
      `SNAKE_KEYBOARD is ${quote(env.SNAKE_KEYBOARD)}. Unset it, or use one of ${LAYOUT_NAMES.join(', ')}.`,
    );
  }
  const described = describedBy(env, settings);
  if (described) return PATTERNS.find(([pattern]) => pattern.test(described))?.[1] ?? 'qwerty';
  return /^(fr_FR|fr_BE|nl_BE)/.test(env.LC_ALL || env.LANG || '') ? 'azerty' : 'qwerty';
}
