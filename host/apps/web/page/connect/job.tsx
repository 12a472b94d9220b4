// A job for the handheld, with its progress and its outcome beside the button that began it.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../../common/errors.js';
import type { Delivery } from '../../../../snake/deliveries.js';
import { inPageWords } from '../notices.js';
import { isBusy, withHandheld } from './connection.js';

interface Job {
  /** `prepare` checks what it can before any port is opened. */
  start(prepare: () => Delivery | Promise<Delivery>): void;
  outcome: JSX.Element;
}

/** What was said goes when `subject` changes. */
export function useJob(id: string, subject?: unknown): Job {
  const [state, setState] = useState<{
    subject: unknown;
    lines: string[];
    share?: number;
    problem?: string;
  }>();
  const run = async (prepare: () => Delivery | Promise<Delivery>): Promise<void> => {
    const lines: string[] = [];
    try {
      setState({ subject, lines, share: 0 });
      const deliver = await prepare();
      const say = (line: string): void => void lines.push(inPageWords(line));
      await withHandheld((link) =>
        deliver(link, { say, show: (share) => setState({ subject, lines, share }) }),
      );
      setState({ subject, lines });
    } catch (error) {
      setState({ subject, lines: [], problem: inPageWords(messageOf(error)) });
    }
  };
  const { lines = [], share, problem } = state && state.subject === subject ? state : {};
  return {
    start: (prepare) => void (isBusy.value || run(prepare)),
    outcome: (
      <span id={id} class={problem ? 'outcome bad' : 'outcome good'} role="status">
        {share === undefined ? (
          (problem ?? lines.join('\n'))
        ) : (
          <progress aria-label="Sending" value={share} />
        )}
      </span>
    ),
  };
}
