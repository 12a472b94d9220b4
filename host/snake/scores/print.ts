// Tables of scores for a terminal, whether they are the desktop's or a handheld's.
import { visible } from '../../common/visible.js';
import { truncate, widthOf } from '../../common/width.js';
import { EDITED_SNAKE, type Table } from './ranking.js';

const NAME_COLUMNS = 32;

function localDay(date: string): string {
  const at = new Date(date);
  const parts = [at.getFullYear(), at.getMonth() + 1, at.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

function nameOf(name = '-'): string {
  return visible(truncate(name, NAME_COLUMNS));
}

function titleOf(game?: string): string {
  return game === EDITED_SNAKE ? 'Snake (edited)' : (game ?? 'Snake');
}

export function headingOf({ mode, width, height, level }: Table): string {
  return visible(`${mode} ${width}x${height}${level ? `, level ${level}` : ''}`);
}

export function describeTables(tables: readonly Table[]): string {
  const all = tables.flatMap(({ entries }) => entries);
  if (all.length === 0) return 'No scores yet. Play a game to set one.';
  const scoreWidth = Math.max(...all.map(({ score }) => String(score).length));
  const nameWidth = Math.max(...all.map(({ name }) => widthOf(nameOf(name))));

  const namesGames = tables.some(({ game }) => game !== undefined);

  const describe = (table: Table): string => {
    const heading = (namesGames ? `${visible(titleOf(table.game))}: ` : '') + headingOf(table);
    const rows = table.entries.map(({ score, name, date }, index) => {
      const padded = nameOf(name) + ' '.repeat(nameWidth - widthOf(nameOf(name)));
      const cells = [`${index + 1}.`, String(score).padStart(scoreWidth), padded];
      return `  ${[...cells, date ? localDay(date) : ''].join('  ')}`.trimEnd();
    });
    return [heading, ...rows].join('\n');
  };
  return tables.map(describe).join('\n\n');
}
