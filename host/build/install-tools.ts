import { Failure } from '../common/errors.js';
import {
  describeSteps,
  type InstallStep,
  installSteps,
  type System,
  thisSystem,
} from '../node/system/installers.js';
import { missingTools, type Tool } from '../node/system/tools.js';
import { run } from './shell.js';

export interface Workstation extends System {
  agrees(command: string): Promise<boolean>;
  run(words: string[]): void;
}

async function agrees(command: string): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const { confirm } = await import('@clack/prompts');
  return (await confirm({ message: `Run this?\n${command}`, output: process.stderr })) === true;
}

function thisWorkstation(): Workstation {
  return {
    ...thisSystem(),
    agrees,
    // At a terminal, an installer shows its progress and may ask for a password.
    run: ([program, ...args]) =>
      run(program, args, process.stdin.isTTY ? { stdio: ['inherit', 2, 2] } : {}),
  };
}

function canRun({ words, needsRoot }: InstallStep, system: System): boolean {
  if (!system.has(words[0])) return false;
  // Homebrew refuses to run as root.
  return system.isRoot ? needsRoot : !needsRoot || system.has('sudo');
}

function commandFor({ words, needsRoot }: InstallStep, { isRoot }: System): string[] {
  return [
    ...(needsRoot && !isRoot ? ['sudo'] : []),
    ...(words[0] === 'apt-get' ? ['env', 'DEBIAN_FRONTEND=noninteractive'] : []),
    ...words,
  ];
}

function namesOf(tools: Tool[]): string {
  return tools.map(({ name }) => name).join(', ');
}

/** Installs what is missing with the system's own package manager, asking anyone but root first. */
export async function installTools(tools: Tool[], station = thisWorkstation()): Promise<void> {
  const missing = missingTools(tools);
  if (!missing.length) return;
  const steps = installSteps(
    missing.map(({ packages }) => packages),
    station,
  );
  const command = describeSteps(steps, station);
  console.error(`This needs ${namesOf(missing)}.`);

  const isPossible = steps.every((step) => canRun(step, station));
  if (!isPossible || !(station.isRoot || (await station.agrees(command)))) {
    const who = station.isRoot && steps.some(({ needsRoot }) => !needsRoot) ? ', not as root' : '';
    throw new Failure(`Install them with this command${who}, then try again:\n\n  ${command}\n`);
  }
  for (const step of steps) {
    console.error(`Running ${step.words.join(' ')}`);
    station.run(commandFor(step, station));
  }
  const unfound = missingTools(missing);
  if (unfound.length > 0) {
    throw new Failure(
      `The installer has finished, but this is still not found: ${namesOf(unfound)}. Open a new terminal, for its new PATH, and try again.`,
    );
  }
}
