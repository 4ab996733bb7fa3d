// The story so far, as the whole party has found it out.

import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { JournalEntry } from '../../server/protocol/messages.ts';
import { Dialog } from '../controls/dialog.tsx';
import { Secret } from '../screens/blocks.tsx';
import { NO_ANSWER } from '../session/commands.ts';
import type { DialogProps } from '../session/props.ts';

export function JournalDialog({ session, close }: DialogProps): JSX.Element {
  const [entries, setEntries] = useState<readonly JournalEntry[]>();
  const [outcome, setOutcome] = useState<string>();
  const list = useRef<HTMLOListElement>(null);

  useEffect(() => {
    void session.commands.ask('/journal').then((reply) => {
      setEntries(reply?.journal);
      if (!reply?.journal?.length) setOutcome(reply?.text || NO_ANSWER);
    });
  }, [session]);
  useLayoutEffect(() => list.current?.lastElementChild?.scrollIntoView(), [entries]);

  return (
    <Dialog title="Journal" outcome={outcome} close={close}>
      <ol ref={list} class="journal">
        {entries?.map(({ kind, where, text, detail, secret }, index) => (
          <li key={index} data-kind={kind}>
            {where && where !== entries.slice(0, index).findLast((entry) => entry.where)?.where && <h3>{where}</h3>}
            <p>{text}</p>
            {secret && <Secret>{detail}</Secret>}
            {detail && !secret && <blockquote>{detail.trim()}</blockquote>}
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
