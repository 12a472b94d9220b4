// How a mode of the user's own is built: Snake with its first four modes, and then their file.
import { KIT_FOUNDATION } from '../console/compiler/kit.js';
import type { Foundation } from '../console/compiler/sources.js';

export const MODE_FOUNDATION: Foundation = {
  specifier: 'pocket-snake/mode',
  module: 'snake/mode',
  keeper: 'snake/rules/numbers',
  // The later modes would take the user's memory, and their names.
  leavesOut: (path) => /^assembly\/snake\/modes\/(?!\d|generated)/.test(path),
  entry: (path) => `
    export * from './assembly/snake/own-build';
    import { usualModeIndex } from './assembly/snake/rules/mode';
    import ${JSON.stringify(`./${path}`)};
    assert(usualModeIndex > 0, 'It adds no mode: call addMode at the top level of the file');`,
};

/** All that a user's source can be built on. */
export const FOUNDATIONS = [MODE_FOUNDATION, KIT_FOUNDATION];
