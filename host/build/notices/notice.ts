const RULE = '='.repeat(80);

/** `holder` names the shipped files that have the work inside them. */
export function notice(work: string, holder: string, ...texts: string[]): string {
  const body = texts.map((text) => text.trim()).join('\n\n');
  return `${RULE}\n${work}\nInside ${holder}\n${RULE}\n\n${body}\n`;
}
