import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { hideTab, type, useBrowser } from '../apps/web/browser.js';

const { visit } = useBrowser();

const SILENCE = 0;
const [C5, D5, E5, F5, G5, C6, G6] = [523, 587, 659, 698, 784, 1047, 1568];
const EATING = [C6, G6, SILENCE];
const DYING = [G5, F5, E5, D5, C5, SILENCE];
const PAUSING = [C6, G5, SILENCE];

interface Ear {
  /** Each change in what is heard, in hertz. */
  heard: number[];
  wiring: string[];
  contexts: number;
}
declare const ear: Ear;

/** Listens in on the browser's own Web Audio, which still gets every call. */
const listen = () => {
  const ear: Ear = { heard: [], wiring: [], contexts: 0 };
  const values = new Map<AudioParam | undefined, number>();
  let wave: OscillatorNode | undefined;
  let level: GainNode | undefined;
  Object.assign(window, { ear });

  window.AudioContext = new Proxy(AudioContext, {
    construct: (Real) => (ear.contexts++, new Real()),
  });
  AudioNode.prototype.connect = new Proxy(AudioNode.prototype.connect, {
    apply(connect, from: AudioNode, [to]: [AudioNode]) {
      if (from instanceof GainNode) level = from;
      ear.wiring.push(`${from.constructor.name} to ${to.constructor.name}`);
      return Reflect.apply(connect, from, [to]);
    },
  });
  OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
    apply(start, node: OscillatorNode, args) {
      wave = node;
      ear.wiring.push(`${node.type} wave`);
      Reflect.apply(start, node, args);
    },
  });
  for (const name of ['setValueAtTime', 'setTargetAtTime'] as const) {
    const apply = (set: () => AudioParam, param: AudioParam, args: number[]) => {
      values.set(param, args[0]);
      const hertz = values.get(level?.gain) ? values.get(wave?.frequency)! : 0;
      if (hertz !== (ear.heard.at(-1) ?? 0)) ear.heard.push(hertz);
      return Reflect.apply(set, param, args);
    };
    Object.assign(AudioParam.prototype, {
      [name]: new Proxy(AudioParam.prototype[name], { apply }),
    });
  }
};

async function heardAfter(page: Page, ms: number) {
  await page.clock.runFor(ms);
  return page.evaluate(() => ear.heard);
}

// With these seeds, a food lies between the snake and the wall ahead.
describe.each([
  { view: 'handheld', seed: 106, start: ['Enter', 'ArrowRight'], other: 'window' },
  { view: 'window', seed: 28, start: ['ArrowRight'], other: 'handheld' },
])('the sound of the $view', ({ view, seed, start, other }) => {
  const open = () => visit(`view=${view}&seed=${seed}`, { prepare: listen });

  async function openInMidNote() {
    const page = await open();
    await type(page, ...start);
    for (let ms = 0; ms < 1000 && !(await heardAfter(page, 50)).length; ms += 50);
    expect(await heardAfter(page, 0)).toEqual([C6]);
    return page;
  }

  it('waits for a gesture, and then plays the meal and the crash', async () => {
    const page = await open();
    await page.clock.runFor(500);
    expect(await page.evaluate(() => ear)).toEqual({ heard: [], wiring: [], contexts: 0 });
    await type(page, ...start);
    await page.clock.runFor(3500);
    expect(await page.evaluate(() => ear)).toEqual({
      heard: [...EATING, ...DYING],
      wiring: ['OscillatorNode to GainNode', 'GainNode to AudioDestinationNode', 'square wave'],
      contexts: 1,
    });
  });

  it('is cut off by mute, and comes back', async () => {
    const page = await openInMidNote();
    await page.click('#mute');
    expect(await heardAfter(page, 0)).toEqual([C6, SILENCE]);
    expect(await heardAfter(page, 300)).toEqual([C6, SILENCE]);
    await page.click('#mute');
    expect(await heardAfter(page, 2500)).toEqual([C6, SILENCE, ...DYING]);
  });

  it('is cut off when the tab is hidden', async () => {
    const page = await openInMidNote();
    await hideTab(page);
    expect(await heardAfter(page, 0)).toEqual([C6, SILENCE]);
    expect(await heardAfter(page, 1000)).toEqual([C6, SILENCE]);
  });

  it('ends with two notes at a pause', async () => {
    const page = await openInMidNote();
    await type(page, 'Space');
    expect(await heardAfter(page, 3000)).toEqual(PAUSING);
  });

  it('is cut off by a change of view', async () => {
    const page = await openInMidNote();
    await page.click(`#show-${other}`);
    expect(await heardAfter(page, 1000)).toEqual([C6, SILENCE]);
  });
});
