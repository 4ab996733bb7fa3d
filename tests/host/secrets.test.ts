import { expect, test } from 'vitest';
import { newToken, seal, unseal } from '../../server/host/security/secrets.ts';

const CODE = 'ABCDEFGHJKMNPQ';

test('a sealed return code opens with its own token and no other, and is never sealed the same way twice', () => {
  const token = newToken();
  const sealed = seal(CODE, token);
  expect(unseal(sealed, token)).toBe(CODE);
  expect(() => unseal(sealed, newToken())).toThrow('authenticate');
  expect(seal(CODE, token)).not.toBe(sealed);
});

test.for([0, 1, 2])('a change to part %i of it is noticed', (part) => {
  const token = newToken();
  const parts = seal(CODE, token).split('$');
  parts[part] = (parts[part][0] === 'A' ? 'B' : 'A') + parts[part].slice(1);
  expect(() => unseal(parts.join('$'), token)).toThrow('authenticate');
});

test('one that release 0.1.0 sealed still opens', () => {
  expect(unseal('Pmx3dv-Mtb7REbbiY38', 'a-token')).toBe(CODE);
});
