// What players have reported.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Overview, Report } from '../../server/protocol/admin.ts';
import { Act } from '../controls/act.tsx';
import { Outcome } from '../controls/outcome.tsx';
import { operate } from './live.ts';
import { ModerateDialog } from './moderate.tsx';
import { ago, counted, LiveList } from './parts.tsx';

export function ReportsSection({ overview: { openReports, now } }: { overview: Overview }): JSX.Element {
  const [subject, setSubject] = useState<string>();
  const [outcome, setOutcome] = useState<string>();
  const close = async (id: number): Promise<void> =>
    setOutcome((await operate('close-report', { number: `${id}` })).text);
  return (
    <section>
      <h2>{counted(openReports, 'open report')}</h2>
      <Outcome text={outcome} />
      <LiveList<Report>
        path="reports"
        whenEmpty="A player reaches you here by typing report, a name, and what happened."
      >
        {({ id, at, reporter, subject, text, place, closedBy }) => (
          <li key={id} data-closed={closedBy !== null}>
            <div class="words">
              <p>
                <b>{reporter}</b> reported <b>{subject}</b>
              </p>
              <blockquote>{text}</blockquote>
              <p class="facts">
                Sent {ago(now - at)}, from {place}.{closedBy && ` Closed by ${closedBy}.`}
              </p>
            </div>
            {closedBy === null && (
              <div class="acts">
                <button type="button" class="link" onClick={() => setSubject(subject)}>
                  Manage {subject}
                </button>
                <Act on={`report ${id}`} act={() => close(id)}>
                  Close
                </Act>
              </div>
            )}
          </li>
        )}
      </LiveList>
      {subject && <ModerateDialog name={subject} close={() => setSubject(undefined)} />}
    </section>
  );
}
