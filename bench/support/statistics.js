export function quantile(values, fraction) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(fraction * sorted.length))];
}

export const median = (values) => quantile(values, 0.5);

export function figure(value) {
  return value.toLocaleString('en-CA', { maximumSignificantDigits: 3 });
}

/** The median, with the lowest and the highest. */
export function spread(values) {
  const range = `${figure(Math.min(...values))}-${figure(Math.max(...values))}`;
  return values.length > 1 ? `${figure(median(values))} (${range})` : figure(values[0]);
}

export function printTable(title, header, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const rule = header.map((_, column) => (column === 0 ? '---' : '--:'));
  console.log(`\n### ${title}\n\n${[header, rule, ...rows].map(line).join('\n')}\n`);
}

/** Milliseconds for each of `count` runs, one at a time. */
export async function timeEach(count, run) {
  const times = [];
  for (let index = 0; index < count; index++) {
    const startedAt = performance.now();
    await run(index);
    times.push(performance.now() - startedAt);
  }
  return times;
}

/** Runs `count` tasks, `clients` at a time. */
export async function inParallel(clients, count, run) {
  let next = 0;
  const client = async () => {
    while (next < count) await run(next++);
  };
  await Promise.all(Array.from({ length: clients }, client));
}
