// Who may come in, who may not, and what everyone is told.

import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Overview, Restriction } from '../../server/protocol/admin.ts';
import { Act } from '../controls/act.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { Form } from '../controls/form.tsx';
import { Outcome } from '../controls/outcome.tsx';
import { operate, type Result } from './live.ts';
import { LiveList, span, Tag, TermsFields } from './parts.tsx';

const KINDS: Record<Restriction['kind'], { state: string; undo: string; lift: (target: string) => Promise<Result> }> = {
  mute: { state: 'muted', undo: 'Unmute', lift: (name) => operate('unmute', { name }) },
  ban: { state: 'banned', undo: 'Unban', lift: (name) => operate('unban', { name }) },
  address: { state: 'banned', undo: 'Unban', lift: (address) => operate('unban-address', { address }) },
  door: { state: 'closed', undo: 'Open', lift: () => operate('open-door') },
};

const endOf = ({ until }: Restriction, now: number): string =>
  until ? `for ${span(until - now)} more` : 'with no end';

export function DoorSection({ overview }: { overview: Overview }): JSX.Element {
  return (
    <div class="halves">
      <div>
        <Door overview={overview} />
        <Announcing motd={overview.motd} />
      </div>
      <Restrictions now={overview.now} />
    </div>
  );
}

function Door({
  overview: { closedDoor, hasPassphrase, allowsGuests, link, now },
}: {
  overview: Overview;
}): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const [outcome, setOutcome] = useState<string>();

  async function closeDoor(field: (name: string) => string): Promise<string> {
    const { ok, text } = await operate('close-door', { time: field('time'), reason: field('reason') });
    setAsking(!ok);
    return text;
  }

  return (
    <section>
      <div class="heading">
        <h2>The door is {closedDoor ? 'closed' : 'open'}</h2>
        {closedDoor ? (
          <Act look="button" act={() => KINDS.door.lift('').then(({ ok, text }) => setOutcome(ok ? undefined : text))}>
            Open it
          </Act>
        ) : (
          <button type="button" class="button" onClick={() => setAsking(true)}>
            Close it
          </button>
        )}
      </div>
      <Outcome text={outcome} />
      <p>
        {closedDoor
          ? `Newcomers are turned away, ${endOf(closedDoor, now)}. Those who have an account still come and go.`
          : `Anyone ${hasPassphrase ? 'with the passphrase' : 'who can reach the server'} may make an account${allowsGuests ? ' or play as a guest' : ''}.`}
      </p>
      <p class="facts">Players come in at {link}</p>
      {isAsking && (
        <Dialog title="Turn newcomers away" close={() => setAsking(false)}>
          <Form action="Close the door" submit={closeDoor}>
            <TermsFields time="" />
          </Form>
        </Dialog>
      )}
    </section>
  );
}

function Announcing({ motd }: { motd: string }): JSX.Element {
  const announcement = useRef<HTMLInputElement>(null);

  async function announce(field: (name: string) => string): Promise<string> {
    const { ok, text } = await operate('announce', { text: field('text') });
    if (ok) announcement.current?.form?.reset();
    return ok ? 'Everyone has been told.' : text;
  }

  return (
    <section>
      <h2>To everyone</h2>
      <Form action="Announce" submit={announce}>
        <label>
          An announcement, to all who are on
          <input ref={announcement} name="text" required pattern=".*\S.*" maxLength={1000} autocomplete="off" />
        </label>
      </Form>
      <Form
        action="Set the message"
        submit={async (field) => (await operate('motd', { text: field('text') || 'off' })).text}
      >
        <label>
          The message of the day, which greets each player
          <input name="text" defaultValue={motd} maxLength={1000} autocomplete="off" />
        </label>
      </Form>
    </section>
  );
}

function Restrictions({ now }: { now: number }): JSX.Element {
  const [outcome, setOutcome] = useState<string>();
  return (
    <section>
      <h2>Mutes and bans</h2>
      <Outcome text={outcome} />
      <LiveList<Restriction> path="bans" whenEmpty="Nobody is muted or banned.">
        {(restriction) => {
          const { kind, target, reason, admin } = restriction;
          const { state, undo, lift } = KINDS[kind];
          const name = target || 'The door';
          return (
            <li key={`${kind} ${target}`}>
              <div class="words">
                <p>
                  <b>{name}</b> <Tag>{state}</Tag>{' '}
                  <i>
                    {endOf(restriction, now)}
                    {admin && `, by ${admin}`}
                  </i>
                </p>
                {reason && <blockquote>{reason}</blockquote>}
              </div>
              <Act on={name} act={() => lift(target).then(({ text }) => setOutcome(text))}>
                {undo}
              </Act>
            </li>
          );
        }}
      </LiveList>
    </section>
  );
}
