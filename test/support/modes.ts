/** The stock game's, by number. */
export const MODE_NAMES = ['classic', 'rainbow', 'rocks', 'wrap'] as const;
