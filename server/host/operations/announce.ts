// A notice from an admin to everyone.
import { squeeze } from '../../world/text.ts';
import { notice } from '../core/messages.ts';
import { tellEach } from '../games/audience.ts';
import { done, type Operation } from './operation.ts';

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
