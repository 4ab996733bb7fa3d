// The server at a glance: its door, its health and its backups.
import { z } from 'zod';
import type { Figures, Overview } from '../../protocol/admin.ts';
import { adminsOnly } from './operating.ts';
import { type Route, route, success } from './route.ts';

/** What only the host as a whole knows. */
export interface Health {
  figures(): Figures;
  isHealthy(): boolean;
}

export function overviewOf(health: Health): Route {
  return route({
    method: 'GET',
    path: 'admin/overview',
    whyForbidden: adminsOnly,
    input: z.object({}),
    run({ context, now }) {
      const { store, door, startedAt, backups } = context;
      return success({
        name: door.name,
        now,
        startedAt,
        isWritable: health.isHealthy(),
        figures: health.figures(),
        memoryBytes: process.memoryUsage.rss(),
        databaseBytes: store.sizeBytes(),
        backups: backups?.status,
        link: context.addresses().web,
        hasPassphrase: door.passphrase !== undefined,
        allowsGuests: door.allowsGuests,
        closedDoor: store.restrictions.on({ kind: 'door' }),
        motd: store.settings.get('motd'),
        openReports: store.reports.countOpen(),
        brokenWorlds: context.brokenWorlds?.().length ?? 0,
        waitingWorlds: store.publications.countSubmissions(),
      } satisfies Overview);
    },
  });
}
