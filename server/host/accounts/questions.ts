// The conversation before signing in.
import { counted, firstWord } from '../../world/text.ts';
import type { Door } from '../contract/door.ts';
import type { Exchange } from '../core/exchange.ts';
import type { Question } from '../core/session.ts';
import { whyNoNewcomer } from './door.ts';
import { whyNotAName } from './names.ts';
import { newPasswordQuestion, secretQuestion } from './passwords.ts';
import { admitGuest, connect, create } from './sign-in.ts';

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
  if (keyword === 'create') return create(exchange, name, password);
  const account = exchange.context.store.accounts.byName(name);
  if (account) connect(exchange, account, password);
  else exchange.refuse(whyNotAName(name) ?? `There is no account called ${name}.`);
}

function byName(exchange: Exchange, name: string): void {
  const objection = whyNotAName(name);
  if (objection) return exchange.refuse(`${objection} Or type guest, or help.`);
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
  exchange.ask(
    secretQuestion('Password: ', NAME_QUESTION, (later, password) =>
      // It may have been reset since the question was asked.
      connect(later, later.context.store.accounts.byId(account.id) ?? account, password),
    ),
  );
}
