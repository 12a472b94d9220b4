// The little that is done to the document by hand. Text only ever reaches it through Preact, as text.
const KEEP_DOWNLOAD_MS = 60_000;

export function contextOf(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
): CanvasRenderingContext2D {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  return canvas.getContext('2d')!;
}

export function download(name: string, contents: string | Uint8Array): void {
  const part = typeof contents === 'string' ? contents : Uint8Array.from(contents);
  const href = URL.createObjectURL(new Blob([part], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}
