import { expect, it, vi } from 'vitest';
import { ServerSocket } from '../../../host/apps/web/page/server-socket.js';
import { BEAT_MS, SILENT_BEATS } from '../../../host/apps/web/socket-messages.js';

it('reports a silent server while it is open, and nothing once it is closed', async () => {
  vi.useFakeTimers();
  vi.stubGlobal('fetch', () => new Promise(() => {}));
  const [open, closed] = [vi.fn(), vi.fn()];
  new ServerSocket('open', { event: vi.fn(), outage: open });
  new ServerSocket('closed', { event: vi.fn(), outage: closed }).close();
  await vi.advanceTimersByTimeAsync(2 * SILENT_BEATS * BEAT_MS);
  expect([open.mock.calls, closed.mock.calls]).toEqual([[['silent']], []]);
});
