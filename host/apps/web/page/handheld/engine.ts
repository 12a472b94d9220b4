import type { View } from '../view.js';

/** What is inside the device: a core of this page's, or a real handheld at the end of a cable. */
export type Engine = Pick<View, 'press' | 'leave'>;
