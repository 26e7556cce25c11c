import { readdirSync } from 'node:fs';

/** The manual's pages, the guides among them. */
export const PAGES = readdirSync('docs', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`)
  .sort();
