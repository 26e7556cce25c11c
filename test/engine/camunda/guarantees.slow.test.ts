import { describe } from '@jest/globals';
import { cancellationSuite } from '../../assessments/cancellation-suite.js';
import { orderingSuite } from '../../assessments/ordering-suite.js';
import { heldRowsSuite } from '../locked-rows-suite.js';
import { useBroker } from './broker.js';

const broker = useBroker();

describe('order, on Camunda', () => orderingSuite(broker.start));
describe('cancellation, on Camunda', () => cancellationSuite(broker.start));
describe('held rows, on Camunda', () => heldRowsSuite(broker.start));
