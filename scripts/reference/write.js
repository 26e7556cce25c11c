// Writes the manual's tables that come from the code. A page marks the place of each with a pair of comments.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import * as limits from './limits.js';
import * as roles from './roles.js';
import * as settings from './settings.js';

const TABLES = { ...limits, ...roles, ...settings };
const PLACE = /(<!-- npm run schema writes the table (\w+) -->).*?(<!-- end -->)/gs;

function markdownOf([header, ...rows]) {
  return [header, header.map(() => '-'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

for (const name of readdirSync('docs', { recursive: true }).filter((each) =>
  each.endsWith('.md'),
)) {
  const filepath = `docs/${name}`;
  const page = readFileSync(filepath, 'utf8');
  const written = page.replace(PLACE, (_, start, table, end) =>
    [start, markdownOf(TABLES[table]), end].join('\n\n'),
  );
  if (written !== page)
    writeFileSync(
      filepath,
      await format(written, { ...(await resolveConfig(filepath)), filepath }),
    );
}
