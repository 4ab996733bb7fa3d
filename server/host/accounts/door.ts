// Who may come in. Every way in asks here, so it is the same on every transport.
import type { DoorSummary } from '../../protocol/messages.ts';
import type { Account } from '../../store/accounts.ts';
import type { Context } from '../core/context.ts';
import type { Exchange } from '../core/exchange.ts';
import { isSameSecret } from '../security/secrets.ts';
import { wordTerms } from '../security/terms.ts';
import { slowGuess } from './guessing.ts';
import { secretQuestion } from './passwords.ts';

/** Guesses at the passphrase are slowed together, as if at one account. No account has this id. */
const THE_DOOR = 0;

export function doorSummary({ door }: Context): DoorSummary {
  return { name: door.name, guests: door.allowsGuests, authors: door.authors };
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
  const { door, guard } = exchange.context;
  const { passphrase } = door;
  if (passphrase === undefined) return then(exchange);
  const { question: back, peer } = exchange.session;
  const check = (later: Exchange, typed: string): void => {
    if (isSameSecret(typed, passphrase)) {
      later.ask(back);
      return then(later);
    }
    guard.noteWrongGuess(THE_DOOR, peer.address, later.batch.uptimeMs);
    later.refuse('That is not the passphrase.');
  };
  exchange.say('This server is private. Its host can tell you the passphrase.');
  exchange.ask(
    secretQuestion('Passphrase: ', back, (later, typed) => slowGuess(later, THE_DOOR, (last) => check(last, typed))),
  );
}
