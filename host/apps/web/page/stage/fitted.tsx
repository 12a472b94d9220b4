// Gives a picture, with the case and buttons round it, the largest size at which all is on the stage.
import type { HTMLAttributes, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Size } from '../../../../console/picture.js';

/** Buttons below the picture, or beside it. */
const ARRANGEMENTS = ['upright', 'sideways'] as const;
/** Upright is the familiar shape, and gives way only to a picture this much wider. */
const WORTH_TURNING = 1.4;
/** In CSS pixels. A finger wants more than a mouse. */
const KEY = { least: 26, usual: matchMedia('(any-pointer: coarse)').matches ? 44 : 40, most: 56 };
const LEAST_PICTURE = 100;
/** Wider than any row of buttons, so that the picture alone decides the size. */
const TRIAL = 3000;
/** A picture keeps its own size, and so its sharpness, until it could be this much larger. */
const WORTH_ENLARGING = 1.25;

function keySize({ width, height }: Size): number {
  const wanted = Math.max(KEY.usual, Math.max(width, height) / 15);
  return Math.floor(Math.max(KEY.least, Math.min(KEY.most, wanted, width / 7.2, height / 4.2)));
}

/** Gives the picture's longer side. */
function fitWith(
  key: number,
  body: HTMLElement,
  room: Size,
  picture: Size,
  hasOwnSize: boolean,
): number {
  const setPixels = (name: string, pixels: number): void =>
    body.style.setProperty(name, `${pixels}px`);
  // The style sheet alone knows how much is round the picture, so that is measured.
  const measure = (arrangement: string, width: number, height: number): Size => {
    body.dataset.arrangement = arrangement;
    setPixels('--picture-width', width);
    setPixels('--picture-height', height);
    return body.getBoundingClientRect();
  };
  setPixels('--key', key);
  const [upright, sideways] = ARRANGEMENTS.map((arrangement) => {
    const least = measure(arrangement, 0, 0);
    const whole = measure(arrangement, TRIAL, TRIAL);
    if (least.width > room.width || least.height > room.height) return 0;
    return Math.min(
      (room.width - whole.width + TRIAL) / picture.width,
      (room.height - whole.height + TRIAL) / picture.height,
    );
  });
  const isTurned = sideways > upright * WORTH_TURNING;
  const largest = Math.max(0, isTurned ? sideways : upright);
  const scale = hasOwnSize && largest < WORTH_ENLARGING ? Math.min(1, largest) : largest;
  const [width, height] = [picture.width, picture.height].map((side) => Math.floor(side * scale));
  measure(ARRANGEMENTS[+isTurned], width, height);
  return Math.max(width, height);
}

/** Where there is not room for both, the keys give way to the picture. */
function fit(body: HTMLElement, picture: Size, hasOwnSize: boolean): void {
  const room = body.parentElement!.getBoundingClientRect();
  if (!room.width) return;
  const side = fitWith(keySize(room), body, room, picture, hasOwnSize);
  if (side < LEAST_PICTURE) fitWith(KEY.least, body, room, picture, hasOwnSize);
}

interface Props extends HTMLAttributes<HTMLDivElement> {
  /** Only its shape counts, unless it has a size of its own. */
  picture: Size;
  hasOwnSize?: boolean;
  /** Changes whenever something round the picture does. */
  shape?: string;
  onFitted?(): void;
}

/** It must be a child of the stage. */
export function Fitted({ picture, hasOwnSize, shape, onFitted, ...rest }: Props): JSX.Element {
  const body = useRef<HTMLDivElement>(null);
  const latest = useRef(onFitted);
  latest.current = onFitted;
  useLayoutEffect(() => {
    const refit = (): void => {
      fit(body.current!, picture, !!hasOwnSize);
      latest.current?.();
    };
    const observer = new ResizeObserver(refit);
    observer.observe(body.current!.parentElement!);
    refit();
    return () => observer.disconnect();
  }, [picture.width, picture.height, hasOwnSize, shape]);
  return <div {...rest} class="fitted" data-shape={shape} ref={body} />;
}
