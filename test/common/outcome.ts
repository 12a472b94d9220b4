/** What is returned or, if an error is thrown, its class and its whole message. */
export function outcomeOf<T>(attempt: () => T) {
  try {
    return attempt();
  } catch (error) {
    return describeError(error as Error);
  }
}

export function describeError({ constructor, message }: Error) {
  return `${constructor.name}: ${message}`;
}
