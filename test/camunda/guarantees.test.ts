import { describe } from '@jest/globals';
import { cancellationSuite } from '../service/cancellation-suite.js';
import { orderingSuite } from '../service/ordering-suite.js';
import { useBroker } from './broker.js';

const broker = useBroker();

describe('order, on Camunda', () => orderingSuite(broker.start));
describe('cancellation, on Camunda', () => cancellationSuite(broker.start));
