// What a handheld is doing, and what its buttons do there, from its report and its picture alone.
import { Pilot, Stage } from '../../assembly/snake/abi.js';
import { statusIn } from '../console/description.js';
import type { Picture, Screen } from '../console/picture.js';
import { describeReport, summaryIn } from './status.js';

export interface Sight {
  hardware: Screen & { buttons: number };
  picture?: Picture;
  report: Uint8Array;
}

export interface Situation {
  status: string;
  /** The player's own game is running. */
  isPlaying: boolean;
  /** B or Quit would end the player's game. */
  isPaused: boolean;
  isAsleep: boolean;
  /** `Faster` and `Slower` do something. */
  changesSpeed: boolean;
  /** A few words each, or none where the button does nothing. */
  useOfA: string;
  useOfB: string;
  useOfSteering: string;
}

/** `keys` name what the player presses. */
export function situationOf({ picture, report }: Sight, keys: { A: string; B: string }): Situation {
  const summary = summaryIn(report);
  const isOwn = summary?.stage === Stage.Game && summary.pilot === Pilot.Player;
  return {
    status: statusIn(report, keys) ?? describeReport(report),
    isPlaying: isOwn && summary.status === 'playing',
    isPaused: isOwn && summary.status === 'paused',
    isAsleep: picture?.brightness === 0,
    changesSpeed: isOwn,
    useOfA: 'button A',
    useOfB: 'button B',
    useOfSteering: 'steer',
  };
}
