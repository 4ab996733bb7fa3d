// The games in play, as admins see them.
import { z } from 'zod';
import { nameOf } from '../../engine/naming.ts';
import { roomOf } from '../../engine/players.ts';
import { adminsOnly } from './operating.ts';
import { route, success } from './route.ts';

export const games = route({
  method: 'GET',
  path: 'admin/games',
  whyForbidden: adminsOnly,
  input: z.object({}),
  run: ({ context, uptimeMs }) =>
    success(
      [...context.running.values()].map(({ code, pin, game, present }) => ({
        code,
        world: pin.worldId,
        players: [...present.values()].map(({ account, entity, activeAt }) => ({
          name: account.name,
          room: nameOf(game, roomOf(game, entity)),
          idleSeconds: Math.floor((uptimeMs - activeAt) / 1000),
        })),
      })),
    ),
});
