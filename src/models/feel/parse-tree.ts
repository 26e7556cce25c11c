import type { Tree } from '@lezer/common';
import { ContextTracker } from '@lezer/lr';
import { parser } from 'lezer-feel';
import { FeelSyntaxError } from './errors.js';
import { maskNames, plainSpaces } from './masking.js';

const MAX_SOURCE_LENGTH = 50_000;
const MAX_NESTING = 250;

export interface ParseNode {
  type: string;
  position: number;
  /** With plain spaces in place of comments and of other spaces. */
  text: string;
  written: string;
  children: ParseNode[];
}

// lezer-feel's own tracker infers the shape of every value to find variable names with spaces, in
// quadratic time. Camunda has no such names, so the tokenizer is told that none is known.
const noNames = { keys: new Set(), prefixes: new Set() };
const contextTracker = new ContextTracker({ start: { tokens: [], contextCache: () => noNames } });

const options = { dialect: 'camunda', strict: true, contextTracker };
const parsers = {
  Expression: parser.configure({ ...options, top: 'Expression' }),
  UnaryTests: parser.configure({ ...options, top: 'UnaryTests' }),
};

function unexpected(source: string, from: number): FeelSyntaxError {
  const rest = source.slice(from).trimStart();
  const found = rest ? JSON.stringify(rest.split('\n', 1)[0]?.slice(0, 20)) : 'end of expression';
  return new FeelSyntaxError(source.length - rest.length, `unexpected ${found}`);
}

function runParser(source: string, top: keyof typeof parsers): Tree {
  try {
    return parsers[top].parse(maskNames(source));
  } catch (error) {
    const position = /^SyntaxError: No parse at (\d+)/.exec(String(error))?.[1];
    if (position === undefined) throw error;
    throw unexpected(source, Number(position));
  }
}

/** The grammar's tree, refused if it is damaged or too deep to walk. */
export function parseTree(written: string, top: keyof typeof parsers): ParseNode {
  if (written.length > MAX_SOURCE_LENGTH) {
    throw new FeelSyntaxError(MAX_SOURCE_LENGTH, `longer than ${MAX_SOURCE_LENGTH} characters`);
  }
  const source = plainSpaces(written);
  const cursor = runParser(source, top).cursor();
  const read = (depth: number): ParseNode => {
    const { type, from, to } = cursor;
    if (depth > MAX_NESTING)
      throw new FeelSyntaxError(from, `nested more than ${MAX_NESTING} deep`);
    if (type.isError) throw unexpected(source, from);
    const children: ParseNode[] = [];
    if (cursor.firstChild()) {
      do children.push(read(depth + 1));
      while (cursor.nextSibling());
      cursor.parent();
    }
    const text = source.slice(from, to);
    return { type: type.name, position: from, text, written: written.slice(from, to), children };
  };
  return read(0);
}
