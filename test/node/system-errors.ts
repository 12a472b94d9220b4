/** As the system throws it. */
export const systemError = (code: string) => Object.assign(new Error(`${code}: no`), { code });

export const failingWith = (code: string) => (): never => {
  throw systemError(code);
};

/** The class and the message of what is thrown, or undefined. */
export function thrownBy(attempt: () => unknown) {
  try {
    attempt();
  } catch (error) {
    return `${(error as Error).constructor.name}: ${(error as Error).message}`;
  }
}
