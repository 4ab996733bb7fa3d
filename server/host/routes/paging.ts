// The admins' lists come a page at a time.
import { z } from 'zod';
import { PAGE_ROWS, type Paged } from '../../protocol/admin.ts';
import { fold } from '../../world/text.ts';
import type { Batch } from '../core/batch.ts';
import { adminsOnly } from './operating.ts';
import { type Route, route, success } from './route.ts';

export interface List<Row> {
  readonly total: number;
  rows(offset: number, most: number): readonly Row[];
}

const input = z.object({
  offset: z.coerce.number().int().min(0).default(0),
  search: z.string().max(200).default('').transform(fold),
});

/** `search` has been through `fold` already. */
export function listRoute<Row>(name: string, listOf: (batch: Batch, search: string) => List<Row>): Route {
  return route({
    method: 'GET',
    path: `admin/${name}`,
    whyForbidden: adminsOnly,
    input,
    run(batch, _, { offset: wanted, search }) {
      const list = listOf(batch, search);
      const { total } = list;
      // A live list may shrink under its reader.
      const offset = wanted < total ? wanted : Math.max(0, Math.ceil(total / PAGE_ROWS) - 1) * PAGE_ROWS;
      return success({ rows: list.rows(offset, PAGE_ROWS), offset, total } satisfies Paged<Row>);
    },
  });
}

/** Only the page's own items are made into rows. */
export function listFrom<Item, Row>(items: readonly Item[], rowOf: (item: Item) => Row): List<Row> {
  return { total: items.length, rows: (offset, most) => items.slice(offset, offset + most).map(rowOf) };
}
