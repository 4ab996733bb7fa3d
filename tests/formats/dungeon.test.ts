import { expect, test } from 'vitest';
import { sit } from '../support/table.ts';
import { codesOf, load, play, SAMPLES } from './support.ts';

const { content } = SAMPLES.dungeon;
const lair = (strength) => `(define d (vector (build-room 'lair '() '(ogre . ${strength}) 'gold)))`;

test('every reply is followed by the room', () => {
  const ana = play(content);
  const pit = 'You are in the pit.\nExits: (up)\nMonster: newt\nTreasure: ruby\n';
  expect(ana.say('down')).toBe(pit);
  expect(ana.say('get ruby')).toBe(`You can't do that with unfriendlies about.\n${pit}`);
  expect(ana.play('up').ok).toBe(true);
});

test.each([
  [`#lang racket\n; (\n#| ) #| ) |# |#\n#;(define dungeon (build-dungeon))\n${content}`],
  [
    `(define build-dungeon vector)\n(define (f) (list #\\( #\\" #\\; #\\space ")\\"" \`(a ,b ,@c) #(1)))\n${content}\n(play)`,
  ],
  [
    `[define cave (list (build-room "café" (quote (("down" . 1))) #false "spoon") (build-room (quote pit) '([up . 0]) '(newt . 1) 'ruby))]`,
  ],
  [
    `(define d (vector (build-room 'café (list (cons 'down 1)) #f 'spoon) (build-room '|pit| '((up 0)) (cons 'newt 1) 'ruby)))`,
  ],
  [content.replaceAll("'", '’')],
])('%s is the same dungeon', (text) => {
  expect(load(text)).toMatchObject({ diagnostics: [], definition: load(content).definition });
});

test('nothing is evaluated', () => {
  expect(codesOf(load(content.replace("'spoon", '(read-line)').replace('. 1))', '. (+ 0 1)))')))).toEqual([
    'bad-value',
    'bad-value',
  ]);
});

test.each(['(build-room', '(build-room))', '(build-room]', '(build-room "a)', '(build-room) #| a', "(build-room) '"])(
  '%s does not parse',
  (text) => {
    expect(codesOf(load(text))).toEqual(['scheme-syntax']);
  },
);

test('a monster that cannot be beaten kills in three blows', () => {
  const ana = play(lair(20));
  expect(ana.say('attack ogre, again')).toContain('You swing...a miss!\nIt counterattacks...a hit!\n');
  expect(ana.state().status).toBe('playing');
  ana.say('attack ogre');
  expect(ana.state().status).toBe('lost');
});

test('two players wear down one monster, the same way for the same seed', () => {
  function fight() {
    const ana = play(lair(3), 5);
    const players = [ana, sit(ana.game, 'Bo')];
    const texts = ['', ''];
    for (let turn = 0; turn < 40 && ana.game.place('ogre'); turn++)
      texts[turn % 2] += players[turn % 2].say('attack ogre');
    return texts;
  }
  const hits = fight().map((text) => text.split('You swing...a hit!').length - 1);
  expect(hits[0] + hits[1]).toBe(3);
  expect(Math.min(...hits)).toBeGreaterThan(0);
  expect(fight()).toEqual(fight());
});
