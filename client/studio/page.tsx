// The page at /studio. The address's hash names the open draft, so Back and a reload keep the place.

import type { AccountSummary } from '../../server/protocol/messages.ts';
import { pageAccount } from '../session/page-account.ts';
import { unsavedEditsOf } from './draft/unsaved.ts';
import type { OpenedDraft } from './editor/editor.tsx';
import './no-eval.ts';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { DraftContent, Studio } from '../../server/protocol/studio.ts';
import flame from '../flame.svg';
import { Editor } from './editor/editor.tsx';
import { Home } from './home/home.tsx';
import { useAnswer } from './use-answer.ts';
import './styles/index.css';

export function Page(): JSX.Element {
  const [hash, setHash] = useState(location.hash);
  const [answer] = useAnswer<Studio>('studio');
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  const account = pageAccount();
  if (!answer?.ok || !account) return <Frame>{answer?.ok === false && <Refusal text={answer.error} />}</Frame>;
  const slug = hash.slice('#/'.length);
  if (slug) return <Opening key={slug} path={`drafts/${slug.replace(/[/?.]/g, '')}`} account={account} />;
  return (
    <Frame>
      <Home studio={answer.body} account={account} />
    </Frame>
  );
}

interface OpeningProps {
  readonly path: string;
  readonly account: AccountSummary;
}

function Opening(props: OpeningProps): JSX.Element {
  const [opened, setOpened] = useState<OpenedDraft>();
  // Once it is open, it stays open, whatever becomes of it on the server.
  return opened ? <Editor {...opened} /> : <Fetching {...props} done={setOpened} />;
}

function Fetching({ path, account, done }: OpeningProps & { done: (opened: OpenedDraft) => void }): JSX.Element {
  const [answer] = useAnswer<DraftContent>(path);
  useEffect(() => {
    const content = answer?.ok ? answer.body : undefined;
    if (content) void unsavedEditsOf(account, content.slug).then((unsaved) => done({ content, unsaved }));
  }, [answer?.ok]);
  return <Frame>{answer?.ok === false && <Refusal text={answer.error} />}</Frame>;
}

function Refusal({ text }: { text: string }): JSX.Element {
  return (
    <p role="alert" class="empty">
      {text}
    </p>
  );
}

function Frame({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="studio app">
      <header class="header" data-status="connected">
        <img src={flame} alt="" width="22" height="22" />
        <h1>
          <a href="#/">Studio</a>
        </h1>
        <nav>
          <a class="link" href="./">
            Play
          </a>
        </nav>
      </header>
      <main class="lobby">{children}</main>
    </div>
  );
}
