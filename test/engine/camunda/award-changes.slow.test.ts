import { awardChangesSuite } from '../../delivery/award-changes-suite.js';
import { caseloadSuite } from '../../imports/caseload-suite.js';
import { undoingSuite } from '../../reports/undoing-suite.js';
import { useBroker } from './broker.js';

const broker = useBroker();

awardChangesSuite(broker.start);
undoingSuite(broker.start);
caseloadSuite(broker.start);
