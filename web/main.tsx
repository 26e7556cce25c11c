import { financeArea } from './accounts/finance-area.js';
import { ministryArea } from './ministry/area.js';
import { schoolArea } from './school/area.js';
import { renderSignedIn } from './session/signed-in.js';
import { Shell } from './shell.js';
import { studentArea } from './student/area.js';

const areas = [ministryArea, financeArea, schoolArea, studentArea];

void renderSignedIn((viewer) => <Shell viewer={viewer} areas={areas} />);
