/** Something went wrong that the user can act on. The message names the cause and the next step. */
export class Failure extends Error {}

/** A bad argument or file. */
export class UsageError extends Failure {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return (error as { code?: string } | null)?.code;
}

/** The message with which `attempt` refuses, if it does. */
export function objectionTo(attempt: () => unknown): string | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof UsageError) return error.message;
    throw error;
  }
}
