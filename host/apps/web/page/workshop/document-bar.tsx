// The list of a user's pieces of work, with the ways to begin, rename, copy and delete one.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { quote, visible } from '../../../../common/visible.js';
import { notice } from '../notices.js';
import { isItemKept } from '../storage/items.js';
import { Confirm, Dialog } from './dialog.js';
import { type Documents, LONGEST_NAME } from './documents.js';

export interface Starter {
  name: string;
  about: string;
  text: string;
}

interface Props {
  documents: Documents;
  /** Such as "project". */
  noun: string;
  starters: Starter[];
  /** More for the bar. */
  children: ComponentChildren;
}

export function DocumentBar({ documents, noun, starters, children }: Props): JSX.Element {
  const [asking, setAsking] = useState<'new' | 'manage' | 'delete'>();
  const work = documents.current.value!;
  const close = (): void => setAsking(undefined);
  const closing = (action: () => void) => (): void => {
    notice.value = '';
    action();
    close();
  };
  const isUnkept = documents.unkept.value.includes(work.id) && !isItemKept(work.id);
  return (
    <div class="toolbar">
      <select
        id="documents"
        aria-label={`Your ${noun}s`}
        value={work.id}
        onChange={({ currentTarget }) => documents.choose(currentTarget.value)}
      >
        {documents.all.value.map(({ id, name }) => (
          <option value={id}>{visible(name)}</option>
        ))}
      </select>
      <button id="new" onClick={() => setAsking('new')}>
        New…
      </button>
      <button id="manage" onClick={() => setAsking('manage')}>
        Name…
      </button>
      {children}
      {isUnkept && (
        <span id="unkept" class="bad">
          This {noun} is not being kept. Save it as a file.
        </span>
      )}
      {asking === 'new' && (
        <Dialog title={`Start a new ${noun}`} onClose={close}>
          <div class="cards">
            {starters.map(({ name, about, text }) => (
              <button onClick={closing(() => documents.add(name, text))}>
                <b>{name}</b> <span class="hint">{about}</span>
              </button>
            ))}
          </div>
          <button onClick={close}>Cancel</button>
        </Dialog>
      )}
      {asking === 'manage' && (
        <Dialog title={`This ${noun}`} onClose={close}>
          <form
            onSubmit={(event) => {
              event.preventDefault();
              closing(() =>
                documents.rename(String(new FormData(event.currentTarget).get('name'))),
              )();
            }}
          >
            <label>
              Name
              <input
                id="name"
                name="name"
                type="text"
                defaultValue={work.name}
                maxLength={LONGEST_NAME}
                required
              />
            </label>
            <div class="toolbar">
              <button class="primary">Rename</button>
              <button type="button" onClick={closing(() => documents.add(work.name, work.text))}>
                Make a copy
              </button>
              <button type="button" onClick={() => setAsking('delete')}>
                Delete…
              </button>
              <button type="button" onClick={close}>
                Cancel
              </button>
            </div>
          </form>
        </Dialog>
      )}
      {asking === 'delete' && (
        <Confirm
          title={`Delete ${quote(work.name)}?`}
          action="Delete"
          onConfirm={closing(() => documents.remove())}
          onClose={close}
        >
          It cannot be brought back, unless you have saved it as a file or a link.
        </Confirm>
      )}
    </div>
  );
}

/** Whatever is done, there is always one to work on. */
export function ensureOne(documents: Documents, { name, text }: Starter): void {
  if (!documents.current.value) documents.addFirst(name, text);
}
