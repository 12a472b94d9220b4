// Tells the user how flashing is going.
const BAR_CELLS = 24;

export interface Messages {
  isTTY?: boolean;
  write(text: string): unknown;
}

/** A bar that redraws itself on a terminal, and a line for each quarter in a log. */
export class Progress {
  private barIsOpen = false;
  private quarter = -1;

  constructor(private readonly messages: Messages) {}

  say(line: string): void {
    this.endBar();
    this.messages.write(`${line}\n`);
  }

  show(fraction: number): void {
    if (this.messages.isTTY) {
      const bar = '#'.repeat(Math.floor(fraction * BAR_CELLS)).padEnd(BAR_CELLS, '.');
      this.messages.write(`\r[${bar}] ${Math.floor(fraction * 100)}%`);
      this.barIsOpen = true;
    } else if (Math.floor(fraction * 4) > this.quarter) {
      this.quarter = Math.floor(fraction * 4);
      this.say(`${this.quarter * 25}%`);
    }
  }

  endBar(): void {
    if (this.barIsOpen) this.messages.write('\n');
    this.barIsOpen = false;
  }
}
