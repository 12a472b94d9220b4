// Questions with no cursor control. The terminal's own line editing takes the answers.
import { createInterface } from 'node:readline';
import { objectionTo } from '../../../common/errors.js';
import type { Asker } from './prompts.js';

export async function withLinePrompts<T>(
  input: NodeJS.ReadableStream,
  output: NodeJS.WritableStream,
  use: (ask: Asker) => Promise<T>,
): Promise<T> {
  const reader = createInterface({ input, terminal: false });
  const lines = reader[Symbol.asyncIterator]();
  const ask: Asker = async ({ prompt, fallback, check }) => {
    for (;;) {
      output.write(`${prompt} (Enter for ${fallback}): `);
      const line = await lines.next();
      if (line.done) return undefined;
      const answer = line.value.trim() || fallback;
      const problem = objectionTo(() => check?.(answer));
      if (!problem) return answer;
      output.write(`${problem}\n`);
    }
  };
  try {
    return await use(ask);
  } finally {
    reader.close();
  }
}
