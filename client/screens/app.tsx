// The whole page: the sign-in screen until somebody has signed in, and then the lobby or a game.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { AccountDialog } from '../dialogs/account.tsx';
import { InviteDialog } from '../dialogs/invite.tsx';
import { SavesDialog } from '../dialogs/saves.tsx';
import type { DialogName } from '../session/props.ts';
import type { Session } from '../session/session.ts';
import { CommandLine } from './command-line.tsx';
import { Header } from './header.tsx';
import { LobbyScreen } from './lobby.tsx';
import { Alert, Ending, Interruption } from './notices.tsx';
import { Sidebar } from './sidebar.tsx';
import { SignInScreen } from './sign-in.tsx';
import { Transcript } from './transcript.tsx';

const DIALOGS = { invite: InviteDialog, saves: SavesDialog, account: AccountDialog };

export function App({ session }: { session: Session }): JSX.Element {
  const [view, setView] = useState(session.view);
  const [dialog, setDialog] = useState<DialogName>();
  const [isSidebarOpen, setSidebarOpen] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const { account, state, lobby } = view;

  useLayoutEffect(() => {
    session.onChange = setView;
  }, [session]);
  useEffect(() => {
    document.title = state ? `${state.room.name} · ${state.title}` : 'Rushlight';
  }, [state]);
  useLayoutEffect(() => setDialog(undefined), [view.transcript.of]);

  function begin(line: string): void {
    if (!field.current) return;
    field.current.value = line;
    field.current.focus();
  }

  if (!account) return <SignInScreen session={session} view={view} />;
  const OpenDialog = dialog && DIALOGS[dialog];
  return (
    <div class="app">
      <Header session={session} view={view} open={setDialog} />
      <main class={state ? 'columns' : 'columns in-lobby'} data-sidebar-open={isSidebarOpen}>
        <div class="main">
          {!state && lobby && <LobbyScreen session={session} lobby={lobby} />}
          <Transcript key={view.transcript.of} view={view} />
        </div>
        <div class="footer">
          <Interruption session={session} view={view} />
          <Alert session={session} view={view} />
          {state && <Ending session={session} state={state} openSaves={() => setDialog('saves')} />}
          <CommandLine session={session} view={view} field={field} />
        </div>
        {state && (
          <Sidebar session={session} state={state} begin={begin} isOpen={isSidebarOpen} setOpen={setSidebarOpen} />
        )}
      </main>
      {OpenDialog && <OpenDialog session={session} view={view} close={() => setDialog(undefined)} />}
    </div>
  );
}
