// The teacher's table: who played which world, how far they got, and with how much effort.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { z } from 'zod';
import type { ProgressRow } from '../../store/progress.ts';
import { csvOf } from '../../world/csv.ts';
import type { Answer } from '../contract/api.ts';
import type { Batch } from '../core/batch.ts';
import { storeTallies } from '../games/progress.ts';
import { adminsOnly } from './operating.ts';
import { type Deferral, defer, route } from './route.ts';

/** Play goes on between one slice and the next. */
const ROWS_IN_A_SLICE = 100;
const HEADINGS = [
  'name',
  'guest',
  'world',
  'title',
  'won',
  'rooms seen',
  'rooms',
  'score',
  'commands',
  'hints',
  'last played (UTC)',
];

export const progress = route({
  method: 'GET',
  path: 'admin/progress.csv',
  whyForbidden: adminsOnly,
  input: z.object({}),
  run: (batch) => begin(batch, batch.context.untallied.size),
});

/** The counts that were waiting are stored first, so that the table shows nothing that a later backup would lack. */
function begin(batch: Batch, waiting: number): Answer | Deferral {
  if (storeTallies(batch, ROWS_IN_A_SLICE) && waiting > ROWS_IN_A_SLICE)
    return defer(nextTurn, (later) => begin(later, waiting - ROWS_IN_A_SLICE));
  return goOn(batch, [csvOf([HEADINGS], { bom: true })], { name: '', worldId: '' });
}

function goOn(
  batch: Batch,
  earlier: readonly string[],
  after: Pick<ProgressRow, 'name' | 'worldId'>,
): Answer | Deferral {
  const rows = batch.context.store.progress.after(after, ROWS_IN_A_SLICE);
  const slices = [...earlier, csvOf(rows.map(cellsOf))];
  const last = rows[ROWS_IN_A_SLICE - 1];
  if (last) return defer(nextTurn, (later) => goOn(later, slices, last));
  const name = `progress-${new Date(batch.now).toISOString().slice(0, 10)}.csv`;
  return { status: 200, body: slices.join(''), download: { name, contentType: 'text/csv; charset=utf-8' } };
}

function cellsOf(row: ProgressRow): (string | number)[] {
  const { name, isGuest, worldId, title, isWon, roomsSeen, rooms, score, commands, hints, playedAt } = row;
  const [guest, won] = [isGuest ? 'yes' : 'no', isWon ? 'yes' : 'no'];
  const playedWhen = new Date(playedAt).toISOString().slice(0, 19).replace('T', ' ');
  return [name, guest, worldId, title, won, roomsSeen || '', rooms || '', score ?? '', commands, hints, playedWhen];
}
