import type { ReactNode } from 'react';
import { words } from '../ui/format.js';
import type { Decision } from './read-model.js';

interface DecisionTableProps {
  of: Decision;
  matchedRuleIds?: string[];
}

export function DecisionTable({ of, matchedRuleIds = [] }: DecisionTableProps): ReactNode {
  if (!of.table) return <pre>{of.expression || 'This kind of decision is not drawn.'}</pre>;
  const { hitPolicy, inputs, outputs, rules } = of.table;
  const hasRemarks = rules.some(({ remark }) => remark);
  const sideOf = (column: number): string => (column < inputs.length ? 'when' : 'then');
  return (
    <div className="rules" role="group" aria-label={`Rules of ${of.name}`} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <small>{words(hitPolicy)}</small> Rule
            </th>
            {[...inputs, ...outputs].map((label, column) => (
              <th key={column} scope="col" className={sideOf(column)}>
                <small>{column && column !== inputs.length ? 'And' : words(sideOf(column))}</small>{' '}
                {label}
              </th>
            ))}
            {hasRemarks && <th scope="col">Remark</th>}
          </tr>
        </thead>
        <tbody>
          {rules.map(({ id, cells, remark }, index) => {
            const isMatched = matchedRuleIds.includes(id);
            return (
              <tr key={index} className={isMatched ? 'matched' : undefined}>
                <th scope="row" title={id}>
                  {index + 1} {isMatched && '✓ Matched'}
                </th>
                {cells.map((cell, column) => (
                  <td key={column} className={sideOf(column)}>
                    <code>{cell || '-'}</code>
                  </td>
                ))}
                {hasRemarks && <td>{remark}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
