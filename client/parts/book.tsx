// The whole page: the title page until somebody has signed in, and then the lobby or a game.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Session } from '../session/session.ts';
import { AccountSheet } from './account-sheet.tsx';
import { Alert, Ending, Interruption } from './bands.tsx';
import { CommandLine } from './command-line.tsx';
import { InviteSheet } from './invite-sheet.tsx';
import { Margin } from './margin.tsx';
import { RunningHead } from './running-head.tsx';
import { SavesSheet } from './saves-sheet.tsx';
import type { SheetName } from './sheet.tsx';
import { Shelves } from './shelves.tsx';
import { TitlePage } from './title-page.tsx';
import { Transcript } from './transcript.tsx';

const SHEETS = { invite: InviteSheet, saves: SavesSheet, account: AccountSheet };

export function Book({ session }: { session: Session }): JSX.Element {
  const [view, setView] = useState(session.view);
  const [sheet, setSheet] = useState<SheetName>();
  const [isMarginOpen, setMarginOpen] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const { account, state, lobby } = view;

  useLayoutEffect(() => {
    session.onChange = setView;
  }, [session]);
  useEffect(() => {
    document.title = state ? `${state.room.name} · ${state.title}` : 'Rushlight';
  }, [state]);
  useLayoutEffect(() => setSheet(undefined), [view.transcript.of]);

  function begin(line: string): void {
    if (!field.current) return;
    field.current.value = line;
    field.current.focus();
  }

  if (!account) return <TitlePage session={session} view={view} />;
  const Sheet = sheet && SHEETS[sheet];
  return (
    <div class="book">
      <RunningHead session={session} view={view} open={setSheet} />
      <main class={state ? 'spread' : 'spread lobby'} data-margin-open={isMarginOpen}>
        <div class="page">
          {!state && lobby && <Shelves session={session} lobby={lobby} />}
          <Transcript key={view.transcript.of} view={view} />
        </div>
        <div class="foot">
          <Interruption session={session} view={view} />
          <Alert session={session} view={view} />
          {state && <Ending session={session} state={state} openSaves={() => setSheet('saves')} />}
          <CommandLine session={session} view={view} field={field} />
        </div>
        {state && (
          <Margin session={session} state={state} begin={begin} isOpen={isMarginOpen} setOpen={setMarginOpen} />
        )}
      </main>
      {Sheet && <Sheet session={session} view={view} close={() => setSheet(undefined)} />}
    </div>
  );
}
