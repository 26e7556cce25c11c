import { FactScope } from '../entities/facts.js';
import type { Policy } from '../entities/policy.js';
import { badInput } from '../input/checks.js';
import { faultsUnder } from '../models/schemas/checkers.js';
import {
  ANY_ITEM,
  ANY_NAME,
  describedValues,
  OUTLINED_KEYWORDS,
  outlineOf,
} from '../models/schemas/outline.js';
import { targetOf } from '../models/schemas/references.js';
import { mapSubschemas } from '../models/schemas/subschemas.js';
import { SchemaError } from '../models/schemas/survey.js';
import { isJsonObject, type Json, type JsonObject } from '../values/json.js';
import { CENTS_IN_UNIT, unitOf } from './amounts.js';

// A mark is a keyword of our own, such as `x-scope`. JSON Schema ignores it, so without these checks
// a misspelt one would do nothing, and nobody would be told.

const YES_OR_NO = [true, false];
const A_NAME = 'the name of an answer';

export function checkMarksOfAnswers(schema: JsonObject): void {
  checkSpelling(schema, { 'x-appeal-only': YES_OR_NO });
  refuseUnread(schema, 'x-appeal-only');
  const marked = pathsMarked(schema, 'x-appeal-only');
  for (const path of marked) {
    const isWithinMarked = marked.some(
      (outer) => outer !== path && outer.every((name, index) => name === path[index]),
    );
    if (!isWithinMarked && isRequired(schema, path)) {
      throw new SchemaError(
        `both requires ${path.join('.')} and marks it x-appeal-only, so nobody could apply`,
      );
    }
  }
}

export function checkMarksOfFacts(schema: JsonObject): void {
  const marks = {
    'x-scope': Object.values(FactScope).map((each) => each.toLowerCase()),
    'x-replaces': A_NAME,
    'x-limits': A_NAME,
    'x-student-sees': YES_OR_NO,
  };
  checkSpelling(schema, marks);
  for (const mark of Object.keys(marks)) {
    const misplaced = pathsMarked(schema, mark).find(
      (path) => path.length !== 1 || path[0] === ANY_NAME,
    );
    if (misplaced) {
      throw new SchemaError(
        `has ${mark} on ${nameOf(misplaced)}, but only a fact that it lists at the top level takes that mark`,
      );
    }
  }
  for (const { path, keywords } of describedValues(schema)) {
    if (keywords['x-replaces'] && keywords['x-limits'])
      throw new SchemaError(`has both x-replaces and x-limits on ${nameOf(path)}`);
  }
}

/** The answer that a fact replaces or limits must be one that the year asks for. */
export function checkMarkedAnswers(
  argument: string,
  { factsSchema, answersSchema }: Partial<Pick<Policy, 'factsSchema' | 'answersSchema'>>,
): void {
  if (!factsSchema || !answersSchema) return;
  for (const [fact, { keywords }] of outlineOf(factsSchema).properties) {
    const answer = keywords['x-replaces'] ?? keywords['x-limits'];
    if (typeof answer !== 'string' || outlineOf(answersSchema).properties.has(answer)) continue;
    throw badInput(
      argument,
      `says that ${fact} stands for the answer ${answer}, which the schema of answers does not list at the top level`,
    );
  }
}

export function checkMarksOfResult(schema: JsonObject): void {
  for (const mark of ['x-unit', 'x-main', 'x-personal']) refuseUnread(schema, mark);
  checkSpelling(schema, {
    'x-unit': Object.keys(CENTS_IN_UNIT),
    'x-main': YES_OR_NO,
    'x-personal': YES_OR_NO,
  });
  const [main, second] = describedValues(schema).filter(({ keywords }) => keywords['x-main']);
  if (!main) return;
  const marks = `has x-main on ${nameOf(main.path)}`;
  if (second)
    throw new SchemaError(
      `${marks} and on ${nameOf(second.path)}, but only one amount is the main one`,
    );
  if (main.path.includes(ANY_ITEM) || main.path.includes(ANY_NAME))
    throw new SchemaError(`${marks}, of which a result may have several`);
  if (!unitOf(main.path.at(-1) ?? '', main.keywords))
    throw new SchemaError(`${marks}, which needs an x-unit or a name that ends in Cents`);
}

/**
 * For each mark, `marks` lists the allowed values, or describes the text that the mark takes. Other `x-`
 * keywords are the author's own, and are allowed.
 */
function checkSpelling(schema: JsonObject, marks: Record<string, Json[] | string>): void {
  for (const { path, keywords } of describedValues(schema)) {
    for (const [mark, allowed] of Object.entries(marks)) {
      const misspelt = Object.keys(keywords).find((keyword) => isMisspelling(keyword, mark));
      if (misspelt)
        throw new SchemaError(`has ${misspelt} on ${nameOf(path)}, which should be spelt ${mark}`);
      const value = keywords[mark];
      if (value === undefined) continue;
      const isText = typeof allowed === 'string';
      if (isText ? typeof value === 'string' && value : allowed.includes(value)) continue;
      const choices = isText ? allowed : allowed.map((each) => JSON.stringify(each)).join(' or ');
      throw new SchemaError(
        `has the ${mark} ${JSON.stringify(value)} on ${nameOf(path)}, which must be ${choices}`,
      );
    }
  }
}

/** Refuses a mark in a part of the schema that `outlineOf` does not read, where it would do nothing. */
function refuseUnread(root: JsonObject, mark: string): void {
  function check(part: Json | undefined, unreadUnder?: string): null {
    if (!isJsonObject(part)) return null;
    if (unreadUnder && part[mark])
      throw new SchemaError(`has ${mark} under ${unreadUnder}, where it would have no effect`);
    if (typeof part.$ref === 'string') check(targetOf(part.$ref, root), unreadUnder);
    mapSubschemas({ ...part, $defs: null, definitions: null }, (inner, keyword) => {
      const isTuple = keyword === 'items' && Array.isArray(part.items);
      const isRead = OUTLINED_KEYWORDS.has(keyword) && !isTuple;
      return check(inner, unreadUnder ?? (isRead ? undefined : keyword));
    });
    return null;
  }
  check(root);
}

/** Whether the two differ only by case, by punctuation, or by one wrong, missing or misplaced letter. */
function isMisspelling(keyword: string, mark: string): boolean {
  const variantsOf = (word: string): string[] => {
    const letters = word.toLowerCase().replace(/[^a-z]/g, '');
    return [letters, ...[...letters].map((_, at) => letters.slice(0, at) + letters.slice(at + 1))];
  };
  if (keyword === mark || !keyword.startsWith('x-') || keyword.length > 2 * mark.length)
    return false;
  const ofMark = variantsOf(mark);
  return variantsOf(keyword).some((variant) => ofMark.includes(variant));
}

function pathsMarked(schema: JsonObject, mark: string): string[][] {
  return describedValues(schema)
    .filter(({ keywords }) => keywords[mark])
    .map(({ path }) => path);
}

/** Whether the schema reports the value as missing when its parent is an empty object. */
function isRequired(schema: JsonObject, path: string[]): boolean {
  const skeleton = path
    .slice(0, -1)
    .reduceRight<Json>((inner, name) => (name === ANY_ITEM ? [inner] : { [name]: inner }), {});
  const dotted = path.map((name) => (name === ANY_ITEM ? 0 : name)).join('.');
  return faultsUnder(schema, skeleton as JsonObject).some((fault) => fault.path === dotted);
}

function nameOf(path: string[]): string {
  return path.join('.') || 'the schema itself';
}
