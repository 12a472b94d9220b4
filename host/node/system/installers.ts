// The package managers, and the commands with which this computer's own installs some tools.
import { existsSync, readFileSync } from 'node:fs';
import { findProgram } from './programs.js';

interface Installer {
  /** Its own questions are answered, since the user has agreed to the whole command. */
  install: string;
  needsRoot: boolean;
}

const INSTALLERS = {
  'apt-get': { install: 'apt-get install -y --no-install-recommends', needsRoot: true },
  dnf: { install: 'dnf install -y', needsRoot: true },
  pacman: { install: 'pacman -S --needed --noconfirm', needsRoot: true },
  snap: { install: 'snap install', needsRoot: true },
  brew: { install: 'brew install', needsRoot: false },
  cask: { install: 'brew install --cask', needsRoot: false },
  winget: { install: 'winget install', needsRoot: false },
} satisfies Record<string, Installer>;
type InstallerName = keyof typeof INSTALLERS;

/** `all` serves the installers that are not named. A `cask` is for macOS and a `snap` for Ubuntu. */
export type Packages = Partial<Record<InstallerName, string>> & { all: string };

export interface System {
  platform: NodeJS.Platform;
  isUbuntu: boolean;
  isRoot: boolean;
  has(program: string): boolean;
}

export interface InstallStep {
  words: string[];
  needsRoot: boolean;
}

export function thisSystem(): System {
  const release = '/etc/os-release';
  return {
    platform: process.platform,
    isUbuntu: existsSync(release) && /^ID="?ubuntu"?$/m.test(readFileSync(release, 'utf8')),
    isRoot: process.getuid?.() === 0,
    has: (program) => !!findProgram(program),
  };
}

function installerFor(packages: Packages, system: System): InstallerName {
  if (system.platform === 'win32') return 'winget';
  if (system.platform === 'darwin') return packages.cask ? 'cask' : 'brew';
  if (system.isUbuntu && packages.snap) return 'snap';
  return (['apt-get', 'dnf', 'pacman'] as const).find((name) => system.has(name)) ?? 'apt-get';
}

export function installSteps(wanted: Packages[], system: System): InstallStep[] {
  return (Object.keys(INSTALLERS) as InstallerName[]).flatMap((installer) => {
    const { install, needsRoot } = INSTALLERS[installer];
    const names = wanted
      .filter((packages) => installerFor(packages, system) === installer)
      .map((packages) => packages[installer] ?? packages.all);
    if (names.length === 0) return [];
    // A fresh system has no lists of packages.
    const first = installer === 'apt-get' ? ['apt-get update'] : [];
    const lines = [...first, [install, ...names].join(' ')];
    return lines.map((line) => ({ words: line.split(' '), needsRoot }));
  });
}

/** One line to paste into a shell, with a remark if its installer is not there. */
export function describeSteps(steps: InstallStep[], system: System): string {
  const line = steps
    .map(({ words, needsRoot }) => (needsRoot && !system.isRoot ? 'sudo ' : '') + words.join(' '))
    .join(' && ');
  const absent = steps.map(({ words }) => words[0]).find((program) => !system.has(program));
  if (!absent) return line;
  if (absent === 'apt-get') return `${line} (on Debian; use this system's own installer)`;
  return `${line} (once you have ${absent === 'brew' ? 'Homebrew' : absent})`;
}
