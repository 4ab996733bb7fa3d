// The command that chooses how text is presented.
import type { Preferences } from '../../protocol/messages.ts';
import { firstWord } from '../../world/text.ts';
import type { ServerCommand } from './command.ts';

interface Setting {
  readonly key: keyof Preferences;
  readonly values: string;
  /** Returns undefined for a value that the setting does not take. */
  readonly read: (text: string) => boolean | number | undefined;
}

const NARROWEST = 20;
const WIDEST = 500;

const toggle = (key: keyof Preferences): Setting => ({
  key,
  values: 'on, off or auto',
  read: (text) => (text === 'on' || text === 'off' ? text === 'on' : undefined),
});

const SETTINGS: ReadonlyMap<string, Setting> = new Map([
  ['colour', toggle('colour')],
  ['width', { key: 'width', values: `${NARROWEST} to ${WIDEST}, off or auto`, read: readWidth }],
  ['ascii', toggle('ascii')],
  ['screenreader', toggle('screenReader')],
]);

export const set: ServerCommand = {
  usage: 'set [SETTING VALUE]',
  help: 'Show or change how text is presented: colour, width, ascii and screenreader.',
  group: 'Account',
  run(exchange, player, argument) {
    const [name, text] = firstWord(
      argument
        .toLowerCase()
        .replace(/^color/, 'colour')
        .replace(/^screen[ -]reader/, 'screenreader'),
    );
    if (!name) {
      for (const [each, { key, values }] of SETTINGS)
        exchange.say(`${each} is ${shown(player.preferences[key])}. It takes ${values}.`);
      return exchange.say('Type, for example: set colour off');
    }
    const setting = SETTINGS.get(name);
    if (!setting) return exchange.refuse(`There is no setting called "${name}". Type set to list them.`);
    const value = setting.read(text);
    if (value === undefined && text !== 'auto') return exchange.refuse(`${name} takes ${setting.values}.`);
    exchange.batch.set(player, 'preferences', { ...player.preferences, [setting.key]: value });
    exchange.context.store.accounts.setPreferences(player.account.id, JSON.stringify(player.preferences));
    exchange.attach({ preferences: player.preferences });
    exchange.say(`${name} is now ${shown(value)}.`);
  },
};

function readWidth(text: string): number | undefined {
  if (text === 'off') return 0;
  const width = Number(text);
  return Number.isInteger(width) && width >= NARROWEST && width <= WIDEST ? width : undefined;
}

function shown(value: boolean | number | undefined): string {
  if (value === undefined) return 'auto';
  return value === true ? 'on' : String(value || 'off');
}
