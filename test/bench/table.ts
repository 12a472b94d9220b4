export function figure(value?: number) {
  return (
    value?.toLocaleString(
      'en',
      value >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
    ) ?? ''
  );
}

/** Prints each row as it comes, and keeps it for the docs. */
export class Table {
  private readonly rows: string[][] = [];

  /** The last of `widths` serves all further columns. */
  constructor(
    readonly title: string,
    private readonly headings: string[],
    private readonly widths: number[],
  ) {
    console.log(`\n${title}`);
    this.print(headings);
  }

  add(...cells: string[]) {
    this.rows.push(cells);
    this.print(cells);
  }

  markdown() {
    const rule = this.headings.map((_, column) => (column ? '--:' : '---'));
    return [this.headings, rule, ...this.rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
  }

  private print([name, ...cells]: string[]) {
    const [first, ...rest] = this.widths;
    const padded = cells.map((cell, column) => cell.padStart(rest[column] ?? rest.at(-1)));
    console.log(name.padEnd(first) + padded.join(''));
  }
}
