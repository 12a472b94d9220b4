// Buttons on the screen, which go down and up as real ones do.
import { BUTTONS_BY_NAME } from '../../../../hardware/boards/console.js';
import type { ButtonName } from '../../../../hardware/boards/schema.js';
import { create } from '../dom.js';
import type { Presses } from './presses.js';

const LAYOUTS = {
  pad: ['up', 'left', 'right', 'down', 'b', 'a'],
  corners: ['a', 'b', 'turnLeft', 'turnRight'],
} satisfies Record<string, ButtonName[]>;

/** U+FE0E keeps a phone from drawing an arrow as an emoji. */
const FACES: Record<ButtonName, [face: string, label: string]> = {
  up: ['▲', 'Up'],
  down: ['▼', 'Down'],
  left: ['◀\ufe0e', 'Left'],
  right: ['▶\ufe0e', 'Right'],
  turnLeft: ['↺', 'Turn left'],
  turnRight: ['↻', 'Turn right'],
  a: ['A', 'Button A'],
  b: ['B', 'Button B'],
};

function createButton(name: ButtonName, presses: Presses): HTMLButtonElement {
  const button = BUTTONS_BY_NAME[name];
  const [face, label] = FACES[name];
  const key = create('button', face);
  let isPointing = false;
  key.className = 'key';
  key.setAttribute('aria-label', label);
  Object.assign(key.dataset, { name, button });
  key.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    isPointing = true;
    key.setPointerCapture(event.pointerId);
    presses.down(`pointer ${event.pointerId}`, button);
  });
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    key.addEventListener(type, ({ pointerId }) => presses.up(`pointer ${pointerId}`));
  }
  // A keyboard or a screen reader clicks without pointing.
  key.addEventListener('keydown', () => (isPointing = false));
  key.addEventListener('click', () => {
    if (!isPointing) presses.tap(button);
    isPointing = false;
  });
  key.addEventListener('contextmenu', (event) => event.preventDefault());
  return key;
}

export function layOutButtons(
  holder: HTMLElement,
  layout: keyof typeof LAYOUTS,
  presses: Presses,
): void {
  holder.className = layout;
  holder.replaceChildren(...LAYOUTS[layout].map((name) => createButton(name, presses)));
}
