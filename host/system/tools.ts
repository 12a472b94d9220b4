// The system's programs that building and testing need, and how each system installs them.
import { spawnSync } from 'node:child_process';
import { isAbsolute } from 'node:path';
import { findProgram } from './programs.js';

const INSTALLERS = {
  'apt-get': 'sudo apt-get install --no-install-recommends',
  dnf: 'sudo dnf install',
  pacman: 'sudo pacman -S --needed',
  brew: 'brew install',
  winget: 'winget install',
} as const;
type Installer = keyof typeof INSTALLERS;

export interface Tool {
  name: string;
  isPresent(): boolean;
  /** `all` serves the installers that are not named. */
  packages: Partial<Record<Installer, string>> & { all: string };
}

function program(
  name: string,
  packages: Partial<Tool['packages']> = {},
  ...aliases: string[]
): Tool {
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
      brew: 'gcc-arm-embedded',
      winget: 'Arm.GnuArmEmbeddedToolchain',
    },
  },
  program('cmake', { winget: 'Kitware.CMake' }),
  program('make', { winget: 'Ninja-build.Ninja' }, 'ninja'),
  program('python3', { pacman: 'python', winget: 'Python.Python.3.12' }, 'python'),
];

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

/** `CHROMIUM` names a browser that is not on the PATH. */
export function findChromium(): string | undefined {
  return (
    process.env.CHROMIUM || findProgram('chromium', 'chromium-browser', 'google-chrome', 'chrome')
  );
}

const CHROMIUM: Tool = {
  name: 'Chromium (on the PATH, or named by CHROMIUM)',
  isPresent: () => !!findChromium(),
  packages: { all: 'chromium', winget: 'Hibbiki.Chromium' },
};

/** Windows has neither pseudo-terminals nor these sanitizers. */
export const TEST_TOOLS: Tool[] =
  process.platform === 'win32' ? [CHROMIUM] : [CHROMIUM, SOCAT, NATIVE_COMPILER];

export function missingTools(tools: Tool[]): Tool[] {
  return tools.filter((tool) => !tool.isPresent());
}

export function packagesFor(tools: Tool[], installer: Installer): string[] {
  return tools.flatMap(({ packages }) => (packages[installer] ?? packages.all).split(' '));
}

export function installCommand(tools: Tool[]): string {
  const usual =
    process.platform === 'darwin' ? 'brew' : process.platform === 'win32' ? 'winget' : 'apt-get';
  const installer =
    (Object.keys(INSTALLERS) as Installer[]).find((name) => findProgram(name)) ?? usual;
  const command = `${INSTALLERS[installer]} ${packagesFor(tools, installer).join(' ')}`;
  return installer === 'apt-get' && !findProgram(installer)
    ? `${command} (on Debian; use this system's own installer)`
    : command;
}
