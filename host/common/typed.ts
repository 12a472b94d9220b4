// A word as it is compared, however it was typed.

/** NFKC turns the full-width forms of an East Asian keyboard into ASCII. */
export function tidy(text: string): string {
  return text.normalize('NFKC').trim().toLowerCase();
}
