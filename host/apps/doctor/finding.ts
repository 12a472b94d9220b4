export interface Finding {
  /** Only what stops the game on the desktop is `broken`. A `note` stops something else. */
  verdict: 'ok' | 'note' | 'broken';
  topic: string;
  /** Unless all is well, it ends with the next step. */
  text: string;
}

export function ok(topic: string, text: string): Finding {
  return { verdict: 'ok', topic, text };
}

export function note(topic: string, text: string): Finding {
  return { verdict: 'note', topic, text };
}

export function broken(topic: string, text: string): Finding {
  return { verdict: 'broken', topic, text };
}
