// The conversation before signing in.

import { counted, firstWord } from '../../world/text.ts';
import type { Door } from '../contract/door.ts';
import type { Exchange } from '../core/exchange.ts';
import type { Question } from '../core/session.ts';
import { isPrivate, whyNoNewcomer, withPassphrase } from './door.ts';
import { whyNotAName, whyNotANewName } from './names.ts';
import { newPasswordQuestion, secretQuestion } from './passwords.ts';
import { admitGuest, connect, create, createAdmitted } from './sign-in.ts';

export function greetingAt({ name, allowsGuests }: Door): string {
  return `Welcome to ${name}.\nType your name to sign in or make an account${allowsGuests ? ', or guest to play at once' : ''}.\n\n`;
}

const HELP = `Type one of these:
  NAME                   Sign in, or make an account
  guest [NAME]           Play at once, with no password
  connect NAME PASSWORD  Sign in, in one line
  create NAME PASSWORD   Make an account, in one line
  quit                   Hang up`;

export const NAME_QUESTION: Question = {
  prompt: 'Name: ',
  answer(exchange, line) {
    const [word, rest] = firstWord(line);
    const keyword = word.toLowerCase().replace(/^\//, '');
    if (keyword === 'guest') admitGuest(exchange, rest);
    else if (keyword === 'create' || keyword === 'connect') inOneLine(exchange, keyword, ...firstWord(rest));
    else if (keyword === 'help') exchange.say(HELP);
    else if (keyword === 'who')
      exchange.say(`${counted(exchange.context.players.size, 'player')} here. Sign in to see who.`);
    else if (keyword === 'quit') {
      exchange.say('Goodbye!');
      exchange.batch.close(exchange.session, 'quit');
    } else byName(exchange, line);
  },
};

function inOneLine(exchange: Exchange, keyword: 'create' | 'connect', name: string, password: string): void {
  if (!password) return exchange.refuse(`Type it as: ${keyword} NAME PASSWORD`);
  const objection = whyNotAName(name);
  if (objection) exchange.refuse(objection);
  else (keyword === 'create' ? create : connect)(exchange, name, password);
}

function byName(exchange: Exchange, name: string): void {
  const objection = whyNotAName(name);
  if (objection) return exchange.refuse(`${objection} Or type guest, or help.`);
  if (isPrivate(exchange.context)) return askDiscreetly(exchange, name);
  const account = exchange.context.store.accounts.byName(name);
  if (!account) {
    const shut = whyNoNewcomer(exchange, false);
    if (shut) return exchange.refuse(`There is no account called ${name}. ${shut}`);
    exchange.say(`There is no account called ${name}. Choose a password to create it, or press Enter to go back.`);
    return exchange.ask(newPasswordQuestion(NAME_QUESTION, (later, password) => create(later, name, password)));
  }
  exchange.say(
    `${account.isGuest ? `${account.name} is a guest, whose password is their return code. ` : ''}If that is not you, press Enter to go back.`,
  );
  exchange.ask(secretQuestion('Password: ', NAME_QUESTION, (later, password) => connect(later, name, password)));
}

/** Asks the same of every name, so that the question does not say who has an account. */
function askDiscreetly(exchange: Exchange, name: string): void {
  exchange.say('If you have an account, type its password or return code. If you are new, press Enter.');
  exchange.ask({
    prompt: 'Password: ',
    secret: true,
    answer(later, password) {
      if (password) return connect(later, name, password);
      later.ask(NAME_QUESTION);
      const shut = whyNoNewcomer(later, false);
      if (shut) later.refuse(shut);
      else withPassphrase(later, (admitted) => offerAccount(admitted, name));
    },
  });
}

function offerAccount(exchange: Exchange, name: string): void {
  const objection = whyNotANewName(exchange.context, name);
  if (objection) exchange.refuse(objection);
  else exchange.ask(newPasswordQuestion(NAME_QUESTION, (later, password) => createAdmitted(later, name, password)));
}
