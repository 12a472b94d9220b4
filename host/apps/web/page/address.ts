// Choices live after the # of the address, for a reload or a link, and in storage, for a return.
import { parseSeed } from '../../../snake/settings.js';
import { showError } from './notices.js';
import { readItem, removeItem, writeItem } from './storage/items.js';

type Choice = 'game' | 'view' | 'board' | 'mode' | 'maze' | 'screen' | 'seed' | Shared;
/** What a link may carry whole. */
export type Shared = 'source' | 'level';

const { dataset } = document.body;
/** A mirror and `snake dev` open on what their command was run for. */
const keepsChoices = !('mirror' in dataset || 'dev' in dataset);
/** Sites for different games may share an origin. */
const itemOf = (choice: Choice): string => `choice.${dataset.game ?? ''}.${choice}`;

function choices(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

/** The choices that the page was opened with. */
export const arrival = choices();

/** A link says where it leads, so then only the lesser choices come from the last visit. */
export function recallChoices(): void {
  if (!keepsChoices) return;
  const recalled: Choice[] = ['board', 'mode', 'maze'];
  if (chosen('mode')) remember('maze', chosen('maze'));
  if (location.hash.length <= 1) recalled.push('game', 'view');
  for (const choice of recalled) remember(choice, chosen(choice) ?? readItem(itemOf(choice)));
}

export function chosen(choice: Choice): string | undefined {
  return choices().get(choice) ?? undefined;
}

export function remember(choice: Choice, value = ''): void {
  const next = choices();
  if (value) next.set(choice, value);
  else next.delete(choice);
  history.replaceState(null, '', `#${next}`);
  if (!keepsChoices) return;
  if (value) writeItem(itemOf(choice), value);
  else removeItem(itemOf(choice));
}

export function chosenSeed(): number | undefined {
  const text = chosen('seed');
  try {
    return text === undefined ? undefined : parseSeed(text);
  } catch (error) {
    showError(error);
    return undefined;
  }
}
