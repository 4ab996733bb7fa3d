// The page at /admin. Its sections are named in the address's hash, so Back and a reload keep the place.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Overview } from '../../server/protocol/admin.ts';
import flame from '../flame.svg';
import { Claim, takeClaimCode } from './claim.tsx';
import { DoorSection } from './door.tsx';
import { GameSection } from './game.tsx';
import { useLive } from './live.ts';
import { PlayersSection } from './players.tsx';
import { ReportsSection } from './reports.tsx';
import { ServerSection } from './server.tsx';
import { WorldsSection } from './worlds.tsx';
import './admin.css';

interface Section {
  readonly label: string;
  readonly View: (props: { overview: Overview }) => JSX.Element;
  /** How many things in it want attention. */
  readonly waiting?: (overview: Overview) => number;
}

const SECTIONS: Readonly<Record<string, Section>> = {
  players: { label: 'Players', View: PlayersSection },
  reports: { label: 'Reports', View: ReportsSection, waiting: ({ openReports }) => openReports },
  door: { label: 'Door', View: DoorSection },
  worlds: {
    label: 'Worlds',
    View: WorldsSection,
    waiting: ({ brokenWorlds, waitingWorlds }) => brokenWorlds + waitingWorlds,
  },
  server: {
    label: 'Server',
    View: ServerSection,
    waiting: ({ backups, isWritable }) => Number(!isWritable) + Number(backups?.failure !== undefined),
  },
};

export function Page(): JSX.Element {
  const [hash, setHash] = useState(location.hash);
  const [claimCode, setClaimCode] = useState(takeClaimCode);
  useEffect(() => {
    const follow = (): void => {
      setClaimCode(takeClaimCode());
      setHash(location.hash);
      scrollTo(0, 0);
    };
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return claimCode ? <Claim code={claimCode} done={() => setClaimCode(undefined)} /> : <Desk place={hash.slice(1)} />;
}

function Desk({ place }: { place: string }): JSX.Element {
  const { data: overview, failure } = useLive<Overview>('overview');
  const game = /^game\/(\w+)$/.exec(place)?.[1];
  const current = Object.hasOwn(SECTIONS, place) ? place : 'players';
  const View = SECTIONS[current]?.View ?? PlayersSection;
  const name = overview?.name ?? 'Rushlight';
  useEffect(() => {
    document.title = `Admin · ${name}`;
  }, [name]);

  return (
    <div class="admin">
      <header class="header" data-status={failure ? 'away' : 'connected'}>
        <img src={flame} alt="" width="22" height="22" />
        <h1>{name}</h1>
        <p role="status">{overview && (failure ? 'Reconnecting…' : 'Live')}</p>
        <a class="link" href="./">
          Play
        </a>
      </header>
      {overview && (
        <nav aria-label="Sections">
          {Object.entries(SECTIONS).map(([key, { label, waiting }]) => (
            <a key={key} href={`#${key}`} aria-current={key === current ? 'page' : undefined}>
              {label}
              {waiting?.(overview) ? <b class="badge">{waiting(overview)}</b> : null}
            </a>
          ))}
        </nav>
      )}
      <main>
        {overview && (game ? <GameSection key={game} code={game} /> : <View overview={overview} />)}
        {!overview && failure && (
          <p role="alert" class="empty">
            {failure.status === 403
              ? 'This page is for admins, and you are not signed in as one. To change accounts, press Play and sign out.'
              : 'Waiting for the server…'}
          </p>
        )}
      </main>
    </div>
  );
}
