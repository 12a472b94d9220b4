// `pocket-snake/link`: a handheld over USB. Later releases must keep what is exported here.
import { Surface } from '../../../assembly/console/abi.js';
import { UsageError } from '../../common/errors.js';
import { checkGame } from '../../console/check.js';
import { justScreen } from '../../console/picture.js';
import { pixelsOf } from '../../console/pixels.js';
import { ramForCode } from '../../console/room.js';
import { BUTTONS_BY_NAME } from '../../hardware/boards/console.js';
import { describeHandheld } from '../../hardware/link/describe.js';
import { type Facts, factsOf } from '../../hardware/link/facts.js';
import type { Link } from '../../hardware/link/link.js';
import { mirror, pushGame, tether } from '../../hardware/link/live.js';
import { loadGame } from '../../node/assets.js';
import { connect as openLink } from '../../node/ports/connect.js';
import { Core } from '../../snake/core.js';
import type { GameState } from '../../snake/game-state.js';
import { parseMoves } from '../../snake/moves.js';
import { RemoteCore } from '../../snake/remote-core.js';
import { checkedChoices, checkWhole } from './choices.js';
import { greyPicture, inkedPicture, plainPicture } from './pictures.js';
import type { Choices, Picture } from './types.js';

const USUAL_BRIGHTNESS = 32;

/** What `snake info --json` prints. */
export type Info = Facts;

/** A game that the handheld's own module plays, with no clock. */
export interface RemoteGame {
  move(moves: string): Promise<GameState>;
  state(): Promise<GameState>;
}

export interface Display {
  /** Never waits. `brightness` is from 0 to 255, and `tone` is in hertz, with 0 for silence. */
  show(picture: Picture, options?: { brightness?: number; tone?: number }): void;
}

/** Of `mirror`, `tether` and `start`, the latest call replaces the one before. */
export interface Handheld {
  info(): Promise<Info>;
  /** Watches the handheld's own game. Pictures may be skipped. */
  mirror(onPicture: (picture: Picture) => void): Promise<void>;
  /** Takes over its display and its buttons, which are named as in `Info.buttons`. */
  tether(onPress?: (button: string) => void): Promise<Display>;
  start(choices?: Choices): Promise<RemoteGame>;
  /** Checks and sends a build of snake.wasm. If it rejects, the handheld keeps the game it had. */
  push(wasm: Uint8Array): Promise<void>;
  /** Gives the handheld back to its own game, and frees the port. */
  close(): Promise<void>;
  /** Resolves once the link has ended, by `close` or otherwise. */
  readonly closed: Promise<void>;
}

async function watch(link: Link, onPicture: (picture: Picture) => void): Promise<void> {
  const { pixels } = justScreen(await link.info());
  await mirror(link, (picture) =>
    onPicture(plainPicture(pixels ? pixelsOf(picture, pixels) : picture)),
  );
}

async function takeDisplay(link: Link, onPress?: (button: string) => void): Promise<Display> {
  const { width, height, surface } = await link.info();
  const display = await tether(link, (press) => {
    const name = Object.entries(BUTTONS_BY_NAME).find(([, button]) => button === press)?.[0];
    if (name) onPress?.(name);
  });
  return {
    show(picture, { brightness = USUAL_BRIGHTNESS, tone = 0 } = {}) {
      if (picture.width !== width || picture.height !== height) {
        throw new UsageError(`This handheld shows only pictures of ${width}x${height}.`);
      }
      checkWhole('brightness', brightness, 0xff);
      checkWhole('tone', tone, 0xffff);
      const inked = inkedPicture(picture, brightness);
      display.show(surface === Surface.Colour ? inked : greyPicture(inked), tone);
    },
  };
}

async function startRemote(link: Link, choices: Choices): Promise<RemoteGame> {
  const core = new RemoteCore(link, loadGame());
  await core.newGame(await core.completeSetup(checkedChoices(new Core(loadGame()), choices)));
  return {
    async move(moves) {
      for (const move of parseMoves(moves)) await core.move(move);
      return core.state();
    },
    state: () => core.state(),
  };
}

/** With no port, there must be exactly one handheld. */
export async function connect(port?: string): Promise<Handheld> {
  const link = await openLink(port);
  return {
    info: async () => factsOf(await link.info(), (await describeHandheld(link, loadGame()))?.title),
    mirror: (onPicture) => watch(link, onPicture),
    tether: (onPress) => takeDisplay(link, onPress),
    start: (choices = {}) => startRemote(link, choices),
    async push(wasm) {
      checkGame(wasm, ramForCode(await link.info()));
      await pushGame(link, wasm);
    },
    close: () => link.close(),
    closed: link.ended.then(() => {}),
  };
}
