// Edits that the server does not have yet, kept in the browser so that a reload or a closed tab loses none.

import { createStore, del, get, keys, set } from 'idb-keyval';
import type { AccountSummary } from '../../../server/protocol/messages.ts';
import type { DraftFiles } from '../../../server/protocol/studio.ts';
import { slot } from '../../session/storage.ts';

export interface Version {
  readonly revision: number;
  readonly files: DraftFiles;
}

export interface Edits {
  /** What they were made to. */
  readonly base: Version;
  readonly files: DraftFiles;
  /** A save that had no answer, and so may or may not have been stored. */
  readonly sent?: DraftFiles;
}

/** One draft's edits. They are kept by the tab that made them, so that two tabs never write over each other's. */
export interface UnsavedEdits {
  /** Those of tabs that had gone by the time that this one opened the draft. */
  readonly leftBehind: ReadonlyMap<string, Edits>;
  /** With no edits, it erases that tab's. Says whether the browser did so. */
  keep(tab: string, edits: Edits | undefined): Promise<boolean>;
}

type Key = [account: string, slug: string, tab: string];

const STORE = createStore('rushlight', 'unsaved edits');
/** How long other tabs have to say that they are still open. */
const ROLL_CALL_MS = 200;
/** The ids under which this page keeps edits, while it has their drafts open. */
export const openTabs = new Set<string>();
const rollCall = new BroadcastChannel('rushlight studio');
rollCall.addEventListener('message', ({ data }) => data === 'who' && rollCall.postMessage([...openTabs]));

/** A browser that forbids storage has none. */
async function keysOf(account: AccountSummary, slug?: string): Promise<Key[]> {
  const all = await keys<Key>(STORE).catch(() => []);
  return all.filter((key) => key[0] === account.id && key[1] === (slug ?? key[1]));
}

export async function slugsWithEdits(account: AccountSummary): Promise<Set<string>> {
  return new Set((await keysOf(account)).map(([, slug]) => slug));
}

export async function eraseEdits(account: AccountSummary, slug: string): Promise<void> {
  for (const key of await keysOf(account, slug)) await del(key, STORE);
}

export async function unsavedEditsOf(account: AccountSummary, slug: string): Promise<UnsavedEdits> {
  async function keep(tab: string, edits: Edits | undefined): Promise<boolean> {
    const key: Key = [account.id, slug, tab];
    return (edits ? set(key, edits, STORE) : del(key, STORE)).then(
      () => true,
      () => false,
    );
  }
  // Release 0.2.0 kept them in localStorage.
  const older = slot<Record<string, Edits>>('localStorage', `unsaved ${account.name} ${slug}`);
  const moved = await Promise.all(Object.entries(older.read() ?? {}).map(([tab, edits]) => keep(tab, edits)));
  if (moved.every(Boolean)) older.write(undefined);

  const stored = await keysOf(account, slug);
  const stillOpen = stored.length > 0 ? await tabsStillOpen() : [];
  const leftBehind = new Map<string, Edits>();
  for (const key of stored) {
    const edits = stillOpen.includes(key[2]) ? undefined : await get<Edits>(key, STORE);
    if (edits) leftBehind.set(key[2], edits);
  }
  return { leftBehind, keep };
}

/** A tab that is still open saves its own edits, and asks about its own conflicts. */
async function tabsStillOpen(): Promise<string[]> {
  const tabs: string[] = [];
  const signal = AbortSignal.timeout(ROLL_CALL_MS);
  rollCall.addEventListener('message', ({ data }) => Array.isArray(data) && tabs.push(...data), { signal });
  rollCall.postMessage('who');
  await new Promise((resolve) => signal.addEventListener('abort', resolve));
  return tabs;
}
