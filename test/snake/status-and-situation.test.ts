// The words for every stage of a handheld's game, and what its buttons do there.
import { expect, test } from 'vitest';
import { Button, Surface } from '../../assembly/console/abi.js';
import {
  FIRST_REPORT_WORDS,
  NO_ROOM,
  Offer,
  Pilot,
  Stage,
  Status,
} from '../../assembly/snake/abi.js';
import type { Picture } from '../../host/console/picture.js';
import { situationOf } from '../../host/snake/situation.js';
import { reportOf, withLine, type Words } from './reports.js';

const { Ladder, Action, Skip } = Offer;
const own = (words: Words, line = '') => withLine(reportOf(words), `Mine · ${line}`);
const released = (words: Words) => withLine(reportOf(words, FIRST_REPORT_WORDS));
const other = (line?: string) => withLine(new Int32Array(), line);

/** The status, the three uses with that on a board that turns if it differs, and whatever is true. */
function told(report: Uint8Array, brightness = 48) {
  const [plain, turning] = [Button.Up, Button.TurnLeft].map((button) => {
    const hardware = { width: 8, height: 8, surface: Surface.OnOff, buttons: 1 << button };
    return situationOf(
      { hardware, report, picture: { brightness } as Picture },
      { A: 'Z', B: 'X' },
    );
  });
  const { status, useOfA, useOfB, useOfSteering, ...flags } = plain;
  const steering = [...new Set([useOfSteering, turning.useOfSteering])].join(' / ');
  const truths = Object.entries(flags).flatMap(([name, holds]) => (holds ? name : []));
  return [status, [useOfA, useOfB, steering].join(' | '), truths.join(' ')];
}

const MENU = 'play | next item | choose and change / change the value';
const SCORES = 'play | back to the title | other scores and items / show other scores';
const READY = ' | back to the title | steer to start / turn to start';
const GO_ON = 'go on | go on | ';
const WALL = { Status: Status.Wall };

// prettier-ignore
test.each<[string, Uint8Array, string, string, string?]>([
  ['the title', own({ Stage: Stage.Title, Offers: Ladder }),
    'Z plays, X opens the menu', 'play | open the menu | menu, or change mode / change the mode'],
  ['the last setting', own({ Stage: Stage.Menu, Cursor: 5 }, 'SOUND ON'),
    'SOUND ON · Left and right change it, X goes on, Z plays', MENU],
  ['the best score', own({ Stage: Stage.Menu, Cursor: 6 }, 'BEST 9'),
    'BEST 9, place 1 of 5 · Left and right show more, X leaves, Z plays', SCORES],
  ['the last score', own({ Stage: Stage.Menu, Cursor: 10 }, 'BEST 2'),
    'BEST 2, place 5 of 5 · Left and right show more, X leaves, Z plays', SCORES],
  ["the first release's menu", released({ Stage: Stage.Menu }),
    'Left and right change it, X goes on, Z plays', MENU],
  ['a new board', own({ Stage: Stage.Ready, Offers: Ladder | Action }, 'Lives 3'),
    'mine · Steer to start', READY, 'changesSpeed'],
  ["the autopilot's new board", own({ Stage: Stage.Ready, Pilot: Pilot.Autopilot }),
    'mine · Steer to start', ' | back to the title | '],
  ['a later round', own({ Stage: Stage.Ready, Steps: 1, Offers: Action }),
    'mine · Steer to start', " | the mode's own action | steer to start / turn to start"],
  ['the words between rounds', own({ Stage: Stage.Ready, Steps: 1, Offers: Ladder | Skip }, 'Lives 2'),
    'Lives 2 · Z shows the board', 'show the board | show the board | show the board'],
  ['a game', own({}),
    'mine · Score 7 · 200 ms · Z pauses', 'pause |  | steer / turn', 'isPlaying'],
  ['a game with words', own({ Offers: Action }, 'Lives 3'),
    'mine · Score 7 · Lives 3 · Z pauses', "pause | the mode's own action | steer / turn", 'isPlaying'],
  ['a game with words and a ladder', own({ Offers: Ladder }, 'Lives 3'),
    'mine · Score 7 · Lives 3 · 200 ms · Z pauses', 'pause | tap: faster · hold: slower | steer / turn', 'isPlaying changesSpeed'],
  ["the autopilot's game", own({ Pilot: Pilot.Autopilot, Offers: Ladder | Action }),
    'Autopilot · mine · Score 7 · 200 ms · Z pauses', "pause | the mode's own action | ", 'changesSpeed'],
  ['a pause', own({ Status: Status.Paused, Offers: Ladder }),
    'Paused at 7 · Z resumes, X ends the game', 'resume | end the game | ', 'isPaused'],
  ['the demo', own({ Pilot: Pilot.Demo, Offers: Ladder }),
    'Demo · Z starts your own game, any other button ends it', 'play | end the demo | end the demo'],
  ['the finale', own({ ...WALL, Stage: Stage.Finale }, 'Ouch'),
    'Ouch. Score: 7.', GO_ON],
  ['a result', own({ ...WALL, Stage: Stage.Result }, 'Ouch'),
    'Ouch. Score: 7. Z plays again.', 'play again | back to the title | '],
  ['a result with a place', own({ ...WALL, Stage: Stage.Result, Cursor: 2 }, 'Ouch'),
    'Ouch. Score: 7. Number 2 in the top five! Z leads to your initials.', GO_ON],
  ['a result with no room', own({ ...WALL, Stage: Stage.Result, Cursor: NO_ROOM }, 'Ouch'),
    'Ouch. Score: 7. The score tables are full. Z goes on.', GO_ON],
  ["the autopilot's win", own({ Status: Status.Won, Stage: Stage.Finale, Pilot: Pilot.Autopilot }),
    'The autopilot won. Score: 7.', GO_ON],
  ["the autopilot's crash", own({ ...WALL, Stage: Stage.Finale, Pilot: Pilot.Autopilot }),
    "The autopilot's game is over. Score: 7.", GO_ON],
  ["the first release's result", released({ ...WALL, Stage: Stage.Result }),
    'You hit a wall. Score: 7. Z goes on.', GO_ON],
  ["the first release's record", released({ ...WALL, Stage: Stage.Record }),
    'You hit a wall. Score: 7. Z leads to your initials.', GO_ON],
  ['the first initial', own({ Stage: Stage.Initials }, 'ABC'),
    'Your initials: A B C, letter 1 · Steer to change it, Z accepts it', 'accept the letter |  | change the letter'],
  ["the first release's initials", released({ Stage: Stage.Initials }),
    'Your initials · Steer to change it, Z accepts it', 'accept the letter | back a letter | change the letter'],
  ['the test pattern', own({ Stage: Stage.SelfTest }),
    'Test pattern · Hold Z to leave', 'tap: test · hold: leave | test it | test them'],
  ['another game', other('{B} fires'),
    'X fires', 'button A | button B | the four directions / left and right'],
  ["another game's pause", other('Paused · {A} resumes'),
    'Paused · Z resumes', 'resume | resume | resume'],
])('%s', (_, report, status, uses, flags = '') => expect(told(report)).toEqual([status, uses, flags]));

test.each([
  ['the title', own({ Stage: Stage.Title }), ''],
  ['a new board', own({ Stage: Stage.Ready, Offers: Ladder }), ''],
  ['a pause', own({ Status: Status.Paused }), ', with a game paused at 7'],
  ["another game's pause", other('Paused · {A} resumes'), ''],
])('in the dark, %s is asleep', (_, report, holding) => {
  expect(told(report, 0)).toEqual([
    `Asleep${holding} · Z wakes it`,
    'wake it | wake it | wake it',
    'isAsleep',
  ]);
});

test('a game that says nothing may be dark for reasons of its own', () => {
  expect(told(other(), 0)).toEqual(told(other()));
  expect(situationOf({ report: other() }, { A: '', B: '' }).useOfSteering).toBe(
    'the four directions',
  );
});
