// Keeps an account's named saves, whether a command or an upload brings one.

import type { Fact } from '../../engine/fact.ts';
import type { Pin } from '../../store/games.ts';
import type { Save } from '../../store/saves.ts';
import type { Store } from '../../store/store.ts';
import { counted, fold } from '../../world/text.ts';
import type { Batch } from '../core/batch.ts';
import { discardSave } from './discarding.ts';

export const LONGEST_SAVE_NAME = 60;

export interface KeptSave {
  /** The name that it was saved under. That is not the one asked for, if a save of another world already had it. */
  readonly name: string;
  /** The number that recovers the save which it replaced. */
  readonly discard: number | undefined;
}

/** Stores a save, or says why there is no room. Any save of the same name and world is discarded. */
export function storeSave(batch: Batch, account: number, save: Save, facts: readonly Fact[]): KeptSave | string {
  const { store, limits } = batch.context;
  const name = nameForSave(store, account, save.name, save);
  const earlier = saveNamed(store, account, name);
  if (!earlier && store.saves.of(account).length >= limits.maxSaves)
    return `You have ${counted(limits.maxSaves, 'save')}, which is the limit. Type unsave NAME to delete one.`;
  const discard = earlier && discardSave(batch, account, earlier);
  store.saves.put(account, { ...save, name }, facts);
  return { name, discard };
}

/** The name that was wanted, or one made from it if another world's save has that. */
export function nameForSave(store: Store, account: number, wanted: string, pin: Pin): string {
  const holder = saveNamed(store, account, wanted);
  if (!holder || holder.worldId === pin.worldId) return holder?.name ?? wanted;
  return nameForSave(store, account, `${wanted} (${pin.title})`, pin);
}

export function saveNamed(store: Store, account: number, name: string): Save | undefined {
  return store.saves.of(account).find((save) => fold(save.name) === fold(name));
}
