// What the server and the page say to each other about a connected handheld.
import { Button } from '../../../assembly/console/abi.js';
import type { Picture, Screen } from '../../console/picture.js';
import type { Sight } from './page/handheld/engine.js';

/** A socket whose events are each a `SentSight`, and whose requests are each a `Press`. */
export const MIRROR_PATH = 'mirror';

export interface Hardware extends Screen {
  name: string;
  /** A mask of the buttons that it has. */
  buttons: number;
}

/** A `Sight` as JSON can carry it. Each is whole, so that any may be dropped. */
export interface SentSight extends Omit<Sight, 'picture' | 'report'> {
  picture?: Omit<Picture, 'inks' | 'palette' | 'scene'> & {
    inks: number[];
    palette: number[];
    scene?: number[];
  };
  report?: number[];
}

export function packSight({ picture, report, ...rest }: Sight): SentSight {
  return {
    ...rest,
    report: report && [...report],
    picture: picture && {
      ...picture,
      inks: [...picture.inks],
      palette: [...picture.palette],
      scene: picture.scene && [...picture.scene],
    },
  };
}

export function unpackSight({ picture, report, ...rest }: SentSight): Sight {
  return {
    ...rest,
    report: report && Uint8Array.from(report),
    picture: picture && {
      ...picture,
      inks: Uint8Array.from(picture.inks),
      palette: Uint8Array.from(picture.palette),
      scene: picture.scene && Uint8Array.from(picture.scene),
    },
  };
}

export interface Press {
  /** A release is `Button.None`. */
  button: Button;
  /** The mask of the buttons that are down on this page. */
  held: number;
}

function isBelow(value: unknown, limit: number): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < limit;
}

/** A handheld has one pad, so it takes no player's own buttons. */
export function isPress(request: unknown): request is Press {
  const { button, held } = (request ?? {}) as Partial<Press>;
  return isBelow(button, Button.OneUp) && isBelow(held, 1 << Button.OneUp);
}
