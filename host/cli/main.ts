#!/usr/bin/env node
import { Core } from '../core/core.js';
import { loadGame } from '../system/assets.js';

const core = new Core(loadGame());
core.newGame({ mode: 'classic', ...core.modeFacts('classic'), seed: 0 });
console.log(JSON.stringify(core.state()));
