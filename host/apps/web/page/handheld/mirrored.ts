// A real handheld, through the server that served this page.
import { Button } from '../../../../../assembly/console/abi.js';
import {
  type Hardware,
  MIRROR_PATH,
  type Press,
  type SentSight,
  unpackSight,
} from '../../mirror-messages.js';
import { CONNECTING } from '../../sights.js';
import { describeOutage, type Outage, ServerSocket } from '../server-socket.js';
import type { Engine, Sight } from './engine.js';

const NO_MIRROR =
  'The server is running without --port, so it mirrors no handheld. Stop it, and run `snake web --port`.';

/** Outlasts a view, so that a handheld which is away keeps its shape. */
let hardware: Hardware | undefined;

function absenceIn(outage: Outage): string {
  return outage === 'different' ? NO_MIRROR : describeOutage(outage, 'snake web --port');
}

export function mirrorHandheld(show: (sight: Sight) => void): Engine {
  let held = 0;
  let isCutOff = false;
  let isPlayedHere = false;

  const server = new ServerSocket<SentSight, Press>(MIRROR_PATH, {
    event(sight) {
      // The server has missed whatever went down or came up meanwhile.
      if (isCutOff) server.send({ button: Button.None, held });
      isCutOff = false;
      hardware = sight.hardware ?? hardware;
      show({ ...unpackSight(sight), hardware });
    },
    outage(outage) {
      isCutOff = true;
      show({ hardware, tone: 0, absence: absenceIn(outage) });
    },
  });
  show({ hardware, tone: 0, absence: CONNECTING });

  function press(wanted: Button, mask: number): void {
    // Hiding the page must not pause somebody who is playing on the handheld's own buttons.
    const button = wanted === Button.Suspend && !isPlayedHere ? Button.None : wanted;
    if (!button && mask === held) return;
    if (button && !isCutOff) isPlayedHere = button !== Button.Suspend;
    held = mask;
    server.send({ button, held });
  }

  return {
    press,
    leave() {
      press(Button.Suspend, 0);
      server.close();
    },
  };
}
