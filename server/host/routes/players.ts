// Who is on, as admins see them: first those who may need help.

import { z } from 'zod';
import { nameOf } from '../../engine/naming.ts';
import { roomOf, winnerOf } from '../../engine/players.ts';
import { PAGE_ROWS, type PlayerRow } from '../../protocol/admin.ts';
import type { Account } from '../../store/accounts.ts';
import { fold } from '../../world/text.ts';
import type { Batch } from '../core/batch.ts';
import { isDozing, type Player } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';
import { leaningOnHints } from '../games/progress.ts';
import { adminsOnly } from './operating.ts';
import { listFrom, listRoute } from './paging.ts';
import { failure, route, success } from './route.ts';

export const players = listRoute('players', (batch, search) => {
  const { players, store } = batch.context;
  const on = search ? [...players.values()].filter(matcherOf(search)) : [...players.values()];
  const ordered = on
    .map((player) => ({ player, key: `${urgencyOf(player, batch.uptimeMs)}${player.account.name.toLowerCase()}` }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ player }) => player.account);
  const away = search ? store.accounts.startingWith(search, PAGE_ROWS).filter(({ id }) => !players.has(id)) : [];
  return listFrom([...ordered, ...away], (account) => playerRow(batch, account));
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

/** By their name, or by their game's code or world. */
function matcherOf(search: string): (player: Player) => boolean {
  const matches = ({ code, pin }: RunningGame): boolean =>
    code.toLowerCase() === search || pin.worldId.includes(search) || fold(pin.title).includes(search);
  return ({ account, presence }) =>
    account.name.toLowerCase().includes(search) || (presence !== undefined && matches(presence.running));
}

const isStuck = ({ presence }: Player): boolean => presence?.isStuck === true && !winnerOf(presence.running.game);

function urgencyOf(player: Player, uptimeMs: number): number {
  if (isStuck(player)) return 0;
  return leaningOnHints(player, uptimeMs) ? 1 : 2;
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
