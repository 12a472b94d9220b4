/** `--port` on a command that also works without a handheld. With no value it is `true`. */
export type PortChoice = string | true;

/** Undefined asks for a search. */
export function pathOf(port: PortChoice | undefined): string | undefined {
  return port === true ? undefined : port;
}
