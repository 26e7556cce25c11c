import { detailChanges, detailsOf, without, type Detail } from './details.js';
import { pairUp, type Pair } from './pair-up.js';
import { childrenOf, type Tree } from './read-tree.js';
import { became, expressionValue, plainValue, quoted, shortened, type Value } from './wording.js';

const ANYTHING = plainValue('-');

interface Column {
  tree: Tree;
  isInput: boolean;
  /** An input's expression, or an output's name. */
  subject: string;
  heading: string;
}

interface Row {
  id: string | undefined;
  number: number;
  cells: Map<Column, Value>;
}

/** `place` names the table. The sentences call a row by its new number, unless it was removed. */
export function tableChanges(before: Tree, after: Tree, place: string): string[] {
  const [old, now] = [readTable(before), readTable(after)];
  const columns = pairUp(
    old.columns,
    now.columns,
    ({ isInput, subject }) => `${isInput} ${subject}`,
    ({ isInput, tree }) => tree.attributes.id && `${isInput} ${tree.attributes.id}`,
    ({ isInput, heading }) => `${isInput} ${heading}`,
  );
  const inputs = columns.pairs.filter(([{ isInput }]) => isInput);
  const outputs = columns.pairs.filter(([{ isInput }]) => !isInput);
  // Editors keep a row's id, but a table that is made from a spreadsheet may have new ids each time.
  const rows = pairUp(
    old.rows,
    now.rows,
    (row) => `${row.id} ${contentOf(row, columns.pairs)}`,
    (row) => contentOf(row, columns.pairs),
    (row) => row.id,
    (row) => contentOf(row, inputs),
    (row) => contentOf(row, outputs),
    (row) => (row.id ? undefined : String(row.number)),
  );
  return [
    ...detailChanges(settingsOf(before), settingsOf(after), place),
    ...columns.added.map((column) => `The ${titleOf(column)} was added to ${place}.`),
    ...columns.removed.map((column) => `The ${titleOf(column)} was removed from ${place}.`),
    ...columns.moved.map(([, column]) => `The ${titleOf(column)} was moved in ${place}.`),
    ...columns.pairs.flatMap(([a, b]) =>
      detailChanges(detailsOf(a.tree), detailsOf(b.tree), `the ${titleOf(b)} of ${place}`),
    ),
    ...rows.pairs.flatMap((pair) => cellChanges(pair, columns.pairs, place)),
    ...rows.added.map((row) => `Row ${row.number} was added to ${place}${wholeOf(row)}.`),
    ...rows.removed.map((row) => `Row ${row.number} was removed from ${place}${wholeOf(row)}.`),
    ...rows.moved.map(([a, b]) => `Row ${a.number} moved to row ${b.number} in ${place}.`),
  ];
}

function cellChanges([old, now]: Pair<Row>, columns: Pair<Column>[], place: string): string[] {
  return columns.flatMap(([oldColumn, column]) => {
    const [before, after] = [old.cells.get(oldColumn), now.cells.get(column)];
    if (!before || !after || before.meaning === after.meaning) return [];
    const otherInputs = listCells(now, (other) => other.isInput && other !== column);
    const where = `row ${now.number} of ${place}${otherInputs && ` (${otherInputs})`}`;
    return `${became(before, after)} in ${where}, under ${quoted(column.heading)}.`;
  });
}

function readTable(table: Tree): { columns: Column[]; rows: Row[] } {
  const inputs = childrenOf(table, 'input').map((tree) => {
    const subject = valueOf(childrenOf(tree, 'inputExpression')[0]);
    const heading = tree.attributes.label || subject.shown;
    return { tree, isInput: true, subject: subject.meaning, heading };
  });
  const outputs = childrenOf(table, 'output').map((tree) => {
    const { name = '', label } = tree.attributes;
    return { tree, isInput: false, subject: name, heading: label || name || 'Output' };
  });
  const rows = childrenOf(table, 'rule').map((rule, index) => {
    const [tests, results] = [childrenOf(rule, 'inputEntry'), childrenOf(rule, 'outputEntry')];
    const cells = new Map<Column, Value>();
    inputs.forEach((column, at) => {
      const test = valueOf(tests[at]);
      cells.set(column, test.meaning ? test : ANYTHING);
    });
    outputs.forEach((column, at) => cells.set(column, valueOf(results[at])));
    return { id: rule.attributes.id, number: index + 1, cells };
  });
  return { columns: [...inputs, ...outputs], rows };
}

function valueOf(cell: Tree | undefined): Value {
  return expressionValue(childrenOf(cell, 'text')[0]?.text ?? '');
}

function settingsOf(table: Tree): Detail[] {
  const attributes = { hitPolicy: 'UNIQUE', ...table.attributes };
  return detailsOf(without({ ...table, attributes }, 'input', 'output', 'rule'));
}

/** A row's cells in the columns that both versions have, as a key for pairing rows. */
function contentOf({ cells }: Row, columns: Pair<Column>[]): string {
  return JSON.stringify(columns.map(([old, now]) => (cells.get(old) ?? cells.get(now))?.meaning));
}

function titleOf({ isInput, heading }: Column): string {
  return `${isInput ? 'input' : 'output'} column ${quoted(heading)}`;
}

function wholeOf(row: Row): string {
  const inputs = listCells(row, ({ isInput }) => isInput);
  const outputs = listCells(row, ({ isInput }) => !isInput);
  return ` (${inputs || 'any input'}; ${outputs || 'no output'})`;
}

function listCells({ cells }: Row, isWanted: (column: Column) => boolean): string {
  const wanted = [...cells].filter(
    ([column, { meaning }]) => isWanted(column) && meaning && meaning !== ANYTHING.meaning,
  );
  return shortened(wanted.map(([{ heading }, { shown }]) => `${heading}: ${shown}`).join(', '));
}
