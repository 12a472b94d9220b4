// A line of words for what a handheld's LEDs are showing.
import { Report, Stage } from '../../assembly/snake/abi.js';
import { statusIn } from '../console/description.js';
import { RELEASED_SNAKE } from './description.js';
import { isSound, readSummary, type Summary, wordsOf } from './state.js';
import { describeResult } from './wording.js';

export function describeStage(summary: Summary): string {
  const { stage, status, mode, score, stepMs } = summary;
  switch (stage) {
    case Stage.Title:
      return 'A plays, B opens the menu';
    case Stage.Menu:
      return 'Left and right change it, B goes on, A plays';
    case Stage.Ready:
      return `${mode} · Steer to start`;
    case Stage.Game:
      return status === 'paused'
        ? `Paused at ${score} · A resumes, B ends the game`
        : `${mode} · Score ${score} · ${stepMs} ms · A pauses`;
    case Stage.Initials:
      return 'Your initials: steer to change a letter, A accepts it';
    case Stage.Result:
      return `${describeResult(summary)} A plays again.`;
    case Stage.SelfTest:
      return 'Test pattern';
    default:
      return describeResult(summary);
  }
}

/** A pushed game may report anything, or nothing. */
export function summaryIn(report: Uint8Array, snake = RELEASED_SNAKE): Summary | undefined {
  const words = wordsOf(report);
  return isSound(words) && words[Report.Grid] ? readSummary(words, snake) : undefined;
}

/** The game's own status line, or the one that a Snake with no description would have. */
export function describeReport(report: Uint8Array): string {
  const summary = summaryIn(report);
  return statusIn(report) ?? (summary ? describeStage(summary) : 'Running a game of your own');
}
