import { describe } from '@jest/globals';
import { cancellationSuite } from './cancellation-suite.js';
import { orderingSuite } from './ordering-suite.js';
import { startEmbedded } from './stages.js';

describe('order', () => orderingSuite(startEmbedded));
describe('cancellation', () => cancellationSuite(startEmbedded));
