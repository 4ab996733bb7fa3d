import { expect, test } from 'vitest';
import { webSocketUrl } from '../../../server/transport/remote/address.ts';

test.each([
  ['game.test', 'ws://game.test:4001/ws'],
  ['game.test:80', 'ws://game.test/ws'],
  ['[::1]', 'ws://[::1]:4001/ws'],
  ['http://game.test:5000/?join=K7Q2MX9P', 'ws://game.test:5000/ws'],
  ['https://game.test/play/', 'wss://game.test/play/ws'],
  ['wss://game.test/ws', 'wss://game.test/ws'],
])('%s is %s', (address, url) => expect(webSocketUrl(address)).toBe(url));

test.each(['', 'two words', 'telnet://game.test', 'game.test:port'])('%j is refused', (address) => {
  expect(() => webSocketUrl(address)).toThrow("is not a server's address");
});
