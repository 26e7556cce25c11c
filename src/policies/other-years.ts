import { Refusal } from '../errors/errors.js';
import type { ReleaseName } from './releases.js';

/** Refuses a change to one year that would also make a release of a year that is not in `alsoChanges`. */
export function refuseOtherYears(
  releases: ReleaseName[],
  namedYear: string,
  alsoChanges: string[],
): void {
  const others = releases.map((each) => each.programYear).filter((year) => year !== namedYear);
  const unlisted = others.filter((year) => !alsoChanges.includes(year));
  if (unlisted.length === 0) return;
  throw new Refusal(
    'CONFLICT',
    `This would also change ${new Intl.ListFormat('en').format(unlisted)}, where these files are used. ` +
      'Nothing was changed. To go ahead, list each such year in alsoChanges.',
    { details: { alsoChanges: others } },
  );
}
