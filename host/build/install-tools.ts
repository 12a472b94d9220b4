import { Failure } from '../errors.js';
import { findProgram } from '../system/programs.js';
import { installCommand, missingTools, packagesFor, type Tool } from '../system/tools.js';
import { run } from './shell.js';

async function mayUseSudo(command: string): Promise<boolean> {
  if (!findProgram('sudo') || !process.stdin.isTTY) return false;
  const { confirm } = await import('@clack/prompts');
  return (await confirm({ message: `Run this?\n${command}`, output: process.stderr })) === true;
}

/** Installs what is missing with apt, asking before sudo. Elsewhere it says what to run. */
export async function installTools(tools: Tool[]): Promise<void> {
  const missing = missingTools(tools);
  if (!missing.length) return;
  const command = installCommand(missing);
  console.error(`This needs ${missing.map(({ name }) => name).join(', ')}.`);

  const isRoot = process.getuid?.() === 0;
  if (!findProgram('apt-get') || !(isRoot || (await mayUseSudo(command)))) {
    throw new Failure(`Install them with this command, then try again:\n\n  ${command}\n`);
  }
  const packages = packagesFor(missing, 'apt-get');
  console.error(`Installing ${packages.join(', ')} with apt-get...`);
  for (const args of [['update'], ['install', '-y', '--no-install-recommends', ...packages]]) {
    run(isRoot ? 'env' : 'sudo', [
      ...(isRoot ? [] : ['env']),
      'DEBIAN_FRONTEND=noninteractive',
      'apt-get',
      ...args,
    ]);
  }
}
