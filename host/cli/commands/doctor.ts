import type { Finding } from '../../doctor/finding.js';
import { checkBootDrive, checkPorts } from '../../doctor/hardware.js';
import { checkSoftware } from '../../doctor/software.js';
import { THIS_COMPUTER } from '../../flashing/computer.js';
import { THESE_PORTS } from '../../link/ports.js';

async function* examine(port?: string): AsyncGenerator<Finding> {
  yield* checkSoftware();
  yield* checkPorts(THESE_PORTS, port);
  yield checkBootDrive(THIS_COMPUTER);
}

export async function doctor({ port }: { port?: string }): Promise<void> {
  for await (const { verdict, topic, text } of examine(port)) {
    console.log(`${verdict.padEnd(8)}${topic.padEnd(12)}${text}`);
    if (verdict === 'broken') process.exitCode = 1;
  }
}
