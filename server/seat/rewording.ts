// Puts a line into the game's usual words, where which words those are depends on what is here.
import { nameOf } from '../engine/naming.ts';
import { perceive } from '../engine/perception.ts';
import { roomOf } from '../engine/players.ts';
import { holdsThings } from '../engine/surroundings.ts';
import { matchWholeWords } from '../parser/nouns.ts';
import { parseCommand } from '../parser/parse.ts';
import { isPerson } from '../parser/pronouns.ts';
import { inUsualWords, withoutPadding } from '../parser/synonyms.ts';
import { roomsCalled } from '../parser/ways.ts';
import type { Sitter } from './memory.ts';
import { findTarget, firstTarget } from './targets.ts';

export function plainWording(sitter: Sitter, line: string): string | undefined {
  const plain = withoutPadding(line);
  if (plain === line) return usualWording(sitter, line);
  return parseCommand(sitter, plain).action ? plain : (usualWording(sitter, plain) ?? plain);
}

export function usualWording(sitter: Sitter, line: string): string | undefined {
  return (
    lightingMeant(sitter, line) ??
    askingMeant(sitter, line) ??
    leavingMeant(sitter, line) ??
    fightingMeant(sitter, line) ??
    takingMeant(sitter, line) ??
    emptyingMeant(sitter, line) ??
    inUsualWords(line) ??
    addressingMeant(sitter, line)
  );
}

/** "turn on the lantern" lights it, if it is that kind of thing. */
function lightingMeant(sitter: Sitter, line: string): string | undefined {
  const [, before, noun, after] = /^(?:turn|switch)(?: (on|off))? (.+?)(?: (on|off))?$/.exec(line) ?? [];
  const id = noun && (before ?? after) ? findTarget(sitter, noun)?.id : undefined;
  if (!id || !sitter.game.get(id, 'lightable')) return undefined;
  return `${(before ?? after) === 'on' ? 'light' : 'extinguish'} ${noun}`;
}

/** "ask about the sun" is for the only character here, or the one last dealt with. */
function askingMeant({ game, actor, mentions }: Sitter, line: string): string | undefined {
  const [, topic] = /^(?:ask|talk|enquire|inquire) (?:about|for) (.+)$/.exec(line) ?? [];
  if (!topic) return undefined;
  const { characters } = perceive(game, actor);
  const listener = characters.find((id) => characters.length === 1 || id === mentions?.person);
  return listener && `ask ${nameOf(game, listener)} about ${topic}`;
}

/** "leave the lamp" drops it, and "leave the cottage" goes out of it. */
function leavingMeant(sitter: Sitter, line: string): string | undefined {
  const { game, actor } = sitter;
  const [, verb, noun] = /^(leave|exit) (.+)$/.exec(line) ?? [];
  if (!noun) return undefined;
  const target = firstTarget(sitter, noun);
  if (verb === 'leave' && game.place(target?.id ?? '') === actor) return `drop ${target?.noun}`;
  return (target && !target.id) || roomsCalled(sitter, noun).includes(roomOf(game, actor)) ? 'exit' : undefined;
}

/** To kick or bite a foe is to attack it. */
function fightingMeant(sitter: Sitter, line: string): string | undefined {
  const [, foe] = /^(?:kick|bite|scratch|cut|slash|shoot|slap|whack|thump|swat|strangle|charge) (.+)$/.exec(line) ?? [];
  const id = foe && firstTarget(sitter, foe)?.id;
  return id && sitter.game.get(id, 'hostile') ? `attack ${foe}` : undefined;
}

/** "take the key off the hook", where the hook is only scenery. */
function takingMeant(sitter: Sitter, line: string): string | undefined {
  const [, noun = '', place] = /^(?:get|take|remove) (.+?) (?:from|off|out of) (.+)$/.exec(line) ?? [];
  const { game } = sitter;
  const holder = place && findTarget(sitter, place);
  if (!holder || (holder.id && (holdsThings(game, holder.id) || isPerson(game, holder.id)))) return undefined;
  return game.get(findTarget(sitter, noun)?.id ?? '', 'portable') ? `get ${noun}` : undefined;
}

function emptyingMeant(sitter: Sitter, line: string): string | undefined {
  const [, noun] = /^(?:empty|loot) (.+)$/.exec(line) ?? [];
  const id = noun && findTarget(sitter, noun)?.id;
  return id && (holdsThings(sitter.game, id) || sitter.game.isPlayer(id)) ? `get all from ${noun}` : undefined;
}

/** "show her the notebook" and "ask Esme her name" put the person first, with no word between. */
function addressingMeant(sitter: Sitter, line: string): string | undefined {
  const [verb = '', ...words] = line.split(' ');
  if (!['ask', 'show', 'hand', 'pass', 'feed'].includes(verb) || words.includes('to') || words.includes('about'))
    return undefined;
  const { characters } = perceive(sitter.game, sitter.actor);
  const isSomebody = (count: number): boolean =>
    matchWholeWords(sitter, [characters], words.slice(0, count).join(' ')).ids.length > 0;
  const count = [3, 2, 1].find(isSomebody);
  if (!count || count >= words.length) return undefined;
  const [person, rest] = [words.slice(0, count).join(' '), words.slice(count).join(' ')];
  return verb === 'ask' ? `ask ${person} about ${rest}` : `${verb === 'show' ? verb : 'give'} ${rest} to ${person}`;
}
