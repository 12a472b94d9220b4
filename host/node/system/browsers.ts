// Finds the browsers in which the page is tested.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { findProgram } from './programs.js';

const SNAPS = '/snap/bin/';
const MOST_SCRIPT_BYTES = 16 * 1024;

interface Places {
  programs: string[];
  snap: string;
  /** macOS and Windows do not put browsers on the PATH. */
  macOs: string[];
  windows: string[];
}

const CHROMIUM: Places = {
  programs: ['chromium', 'chromium-browser', 'google-chrome', 'chrome'],
  snap: `${SNAPS}chromium`,
  macOs: ['Chromium', 'Google Chrome'].map((name) => `${name}.app/Contents/MacOS/${name}`),
  windows: ['Chromium', 'Google/Chrome'].map((name) => `${name}/Application/chrome.exe`),
};

const FIREFOX: Places = {
  programs: ['firefox-esr', 'firefox'],
  snap: `${SNAPS}firefox`,
  macOs: ['Firefox.app/Contents/MacOS/firefox'],
  windows: ['Mozilla Firefox/firefox.exe'],
};

/** Ubuntu's browsers are scripts that only start the snap, even where there is none. */
function leadsTo(snap: string, path: string): boolean {
  if (path === snap) return true;
  return statSync(path).size < MOST_SCRIPT_BYTES && readFileSync(path).includes(snap);
}

function usualPlaces({ snap, macOs, windows }: Places, platform: NodeJS.Platform): string[] {
  if (platform === 'darwin') {
    return [homedir(), '/'].flatMap((top) => macOs.map((path) => join(top, 'Applications', path)));
  }
  if (platform !== 'win32') return [snap];
  return [process.env.LOCALAPPDATA, process.env.ProgramFiles].flatMap((top) =>
    top ? windows.map((path) => join(top, path)) : [],
  );
}

/** The snap comes last, since it is confined. */
function find(places: Places, platform: NodeJS.Platform): string | undefined {
  const onPath = places.programs.map((name) => findProgram(name));
  return (
    onPath.find((path) => path && !leadsTo(places.snap, path)) ??
    usualPlaces(places, platform).find((path) => existsSync(path))
  );
}

export function findChromium(platform = process.platform): string | undefined {
  return process.env.CHROMIUM || find(CHROMIUM, platform);
}

export function findFirefox(platform = process.platform): string | undefined {
  return process.env.FIREFOX || find(FIREFOX, platform);
}

/** Where a browser may read and write, if it is a snap. */
export function snapFolderOf(browser: string): string | undefined {
  return browser.startsWith(SNAPS)
    ? join(homedir(), 'snap', basename(browser), 'common')
    : undefined;
}
