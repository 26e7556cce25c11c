import { expect, test } from '@jest/globals';
import { normalizeSin } from '../../../src/students/sin.js';

test.each(['046454286', '046 454 286', ' 046-454-286 ', '046\u00A0454\u2013286'])(
  '%j is read as its nine digits',
  (text) => {
    expect(normalizeSin(text)).toBe('046454286');
  },
);

test.each(['', '46454286', '0046454286', '04645428X', '046.454.286'])('%j is not a SIN', (text) => {
  expect(normalizeSin(text)).toBeUndefined();
});

test('any one mistyped digit fails the check', () => {
  const sin = '046454286';
  const typed = [...sin].flatMap((_, at) =>
    [...'0123456789'].map((digit) => sin.slice(0, at) + digit + sin.slice(at + 1)),
  );
  expect(new Set(typed.filter(normalizeSin))).toEqual(new Set([sin]));
});
