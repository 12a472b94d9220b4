// All that the game says: on LEDs, in labels on an OLED or an LCD, and in the status line.
import { buttons, Colour, display, screen } from 'pocket-snake/kit';
import { one, steps, SUDDEN_DEATH_STEP, two, wasHeadOn } from './arena';
import { barHeight, hasPixels, textSize, tileSize } from './layout';
import { Snake } from './snake';
import { BLUE, colourOf, flickers, ORANGE } from './view';

/** The computer's strengths, in their order, and then two people. */
export const CHOICES = ['Easy', 'Fair', 'Hard', '2 players'];
export const TWO_PLAYERS = 3;
const SHORT_CHOICES = ['C1', 'C2', 'C3', '2P'];
const WHITE = 0xffffff;
const GREY = 0x707070;
const LINE = 10 * textSize;

export function nameOf(snake: Snake): string {
  if (screen.hasColour) return snake == one ? 'Blue' : 'Orange';
  return snake == one ? 'Solid' : flickers ? 'Flicker' : 'Hollow';
}

/** On an OLED or an LCD it leaves the whole display to labels. */
function startPage(): void {
  screen.clear();
  display.place(0, 0, 0, 0, tileSize);
}

function line(words: string, y: i32, colour: Colour, size: i32 = textSize): void {
  display.label(words, 0, y, display.width, 10 * size, colour, size);
}

function drawChoicesOnPixels(choice: i32): void {
  const titleSize = display.height >= 64 ? 2 * textSize : 1;
  const hasList = display.height >= 10 * titleSize + 4 * LINE;
  let y = (display.height - 10 * titleSize - (hasList ? 4 : 2) * LINE) / 2;
  line('Duel', y, BLUE, titleSize);
  y += 10 * titleSize;
  if (!hasList) return line(`<${CHOICES[choice]}>`, y + LINE / 2, WHITE);
  for (let index = 0; index < CHOICES.length; index++, y += LINE) {
    const words = index == TWO_PLAYERS ? CHOICES[index] : `Computer: ${CHOICES[index]}`;
    if (index == choice) display.label(words, 0, y, display.width, LINE, 0, textSize, ORANGE);
    else line(words, y, WHITE);
  }
}

function drawChoicesOnLeds(choice: i32): void {
  const hasTitle = screen.width >= 15 && screen.height >= 15;
  const y = max(0, (screen.height - (hasTitle ? 14 : 7)) / 2) + (hasTitle ? 7 : 0);
  if (hasTitle) screen.banner('Duel', BLUE, y - 7);
  const fits = screen.textWidth(CHOICES[choice]) <= screen.width;
  screen.banner(fits ? CHOICES[choice] : SHORT_CHOICES[choice], ORANGE, y);
  // A mark below shows where in the list it is.
  screen.fill(screen.width / 2 - 4, y + 6, 8, 1, screen.hasColour ? 0x303030 : 0);
  screen.fill(screen.width / 2 - 4 + 2 * choice, y + 6, 2, 1);
}

export function drawChoices(choice: i32): void {
  startPage();
  if (hasPixels) drawChoicesOnPixels(choice);
  else drawChoicesOnLeds(choice);
  const words =
    choice == TWO_PLAYERS ? 'Two players' : `You against the computer: ${CHOICES[choice]}`;
  screen.status = `${words} · Left and right choose, {A} starts`;
}

function whoHasWhich(choice: i32): string {
  if (choice != TWO_PLAYERS) return `You are ${nameOf(one)} · {A} pauses`;
  return buttons.areShared
    ? `${nameOf(one)} turns with left and right, ${nameOf(two)} with {B} and {A}`
    : `${nameOf(one)}: WASD · ${nameOf(two)}: arrows · {A} pauses`;
}

/** For two who share a handheld. On LEDs it scrolls, so call it in every frame. */
export function drawBriefing(): void {
  startPage();
  screen.status = `${whoHasWhich(TWO_PLAYERS)} · Both of those pause · {A} starts`;
  // A pack that has only turning buttons prints other letters on its A and B.
  const others = buttons.areTurning ? 'the other two' : 'B A';
  if (!hasPixels) return screen.banner(`${nameOf(one)} < >   ${nameOf(two)} ${others}`);
  const hasRoom = display.height >= 5 * LINE;
  const y = (display.height - (hasRoom ? 5 : 3) * LINE) / 2;
  line(`${nameOf(one)}: < >`, y, BLUE);
  line(`${nameOf(two)}: B A`, y + LINE, ORANGE);
  if (hasRoom) line('A+B pauses', y + 3 * LINE, GREY);
  line('A starts', y + (hasRoom ? 4 : 2) * LINE, GREY);
}

function score(): string {
  return `${one.wins}-${two.wins}`;
}

export function tellPlay(choice: i32): void {
  const warning = steps >= SUDDEN_DEATH_STEP ? ' · Sudden death!' : '';
  screen.status = `${score()}${warning} · ${whoHasWhich(choice)}`;
}

/** Above the arena. */
export function drawBar(choice: i32): void {
  if (barHeight == 0) return;
  const half = display.width / 2;
  const first = choice == TWO_PLAYERS ? nameOf(one) : 'You';
  const second = choice == TWO_PLAYERS ? nameOf(two) : CHOICES[choice];
  display.label(`${first} ${one.wins}`, 0, 0, half, barHeight, BLUE, textSize);
  display.label(`${two.wins} ${second}`, half, 0, half, barHeight, ORANGE, textSize);
}

/** Two lines over the middle of the arena. */
function drawCard(heading: string, below: string, colour: Colour): void {
  const width = min(display.width, (max(heading.length, below.length) + 2) * 6 * textSize);
  const x = (display.width - width) / 2;
  const y = (display.height + barHeight) / 2 - LINE;
  display.label(heading, x, y, width, LINE, 0, textSize, colour);
  display.label(below, x, y + LINE, width, LINE, WHITE, textSize);
}

export function drawPause(): void {
  screen.status = `${score()} · Paused · {A} resumes, {B} ends the match`;
  if (hasPixels) return drawCard('Paused', 'A:on B:end', WHITE);
  screen.clear();
  screen.fill(screen.width / 2 - 3, screen.height / 2 - 2, 2, 5);
  screen.fill(screen.width / 2 + 1, screen.height / 2 - 2, 2, 5);
}

export function tellRound(winner: Snake | null): void {
  let words = wasHeadOn ? 'Head on, at the same length: a draw' : 'Both crashed: a draw';
  if (winner)
    words = `${wasHeadOn ? 'Head on, and the longer wins: ' : ''}${nameOf(winner)} takes the round`;
  screen.status = `${score()} · ${words}`;
}

/** Between rounds. Each number is on the side where its snake starts. */
export function drawScore(winner: Snake | null): void {
  if (hasPixels) {
    return drawCard(winner ? nameOf(winner) : 'Draw', score(), winner ? colourOf(winner) : WHITE);
  }
  const middle = screen.width / 2;
  const gap = screen.width >= 12 ? 3 : 1;
  const y = (screen.height - 5) / 2;
  screen.clear();
  screen.text(`${one.wins}`, middle - gap - 3, y, BLUE);
  screen.text(`${two.wins}`, middle + gap, y, ORANGE);
  if (gap > 1) screen.fill(middle - 1, y + 2, 2, 1, GREY);
}

/** On LEDs it scrolls, so call it in every frame. */
export function drawResult(winner: Snake, choice: i32): void {
  const alone = winner == one ? 'You win' : 'You lose';
  const words = choice == TWO_PLAYERS ? `${nameOf(winner)} wins` : alone;
  screen.status = `${score()} · ${words} the match · {A} plays again, {B} goes back`;
  startPage();
  if (!hasPixels) return screen.banner(`${words} ${score()}`, colourOf(winner));
  const size = display.height >= 64 ? 2 * textSize : 1;
  const y = (display.height - 10 * size - 2 * LINE) / 2;
  line(words, y, colourOf(winner));
  line(score(), y + LINE, WHITE, size);
  line(display.width >= 96 ? 'A:again B:back' : 'A:again', y + LINE + 10 * size, GREY);
}
