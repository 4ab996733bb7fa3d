// The operations on what players have reported.
import type { StoredReport } from '../../store/reports.ts';
import { timeAgo } from '../durations.ts';
import { done, type Operation, refused, shown } from './operation.ts';

const MOST_LISTED = 20;

export function wordReport({ id, reporter, subject, place, text }: Omit<StoredReport, 'closedBy'>): string {
  return `Report ${id}, of ${subject}, by ${reporter} in ${place}: ${text}`;
}

export const reports: Operation<never> = {
  name: 'reports',
  parameters: [],
  help: 'List the reports that no admin has closed.',
  who: 'admin',
  isOnCommandLine: true,
  run({ context: { store }, now }) {
    const open = store.reports.page(0, MOST_LISTED).filter(({ closedBy }) => closedBy === null);
    if (open.length === 0) return shown('No report is open.');
    const unlisted = store.reports.countOpen() - open.length;
    const lines = open.map((report) => `(${timeAgo(report.at, now)}) ${wordReport(report)}`);
    const more = unlisted > 0 ? `The admin page lists ${unlisted} more. ` : '';
    return shown(`${lines.join('\n')}\n${more}Type close-report NUMBER when one is dealt with.`);
  },
};

export const closeReport: Operation<'number'> = {
  name: 'close-report',
  parameters: ['number'],
  help: 'Mark a report as dealt with.',
  who: 'admin',
  isOnCommandLine: true,
  run({ context: { store } }, actor, { number }) {
    const report = store.reports.byId(Number(number));
    if (!report) return refused(`There is no report ${number}. Type reports to list them.`);
    if (report.closedBy !== null) return refused(`Report ${report.id} has been closed by ${report.closedBy}.`);
    store.reports.close(report.id, actor.name);
    return done(`Report ${report.id} is closed.`);
  },
};
