import Viewer from 'bpmn-js/lib/Viewer.js';

export interface Mark {
  id: string;
  as: 'present' | 'failed' | 'taken';
}

/** The part of bpmn-js's shapes and flows that is used here. */
interface Drawn {
  id: string;
  businessObject: { cancelActivity?: boolean };
  outgoing: (Drawn & { type: string; target: Drawn })[];
  attachers?: Drawn[];
}

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The part of bpmn-js's canvas that is used here. */
interface Canvas {
  addMarker(id: string, marker: string): void;
  findRoot(id: string): object | undefined;
  setRootElement(root: object): void;
  resized(): void;
  viewbox(box?: Box): { inner: Box };
}

const MARGIN = 16;
/** Room for the bpmn.io mark, which its licence says must stay in view. */
const FOOT = 28;
/** Labels are too small to read below this, so a wide diagram scrolls instead. */
const LEAST_SCALE = 0.7;

/** Draws a model with its marks. Returns the way to erase it. */
export async function draw(frame: HTMLElement, xml: string, marks: Mark[]): Promise<() => void> {
  const sheet = frame.appendChild(document.createElement('div'));
  const viewer = new Viewer({
    container: sheet,
    bpmnRenderer: { defaultStrokeColor: '#46534f' },
    textRenderer: { defaultStyle: { fontFamily: 'system-ui, sans-serif' } },
  });
  await viewer.importXML(xml);
  const canvas = viewer.get<Canvas>('canvas');
  const elements = viewer.get<{ get(id: string): Drawn | undefined }>('elementRegistry');
  const taken = new Set(marks.filter(({ as }) => as === 'taken').map(({ id }) => id));
  for (const { id, as } of marks) {
    // A collapsed subprocess is drawn on a plane of its own.
    const [root, element] = [canvas.findRoot(id), elements.get(id)];
    if (!root || !element) continue;
    if (as !== 'taken' && !sheet.querySelector('.failed')) canvas.setRootElement(root);
    canvas.addMarker(id, as);
    const onward = as === 'taken' && onlyWayOn(element, taken);
    if (onward) canvas.addMarker(onward, as);
  }
  fit(canvas, sheet, frame.clientWidth);
  scrollToMark(frame);
  return () => {
    viewer.destroy();
    sheet.remove();
  };
}

/** A path names a flow only where there was a choice, so the others are worked out. */
function onlyWayOn({ outgoing, attachers = [] }: Drawn, taken: Set<string>): string | undefined {
  const [flow, other] = outgoing.filter(({ type }) => type === 'bpmn:SequenceFlow');
  const wasInterrupted = attachers.some(
    ({ id, businessObject }) => taken.has(id) && businessObject.cancelActivity,
  );
  return flow && !other && !wasInterrupted && taken.has(flow.target.id) ? flow.id : undefined;
}

function fit(canvas: Canvas, sheet: HTMLElement, availableWidth: number): void {
  const { inner } = canvas.viewbox();
  const [width, height] = [inner.width + 2 * MARGIN, inner.height + 2 * MARGIN + FOOT];
  const scale = Math.min(1, Math.max(LEAST_SCALE, availableWidth / width));
  sheet.style.width = `${Math.floor(width * scale)}px`;
  sheet.style.height = `${Math.floor(height * scale)}px`;
  canvas.resized();
  canvas.viewbox({ x: inner.x - MARGIN, y: inner.y - MARGIN, width, height });
}

/** Not `scrollIntoView`, which would move the page as well. */
function scrollToMark(frame: HTMLElement): void {
  const mark = frame.querySelector('.failed') ?? frame.querySelector('.present');
  if (!mark) return;
  const [inner, outer] = [mark.getBoundingClientRect(), frame.getBoundingClientRect()];
  frame.scrollBy(
    inner.x - outer.x - (outer.width - inner.width) / 2,
    inner.y - outer.y - (outer.height - inner.height) / 2,
  );
}
