// Breaks a message at spaces, where a terminal would break it in mid-word.

/** Errs on the wide side. Exact widths need a library that would slow every command's start. */
export function columnsOf(text: string): number {
  return text.length + (text.match(/[\u1100-\ud7ff\uf900-\uffe6]/g)?.length ?? 0);
}

function wrapLine(line: string, columns: number): string {
  // An indented line is a command to copy or an excerpt of a file.
  if (line.startsWith(' ')) return line;
  const rows: string[] = [];
  // A quoted path and a command stay whole, even with spaces in them.
  for (const word of line.match(/ *(?:"[^"]*"|`[^`]*`|[^ ])+/g) ?? []) {
    const joined = rows.at(-1) + word;
    if (rows.length > 0 && columnsOf(joined) <= columns) rows[rows.length - 1] = joined;
    else rows.push(word.trimStart());
  }
  return rows.join('\n');
}

/** With no `columns`, as in a pipe or a log, each line stays one line. */
export function wrapMessage(message: string, columns?: number): string {
  if (!columns) return message;
  return message.replace(/.+/g, (line) => wrapLine(line, columns));
}
