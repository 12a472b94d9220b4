// The screens that the page must fit, and a look at whether it does.
import type { Page } from 'playwright-core';

export const TOUCH_SCREENS = [
  [844, 390],
  [375, 553],
  [320, 480],
  [568, 280],
  [820, 1100],
];
/** The last is 1280x800 at 200%. */
export const DESKTOPS = [
  [1366, 650],
  [1920, 1080],
  [640, 400],
];

export async function resize(page: Page, [width, height]: number[]) {
  await page.setViewportSize({ width, height });
  // The page's own observers were made first, so they have run when this one does.
  await page.evaluate(
    () => new Promise((resolve) => new ResizeObserver(() => resolve(0)).observe(document.body)),
  );
}

/** What is out of sight, covered or too small, of all that matches. */
export function misfits(
  page: Page,
  selector = '#stage canvas, #card, #status, .play button, header button',
) {
  return page.evaluate((selector) => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const problems =
      scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page scrolls'] : [];
    for (const part of document.querySelectorAll<HTMLElement>(selector)) {
      if (!part.getClientRects().length) continue;
      const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
      const name = part.id || part.dataset.name || part.textContent;
      const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
      if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
        problems.push(`${name} is cut off`);
      else if (part.matches('button, canvas') && !part.contains(onTop))
        problems.push(`${name} is covered`);
      if (part.matches('.key') && width < 40) problems.push(`${name} is too small for a finger`);
      if (
        part.matches('canvas') &&
        Math.max(width, height) < Math.min(innerWidth, innerHeight) * 0.4
      )
        problems.push(`${name} is only ${width} by ${height}`);
    }
    return problems;
  }, selector);
}
