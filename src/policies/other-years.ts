import { Refusal } from '../errors/errors.js';
import type { ReleaseName } from './releases.js';

/** Refuses the releases of a call that names one year, if one is of a year that the caller did not list. */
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
