import { Command, InvalidArgumentError, Option } from 'commander';
import { FAULTS } from './faults.js';
import { GUARDS } from './service-copy.js';

const KINDS = Object.keys(FAULTS);

function wholeNumber(text) {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

function kinds(text) {
  const given = text.split(',');
  if (given.every((kind) => KINDS.includes(kind))) return given;
  throw new InvalidArgumentError(`The kinds are ${KINDS.join(', ')}.`);
}

export function readOptions() {
  return new Command('npm run chaos --')
    .description('run three nodes through faults, and check the guarantees')
    .option('--seed <n>', 'fixes the applications and the order of the faults', wholeNumber, 1)
    .option('--assessments <n>', 'the least number to create', wholeNumber, 2000)
    .option('--rate <n>', 'how many assessments clients cause each second', wholeNumber, 40)
    .option('--faults <n>', 'how many to inject', wholeNumber, KINDS.length)
    .option('--kinds <list>', 'the kinds of fault, with commas between', kinds, KINDS)
    .addOption(
      new Option('--without <guard>', 'remove it from a copy of the service').choices(
        Object.keys(GUARDS),
      ),
    )
    .parse()
    .opts();
}
