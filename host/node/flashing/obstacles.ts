// What to say when the computer itself stands between us and a Pico's drive.
import { quotePath } from '../../common/visible.js';
import type { Computer } from './computer.js';

export const WSL_ADVICE =
  "Under WSL, a Pico's drive appears only in Windows. Run `snake flash --out snake.uf2`, open the folder with `explorer.exe .`, and copy that file to the RPI-RP2 drive.";

export function describeDenial({ platform }: Computer, drive: string): string {
  return platform === 'darwin'
    ? `macOS has denied access to ${quotePath(drive)}. In System Settings > Privacy & Security > Files & Folders, allow your terminal Removable Volumes, or save the image with \`snake flash --out snake.uf2\` and copy it there in the Finder.`
    : `You may not write to ${quotePath(drive)}. Mount it writable for your user, or save the image with \`snake flash --out snake.uf2\` and copy it there.`;
}
