const GATHER_MS = 50;
const GATHER_LENGTH = 16 * 1024;
/** The most that waits in memory for a reader of standard output that has stalled. */
const MAX_UNREAD_LENGTH = 8 * 2 ** 20;
const ROUTINE_LINE = '{"level":"info"';

/**
 * Writes a log's lines to standard output. Routine lines are gathered for a moment, because a system
 * call for each would cost more than making the line. A reader that stalls or goes away loses lines,
 * and does not stop the node.
 */
export class LogOutput {
  private gathered = '';
  private timer: NodeJS.Timeout | undefined;
  private droppedCount = 0;

  constructor(private readonly onDropped: (count: number) => void) {
    process.stdout.on('error', () => undefined);
    process.on('exit', () => this.flush());
  }

  write(line: string): void {
    if (process.stdout.writableLength > MAX_UNREAD_LENGTH) return void this.droppedCount++;
    const { droppedCount } = this;
    this.droppedCount = 0;
    if (droppedCount > 0) this.onDropped(droppedCount);
    this.gathered += line;
    if (this.gathered.length >= GATHER_LENGTH || !line.startsWith(ROUTINE_LINE)) this.flush();
    else this.timer ??= setTimeout(() => this.flush(), GATHER_MS).unref();
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.gathered) process.stdout.write(this.gathered);
    this.gathered = '';
  }
}
