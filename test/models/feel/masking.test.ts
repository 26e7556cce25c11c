import { expect, test } from '@jest/globals';
import { compileUnaryTests } from '../../../src/models/feel/compile.js';
import { environment, evaluate, examples } from './evaluate.js';

test.each([...'\t\v\f\r\u0085\u00a0\u1680\u180e\u2000\u200a\u200b\u2028\u202f\u205f\u3000\ufeff'])(
  'the character %j is a space, except in a string or a quoted name',
  (space) => {
    const source = '~[a~+~1, upper~case("~"), `b~`]~'.replaceAll('~', space);
    expect(evaluate(source, { a: 1, [`b${space}`]: 3 })).toEqual([2, space, 3]);
    expect(compileUnaryTests(space)(1, environment())).toBe(true);
  },
);

test.each(['some', 'every', 'for', 'if', 'between', 'instance', 'of', 'external'])(
  '%s is a name wherever it cannot be a keyword',
  (name) => {
    const source = `[N, N + 1, N in [2], {N: 5}.N, (function(N) N * 2)(4), N instance of number,
      if N > 1 then N else 0, every N in [7] satisfies N = 7, (N) between 1 and N, Né]`;
    const result = evaluate(source.replaceAll('N', name), { [name]: 2, [`${name}é`]: 9 });
    expect(result).toEqual([2, 3, true, 5, 8, true, 2, true, true, 9]);
  },
);

test.each(examples`
  some /* one */ x in [1] satisfies x = 1 // of them => true
  if and(true, true) then or(false, true) else 0 => true
  {between: [3], a: between[1] - 1}.a => 2
  for each kid in [4] return 1 => [1]
  1 in [1..2[ and (true) => true
  {in: 1, else: true}.else and (false) => false
  [1, null] instance of list<number> and (true) => true
  [[1, "a"] instance of list<number>, 1 instance of list<number>, [] instance of list<Any>] => [false, false, true]
  [[now()]] instance of list<list< date and time >> => true`)('%s gives %j', (source, expected) => {
  expect(evaluate(source)).toEqual(expected);
});

test.each(['list<nubmer>', 'list<list<number>', 'context<a: number>'])(
  'the type %s is refused',
  (type) => {
    expect(() => evaluate(`a instance of ${type}`)).toThrow('unknown type');
  },
);
