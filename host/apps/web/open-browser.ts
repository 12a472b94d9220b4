import { spawn } from 'node:child_process';

/** The address has been printed too, so a failure here needs no words. */
export function openBrowser(url: string): void {
  const { platform, env } = process;
  const opener = platform === 'darwin' ? 'open' : platform === 'win32' ? 'explorer' : 'xdg-open';
  // With no desktop, xdg-open would start a text browser.
  if (opener === 'xdg-open' && !env.DISPLAY && !env.WAYLAND_DISPLAY) return;
  spawn(opener, [url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
