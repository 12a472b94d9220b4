// A swipe steers, and may turn again without lifting. A tap is button A.
import { Button } from '../../../../../assembly/console/abi.js';
import { presses } from '../stage/stage.js';

const SWIPE_PIXELS = 24;

function directionOf(dx: number, dy: number): Button {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? Button.Right : Button.Left;
  return dy > 0 ? Button.Down : Button.Up;
}

export function listenForSwipes(): void {
  let finger: { id: number; x: number; y: number; direction?: Button } | undefined;
  addEventListener('pointerdown', ({ pointerId, pointerType, target, x, y }) => {
    const isOnPicture = target instanceof Element && target.matches('#stage canvas');
    // A mouse clicks the game only to give it the keyboard.
    if (isOnPicture && pointerType !== 'mouse') finger = { id: pointerId, x, y };
  });
  addEventListener('pointermove', ({ pointerId, x, y }) => {
    if (finger?.id !== pointerId || Math.hypot(x - finger.x, y - finger.y) < SWIPE_PIXELS) return;
    const direction = directionOf(x - finger.x, y - finger.y);
    if (direction !== finger.direction) presses.tap(direction);
    finger = { id: pointerId, x, y, direction };
  });
  addEventListener('pointerup', ({ pointerId }) => {
    if (finger?.id !== pointerId) return;
    if (!finger.direction) presses.tap(Button.A);
    finger = undefined;
  });
}
