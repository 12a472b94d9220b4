// A link in, and sights out. It needs nothing of Node, so it serves a page as well as a server.
import { visible } from '../../common/visible.js';
import { justScreen } from '../../console/picture.js';
import type { Link } from '../../hardware/link/link.js';
import { mirror } from '../../hardware/link/live.js';
import type { Sight } from './page/handheld/engine.js';

export const CONNECTING = 'Connecting to the handheld…';
export const LOST = 'The handheld is unplugged, or does not answer. Waiting for it to come back.';

/** Resolves once the handheld is mirrored. When the link ends, the last sight is a dark one. */
export async function showSights(link: Link, show: (sight: Sight) => void): Promise<void> {
  const info = await link.info();
  const hardware = { name: visible(info.board), buttons: info.buttons, ...justScreen(info) };
  let hasEnded = false;
  void link.ended.then(() => {
    hasEnded = true;
    show({ hardware, tone: 0, absence: LOST });
  });
  show({ hardware, tone: 0, absence: 'Connected. Waiting for its picture…' });
  await mirror(link, ({ tone, report, ...picture }) => {
    if (!hasEnded) show({ hardware, picture, report, tone });
  });
}
