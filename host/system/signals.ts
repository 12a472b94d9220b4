/** Those that end a process, and that it may answer by tidying up first. */
export const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
