// The window's games that were left before their end, as recordings that can be played on from.
import * as z from 'zod';
import { objectionTo } from '../../../../common/errors.js';
import {
  formatRecording,
  parseRecording,
  type Recording,
} from '../../../../snake/recordings/recording.js';
import { listItems, readItem, removeItem } from './items.js';
import { readRecord, writeRecord } from './records.js';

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

type Kept = z.output<typeof schema> & { item: string };

function latestFirst(): Kept[] {
  return listItems(PREFIX)
    .flatMap((item) => [readRecord(item, schema) ?? []].flat().map((kept) => ({ ...kept, item })))
    .sort((a, b) => b.keptAt - a.keptAt);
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
      ({ build, table, recording, item }) =>
        build === this.build &&
        table === this.table &&
        !objectionTo(() => resume(parseRecording(recording, item))),
    );
  }

  keep(played: Recording): void {
    const { build, table } = this;
    const recording = formatRecording(played);
    if (recording === this.kept?.recording) return;
    const item = this.ownItem() ?? PREFIX + Math.random().toString(36).slice(2);
    const date = this.date ?? new Date().toISOString();
    const members = { build, table, date, keptAt: Date.now(), recording };
    this.kept = { ...members, item };
    writeRecord(item, members);

    const others = latestFirst().filter((other) => other.item !== item);
    const ofThisBuild = others.filter((other) => other.build === build);
    // The stock game's do not give way to the many builds of somebody's own.
    const ofOtherBuilds = others.filter((other) => other.build && other.build !== build);
    const old = [ofThisBuild.slice(UNFINISHED_KEPT - 1), ofOtherBuilds.slice(UNFINISHED_KEPT)];
    for (const each of old.flat()) removeItem(each.item);
  }

  /** Another tab may have ended its copy of the game that this one still holds. */
  renew(): void {
    if (!this.kept || readItem(this.kept.item) !== undefined) return;
    const { item, ...members } = this.kept;
    writeRecord(item, members);
  }

  drop(): void {
    const item = this.ownItem();
    if (item) removeItem(item);
    this.kept = undefined;
  }

  private ownItem(): string | undefined {
    const { kept } = this;
    return kept && readRecord(kept.item, schema)?.recording === kept.recording
      ? kept.item
      : undefined;
  }
}
