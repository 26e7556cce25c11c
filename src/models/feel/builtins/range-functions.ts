import { compare } from '../comparison.js';
import { FeelRange, type FeelValue } from '../values.js';
import { type Builtin, type Parameter, builtin, parameterType } from './builtin.js';

/** How each end of the first range compares with each end of the second: negative, zero or positive. */
interface Ends {
  startToStart: number;
  startToEnd: number;
  endToStart: number;
  endToEnd: number;
}

type Shape = 'point-point' | 'point-range' | 'range-point' | 'range-range';

const range = parameterType((value) => value instanceof FeelRange);
const point = parameterType(
  (value): value is FeelValue => value !== undefined && !(value instanceof FeelRange),
);
const SHAPES: Record<Shape, [Parameter<FeelValue>, Parameter<FeelValue>]> = {
  'point-point': [point('point1'), point('point2')],
  'point-range': [point('point'), range('range')],
  'range-point': [range('range'), point('point')],
  'range-range': [range('range1'), range('range2')],
};

/** A point is a closed range of one value. An open end lies just inside its value. */
function endsOf(value: FeelValue): Record<'start' | 'end', { at: FeelValue; nudge: number }> {
  const whole = value instanceof FeelRange ? value : new FeelRange(value, value, true, true);
  return {
    start: { at: whole.start, nudge: whole.includesStart ? 0 : 1 },
    end: { at: whole.end, nudge: whole.includesEnd ? 0 : -1 },
  };
}

function relation(name: string, shapes: Shape[], test: (ends: Ends) => boolean): Builtin[] {
  return shapes.map((shape) =>
    builtin(
      name,
      SHAPES[shape],
      ([first, second], { budget }) => {
        const [a, b] = [endsOf(first), endsOf(second)];
        if (compare(a.start.at, b.start.at, budget) === null) return null;
        // Texts have an order, but Camunda's range functions do not take them.
        if (typeof a.start.at === 'string') return null;
        const order = (x: typeof a.start, y: typeof a.start): number =>
          compare(x.at, y.at, budget) || x.nudge - y.nudge;
        return test({
          startToStart: order(a.start, b.start),
          startToEnd: order(a.start, b.end),
          endToStart: order(a.end, b.start),
          endToEnd: order(a.end, b.end),
        });
      },
      { cost: 5 },
    ),
  );
}

const ANY: Shape[] = ['point-point', 'point-range', 'range-point', 'range-range'];
const RANGES: Shape[] = ['range-range'];

/** A point that is a closed end belongs to the range, even if the range is empty or runs backwards. */
const isOnAnEnd = (ends: Ends): boolean => ends.startToStart === 0 || ends.endToEnd === 0;
const includes = (ends: Ends): boolean => ends.startToStart <= 0 && ends.endToEnd >= 0;
const isDuring = (ends: Ends): boolean => ends.startToStart >= 0 && ends.endToEnd <= 0;

export const rangeFunctions = [
  relation('before', ANY, (ends) => ends.endToStart < 0),
  relation('after', ANY, (ends) => ends.startToEnd > 0),
  relation('meets', RANGES, (ends) => ends.endToStart === 0),
  relation('met by', RANGES, (ends) => ends.startToEnd === 0),
  relation('overlaps', RANGES, (ends) => ends.endToStart >= 0 && ends.startToEnd <= 0),
  relation(
    'overlaps before',
    RANGES,
    (e) => e.endToStart >= 0 && e.startToStart < 0 && e.endToEnd <= 0,
  ),
  relation(
    'overlaps after',
    RANGES,
    (e) => e.startToEnd <= 0 && e.startToStart > 0 && e.endToEnd >= 0,
  ),
  relation('finishes', ['point-range'], (ends) => ends.endToEnd === 0),
  relation('finishes', RANGES, (ends) => ends.endToEnd === 0 && isDuring(ends)),
  relation('finished by', ['range-point'], (ends) => ends.endToEnd === 0),
  relation('finished by', RANGES, (ends) => ends.endToEnd === 0 && includes(ends)),
  relation('includes', ['range-point'], (ends) => includes(ends) || isOnAnEnd(ends)),
  relation('includes', RANGES, includes),
  relation('during', ['point-range'], (ends) => isDuring(ends) || isOnAnEnd(ends)),
  relation('during', RANGES, isDuring),
  relation('starts', ['point-range'], (ends) => ends.startToStart === 0),
  relation('starts', RANGES, (ends) => ends.startToStart === 0 && isDuring(ends)),
  relation('started by', ['range-point'], (ends) => ends.startToStart === 0),
  relation('started by', RANGES, (ends) => ends.startToStart === 0 && includes(ends)),
  relation('coincides', ['point-point', 'range-range'], (e) => !e.startToStart && !e.endToEnd),
].flat();
