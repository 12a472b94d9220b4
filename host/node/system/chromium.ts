// Finds the browser in which the page is tested.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from './programs.js';

export const SNAP_CHROMIUM = '/snap/bin/chromium';
const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome', 'chrome'];
const MOST_SCRIPT_BYTES = 16 * 1024;

/** Ubuntu's chromium-browser is a script that only starts the snap, even where there is none. */
function leadsToSnap(path: string): boolean {
  if (path === SNAP_CHROMIUM) return true;
  return statSync(path).size < MOST_SCRIPT_BYTES && readFileSync(path).includes(SNAP_CHROMIUM);
}

/** macOS and Windows do not put browsers on the PATH. */
function usualPlaces(platform: NodeJS.Platform): string[] {
  if (platform === 'darwin') {
    return [homedir(), '/'].flatMap((top) =>
      ['Chromium', 'Google Chrome'].map((name) =>
        join(top, 'Applications', `${name}.app`, 'Contents/MacOS', name),
      ),
    );
  }
  if (platform !== 'win32') return [SNAP_CHROMIUM];
  return [process.env.LOCALAPPDATA, process.env.ProgramFiles].flatMap((top) =>
    top
      ? ['Chromium', 'Google/Chrome'].map((name) => join(top, name, 'Application/chrome.exe'))
      : [],
  );
}

/** `CHROMIUM` names any other. The snap comes last, since it is confined. */
export function findChromium(platform = process.platform): string | undefined {
  return (
    process.env.CHROMIUM ||
    PROGRAMS.map((name) => findProgram(name)).find((path) => path && !leadsToSnap(path)) ||
    usualPlaces(platform).find((path) => existsSync(path))
  );
}
