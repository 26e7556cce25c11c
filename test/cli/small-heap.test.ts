import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';

const MODULE = new URL('../../dist/cli/small-heap.js', import.meta.url);

/** The most heap that a process takes while it keeps replacing the same number of objects. */
function peakHeap(setUp: string): number {
  const script = `import { keepHeapSmall } from '${MODULE}';
    ${setUp};
    const live = new Array(300_000);
    let peak = 0;
    for (let n = 0; n < 4e6; n++) {
      live[n % live.length] = { n, list: [n] };
      if (n % 20_000 === 0) peak = Math.max(peak, process.memoryUsage().heapTotal);
    }
    process.stdout.write(String(peak));`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', script]));
}

test("V8's flags still keep the heap smaller", () => {
  expect(peakHeap('keepHeapSmall()')).toBeLessThan(0.9 * peakHeap(''));
});
