// The rows under a game's picture: its log, and under `snake dev` how its build went.
import { graphemes, truncate, widthOf } from '../../common/width.js';
import { wrapMessage } from '../../common/wrap-message.js';
import type { Size } from '../../console/picture.js';
import type { Canvas } from './canvas.js';
import type { Style } from './colour.js';

const KEPT_LINES = 200;
/** The picture keeps this many rows of a window, if the log is all that wants them. */
const PICTURE_ROWS = 20;
const LOG_ROWS = { least: 1, most: 8 };

type Row = [text: string, style?: Style];

/** At spaces where it can be, and never with anything lost. */
export function rowsOf(message: string, columns: number): string[] {
  return wrapMessage(message, columns)
    .split('\n')
    .flatMap((line) => {
      // An excerpt is cut short, since its mark must stay under its place.
      if (line.startsWith(' ') || widthOf(line) <= columns) return [truncate(line, columns)];
      const rows = [''];
      for (const grapheme of graphemes(line)) {
        if (widthOf(rows.at(-1) + grapheme) > columns) rows.push('');
        rows[rows.length - 1] += grapheme;
      }
      return rows;
    });
}

export class Footer {
  private readonly lines: string[] = [];
  private lost = 0;
  private status = '';
  private problem = '';

  constructor(private readonly onChange: () => void) {}

  readonly log = (line: string): void => {
    if (this.lines.push(line) > KEPT_LINES) {
      this.lines.shift();
      this.lost++;
    }
    this.onChange();
  };

  clearLog(): void {
    this.lines.length = this.lost = 0;
    this.onChange();
  }

  show(status: string, problem = ''): void {
    [this.status, this.problem] = [status, problem];
    this.onChange();
  }

  /** For the ordinary screen, once the game has left it. */
  transcript(): string {
    const lost = this.lost ? [`(${this.lost} earlier lines of the log are left out)`] : [];
    return [...lost, ...this.lines].map((line) => `${line}\n`).join('');
  }

  /** `picture` gets the rows that are left. */
  under(picture: (height: number) => Canvas, window: Size): Canvas {
    const rows = this.rowsIn(window);
    const canvas = picture(window.height - rows.length).grownTo(window.height);
    rows.forEach(([text, style], at) =>
      canvas.text(0, window.height - rows.length + at, text, style),
    );
    return canvas;
  }

  private rowsIn({ width, height }: Size): Row[] {
    if (!this.status && !this.lines.length) return [];
    const rule = `-- ${this.status || 'Log'} `;
    const problem = this.problem ? rowsOf(this.problem, width) : [];
    const shown = problem.slice(0, Math.floor(height / 2) - 1);
    // Its height does not follow the log's length, so the picture moves only once.
    const spare = Math.max(LOG_ROWS.least, Math.min(LOG_ROWS.most, height - PICTURE_ROWS - 1));
    const logRows = this.lines.length ? Math.max(0, spare - shown.length) : 0;
    const latest = this.lines.slice(this.lines.length - Math.min(logRows, this.lines.length));
    const rows: Row[] = [
      [rule + '-'.repeat(Math.max(0, width - widthOf(rule))), { dim: true }],
      ...shown.map((text): Row => [text, { bold: true }]),
      ...Array.from({ length: logRows }, (_, at): Row => [
        truncate((latest[at] ?? '').slice(0, width * 4), width),
      ]),
    ];
    return rows.slice(0, Math.floor(height / 2));
  }
}
