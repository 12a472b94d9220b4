import { release } from 'node:os';

/** Under the Windows Subsystem for Linux, Windows keeps USB devices and their drives to itself. */
export const IS_WSL = process.platform === 'linux' && /microsoft/i.test(release());
