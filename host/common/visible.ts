// Keeps text that came from outside from acting on a terminal or reordering its line.
const ACTIVE_CHARACTERS = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
const LONGEST_QUOTE = 40;

function spell(character: string): string {
  const code = character.charCodeAt(0);
  if (code < 0x20 || code === 0x7f) return `^${String.fromCharCode(code ^ 0x40)}`;
  return `<U+${code.toString(16).toUpperCase().padStart(4, '0')}>`;
}

/** Escape becomes `^[`, and a right-to-left override `<U+202E>`. */
export function visible(text: string): string {
  return text.replace(ACTIVE_CHARACTERS, spell);
}

export function visibleLines(text: string): string {
  return text.split('\n').map(visible).join('\n');
}

/** For repeating what was typed in a message, however long it is. */
export function quote(text: string): string {
  const characters = [...text.slice(0, 2 * LONGEST_QUOTE + 1)];
  const rest = characters.length > LONGEST_QUOTE ? '…' : '';
  return `"${visible(characters.slice(0, LONGEST_QUOTE).join(''))}${rest}"`;
}

/** Never shortened, because the end of a path matters most. */
export function quotePath(path: string): string {
  return `"${visible(path)}"`;
}
