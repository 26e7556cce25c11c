import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/**
 * Imports a package outside jest's sandbox. A sandbox loads and compiles everything anew for each suite,
 * which for the whole service takes longer than most suites' tests. Outside it, a worker does so once.
 */
export const importOnce = (specifier: string) => globalThis.importOutsideSandbox(specifier);

/** A module of the built service, which is what a test's nodes run. To spy on a node, spy on this. */
export const built = (path: string) =>
  importOnce(pathToFileURL(join(import.meta.dirname, '../../dist', path)).href);
