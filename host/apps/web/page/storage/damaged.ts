// An item that cannot be read is kept under another name, as a file is on the desktop.
import { listItems, lookAgainSoon, readItem, removeItem, writeItem } from './items.js';

/** Says whether it is out of the way. With no room for the copy, it stays until there is. */
export function setAside(name: string): boolean {
  const text = readItem(name);
  if (text === undefined) return true;
  let number = 1;
  while ((readItem(`${name}.damaged-${number}`) ?? text) !== text) number++;
  const aside = `${name}.damaged-${number}`;
  const isCopied = writeItem(aside, text);
  removeItem(isCopied ? name : aside);
  if (!isCopied) lookAgainSoon(name);
  return isCopied;
}

/** It has been set aside, and nothing has taken its place yet. */
export function startsAfresh(name: string): boolean {
  return readItem(name) === undefined && listItems(`${name}.damaged-`).length > 0;
}
