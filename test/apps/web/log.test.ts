import { expect, it, vi } from 'vitest';

vi.stubGlobal('document', { body: { dataset: {} } });
const { connectTerminal, log, logLines } = await import('../../../host/apps/web/page/log.js');

it('passes on only the end of a flood, to the page and to the terminal', () => {
  vi.useFakeTimers();
  vi.spyOn(console, 'log').mockReturnValue();
  const sent: string[] = [];
  connectTerminal((line) => sent.push(line));
  const lines = Array.from({ length: 1000 }, (_, index) => `line ${index}`);
  for (const line of lines) log(line);
  vi.runAllTimers();
  expect([logLines.value, sent]).toEqual([lines.slice(-200), lines.slice(-200)]);

  log('one more');
  vi.runAllTimers();
  expect(logLines.value).toEqual([...lines.slice(-199), 'one more']);
});
