// Who may come in. Every way in asks here, so it is the same on every transport.
import type { DoorSummary } from '../../protocol/messages.ts';
import type { Account } from '../../store/accounts.ts';
import type { Context } from '../core/context.ts';
import type { Exchange } from '../core/exchange.ts';
import { isSameSecret } from '../security/secrets.ts';
import { wordTerms } from '../security/terms.ts';
import { slowGuess } from './guessing.ts';
import { secretQuestion } from './passwords.ts';

export function doorSummary({ door, store }: Context): DoorSummary {
  return {
    name: door.name,
    guests: door.allowsGuests,
    authors: door.authors,
    database: store.settings.get('database'),
  };
}

/** Behind a passphrase, nobody is told which worlds or accounts there are until they have got in. */
export const isPrivate = ({ door }: Context): boolean => door.passphrase !== undefined;

/** Says whether it did. */
export function refuseIfBarred(exchange: Exchange, account: Account): boolean {
  const bar = whyBarred(exchange.context, account, exchange.session.peer.address);
  if (!bar) return false;
  exchange.attach({ barred: true });
  exchange.refuse(bar);
  return true;
}

/** An admin is let in from a banned address, or one who banned their own network could not undo it. */
export function whyBarred(context: Context, account: Account, address: string): string | undefined {
  const { store, clock } = context;
  if (!account.isBanned) return account.isAdmin ? undefined : whyAddressBarred(context, address);
  const ban = store.restrictions.on({ kind: 'ban', account: account.id });
  return `That account has been banned from this server.${wordTerms(ban, clock.now())}`;
}

function whyAddressBarred({ store, clock }: Context, address: string): string | undefined {
  const ban = store.restrictions.on({ kind: 'address', address });
  return ban && `Your address has been banned from this server.${wordTerms(ban, clock.now())}`;
}

export function whyNoNewcomer({ context, session, batch }: Exchange, isGuest: boolean): string | undefined {
  const closed = context.store.restrictions.on({ kind: 'door' });
  if (closed) return `This server is closed to newcomers just now.${wordTerms(closed, batch.now)}`;
  if (isGuest && !context.door.allowsGuests) return 'This server takes no guests. Sign in, or make an account.';
  return whyAddressBarred(context, session.peer.address);
}

/** Each new account needs it afresh: a connection that has given it once is not trusted with more. */
export function withPassphrase(exchange: Exchange, then: (exchange: Exchange) => void): void {
  const { passphrase } = exchange.context.door;
  if (passphrase === undefined) return then(exchange);
  const back = exchange.session.question;
  const check = (later: Exchange, typed: string): void =>
    slowGuess(later, 'passphrase', (last, judge) => {
      if (!judge(isSameSecret(typed, passphrase))) return last.refuse('That is not the passphrase.');
      last.ask(back);
      then(last);
    });
  exchange.say('This server is private. Its host can tell you the passphrase.');
  exchange.ask(secretQuestion('Passphrase: ', back, check));
}
