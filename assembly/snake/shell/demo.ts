// The attract mode.
import { Mode, Pilot } from '../abi';
import { frameHeight, frameWidth } from '../../console/frame';
import { Choice, chooseLevel } from './choice';
import { setPilot } from './pilot';
import { startChosenGame } from './play';

const DEMO_STEP_MS = 110;

export function startDemo(): void {
  Choice.mode = Mode.Classic;
  Choice.columns = frameWidth;
  Choice.rows = frameHeight;
  Choice.stepMs = DEMO_STEP_MS;
  chooseLevel(0);
  setPilot(Pilot.Demo);
  startChosenGame();
}
