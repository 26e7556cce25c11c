import { ministryArea } from './ministry/area.js';
import { schoolArea } from './school/area.js';
import { renderSignedIn } from './session/signed-in.js';
import { Shell } from './shell.js';
import { studentArea } from './student/area.js';

const areas = [ministryArea, schoolArea, studentArea];

void renderSignedIn((viewer) => <Shell viewer={viewer} areas={areas} />);
