import { awardChangesSuite } from '../../delivery/award-changes-suite.js';
import { useBroker } from './broker.js';

awardChangesSuite(useBroker().start);
