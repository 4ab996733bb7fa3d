// What admins say to everyone.
import { squeeze } from '../../world/text.ts';
import { notice } from '../core/messages.ts';
import { tellEach } from '../games/audience.ts';
import { done, type Operation, shown } from './operation.ts';

export const announce: Operation<'text'> = {
  name: 'announce',
  parameters: ['text'],
  help: 'Send a notice to everyone who is signed in.',
  who: 'admin',
  run(batch, { id = 0, name }, { text }) {
    const { players } = batch.context;
    const message = notice(`${name} announces: ${squeeze(text)}`);
    tellEach(batch, players.values(), message, players.get(id));
    return { ...done(message.text.trimEnd()), kind: 'notice' };
  },
};

export const motd: Operation<'text'> = {
  name: 'motd',
  parameters: ['text'],
  optional: { text: /./ },
  help: 'Show or set the message that greets each player. Type motd off to have none.',
  who: 'admin',
  isOnCommandLine: true,
  run(batch, _, args) {
    const { store, players } = batch.context;
    if (!args.text) return shown(store.settings.get('motd') || 'There is no message of the day.');
    const text = args.text.toLowerCase() === 'off' ? '' : squeeze(args.text);
    store.settings.set('motd', text);
    const news = text ? notice(`The message of the day: ${text}`) : ({ type: 'event', kind: 'notice', text } as const);
    tellEach(batch, players.values(), { ...news, motd: text });
    return done(text ? 'The message of the day is set.' : 'There is now no message of the day.');
  },
};
