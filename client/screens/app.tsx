// The whole page: the sign-in screen until somebody has signed in, and then the lobby or a game.

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useBackButton, useIsNarrow } from '../controls/device.ts';
import { Dialog } from '../controls/dialog.tsx';
import { AccountDialog } from '../dialogs/account.tsx';
import { DisplayDialog } from '../dialogs/display.tsx';
import { EndingDialog } from '../dialogs/ending.tsx';
import { GameDialog } from '../dialogs/game.tsx';
import { InviteDialog } from '../dialogs/invite.tsx';
import { JournalDialog } from '../dialogs/journal.tsx';
import { NoteDialog } from '../dialogs/note.tsx';
import { SavesDialog } from '../dialogs/saves.tsx';
import { TranscriptDialog } from '../dialogs/transcript.tsx';
import type { DialogName, ViewProps } from '../session/props.ts';
import type { Session } from '../session/session.ts';
import type { Target } from '../text/names.ts';
import { Names } from '../text/names.ts';
import { Choices } from './choices.tsx';
import { CommandLine } from './command-line.tsx';
import { commanderOf } from './commander.ts';
import { Deck } from './deck.tsx';
import { Header, Menu } from './header.tsx';
import { LobbyScreen } from './lobby.tsx';
import { Notices } from './notices.tsx';
import { OptionsMenu } from './options-menu.tsx';
import { Sidebar, type SidebarPart } from './sidebar.tsx';
import { SignInScreen } from './sign-in.tsx';
import { StoryKeyboard } from './story/keyboard.tsx';
import { StatusLine } from './story/status-line.tsx';
import { useTabTitle } from './tab-title.ts';
import { Transcript } from './transcript.tsx';

const DIALOGS = {
  invite: InviteDialog,
  saves: SavesDialog,
  game: GameDialog,
  journal: JournalDialog,
  note: NoteDialog,
  ending: EndingDialog,
  account: AccountDialog,
  transcript: TranscriptDialog,
  display: DisplayDialog,
};

export function App({ session }: { session: Session }): JSX.Element {
  const [view, setView] = useState(session.view);
  const { state } = view;
  useTabTitle(view);

  useLayoutEffect(() => {
    session.onChange = setView;
  }, [session]);
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute('data-fallen', state?.status === 'lost');
    document.documentElement.toggleAttribute('data-unlit', state?.room.dark === true);
  }, [state]);

  const Screen = view.screen === 'playing' ? PlayingScreen : SignInScreen;
  return <Screen session={session} view={view} />;
}

function PlayingScreen({ session, view }: ViewProps): JSX.Element {
  const [dialog, setDialog] = useState<DialogName | 'menu'>();
  /** On a phone, the sidebar is drawn up over the lower part of the story. */
  const [drawer, setDrawer] = useState<SidebarPart>();
  const isNarrow = useIsNarrow();
  const field = useRef<HTMLInputElement>(null);
  /** What was tapped, while its options are on show. */
  const [target, setTarget] = useState<Target>();
  const commander = useMemo(() => commanderOf(session, field, offer), [session]);
  const { state, lobby, transcript } = view;
  const touch = useMemo(
    () =>
      state
        ? { names: new Names(state.nameable ?? [], state.story ? [] : state.room.exits), tap: commander.tap }
        : undefined,
    [JSON.stringify([state?.nameable, state?.room.exits])],
  );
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

  useLayoutEffect(() => setTarget(undefined), [state?.room.id, state?.game, isCutOff]);

  /** The drawer makes way, both for the menu and for the reply to a command. Only the map is left open. */
  function offer(tapped: Target | undefined): void {
    setTarget(tapped);
    setDrawer((part) => (part === 'Map' && !tapped ? part : undefined));
  }

  function wayBack(): (() => unknown) | undefined {
    if (dialog) return close;
    if (target) return () => setTarget(undefined);
    if (hasDrawer) return () => setDrawer(undefined);
    return state && !isCutOff ? () => session.commands.travel('/leave') : undefined;
  }
  useBackButton(wayBack());

  return (
    <div class="app">
      <Header session={session} view={view} open={setDialog} isNarrow={isNarrow} />
      <main class={state ? 'columns' : 'columns in-lobby'}>
        <div class="main">
          {!state && lobby && (
            <div class="contents" inert={isCutOff}>
              <LobbyScreen session={session} lobby={lobby} />
            </div>
          )}
          {state?.statusLine && <StatusLine text={state.statusLine} />}
          <Transcript
            key={transcript.of}
            entries={transcript.entries}
            waiting={view.waiting}
            touch={isCutOff ? undefined : touch}
          />
        </div>
        <div class="footer">
          <Notices session={session} view={view} open={setDialog} />
          {state?.story && !isCutOff && (
            <StoryKeyboard session={session} view={view} story={state.story} field={field} />
          )}
          {!target && !isCutOff && <Choices choices={state?.choices} pick={commander.act} />}
          {state && target && (
            <OptionsMenu
              key={target.name}
              session={session}
              state={state}
              target={target}
              commander={commander}
              close={() => setTarget(undefined)}
            />
          )}
          {state && isNarrow && !isCutOff && (
            <Deck state={state} commander={commander} drawer={drawer} setDrawer={setDrawer} open={setDialog} />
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
