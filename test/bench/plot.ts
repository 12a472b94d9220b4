// Cost against length as an SVG. It has its own background, so it reads on a light or a dark page.
import { type Comparison, type Contender, CONTENDERS, LENGTHS, nameOf } from './comparison.js';
import { figure } from './table.js';

const [WIDTH, HEIGHT] = [720, 420];
const AREA = { left: 84, right: 520, top: 56, bottom: 360 };
const COLOURS: Record<Contender, string> = {
  ours: '#00795a',
  'grid-scan': '#c24e00',
  'linked-list': '#a03f86',
  'ring-buffer': '#0069aa',
};
const LABEL_GAP = 17;

function logScale(low: number, high: number, from: number, to: number) {
  return (value: number) =>
    Math.round(from + ((to - from) * Math.log(value / low)) / Math.log(high / low));
}

function text(x: number, y: number, anchor: string, words: string, extra = '') {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}"${extra}>${words}</text>`;
}

/** `rows` are for one board, shortest snake first. */
export function plot(rows: Comparison[]) {
  const { left, right, top, bottom } = AREA;
  const means = rows.flatMap(({ cycles }) => Object.values(cycles).map(({ mean }) => mean));
  const low = Math.floor(Math.log10(Math.min(...means)));
  const high = Math.ceil(Math.log10(Math.max(...means)));
  const decades = Array.from({ length: high - low + 1 }, (_, index) => 10 ** (low + index));
  const x = logScale(LENGTHS[0], LENGTHS.at(-1)!, left + 16, right - 16);
  const y = logScale(10 ** low, 10 ** high, bottom, top);

  const last = rows.at(-1)!.cycles;
  const names = (Object.keys(CONTENDERS) as Contender[]).sort(
    (a, b) => last[b].mean - last[a].mean,
  );
  let labelY = 0;
  const curves = names.flatMap((name) => {
    const points = rows.map(({ length, cycles }) => [x(length), y(cycles[name].mean)]);
    const colour = COLOURS[name];
    const label = `${CONTENDERS[name]}: ${figure(last[name].mean)}`;
    labelY = Math.max(labelY + LABEL_GAP, y(last[name].mean) + 4);
    return [
      `<polyline points="${points.join(' ')}" fill="none" stroke="${colour}" stroke-width="${name === 'ours' ? 4 : 2}"/>`,
      ...points.map(([cx, cy]) => `<circle cx="${cx}" cy="${cy}" r="4" fill="${colour}"/>`),
      text(right + 8, labelY, 'start', label, ` fill="${colour}" font-weight="bold"`),
    ];
  });

  const title = `Cycles for one step on ${nameOf(rows[0].size)} (both axes logarithmic)`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" width="${WIDTH}" height="${HEIGHT}" role="img" font-family="sans-serif" font-size="13" fill="#24292f">`,
    `<title>${title}</title>`,
    `<rect width="${WIDTH}" height="${HEIGHT}" rx="8" fill="#f6f8fa"/>`,
    text(left, 32, 'start', title, ' font-size="16" font-weight="bold"'),
    ...decades.flatMap((cycles) => [
      `<path d="M${left} ${y(cycles)}H${right}" stroke="#d0d7de"/>`,
      text(left - 8, y(cycles) + 4, 'end', figure(cycles)),
    ]),
    ...LENGTHS.flatMap((length) => [
      `<path d="M${x(length)} ${top}V${bottom}" stroke="#d0d7de"/>`,
      text(x(length), bottom + 20, 'middle', figure(length)),
    ]),
    text((left + right) / 2, bottom + 44, 'middle', 'Length of the snake'),
    ...curves,
    '</svg>\n',
  ].join('\n');
}
