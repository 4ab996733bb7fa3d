// Deletes an account, and takes its name out of everything that outlasts it.

import { anonymised } from '../../engine/anonymity.ts';
import type { Fact } from '../../engine/fact.ts';
import type { Account } from '../../store/accounts.ts';
import { counted, listOf } from '../../world/text.ts';
import { playerId } from '../../world/world.ts';
import type { Batch } from '../core/batch.ts';
import type { Context } from '../core/context.ts';
import { removeMember } from '../games/departure.ts';
import { renameWorld } from '../games/presence.ts';
import { prefixOfWorlds, withdraw } from '../studio/publishing.ts';

/** How many games, saves and discards are looked through at a time, so that a large store never holds up play. */
const IDS_IN_A_SLICE = 200;

/** What would go with an account, as a list of phrases. */
export function belongingsOf({ store }: Context, { id }: Account): string[] {
  const drafts = store.drafts.of(id);
  const published = drafts.filter((draft) => store.publications.ofDraft(draft.id));
  const named = (noun: string, names: readonly string[]): string[] =>
    names.length > 0 ? [`${counted(names.length, noun)} (${listOf(names, 'and', 10)})`] : [];
  return [
    ...named(
      'game',
      store.games.of(id).map(({ title }) => title),
    ).map((games) => `your place in ${games}`),
    ...named(
      'save',
      store.saves.of(id).map(({ name }) => name),
    ),
    ...named(
      'draft',
      drafts.map(({ title }) => title),
    ),
    ...named(
      'published world',
      published.map(({ title }) => title),
    ),
  ];
}

export function deleteAccount(batch: Batch, account: Account): void {
  const { store, players, absentees, untallied } = batch.context;
  const { id } = account;
  for (const stored of store.games.of(id)) removeMember(batch, stored, id);
  retireWorlds(batch, account);
  store.erasures.begin(account);
  store.formerNames.retire(account);
  store.accounts.delete(id);
  const player = players.get(id);
  if (player) batch.afterCommit(() => untallied.delete(player));
  batch.setEntry(players, id, undefined);
  batch.setEntry(absentees, id, undefined);
  eraseSomeMore(batch);
}

/** Games of an author's worlds go on, under ids that do not have the author's name in them. */
function retireWorlds(batch: Batch, account: Account): void {
  const { store, running } = batch.context;
  if (account.isGuest) return;
  for (const draft of store.drafts.of(account.id)) withdraw(batch, draft.id);
  const [from, to] = [prefixOfWorlds(batch.context, account), `former-author-${account.id}/`];
  store.erasures.renameWorlds(from, to);
  for (const game of running.values())
    if (game.pin.worldId.startsWith(from)) renameWorld(batch, game, to + game.pin.worldId.slice(from.length));
}

/** Does one slice of the work that deleted accounts have left. Says whether there was any. */
export function eraseSomeMore(batch: Batch): boolean {
  const { store, running } = batch.context;
  const erasure = store.erasures.next();
  if (!erasure) return false;
  const change = (fact: Fact): Fact => anonymised(fact, playerId(erasure.account), erasure.name);
  const changedAmong = (facts: readonly Fact[]): Fact[] => facts.map(change).filter((fact, at) => fact !== facts[at]);
  for (const id of store.erasures.gamesNaming(erasure, IDS_IN_A_SLICE)) {
    const inMemory = running.get(id);
    const game = inMemory && batch.edit(inMemory);
    for (const fact of changedAmong(game?.facts() ?? store.facts.of(id))) {
      if (game) game.restore(fact);
      else store.facts.write(id, fact);
    }
  }
  store.erasures.changeSnapshots(erasure, IDS_IN_A_SLICE, change);
  store.erasures.advance(erasure, IDS_IN_A_SLICE);
  return true;
}
