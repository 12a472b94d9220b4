// Hosts import this too.

/** The status line of a game that waits for any button. With brightness 0, it is asleep. */
export const PAUSED_STATUS = 'Paused · {A} resumes';
