import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { showError } from '../notices.js';
import { Dialog } from './dialog.js';

const ONLY_HERE = ['', '127.0.0.1', 'localhost'];

/** Shows a link, and copies it where the browser allows that. */
export function ShareButton({ link }: { link(): Promise<string> }): JSX.Element {
  const [shared, setShared] = useState<{ address: string; isCopied: boolean }>();
  const share = async (): Promise<void> => {
    const address = await link();
    setShared({ address, isCopied: false });
    await navigator.clipboard?.writeText(address).then(
      () => setShared((shown) => shown && { address, isCopied: true }),
      () => {},
    );
  };
  const close = (): void => setShared(undefined);
  return (
    <>
      <button id="share" onClick={() => share().catch(showError)}>
        Share…
      </button>
      {shared && (
        <Dialog title="Share as a link" onClose={close}>
          <input
            id="link"
            type="text"
            readOnly
            aria-label="The link"
            value={shared.address}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
          <p role="status">{shared.isCopied ? 'It has been copied.' : 'Copy it from the box.'}</p>
          <p class="hint">
            The link itself holds your work as it is now, and nothing is uploaded.{' '}
            {ONLY_HERE.includes(location.hostname) &&
              'This site is on your own computer, so others must put the part from # after the address of theirs.'}
          </p>
          <button class="primary" onClick={close}>
            Done
          </button>
        </Dialog>
      )}
    </>
  );
}
