// The system's programs that building and testing need, and their packages.
import { spawnSync } from 'node:child_process';
import { isAbsolute } from 'node:path';
import { findChromium, findFirefox } from './browsers.js';
import { describeSteps, installSteps, type Packages, thisSystem } from './installers.js';
import { findProgram } from './programs.js';

export interface Tool {
  name: string;
  isPresent(): boolean;
  packages: Packages;
}

function program(name: string, packages: Partial<Packages> = {}, ...aliases: string[]): Tool {
  return {
    name,
    isPresent: () => !!findProgram(name, ...aliases),
    packages: { all: name, ...packages },
  };
}

/** A compiler prints a bare name for a library that it cannot find. */
function compilerHas(compiler: string, library: string): boolean {
  const { stdout } = spawnSync(compiler, [`-print-file-name=${library}`], { encoding: 'utf8' });
  return isAbsolute(stdout?.trim() ?? '');
}

export const FIRMWARE_TOOLS: Tool[] = [
  {
    name: 'the Arm cross compiler',
    isPresent: () =>
      ['libc.a', 'libstdc++.a'].every((library) => compilerHas('arm-none-eabi-g++', library)),
    packages: {
      all: 'gcc-arm-none-eabi libnewlib-arm-none-eabi libstdc++-arm-none-eabi-newlib',
      dnf: 'arm-none-eabi-gcc-cs arm-none-eabi-gcc-cs-c++ arm-none-eabi-newlib',
      pacman: 'arm-none-eabi-gcc arm-none-eabi-newlib',
      cask: 'gcc-arm-embedded',
      winget: 'Arm.GnuArmEmbeddedToolchain',
    },
  },
  program('cmake', { winget: 'Kitware.CMake' }),
  program('make', { brew: 'ninja', winget: 'Ninja-build.Ninja' }, 'ninja'),
  program('python3', { pacman: 'python', winget: 'Python.Python.3.12' }, 'python'),
];

export const GIT = program('git', { winget: 'Git.Git' });
export const SOCAT = program('socat');

const NATIVE_COMPILER: Tool = {
  name: 'a C compiler with sanitizers',
  // Apple's compiler brings its own, under other names.
  isPresent: () =>
    process.platform === 'linux'
      ? ['libasan.so', 'libubsan.so'].every((library) => compilerHas('gcc', library))
      : !!findProgram('cc', 'gcc'),
  packages: { all: 'gcc', 'apt-get': 'gcc libc6-dev', dnf: 'gcc libasan libubsan' },
};

const CHROMIUM: Tool = {
  name: 'Chromium or Chrome (or set CHROMIUM to its path)',
  isPresent: () => !!findChromium(),
  // Homebrew's own Chromium is unsigned, so macOS will not start it.
  packages: {
    all: 'chromium',
    snap: 'chromium',
    cask: 'google-chrome',
    winget: 'Hibbiki.Chromium',
  },
};

export const FIREFOX: Tool = {
  name: 'Firefox (or set FIREFOX to its path)',
  isPresent: () => !!findFirefox(),
  packages: {
    all: 'firefox',
    'apt-get': 'firefox-esr',
    snap: 'firefox',
    cask: 'firefox',
    winget: 'Mozilla.Firefox',
  },
};

/** Windows has neither pseudo-terminals nor these sanitizers. */
export const TEST_TOOLS: Tool[] =
  process.platform === 'win32' ? [CHROMIUM] : [CHROMIUM, SOCAT, NATIVE_COMPILER];

export function missingTools(tools: Tool[]): Tool[] {
  return tools.filter((tool) => !tool.isPresent());
}

export function installCommand(tools: Tool[], system = thisSystem()): string {
  return describeSteps(
    installSteps(
      tools.map(({ packages }) => packages),
      system,
    ),
    system,
  );
}
