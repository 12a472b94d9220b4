// The console's heartbeat: takes the time and the buttons, and says when to call again.
import { Button, LONGEST_WAIT_MS } from '../../console/abi';
import { Pilot, Stage, Status } from '../abi';
import { SCROLL_MS } from '../../console/banner';
import { hasLeds } from '../../console/frame';
import { Game } from '../rules/state';
import { animateBoard } from './board-animation';
import { Clock, wakeIn } from '../../console/clock';
import { startDemo } from './demo';
import { animateEnding } from './ending';
import { watch, watchedButton } from '../../console/hold';
import { isAsleep, stayAwake, updateBrightness } from '../../console/idle';
import { followHeldButton, press } from './input';
import { drawMenu } from './menu';
import { pilot } from './pilot';
import { keepPace, runAutopilot } from './play';
import { drawSelfTest } from './self-test';
import { continueTune } from '../../console/sound';
import { stage, stageAge } from './stage';
import { drawTitle, showTitle } from './title';

const DEMO_AFTER_MS = 12_000;

/** While the snake moves, everything but its steps waits for this moment. */
let choresAt: u32 = 0;

function animate(): void {
  if (pilot == Pilot.Autopilot) stayAwake();
  updateBrightness();
  if (stage == Stage.Title && stageAge() >= DEMO_AFTER_MS && !isAsleep) startDemo();
  if (stage == Stage.Result && pilot == Pilot.Demo) showTitle();
  if (isAsleep) {
    press(Button.Suspend);
    // A button that is still down is stuck, and must not repeat for ever.
    watch(Button.None);
  } else if (stage == Stage.Ready || stage == Stage.Game) {
    animateBoard();
  } else {
    if (stage == Stage.Title) drawTitle();
    else if (stage == Stage.Menu) drawMenu();
    else if (stage == Stage.SelfTest) drawSelfTest();
    else animateEnding();
    wakeIn(SCROLL_MS - (stageAge() % SCROLL_MS));
  }
}

/** Returns how long they can now wait. */
function doChores(): i32 {
  Clock.hasNews = false;
  if (hasLeds()) animate();
  if (pilot) runAutopilot();
  continueTune();
  const wait = Clock.wait;
  Clock.wait = LONGEST_WAIT_MS;
  choresAt = Clock.now + wait;
  return wait;
}

function takeInput(button: Button, held: i32): void {
  if (button > Button.None && button <= Button.Suspend) press(button);
  if (watchedButton) followHeldButton(held);
  Clock.hasNews = true;
}

export function tick(now: u32, button: Button, held: i32): i32 {
  Clock.now = now;
  if (button | watchedButton) takeInput(button, held);
  let untilStep = LONGEST_WAIT_MS;
  if (stage == Stage.Game && Game.status == Status.Playing) {
    untilStep = keepPace();
    const untilChores = i32(choresAt - now);
    if (untilChores > 0 && !Clock.hasNews) return min(untilStep, untilChores);
  }
  return min(untilStep, doChores());
}
