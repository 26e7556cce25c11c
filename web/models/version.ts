/** A file that is only being previewed has the version 0. */
export function versionOf({ version }: { version: number }): string {
  return version > 0 ? `version ${version}` : 'new file';
}
