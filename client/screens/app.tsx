// The whole page: the sign-in screen until somebody has signed in, and then the lobby or a game.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useBackButton, useIsNarrow } from '../controls/device.ts';
import { Dialog } from '../controls/dialog.tsx';
import { AccountDialog } from '../dialogs/account.tsx';
import { EndingDialog } from '../dialogs/ending.tsx';
import { GameDialog } from '../dialogs/game.tsx';
import { InviteDialog } from '../dialogs/invite.tsx';
import { JournalDialog } from '../dialogs/journal.tsx';
import { NoteDialog } from '../dialogs/note.tsx';
import { SavesDialog } from '../dialogs/saves.tsx';
import type { DialogName, ViewProps } from '../session/props.ts';
import type { Session } from '../session/session.ts';
import { CommandLine } from './command-line.tsx';
import { commanderOf } from './commander.ts';
import { Header, Menu } from './header.tsx';
import { LobbyScreen } from './lobby.tsx';
import { Notices } from './notices.tsx';
import { QuickBar } from './quick-bar.tsx';
import { Sidebar, type SidebarPart } from './sidebar.tsx';
import { SignInScreen } from './sign-in.tsx';
import { Transcript } from './transcript.tsx';

const DIALOGS = {
  invite: InviteDialog,
  saves: SavesDialog,
  game: GameDialog,
  journal: JournalDialog,
  note: NoteDialog,
  ending: EndingDialog,
  account: AccountDialog,
};

export function App({ session }: { session: Session }): JSX.Element {
  const [view, setView] = useState(session.view);
  const { state, serverName = 'Rushlight' } = view;

  useLayoutEffect(() => {
    session.onChange = setView;
  }, [session]);
  useLayoutEffect(() => {
    document.title = state ? `${state.room.name} · ${state.title}` : serverName;
    document.documentElement.toggleAttribute('data-unlit', state?.room.dark === true);
  }, [state, serverName]);

  const Screen = view.screen === 'playing' ? PlayingScreen : SignInScreen;
  return <Screen session={session} view={view} />;
}

function PlayingScreen({ session, view }: ViewProps): JSX.Element {
  const [dialog, setDialog] = useState<DialogName | 'menu'>();
  /** On a phone, the sidebar is drawn up over the lower part of the story. */
  const [drawer, setDrawer] = useState<SidebarPart>();
  const isNarrow = useIsNarrow();
  const field = useRef<HTMLInputElement>(null);
  const commander = commanderOf(session, field);
  const { state, lobby, transcript } = view;
  // With no connection to come, the page offers only the way back, and the account.
  const isCutOff = view.closure !== undefined;
  const hasDrawer = isNarrow && drawer !== undefined && state !== null;
  const hasEnding = state?.ending !== undefined;
  const OpenDialog = dialog && dialog !== 'menu' && DIALOGS[dialog];
  const close = (): void => setDialog(undefined);

  useLayoutEffect(() => {
    setDialog(hasEnding && !isCutOff ? 'ending' : undefined);
    setDrawer(undefined);
  }, [transcript.of, isCutOff, hasEnding]);

  function wayBack(): (() => unknown) | undefined {
    if (dialog) return close;
    if (hasDrawer) return () => setDrawer(undefined);
    return state && !isCutOff ? () => session.travel('/leave') : undefined;
  }
  useBackButton(wayBack());

  const toggle = (part: SidebarPart, label: string): JSX.Element => (
    <button
      type="button"
      class="chip toggle"
      aria-expanded={drawer === part}
      onClick={() => setDrawer(drawer === part ? undefined : part)}
    >
      {label}
    </button>
  );

  return (
    <div class="app">
      <Header session={session} view={view} open={setDialog} isNarrow={isNarrow} />
      <main class={state ? 'columns' : 'columns in-lobby'} data-drawer={hasDrawer}>
        <div class="main">
          {!state && lobby && (
            <div class="contents" inert={isCutOff}>
              <LobbyScreen session={session} lobby={lobby} />
            </div>
          )}
          <Transcript key={transcript.of} entries={transcript.entries} waiting={view.waiting} />
        </div>
        <div class="footer">
          <Notices session={session} view={view} open={setDialog} />
          {state && isNarrow && !isCutOff && (
            <QuickBar state={state} commander={commander}>
              {toggle('notes', state.party ? 'Party' : 'Notes')}
              {toggle('map', 'Map')}
            </QuickBar>
          )}
          <CommandLine
            session={session}
            view={view}
            field={field}
            openMenu={isNarrow ? () => setDialog('menu') : undefined}
          />
        </div>
        {state && (hasDrawer || !isNarrow) && (
          <div class="contents" inert={isCutOff}>
            <Sidebar session={session} state={state} commander={commander} only={isNarrow ? drawer : undefined} />
          </div>
        )}
      </main>
      {OpenDialog && <OpenDialog session={session} view={view} close={close} />}
      {dialog === 'menu' && (
        <Dialog title={state?.title ?? view.serverName ?? ''} close={close}>
          <Menu session={session} view={view} open={setDialog} />
        </Dialog>
      )}
    </div>
  );
}
