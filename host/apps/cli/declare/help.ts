// The parts of a command's help that follow its options.

export const HANDHELD_KEYS =
  'arrows or WASD steer, Enter or Space is button A, Tab or X is button B, Esc leaves';

export function section(title: string, ...lines: string[]): string {
  return `\n${title}:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}

export function examples(...commands: string[]): string {
  return section('Examples', ...commands);
}
