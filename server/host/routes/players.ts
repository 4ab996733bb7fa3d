// Who is on, as admins see them: first those who may need help.

import { z } from 'zod';
import { nameOf } from '../../engine/naming.ts';
import { roomOf, winnerOf } from '../../engine/players.ts';
import { PAGE_ROWS, type PlayerRow } from '../../protocol/admin.ts';
import type { Account } from '../../store/accounts.ts';
import { fold } from '../../world/text.ts';
import type { Batch } from '../core/batch.ts';
import type { Context } from '../core/context.ts';
import { isDozing, type Player } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';
import { leaningOnHints } from '../games/progress.ts';
import { adminsOnly } from './operating.ts';
import { listFrom, listRoute } from './paging.ts';
import { failure, route, success } from './route.ts';

interface Entry {
  readonly id: number;
  readonly key: string;
}

/** Each host's players by name, as they last were. A crowd is not sorted afresh each time that the page asks. */
const rosters = new WeakMap<Context, readonly Entry[]>();

export const players = listRoute('players', (batch, search) => {
  const { context, uptimeMs } = batch;
  const { players, store } = context;
  const matches = search ? matcherOf(search) : () => true;
  const [stuck, leaning, others]: [Account[], Account[], Account[]] = [[], [], []];
  for (const { id } of rosterOf(context)) {
    const player = players.get(id);
    if (!player || !matches(player)) continue;
    (isStuck(player) ? stuck : leaningOnHints(player, uptimeMs) ? leaning : others).push(player.account);
  }
  const away = search ? store.accounts.startingWith(search, PAGE_ROWS).filter(({ id }) => !players.has(id)) : [];
  return listFrom(stuck.concat(leaning, others, away), (account) => playerRow(batch, account));
});

function rosterOf(context: Context): readonly Entry[] {
  const { players } = context;
  const roster = rosters.get(context)?.filter(({ id }) => players.has(id)) ?? [];
  if (roster.length < players.size) {
    const listed = new Set(roster.map(({ id }) => id));
    for (const [id, { account }] of players) if (!listed.has(id)) roster.push({ id, key: sortingName(account) });
    roster.sort((a, b) => (a.key < b.key ? -1 : 1));
  }
  rosters.set(context, roster);
  return roster;
}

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

/** Pupil2 comes before Pupil10. A collator would do that too, but slowly for a crowd. */
const sortingName = ({ name }: Account): string =>
  name.toLowerCase().replace(/\d+$/, (digits) => digits.padStart(6, '0'));

/** By their name, or by their game's code or world. */
function matcherOf(search: string): (player: Player) => boolean {
  const matches = ({ code, pin }: RunningGame): boolean =>
    code.toLowerCase() === search || pin.worldId.includes(search) || fold(pin.title).includes(search);
  return ({ account, presence }) =>
    account.name.toLowerCase().includes(search) || (presence !== undefined && matches(presence.running));
}

const isStuck = ({ presence }: Player): boolean => presence?.isStuck === true && !winnerOf(presence.running.game);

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
  const running = player.presence?.running;
  return {
    ...standing,
    status: statusOf(player),
    idleSeconds: Math.floor((uptimeMs - player.activeAt) / 1000),
    game: running && {
      code: running.code,
      title: running.pin.title,
      room: nameOf(running.game, roomOf(running.game, player.entity)),
      won: winnerOf(running.game) !== '',
    },
    stuck: isStuck(player),
    leaningOnHints: leaningOnHints(player, uptimeMs),
  };
}

function statusOf(player: Player): PlayerRow['status'] {
  if (!player.session.isOpen) return 'dropped';
  if (player.presence) return 'playing';
  return isDozing(player) ? 'dozing' : 'lobby';
}
