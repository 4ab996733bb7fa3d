// The server's health, its backups, and the log of what admins have done.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AdminAct, BackupStatus, Overview } from '../../server/protocol/admin.ts';
import { Act } from '../controls/act.tsx';
import { Outcome } from '../controls/outcome.tsx';
import { whenWas } from '../text/dates.ts';
import { operate } from './live.ts';
import { ago, LiveList, span } from './parts.tsx';

const mebibytes = (bytes: number): string =>
  `${(bytes / 2 ** 20).toLocaleString(undefined, { maximumFractionDigits: 1 })} MiB`;

export function ServerSection({ overview }: { overview: Overview }): JSX.Element {
  return (
    <div class="halves">
      <div>
        <Health overview={overview} />
        {overview.backups && <Backups backups={overview.backups} now={overview.now} />}
      </div>
      <section>
        <h2>What admins have done</h2>
        <LiveList<AdminAct> path="log" whenEmpty="Nothing yet.">
          {({ at, admin, act, subject }) => (
            <li key={`${at} ${act} ${subject}`}>
              <p>
                <b>{act}</b> {subject}
                <span class="facts">
                  {admin}, {whenWas(at)}
                </span>
              </p>
            </li>
          )}
        </LiveList>
      </section>
    </div>
  );
}

function Health({
  overview: { isWritable, figures, now, startedAt, memoryBytes, databaseBytes },
}: {
  overview: Overview;
}): JSX.Element {
  const facts = {
    'Running for': span(now - startedAt),
    Connections: figures.connections,
    Memory: mebibytes(memoryBytes),
    Database: mebibytes(databaseBytes),
    'Failed saves': figures.failedCommits,
    Faults: figures.faults,
  };
  return (
    <section>
      <h2>{isWritable ? 'The server is well' : 'The server cannot save'}</h2>
      {!isWritable && (
        <p role="alert" class="question">
          Its disk may be full. Players’ moves are refused until it can save again, and nothing earlier is lost.
        </p>
      )}
      <dl class="figures">
        {Object.entries(facts).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value.toLocaleString()}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Backups({ backups, now }: { backups: BackupStatus; now: number }): JSX.Element {
  const { lastAt, lastFile, restoreWith, everyHours, failure, isRunning, folder } = backups;
  const [outcome, setOutcome] = useState<string>();
  const last = lastAt ? `Last backed up ${ago(now - lastAt)}, on ${whenWas(lastAt)}.` : 'There is no backup yet.';
  return (
    <section>
      <div class="heading">
        <h2>Backups</h2>
        <Act look="button" act={() => operate('back-up').then(({ ok, text }) => setOutcome(ok ? undefined : text))}>
          Back up now
        </Act>
      </div>
      <Outcome text={outcome} />
      {failure && (
        <p role="alert" class="question">
          The latest backup failed: {failure}
        </p>
      )}
      <p>{isRunning ? 'A backup is being taken…' : last}</p>
      <p class="facts">
        {everyHours
          ? `One is taken every ${span(everyHours * 3_600_000)}, and when the server stops`
          : 'One is taken only when you ask'}
        . They are kept in {folder}
      </p>
      {lastFile && (
        <>
          <p class="facts">
            The newest is {lastFile.split(/[/\\]/).at(-1)}. To go back to it, stop the server, and run:
          </p>
          <pre>{restoreWith}</pre>
        </>
      )}
    </section>
  );
}
