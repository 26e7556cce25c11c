import { posix } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Parser } from 'saxen';
import { fromBufferPromise, type Entry, type ZipFile } from 'yauzl';
import { LIMITS } from '../../../input/limits.js';
import { tooLarge } from '../size.js';

const MB = 1024 * 1024;
const MAX_DEPTH = 100;
const MAX_PARTS = 10_000;
/** The parser keeps an unfinished tag or text and reads it again with each slice, so none may be long. */
export const MAX_TOKEN_LENGTH = 2 * MB;

export type Attributes = Partial<Record<string, string>>;

/** Names come without their prefixes, which differ from one program to the next. */
export interface XmlVisitor {
  open?: (name: string, attributes: Attributes) => void;
  text?: (text: string) => void;
  close?: (name: string) => void;
}

export interface Relationship {
  type: string;
  path: string;
}

/** The XML files that are zipped in a workbook. */
export class Parts {
  private unzippedBytes = 0;

  private constructor(
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
  ) {}

  static async open(bytes: Buffer): Promise<Parts> {
    const zip = await fromBufferPromise(bytes, { lazyEntries: true });
    if (zip.entryCount > MAX_PARTS) throw tooLarge(MAX_PARTS, 'parts');
    const entries = new Map<string, Entry>();
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);
    return new Parts(zip, entries);
  }

  has(path: string): boolean {
    return this.entries.has(path.toLowerCase());
  }

  /** The parts that the part at `path` refers to, by the ids of the references. */
  async relationshipsOf(path: string): Promise<Map<string, Relationship>> {
    const { dir, base } = posix.parse(path);
    const relationships = new Map<string, Relationship>();
    await this.read(`${dir}/_rels/${base}.rels`, {
      open: (name, { Id = '', Type = '', Target = '' }) => {
        if (name !== 'Relationship' || relationships.size > MAX_PARTS) return;
        const target = posix.resolve('/', dir, Target).slice(1);
        relationships.set(Id, { type: posix.basename(Type), path: target });
      },
    });
    return relationships;
  }

  /**
   * Unzips and parses a slice at a time, so the part is never whole in memory and other requests are served.
   */
  async read(path: string, visitor: XmlVisitor): Promise<void> {
    const entry = this.entries.get(path.toLowerCase());
    if (!entry) throw new Error(`${path} is missing.`);
    // yauzl stops a part that proves larger than its declared size, so that size can be trusted.
    this.unzippedBytes += entry.uncompressedSize;
    if (this.unzippedBytes > LIMITS.workbookBytes)
      throw tooLarge(LIMITS.workbookBytes / MB, 'MB once it is unzipped');

    let sinceLastTag = 0;
    let depth = 0;
    const parser = new Parser({ proxy: true })
      .on('openTag', ({ name, attrs }, decode) => {
        sinceLastTag = 0;
        if (++depth > MAX_DEPTH) throw new Error(`${path} is nested too deeply.`);
        const attributes: Attributes = {};
        for (const key in attrs) attributes[withoutPrefix(key)] = decode(attrs[key] ?? '');
        visitor.open?.(withoutPrefix(name), attributes);
      })
      .on('text', (text, decode) => visitor.text?.(decode(text)))
      .on('cdata', (text) => visitor.text?.(text))
      .on('closeTag', ({ name }) => {
        depth--;
        visitor.close?.(withoutPrefix(name));
      });
    const stream = await this.zip.openReadStreamPromise(entry);
    for await (const slice of stream.setEncoding('utf8') as AsyncIterable<string>) {
      sinceLastTag += slice.length;
      if (sinceLastTag > MAX_TOKEN_LENGTH) throw tooLarge(MAX_TOKEN_LENGTH / MB, 'MB in one cell');
      parser.write(slice);
      await setImmediate();
    }
    parser.end();
  }
}

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}
