// The slow steps of any command that takes a password. Each holds the reply, and never the event loop.

import type { Account } from '../../store/accounts.ts';
import { fold } from '../../world/text.ts';
import type { Exchange } from '../core/exchange.ts';
import type { Question } from '../core/session.ts';
import { hashPassword, SHORTEST_PASSWORD, verifyPassword } from '../security/secrets.ts';
import { slowGuess } from './guessing.ts';

type Then<Result> = (exchange: Exchange, result: Result) => void;

export function whyNotAPassword(password: string): string | undefined {
  return [...password].length < SHORTEST_PASSWORD
    ? `A password needs at least ${SHORTEST_PASSWORD} characters.`
    : undefined;
}

function queueHash<Result>(exchange: Exchange, hash: () => Promise<Result>, then: Then<Result>): void {
  const { context, session } = exchange;
  const { hashes, limits } = context;
  // Nothing is hashed for a line that has hung up. Its session drops the failure unheard.
  const work = (): Promise<Result> => (session.isOpen ? hash() : Promise.reject(new Error('Hung up')));
  exchange.defer(
    // The queue is looked at only now, as others in the same batch may have filled it.
    async () => (hashes.waiting < limits.maxWaitingHashes ? hashes.run(session.peer.address, work) : undefined),
    (later, result) => {
      if (result !== undefined) return then(later, result);
      later.refuse(
        `The server has reached its limit of ${limits.maxWaitingHashes} waiting passwords. Try again shortly.`,
      );
    },
  );
}

export function withNewHash(exchange: Exchange, password: string, then: Then<string>): void {
  const objection = whyNotAPassword(password);
  if (objection) exchange.refuse(objection);
  else queueHash(exchange, () => hashPassword(password, exchange.context.limits.hashCost), then);
}

/**
 * Gives `then` the named account as it is after the wait, if the password was right and still is. On a private server,
 * a wrong try reads the same and takes as long whether the name is a member's, a guest's or nobody's.
 */
export function withVerified(exchange: Exchange, name: string, password: string, then: Then<Account>): void {
  const { context, session } = exchange;
  const { store, limits } = context;
  const isDiscreet = context.door.passphrase !== undefined && !session.player;
  slowGuess(exchange, `password ${fold(name.normalize())}`, (later, judge) => {
    const account = store.accounts.byName(name);
    async function verify(): Promise<boolean> {
      if (account && (await verifyPassword(password, account.passwordHash))) return true;
      if (isDiscreet && !account?.passwordHash.startsWith('scrypt')) await hashPassword(password, limits.hashCost);
      return false;
    }
    function finish(last: Exchange, isRight: boolean): void {
      const current = account && store.accounts.byId(account.id);
      if (judge(isRight && current?.passwordHash === account?.passwordHash) && current) return then(last, current);
      if (isDiscreet || !account) last.refuse('That name and password do not go together.');
      else last.refuse(`That is not the ${account.isGuest ? 'return code' : 'password'} for ${account.name}.`);
    }
    // A return code's hash is instant, so a guest need not queue behind passwords.
    if (account?.isGuest && !isDiscreet) later.defer(verify, finish);
    else queueHash(later, verify, finish);
  });
}

/** A hidden question. An empty line backs out, to the question `back` or to commands. */
export function secretQuestion(prompt: string, back: Question | undefined, answer: Then<string>): Question {
  return {
    prompt,
    secret: true,
    answer(exchange, line) {
      if (line) return answer(exchange, line);
      exchange.refuse('Cancelled.');
      exchange.ask(back);
    },
  };
}

/** Asks for a new password twice, as it cannot be seen. */
export function newPasswordQuestion(back: Question | undefined, then: Then<string>): Question {
  const first: Question = secretQuestion('Choose a password: ', back, (exchange, password) => {
    const objection = whyNotAPassword(password);
    if (objection) return exchange.refuse(objection);
    exchange.ask(
      secretQuestion('Type the password again: ', back, (later, again) => {
        later.ask(again === password ? back : first);
        if (again === password) then(later, password);
        else later.refuse('Those two were not the same.');
      }),
    );
  });
  return first;
}

/** Has a player who is signed in prove it again, with one try. */
export function askForPassword(exchange: Exchange, account: Account, then: Then<Account>): void {
  exchange.ask(
    secretQuestion(account.isGuest ? 'Your return code: ' : 'Your current password: ', undefined, (later, password) => {
      later.ask(undefined);
      withVerified(later, account.name, password, then);
    }),
  );
}
