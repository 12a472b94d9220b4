// A user's named pieces of work, kept as they are changed. No tab overwrites what another has written.
import { batch, computed, signal } from '@preact/signals';
import * as z from 'zod';
import { quote } from '../../../../common/visible.js';
import { notice } from '../notices.js';
import { isItemKept, readItem, removeItem, watchItems, writeItem } from '../storage/items.js';
import { readRecord, readRecords, writeRecord } from '../storage/records.js';

export const LONGEST_NAME = 32;

export interface Work {
  /** Its item's name. */
  id: string;
  name: string;
  text: string;
}

export class Documents {
  readonly all = signal<Work[]>([]);
  private readonly chosenId = signal<string | undefined>(undefined);
  readonly current = computed<Work | undefined>(
    () => this.all.value.find(({ id }) => id === this.chosenId.value) ?? this.all.value[0],
  );
  /** Those that storage would not take. */
  readonly unkept = signal<string[]>([]);
  private readonly schema;

  /** `kind` begins the names of its items. A text that is not sound is passed over. */
  constructor(
    private readonly kind: string,
    isSound: (text: string) => boolean = () => true,
  ) {
    this.schema = z.object({ name: z.string(), text: z.string().refine(isSound) });
    this.chosenId.value = readItem(`latest-${kind}`);
    this.refresh();
    watchItems((item) => item.startsWith(`${kind}.`) && this.follow(item));
    addEventListener('beforeunload', (event) => {
      if (this.unkept.value.some((id) => !isItemKept(id))) event.preventDefault();
    });
  }

  choose(id: string): void {
    this.chosenId.value = id;
    writeItem(`latest-${this.kind}`, id);
  }

  /** Tabs that find the list empty at the same moment write the same item, and so make only one. */
  addFirst(name: string, text: string): void {
    const id = `${this.kind}.first`;
    this.add(name, text, readItem(id) === undefined ? id : undefined);
  }

  add(
    name: string,
    text: string,
    id = `${this.kind}.${Math.random().toString(36).slice(2)}`,
  ): void {
    batch(() => {
      this.write({ id, name: this.freeName(name), text });
      this.choose(id);
    });
  }

  /** For what comes from outside, which replaces nothing. */
  receive(name: string, text: string): void {
    const same = this.all.value.find((work) => work.text === text);
    if (same) this.choose(same.id);
    else this.add(name, text);
  }

  edit(text: string): void {
    const work = this.current.value!;
    const stored = readRecord(work.id, this.schema);
    if (stored && stored.text !== work.text) this.keepBoth({ ...work, text });
    else this.write({ ...work, name: stored?.name ?? work.name, text });
  }

  rename(name: string): void {
    const work = this.current.value!;
    if (name.trim() === work.name) return;
    this.write({ ...work, ...readRecord(work.id, this.schema), name: this.freeName(name) });
  }

  remove(): void {
    const { id } = this.current.value!;
    removeItem(id);
    this.refresh();
  }

  private write({ id, name, text }: Work): void {
    const isKept = writeRecord(id, { name, text });
    this.unkept.value = [
      ...this.unkept.value.filter((each) => each !== id),
      ...(isKept ? [] : [id]),
    ];
    this.refresh();
  }

  private keepBoth({ name, text }: Work): void {
    this.add(name, text);
    notice.value = `Another tab has changed ${quote(name)} too, so your version is now ${quote(this.current.value!.name)}.`;
  }

  private follow(id: string): void {
    const known = this.all.value.find((work) => work.id === id);
    const isOnlyHere =
      this.unkept.value.includes(id) && readRecord(id, this.schema)?.text !== known?.text;
    this.unkept.value = this.unkept.value.filter((each) => each !== id);
    if (known && isOnlyHere) this.keepBoth(known);
    else this.refresh();
  }

  private refresh(): void {
    const { kind, schema } = this;
    batch(() => {
      this.all.value = readRecords(`${kind}.`, schema).sort((a, b) =>
        a.name.localeCompare(b.name, undefined, { numeric: true }),
      );
      // Or another tab's new one could take the place of the one that is open here.
      this.chosenId.value = this.current.value?.id;
    });
  }

  private freeName(wanted: string): string {
    const name = [...wanted.trim()].slice(0, LONGEST_NAME).join('') || 'untitled';
    const isTaken = (each: string): boolean => this.all.value.some((work) => work.name === each);
    if (!isTaken(name)) return name;
    const stem = name.replace(/ \d+$/, '');
    let number = 2;
    while (isTaken(`${stem} ${number}`)) number++;
    return `${stem} ${number}`;
  }
}
