import { THIS_COMPUTER } from '../../../node/flashing/computer.js';
import { THESE_PORTS } from '../../../node/ports/ports.js';
import type { Finding } from '../../doctor/finding.js';
import { checkBootDrive, checkPorts } from '../../doctor/hardware.js';
import { checkSoftware } from '../../doctor/software.js';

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
