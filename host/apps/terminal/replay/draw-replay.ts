// One whole frame of a replay: the game, and below it how far it has come.
import { Stage } from '../../../../assembly/snake/abi.js';
import type { Playback } from '../../../snake/recordings/playback.js';
import type { Canvas } from '../canvas.js';
import { QUIET, TITLE } from '../view/card.js';
import { drawGame } from '../view/game.js';
import { layOut } from '../view/layout.js';
import type { KeyHint } from '../view/panel.js';

export interface Transport {
  /** The playback's last position. */
  length: number;
  speed: number;
  isPaused: boolean;
}

const KEYS: KeyHint[] = [
  ['Left, Right', 'step'],
  ['+ -', 'speed'],
  ['R', 'restart'],
  ['Space', 'pause'],
  ['Esc', 'leave'],
];
const WIDEST_LINE = 78;

function drawProgress(canvas: Canvas, playback: Playback, transport: Transport): void {
  const { position, isOver } = playback;
  const { length, speed, isPaused } = transport;
  const doing = isOver ? 'Ended' : isPaused ? 'Paused' : 'Playing';
  const count = `${String(position).padStart(String(length).length)}/${length}`;
  const words = `${doing.padEnd(7)} ${count} ${`${speed}x`.padEnd(5)} `;
  const width = Math.min(WIDEST_LINE, canvas.width);
  const room = Math.max(0, width - words.length);
  const done = isOver ? room : Math.floor((room * position) / length);
  const [x, y] = [Math.floor((canvas.width - width) / 2), canvas.height - 1];
  canvas.text(x, y, words);
  canvas.text(x + words.length, y, '━'.repeat(done), TITLE);
  canvas.text(x + words.length + done, y, '─'.repeat(room - done), QUIET);
}

export function drawReplay(canvas: Canvas, playback: Playback, transport: Transport): void {
  const { core, recording } = playback;
  // The player's own prompts to start and to resume would mislead someone who is watching.
  const summary = { ...core.summary(), stage: Stage.Game };
  if (summary.status === 'paused') summary.status = 'playing';
  const layout = layOut(summary, { width: canvas.width, height: Math.max(1, canvas.height - 1) });
  core.resize(layout.frame);
  drawGame(canvas, layout, core.picture(), summary, {
    title: core.snake.title,
    name: 'Replay',
    level: recording.level?.name,
    keys: KEYS,
    question: 'R watches it again',
  });
  drawProgress(canvas, playback, transport);
}
