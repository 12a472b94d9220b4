// How a page and its server talk, over one WebSocket. Each can tell when the other has gone quiet.

/** The server sends a notice at least this often, once the page has answered the one before. */
export const BEAT_MS = 500;
/** Counted, and not timed, so that an end which was itself stopped does not blame the other. */
export const SILENT_BEATS = 5;
/** Of one answer. A page that sends more is cut off. */
export const MAX_ANSWER_BYTES = 256 * 1024;

/** From the server. With no event, the last one still holds. */
export interface Notice<Event> {
  /** By the server's clock. */
  at: number;
  event?: Event;
}

/** From the page. With no request, it only says that the page is ready for the next notice. */
export interface Answer<Request> {
  /** That of the last notice, which tells the server how long a request has been on its way. */
  at: number;
  request?: Request;
}
