import { type RefObject, useLayoutEffect } from 'react';

/**
 * An action often removes its own button. If the element leaves the page with the focus in it, the
 * heading of its card or page takes the focus, so that the keyboard does not start again from the top.
 */
export function useKeepFocus(ref: RefObject<HTMLElement | null>): void {
  // A layout effect ends while the element is still in the page.
  useLayoutEffect(() => {
    const element = ref.current;
    return () => {
      if (!element?.contains(document.activeElement)) return;
      const card = element.closest('section');
      queueMicrotask(() => {
        const ofCard = card?.isConnected ? card.querySelector('h2') : null;
        const heading = ofCard ?? document.querySelector('h1');
        if (!heading || document.activeElement !== document.body) return;
        heading.tabIndex = -1;
        heading.focus({ preventScroll: true });
      });
    };
  }, []);
}
