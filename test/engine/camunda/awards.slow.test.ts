import { describe } from '@jest/globals';
import { awardsSuite } from '../../assessments/awards-suite.js';
import { useBroker } from './broker.js';

const broker = useBroker();

describe('awards, on Camunda', () => awardsSuite(broker.start));
