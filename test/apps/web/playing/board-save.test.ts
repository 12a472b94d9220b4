// A board's saves in the browser, and the handheld on the page that plays from them.
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Button, Surface } from '../../../../assembly/console/abi.js';
import { Pilot, Stage } from '../../../../assembly/snake/abi.js';
import type { Sight } from '../../../../host/apps/web/page/handheld/engine.js';
import { bareTab } from './bare-tab.js';
import { base64, LIGHT, savedIn, saveWith, score, settingsWith, withoutExport } from './saves.js';

const { storage, hear, fire, document } = bareTab();
const { simulate } = await import('../../../../host/apps/web/page/handheld/simulated.js');
const { BoardSave } = await import('../../../../host/apps/web/page/storage/board-save.js');
const { listItems, removeItem, storageProblems } =
  await import('../../../../host/apps/web/page/storage/items.js');
const { openGame } = await import('../../../../host/console/game.js');
const { Machine } = await import('../../../../host/console/machine.js');
const { BUILDS_KEPT, WRITE_BURST } = await import('../../../../host/console/saves.js');
const { loadGame } = await import('../../../../host/node/assets.js');
const { Core } = await import('../../../../host/snake/core.js');
const { glimpseIn } = await import('../../../../host/snake/glimpse.js');

const snake = loadGame();
/** The page cannot tell that it is a Snake, so it takes its save for any game's. */
const stranger = { ...openGame(withoutExport(snake.bytes, 'newGame')), isStock: true };
const NAME = 'save.test';
const problems = () => storageProblems.value.join(' ');
const numbered = (points: number) => saveWith({ scores: [score(points)] });
const toClose: (() => void)[] = [];

beforeEach(() => {
  storage.isFull = document.hidden = false;
  listItems('').forEach(removeItem);
  storage.written.length = 0;
});
afterEach(() => toClose.splice(0).forEach((close) => close()));

describe("a board's save", () => {
  function open(game = snake, machine = new Machine(game)) {
    const onNews = vi.fn();
    const save = new BoardSave(game, 'test', onNews);
    toClose.push(() => save.close());
    expect([save.isBehind, save.isMerged]).toEqual([false, false]);
    save.restoreInto(machine);
    return { save, onNews };
  }
  /** After which saves are gathered. */
  function busy() {
    const { save } = open();
    for (let count = 0; count <= WRITE_BURST; count++) save.keep(numbered(count));
    expect(storage.written.splice(0)).toHaveLength(WRITE_BURST);
    return save;
  }
  const setHidden = (hidden: boolean) =>
    Object.assign(document, { hidden }).dispatchEvent(new Event('visibilitychange'));

  it.each([
    ['left', () => fire('pagehide'), () => fire('pageshow')],
    ['hidden', () => setHidden(true), () => setHidden(false)],
  ])('is written at once for as long as the page is %s', (_, leave, comeBack) => {
    const save = busy();
    leave();
    expect(storage.written).toHaveLength(1);
    save.keep(numbered(100));
    expect(storage.written).toHaveLength(2);
    comeBack();
    save.keep(numbered(101));
    expect(storage.all).toEqual({ [NAME]: base64(numbered(100)) });
  });

  it.each<[string, (save: ReturnType<typeof busy>) => void]>([
    ['closed', (save) => save.close()],
    ['given to another machine', (save) => save.restoreInto(new Machine(snake))],
    ['touched by another tab', () => hear(`${NAME}.paused-0`)],
  ])('that waits is written when it is %s', (_, act) => {
    act(busy());
    expect(storage.all).toEqual({ [NAME]: base64(numbered(WRITE_BURST)) });
  });

  it("hears of its own items and of no other board's, until it is closed", () => {
    const { save, onNews } = open();
    for (const name of [NAME, `${NAME}.paused-0`, `${NAME}2`, 'scores']) hear(name);
    save.close();
    hear(NAME);
    expect(onNews).toHaveBeenCalledTimes(2);
  });

  it('that is closed again leaves the problems of the one that followed it', () => {
    const { save } = open();
    save.close();
    storage.put(NAME, '?');
    open();
    save.close();
    expect([problems(), storage.all]).toEqual([
      expect.stringMatching(/set aside and the game starts afresh/),
      { [`${NAME}.damaged-1`]: '?' },
    ]);
  });

  it('says why a save was not kept, until one is', () => {
    const { save } = open(snake, new Core(snake));
    expect(save.isMerged).toBe(true);
    save.keep(Uint8Array.of(1));
    expect(problems()).toMatch(/changed the format/);
    save.keep(numbered(10));
    expect(problems()).toBe('');
  });

  it('says why it could not be read', () => {
    const machine = new Machine(snake);
    vi.spyOn(storage, 'getItem')
      .mockReturnValueOnce(null)
      .mockImplementationOnce(() => {
        throw new Error('The disk is gone.');
      });
    open(snake, machine);
    expect(problems()).toBe('The disk is gone.');
  });

  it('of any game waits behind a damaged one until there is room to set that aside', () => {
    storage.put(NAME, '?').isFull = true;
    const { save } = open();
    save.keep(numbered(10));
    expect([problems(), storage.all]).toEqual([
      expect.stringMatching(/no room to set it aside/),
      { [NAME]: '?' },
    ]);
    storage.isFull = false;
    save.keep(numbered(20));
    expect([problems(), storage.all]).toEqual([
      '',
      { [`${NAME}.damaged-1`]: '?', [NAME]: base64(numbered(20)) },
    ]);
  });

  it("of any game does not set aside another tab's that has replaced a damaged one", () => {
    storage.put(NAME, '?').isFull = true;
    const { save } = open();
    storage.isFull = false;
    hear(NAME, base64(numbered(10)));
    expect([save.isBehind, problems(), listItems('')]).toEqual([
      true,
      expect.stringMatching(/^Another tab/),
      [NAME],
    ]);
  });

  it("of a game's own build has its own item, and the oldest goes with its paused games", () => {
    for (let crc = 0; crc <= BUILDS_KEPT; crc++) {
      const build = { ...snake, isStock: false, crc };
      const { save } = open(build, new Core(build));
      save.keep(saveWith({ game: Uint8Array.of(0xff, crc) }));
      save.close();
    }
    const names = listItems('').map((name) =>
      name.replace(/^games\.test\/snake-\w{8}|-\w{8}$/g, ''),
    );
    const saves = Array.from(
      { length: BUILDS_KEPT },
      (_, at) => `-${(at + 1).toString(16).padStart(8, '0')}.save`,
    );
    expect(names).toEqual([...saves.flatMap((save) => [save, `${save}.paused`]), '.builds']);
  });
});

describe('a simulated handheld', () => {
  const hardware = { name: 'test', width: 8, height: 8, surface: Surface.Colour, buttons: 0x7e };
  const brighter = base64(saveWith({ settings: settingsWith({ [LIGHT]: 7 }) }));

  function switchOn(game = snake) {
    const sights: Sight[] = [];
    const onFault = vi.fn();
    const engine = simulate(game, hardware, (sight) => sights.push(sight), onFault, { seed: 7 });
    toClose.push(() => engine.leave());
    return {
      engine,
      sights,
      onFault,
      press: (...buttons: Button[]) => buttons.forEach((button) => engine.press(button, 0)),
      glimpse: () => glimpseIn(sights.at(-1)!.report!)!,
      isBright: () => sights.at(-1)!.picture!.brightness === 255,
    };
  }

  it('shows its title at once, plays the given seed, and holds a tone between its changes', () => {
    const { sights, press, glimpse } = switchOn();
    expect(sights).toMatchObject([{ hardware, tone: 0, picture: { width: 8, height: 8 } }]);
    press(Button.A, Button.Up, Button.A);
    const { tone } = sights.at(-1)!;
    press(Button.None);
    expect([glimpse().seed, tone > 0, sights.at(-1)!.tone]).toEqual([7, true, tone]);
    expect(storage.written.filter((name) => name === NAME)).toHaveLength(1);
  });

  it('pauses and saves when it is left, and then does nothing more', () => {
    const { engine, sights, press } = switchOn();
    press(Button.A, Button.Up);
    engine.leave();
    const count = sights.length;
    expect(savedIn(storage, NAME).game).not.toHaveLength(0);
    press(Button.A);
    hear(NAME, btoa('SNK\x02'));
    expect([sights.length, vi.getTimerCount(), problems()]).toEqual([count, 0, '']);
  });

  it.each([
    ['at the title', [], 0, true, { stage: Stage.Title }],
    ['in the demo', [], 25_000, true, { stage: Stage.Title, pilot: Pilot.Player }],
    ['in a pause', [Button.A, Button.Up, Button.A], 0, true, { status: 'paused' }],
    ['in the menu', [Button.B], 0, false, { stage: Stage.Menu }],
    ['in play', [Button.A, Button.Up], 0, false, { stage: Stage.Game, status: 'playing' }],
  ])(
    "%s, takes up another tab's settings only if nothing is lost",
    (_, buttons, ms, takesUp, state) => {
      const { press, glimpse, isBright } = switchOn();
      press(...buttons);
      vi.advanceTimersByTime(ms);
      hear(NAME, brighter);
      expect([isBright(), vi.getTimerCount()]).toEqual([takesUp, 1]);
      expect(glimpse()).toMatchObject(state);
    },
  );

  it('takes them up as soon as it comes to rest', () => {
    const { press, isBright } = switchOn();
    press(Button.B);
    hear(NAME, brighter);
    press(Button.Quit);
    expect(isBright()).toBe(true);
  });

  it.each([
    [[Button.None, Button.Suspend], true],
    [[Button.Faster, Button.None], false],
  ])(
    "with any other game, after the buttons %j, takes up another tab's save: %s",
    (buttons, takesUp) => {
      const { press, isBright } = switchOn(stranger);
      press(...buttons);
      hear(NAME, brighter);
      press(Button.None);
      expect(isBright()).toBe(takesUp);
    },
  );

  it('keeps what a game saves as it starts, but after a restart only once it is played', () => {
    const { takeChanges } = Machine.prototype;
    const started = new WeakSet();
    vi.spyOn(Machine.prototype, 'takeChanges').mockImplementation(function (
      this: typeof Machine.prototype,
    ) {
      const save = started.has(this) ? undefined : numbered(10);
      started.add(this);
      return { ...takeChanges.call(this), save };
    });
    const { press } = switchOn(stranger);
    expect(storage.all).toEqual({ [NAME]: base64(numbered(10)) });
    hear(NAME, brighter);
    expect(storage.all).toEqual({ [NAME]: brighter });
    press(Button.Faster, Button.Faster);
    expect([storage.all, storage.written.length]).toEqual([{ [NAME]: base64(numbered(10)) }, 2]);
  });

  function expectStopped({ onFault, sights, press }: ReturnType<typeof switchOn>) {
    const count = sights.length;
    press(Button.A);
    hear(NAME, btoa('SNK\x02'));
    expect(onFault.mock.calls).toEqual([[new Error('Oh.')]]);
    expect([sights.length, vi.getTimerCount(), problems()]).toEqual([count, 0, '']);
  }
  const goWrong = () => {
    throw new Error('Oh.');
  };

  it('stops for good, with nothing saved, if the report makes no sense', () => {
    const tab = switchOn();
    tab.press(Button.A, Button.Up);
    vi.spyOn(Core.prototype, 'report').mockImplementation(goWrong);
    tab.press(Button.A);
    expect(storage.written).toEqual([]);
    expectStopped(tab);
  });

  it('stops for good if the game goes wrong as it starts again', () => {
    const tab = switchOn();
    vi.spyOn(BoardSave.prototype, 'restoreInto').mockImplementation(goWrong);
    hear(NAME, brighter);
    expectStopped(tab);
  });

  it('tells of a game that cannot start, and does not throw', () => {
    vi.spyOn(Machine.prototype, 'call').mockImplementation(goWrong);
    expectStopped(switchOn());
  });
});
