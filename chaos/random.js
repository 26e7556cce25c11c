import { createHash } from 'node:crypto';

/** Choices that depend only on the seed and the name, so that no part disturbs another's. */
export function seeded(seed, name) {
  let draws = 0;
  const fraction = () =>
    createHash('md5').update(`${seed} ${name} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const below = (limit) => Math.floor(fraction() * limit);
  return {
    below,
    chance: (probability) => fraction() < probability,
    shuffled(items) {
      const left = [...items];
      return items.map(() => left.splice(below(left.length), 1)[0]);
    },
  };
}
