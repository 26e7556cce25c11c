import { describe } from '@jest/globals';
import { startEmbedded } from '../support/stages.js';
import { cancellationSuite } from './cancellation-suite.js';
import { orderingSuite } from './ordering-suite.js';

describe('order', () => orderingSuite(startEmbedded));
describe('cancellation', () => cancellationSuite(startEmbedded));
