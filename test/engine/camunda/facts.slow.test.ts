import { describe } from '@jest/globals';
import { factsSuite } from '../../students/facts-suite.js';
import { useBroker } from './broker.js';

const broker = useBroker();

describe('facts, on Camunda', () => factsSuite(broker.start));
