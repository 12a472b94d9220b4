// The Connect view: a real handheld on its cable, mirrored, with its games, its scores and its log.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Button } from '../../../../../assembly/console/abi.js';
import { visible } from '../../../../common/visible.js';
import { type Facts, factsOf } from '../../../../hardware/link/facts.js';
import { listGames, type StoredGame } from '../../../../hardware/link/library.js';
import type { Link } from '../../../../hardware/link/link.js';
import { sendToBootDrive } from '../../../../hardware/link/live.js';
import { Role } from '../../../../hardware/link/messages.js';
import { RemoteButtons } from '../../../../hardware/link/remote-buttons.js';
import { showSights } from '../../sights.js';
import { game } from '../games.js';
import { FIRST_BOARD, hardwareNamed } from '../handheld/boards.js';
import { Handheld, type SwitchOn } from '../handheld/handheld.js';
import { inPageWords, notice, showError } from '../notices.js';
import { Log } from '../panels/dev.js';
import { Layout } from '../shell/layout.js';
import { BoardChoice, DRIVES, GameChoice, Uf2Button } from '../workshop/flash-panel.js';
import {
  absence,
  connect,
  connectQuietly,
  disconnect,
  handheldLog,
  isWanted,
  jobsDone,
  link,
  withHandheld,
} from './connection.js';
import { GamesPanel } from './games-panel.js';
import { ScoresPanel } from './scores-panel.js';
import { SetupDialog } from './setup-dialog.js';
import { whyNoSerial } from './web-serial.js';

/** Its owner may change its game at any time. */
const LOOK_AGAIN_MS = 2000;

function mirrorOf(current: Link | undefined, why: string): SwitchOn {
  return (show) => {
    const buttons = current && new RemoteButtons(current);
    let [hasLeft, isPlayedHere] = [false, false];
    // If the link ends, the connection says why.
    if (current) showSights(current, (sight) => hasLeft || show(sight)).catch(() => {});
    else show({ tone: 0, absence: why });
    const press = (button: Button, held: number): void => {
      // Looking away must not pause somebody who is playing on the handheld's own buttons.
      if (button === Button.Suspend && !isPlayedHere) return;
      if (button) isPlayedHere = button !== Button.Suspend;
      buttons?.press(button, held);
    };
    return {
      press,
      leave() {
        hasLeft = true;
        press(Button.Suspend, 0);
        current?.attach(Role.None).catch(() => {});
      },
    };
  };
}

function useContents(current?: Link): { facts: Facts; games?: StoredGame[] } | undefined {
  const [seen, setSeen] = useState<{ from: Link; facts: Facts; games?: StoredGame[] }>();
  useLayoutEffect(() => {
    if (!current) return;
    let [timer, isOver] = [0, false];
    const look = async (): Promise<void> => {
      const latest = {
        from: current,
        facts: factsOf(await current.info()),
        games: await listGames(current),
      };
      if (isOver) return;
      setSeen(latest);
      timer = window.setTimeout(() => look().catch(() => {}), LOOK_AGAIN_MS);
    };
    look().catch(() => {});
    return () => {
      isOver = true;
      clearTimeout(timer);
    };
  }, [current, jobsDone.value]);
  return seen?.from === current ? seen : undefined;
}

function describe({ board, firmware, fault }: Facts): string {
  const failure = fault ? ` A game failed on it: ${fault.reason}.` : '';
  return visible(`Connected to ${board}, with firmware ${firmware}.${failure}`);
}

async function restartIntoDrive(): Promise<void> {
  await withHandheld(sendToBootDrive);
  await disconnect(
    `The handheld is in its boot drive, ${DRIVES}. Drag a UF2 onto that, or unplug it to play on. Then press Connect.`,
  );
}

export function View(): JSX.Element {
  const current = link.value;
  const lack = whyNoSerial();
  const why = current ? '' : (lack ?? absence.value);
  const contents = useContents(current);
  const [isSettingUp, setSettingUp] = useState(false);
  const switchOn = useMemo(
    () => mirrorOf(current, lack ? 'No handheld is connected.' : why),
    [current, why],
  );
  useLayoutEffect(() => void connectQuietly(), []);
  const attempt = (action: () => Promise<void>) => (): void => {
    notice.value = '';
    action().catch(showError);
  };
  // What keeps a link from opening is shown as its absence, for as long as it lasts.
  const connectByChoice = (): Promise<void> =>
    connect(true).catch(
      (error: Error) => void (isWanted.value || (absence.value = inPageWords(error.message))),
    );

  return (
    <Layout
      isBench
      stage={
        <Handheld
          switchOn={switchOn}
          expected={{ ...hardwareNamed(FIRST_BOARD, game.value), name: '' }}
        />
      }
      below={current && <Log lines={handheldLog.value} />}
    >
      <section>
        <h2>Your handheld</h2>
        <p id="connection" class={current ? 'good' : undefined} role="status">
          {contents ? describe(contents.facts) : why || 'Connected.'}
        </p>
        {!lack && (
          <div class="toolbar">
            {!current && (
              <button id="connect" class="primary" onClick={attempt(connectByChoice)}>
                Connect
              </button>
            )}
            {isWanted.value && (
              <button id="disconnect" onClick={attempt(() => disconnect())}>
                Disconnect
              </button>
            )}
            <button id="set-up" onClick={() => setSettingUp(true)}>
              Set up new parts…
            </button>
          </div>
        )}
        {!current && !lack && (
          <p class="hint">
            Plug it in by USB, press Connect, and choose its port. A new Pico needs a UF2 first:
            choose its board below, or let “Set up new parts” find out how it is wired. This has
            been tested with the real firmware in an emulator, and not yet on a real port.
          </p>
        )}
      </section>
      {contents && <GamesPanel games={contents.games} />}
      {contents && <ScoresPanel />}
      <section>
        <h2>Firmware</h2>
        <div class="pair">
          <BoardChoice />
          <GameChoice />
        </div>
        <div class="toolbar">
          <Uf2Button />
          {current && (
            <button id="boot-drive" onClick={attempt(restartIntoDrive)}>
              Restart into the boot drive
            </button>
          )}
        </div>
      </section>
      {isSettingUp && <SetupDialog onClose={() => setSettingUp(false)} />}
    </Layout>
  );
}
