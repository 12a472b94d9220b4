import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  title: string;
  /** Esc was pressed. */
  onClose(): void;
  children: ComponentChildren;
}

/** Modal for as long as it is drawn. Afterwards the focus goes back to where it was. */
export function Dialog({ title, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const shown = dialog.current!;
    shown.showModal();
    return () => shown.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
      // A browser lets Esc be refused only once in a row.
      onClose={({ currentTarget }) => currentTarget.isConnected && currentTarget.showModal()}
    >
      <h2 id={id}>{title}</h2>
      {children}
    </dialog>
  );
}

interface ConfirmProps extends Props {
  action: string;
  onConfirm(): void;
}

/** The safe answer has the focus. */
export function Confirm({ action, onConfirm, children, ...props }: ConfirmProps): JSX.Element {
  return (
    <Dialog {...props}>
      <p>{children}</p>
      <div class="pair">
        <button onClick={props.onClose}>Keep it</button>
        <button class="bad" onClick={onConfirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
