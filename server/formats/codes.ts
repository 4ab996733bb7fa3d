// Every diagnostic's code, with its severity and what to do about it. Scripts rely on the codes, so they are permanent.

const error = (advice: string) => ({ severity: 'error', advice }) as const;
const warning = (advice: string) => ({ severity: 'warning', advice }) as const;

export const CODES = {
  'unreadable-file': error('Check the path, and that you may read it.'),
  'empty-file': error('Check that the world was saved to this file.'),
  'unknown-format': error('Give a world in the room-list, jam, events, castle, dungeon or native format.'),
  'too-large': error('Split the world into smaller ones.'),
  'too-many-rooms': error('Split the world into smaller ones.'),
  'too-deep': error('Look for brackets that are opened and never closed.'),
  'json-syntax': error('Mend the JSON here or just before. The rest of the file is checked once it parses.'),
  'scheme-syntax': error('Match up the brackets and quotes. The rest of the file is checked once it parses.'),
  'missing-field': error('Add it, or check its spelling.'),
  'bad-value': error('Change it to a value of the kind that is expected.'),
  'no-rooms': error('Add at least one room.'),
  'unknown-room': error('Check the spelling or the number, or add the room.'),
  'ambiguous-room': error("Rename one of the rooms, or use the room's index."),
  'shared-cell': error('Give each room its own X_INDEX and Y_INDEX.'),
  'unknown-id': error('Check the spelling, or add what it names.'),
  'duplicate-id': error('Give each its own id.'),
  'reserved-name': error('Choose another name.'),
  'wrong-kind': error('Name something of the kind that is expected.'),
  'containment-loop': error('Follow "in" from thing to thing, and make it end at a room.'),
  'rule-syntax': error('Mend the rule at this place. The rest of its text is checked once it parses.'),
  'bad-argument': error('Write the argument as the message asks.'),
  'bad-trigger': error('Use start, enter, leave, a verb, "after VERB", "WORDS X", "WORDS X WORDS Y" or a phrase.'),
  'duplicate-world': error('Rename or move one of them.'),
  'several-worlds': error('Give the files of one world at a time.'),
  'import-failed': error('This is a fault in Rushlight. Please report it, with the file.'),

  'legacy-encoding': warning('If any accents look wrong, save the file as UTF-8.'),
  'curly-quotes': warning('Replace them with straight quotes, so that other programs can read the file too.'),
  'duplicate-key': warning('Remove one of them.'),
  'unknown-key': warning('Remove it, or check its spelling and shape. A rules file can add behaviour.'),
  'ignored-value': warning('Remove it, or write it as the message says.'),
  'quoted-value': warning('Remove the quotes, unless text is what you mean.'),
  'likely-typo': warning(
    'Mend the spelling. If you meant it, give the thing a name, or put the phrase in single quotes.',
  ),
  'unreachable-room': warning('Add an exit that leads to it, or remove it.'),
  'dangling-exit': warning('Add the room, or remove the exit.'),
  'keyless-lock': warning('Name the item that opens it, as in "key": "brass key".'),
  'missing-item': warning('Check the spelling, or put the item in a room.'),
  'duplicate-name': warning('Rename or remove one of them.'),
  'unclear-start': warning('Set IS_START on exactly one room.'),
  'dead-event': warning('Give it a known TRIGGER_TYPE and, for input, a TEXT_PROMPT.'),
  'unused-id': warning('Check the number.'),
  'unknown-behaviour': warning('Write what it does in a rules file beside the world: NAME.rules.json.'),
  'stray-rules': warning('Name it after its world: loop.rules.json goes with loop.map.'),
  'locked-away': warning('Put what opens the way on this side of it, or remove the lock.'),
  'unobtainable-item': warning('Put it where a player can reach it, or remove it.'),
  'dead-end': warning('If you did not mean this, give players a way to undo it.'),
  'way-to-lose': warning('If you meant this, make sure that the text warns players.'),
  'more-omitted': warning('Mend those that are shown, and check again.'),
};

export type Code = keyof typeof CODES;
