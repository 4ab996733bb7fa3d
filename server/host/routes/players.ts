// Who is on, as admins see them: first those who may need help.

import { z } from 'zod';
import { winnerOf } from '../../engine/players.ts';
import { PAGE_ROWS, type PlayerRow } from '../../protocol/admin.ts';
import type { Account } from '../../store/accounts.ts';
import { fold, plainLine } from '../../world/text.ts';
import type { Batch } from '../core/batch.ts';
import type { Context } from '../core/context.ts';
import { isDozing, type Player } from '../core/player.ts';
import { leaningOnHints } from '../games/progress.ts';
import { adminsOnly } from './operating.ts';
import { listFrom, listRoute } from './paging.ts';
import { failure, route, success } from './route.ts';

/** A host's players by name. It is kept between requests, so that a crowd is not sorted afresh for each. */
class Roster {
  readonly #listed = new Set<number>();
  #entries: { readonly id: number; readonly key: string }[] = [];

  idsOf(players: Context['players']): number[] {
    const listed = this.#listed;
    const newcomers = [...players.keys()].filter((id) => !listed.has(id));
    if (listed.size + newcomers.length > players.size) {
      for (const id of listed) if (!players.has(id)) listed.delete(id);
      this.#entries = this.#entries.filter(({ id }) => listed.has(id));
    }
    for (const id of newcomers) {
      listed.add(id);
      this.#entries.push({ id, key: sortingName(players.get(id)?.account.name ?? '') });
    }
    if (newcomers.length > 0) this.#entries.sort((a, b) => (a.key < b.key ? -1 : 1));
    return this.#entries.map(({ id }) => id);
  }
}

const rosters = new WeakMap<Context, Roster>();

export const players = listRoute('players', (batch, search) => {
  const { context, uptimeMs } = batch;
  const { players, store } = context;
  const roster = rosters.get(context) ?? new Roster();
  rosters.set(context, roster);
  // Players are read in the order in which they lie in memory, which for a crowd is several times as quick.
  const [stuck, leaning, unmatched] = [new Set<number>(), new Set<number>(), new Set<number>()];
  const matches = matcherOf(context, search);
  for (const player of players.values()) {
    if (search && !matches(player)) unmatched.add(player.account.id);
    else if (player.isStuck) stuck.add(player.account.id);
    else if (leaningOnHints(player, uptimeMs)) leaning.add(player.account.id);
  }
  const ids = roster.idsOf(players);
  const away = search ? store.accounts.startingWith(search, PAGE_ROWS).filter(({ id }) => !players.has(id)) : [];
  const listed = ids
    .filter((id) => stuck.has(id))
    .concat(
      ids.filter((id) => leaning.has(id)),
      ids.filter((id) => !stuck.has(id) && !leaning.has(id) && !unmatched.has(id)),
      away.map(({ id }) => id),
    );
  return listFrom(listed, (id) => playerRow(batch, players.get(id)?.account ?? (store.accounts.byId(id) as Account)));
});

export const onePlayer = route({
  method: 'GET',
  path: 'admin/players/:name',
  whyForbidden: adminsOnly,
  input: z.object({ name: z.string() }),
  run(batch, _, { name }) {
    const account = batch.context.store.accounts.byName(name);
    return account ? success(playerRow(batch, account)) : failure(404, 'There is no account by that name.');
  },
});

/** A key by which Pupil2 sorts before Pupil10. A collator would do that too, but slowly for a crowd. */
const sortingName = (name: string): string => name.toLowerCase().replace(/\d+$/, (digits) => digits.padStart(6, '0'));

/** Matches a search against a player's name, and their game's code and world. */
function matcherOf(context: Context, search: string): (player: Player) => boolean {
  return (player) => {
    if (player.account.name.toLowerCase().includes(search)) return true;
    const game = gameOf(context, player);
    return (
      game !== undefined &&
      (game.code.toLowerCase() === search || game.world.includes(search) || fold(game.title).includes(search))
    );
  };
}

/** The game that they are awake or dozing in. */
function gameOf({ store }: Context, player: Player): PlayerRow['game'] {
  const { id, currentGame } = player.account;
  const running = player.presence?.running;
  if (running) {
    const { code, pin, game } = running;
    return {
      code,
      world: pin.worldId,
      title: pin.title,
      room: running.kind.progress(running, player.entity).roomName,
      won: winnerOf(game) !== '',
    };
  }
  const stored = currentGame === null ? undefined : store.games.byId(currentGame);
  if (!stored) return undefined;
  const room = plainLine(store.games.standing(stored.id, id)?.roomName ?? '');
  return { code: stored.code, world: stored.worldId, title: stored.title, room, won: stored.isWon === 1 };
}

export function playerRow({ context, uptimeMs }: Batch, account: Account): PlayerRow {
  const player = context.players.get(account.id);
  const standing = {
    name: account.name,
    guest: account.isGuest === 1,
    admin: account.isAdmin === 1,
    muted: account.isMuted === 1,
    banned: account.isBanned === 1,
  };
  if (!player) return { ...standing, status: 'away', stuck: false };
  return {
    ...standing,
    status: statusOf(player),
    idleSeconds: Math.floor((uptimeMs - player.activeAt) / 1000),
    game: gameOf(context, player),
    stuck: player.isStuck,
    leaningOnHints: leaningOnHints(player, uptimeMs),
  };
}

function statusOf(player: Player): PlayerRow['status'] {
  if (!player.session.isOpen || player.isLineDown) return 'dropped';
  if (player.presence) return 'playing';
  return isDozing(player) ? 'dozing' : 'lobby';
}
