import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Mark } from './draw-diagram.js';

export function Diagram({ xml, marks = [] }: { xml: string; marks?: Mark[] }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    // bpmn-js is larger than the rest of the console, so it is fetched when first needed.
    const drawing = import('./draw-diagram.js').then(({ draw }) => draw(element, xml, marks));
    drawing.catch(() => setFailed(true));
    return () => void drawing.then((erase) => erase()).catch(() => undefined);
  }, [xml, JSON.stringify(marks)]);

  if (hasFailed) return <p className="empty">This model has no diagram that can be drawn.</p>;
  return <div ref={frame} className="diagram" role="group" aria-label="Diagram" tabIndex={0} />;
}
