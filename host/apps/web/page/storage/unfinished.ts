// The window's games that were left before their end, as recordings that can be played on from.
import * as z from 'zod';
import { objectionTo } from '../../../../common/errors.js';
import {
  formatRecording,
  parseRecording,
  type Recording,
} from '../../../../snake/recordings/recording.js';
import { readItem, removeItem } from './items.js';
import { readRecord, readRecords, writeRecord } from './records.js';

const PREFIX = 'unfinished.';
/** Of one build of a game, and of all the other builds together. The oldest go; their scores stay. */
export const UNFINISHED_KEPT = 24;

const schema = z.object({
  build: z.string(),
  /** Its mode and maze. */
  table: z.string(),
  /** When it was first kept, which is its date among the scores. */
  date: z.iso.datetime(),
  keptAt: z.number(),
  recording: z.string(),
});

type Kept = z.output<typeof schema> & { id: string };

function latestFirst(): Kept[] {
  return readRecords(PREFIX, schema).sort((a, b) => b.keptAt - a.keptAt);
}

/** One game's place. If another tab has played on from there, this game takes a new one. */
export class Bookmark {
  private kept?: Kept;

  constructor(
    private readonly build: string,
    private readonly table: string,
  ) {}

  get date(): string | undefined {
    return this.kept?.date;
  }

  /** Takes up the latest game that `resume` does not refuse. */
  open(resume: (recording: Recording) => void): void {
    this.kept = latestFirst().find(
      ({ build, table, recording, id }) =>
        build === this.build &&
        table === this.table &&
        !objectionTo(() => resume(parseRecording(recording, id))),
    );
  }

  keep(played: Recording): void {
    const { build, table } = this;
    const recording = formatRecording(played);
    if (recording === this.kept?.recording) return;
    const id = this.ownId() ?? PREFIX + Math.random().toString(36).slice(2);
    const date = this.date ?? new Date().toISOString();
    const members = { build, table, date, keptAt: Date.now(), recording };
    this.kept = { ...members, id };
    writeRecord(id, members);

    const others = latestFirst().filter((other) => other.id !== id);
    const ofThisBuild = others.filter((other) => other.build === build);
    // The stock game's do not give way to the many builds of somebody's own.
    const ofOtherBuilds = others.filter((other) => other.build && other.build !== build);
    const old = [ofThisBuild.slice(UNFINISHED_KEPT - 1), ofOtherBuilds.slice(UNFINISHED_KEPT)];
    for (const each of old.flat()) removeItem(each.id);
  }

  /** Another tab may have ended its copy of the game that this one still holds. */
  renew(): void {
    if (!this.kept || readItem(this.kept.id) !== undefined) return;
    const { id, ...members } = this.kept;
    writeRecord(id, members);
  }

  drop(): void {
    const id = this.ownId();
    if (id) removeItem(id);
    this.kept = undefined;
  }

  private ownId(): string | undefined {
    const { kept } = this;
    return kept && readRecord(kept.id, schema)?.recording === kept.recording ? kept.id : undefined;
  }
}
