// A jam item's commands, as properties and rules.
import type { ThingDefinition } from '../../world/definition.ts';
import { printId, printString } from '../../world/language/printer.ts';
import { migrationFrom } from '../../world/migration/migration.ts';
import { fold } from '../../world/text.ts';
import type { Id } from '../../world/world.ts';
import type { Draft } from '../draft.ts';
import { Fields } from '../reading/fields.ts';
import { NAME, ONE_OR_MORE, TEXT } from '../reading/shapes.ts';
import { saying } from './effects.ts';
import type { Register } from './register.ts';

/** An item, with what its commands may refer to. */
interface Subject {
  readonly id: Id;
  readonly definition: ThingDefinition;
  readonly fields: Fields;
  readonly items: Register<{ id: Id }>;
  readonly effects: Register<string[]>;
}

const UNLESS_HELD = "IF(NOT HAS(ME, X), REFUSE('You need to be holding the ' + NAME(X) + '.'))";

/** Any word can be a command, so a full stop or full-width letters would otherwise make a new one, unnoticed. */
const verbOf = (command: string): string => fold(command.normalize('NFKC').replace(/[.!:]\s*$/, ''));

/** A command's word is the author's own, unless it was among the first built-in verbs. */
function triggersOf(verb: string): string | string[] {
  const triggers = migrationFrom(1).triggers(`${verb} X`, true);
  return triggers.length > 1 ? triggers : triggers.join();
}

export function readCommands(draft: Draft, subject: Subject): void {
  const { id, definition, fields } = subject;
  const isSubject = `X = ${printId(id)}`;
  for (const command of Fields.each(draft.report, fields.optional('commands', ONE_OR_MORE), 'command')) {
    const verb = verbOf(command.required('command', NAME) ?? '');
    const text = command.optional('text', TEXT);
    const addRule = (on: string | string[], condition: string, actions: string[]): void =>
      draft.addRule({ on, at: id, if: condition, do: actions.join('; ') }, command.node);

    if (verb === 'look') definition.text = text;
    else if (verb === 'read') definition.props = { ...definition.props, writing: text ?? '' };
    else if (verb === 'take') {
      definition.props = { ...definition.props, portable: true };
      if (text) addRule('after get', isSubject, saying(text));
    } else if (verb === 'use') {
      const acceptsItems = readAcceptedItems(draft, command, subject);
      // By itself, a thing that wants another is not being used, and its text is only a nudge.
      if (text)
        addRule('use', `${isSubject} AND NOT Y`, acceptsItems ? [`REFUSE(${printString(text)})`] : saying(text));
    } else if (verb) addRule(triggersOf(verb), isSubject, saying(text || 'Nothing happens.'));
    command.warnOfUnused();
  }
}

/** Says whether there are any. */
function readAcceptedItems(draft: Draft, command: Fields, { id, items, effects }: Subject): boolean {
  const nodes = ['acceptedItems', 'acceptedItem'].flatMap((key) => command.optional(key, ONE_OR_MORE) ?? []);
  for (const accepted of Fields.each(draft.report, nodes, 'accepted item')) {
    const tool = items.find(accepted.need('itemId'));
    const text = accepted.optional('text', TEXT);
    const results = effects.findAll(accepted.optional('effectIds', ONE_OR_MORE));
    accepted.warnOfUnused();
    if (!tool) continue;
    for (const result of results) draft.repeat(result, accepted.node);
    const report = text ? saying(text) : ["SAY('You use the ' + NAME(X) + ' on the ' + NAME(Y) + '.')"];
    const actions = [UNLESS_HELD, ...report, ...results.flat(), 'PUT(X, NOWHERE)', 'STOP'];
    const condition = `X = ${printId(tool.id)} AND Y = ${printId(id)}`;
    draft.addRule({ on: 'use', at: id, if: condition, do: actions.join('; ') }, accepted.node);
  }
  return nodes.length > 0;
}
