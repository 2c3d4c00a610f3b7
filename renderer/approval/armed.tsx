import { type ReactNode, type SyntheticEvent, useEffect, useRef, useState } from "react";

/** Longer than a double click, and than the time that it takes to notice a change and hold back. */
const ARMING_MS = 600;
const WATCH_MS = 100;

/** Empty while it is out of view, or under a dialog or a toast, since being uncovered is appearing too. */
function placeOf(element: HTMLElement | null): string {
  if (!element || document.hidden) return "";
  const { left, top, height } = element.getBoundingClientRect();
  const isOnTop = element.contains(document.elementFromPoint(left + 8, top + height / 2));
  return isOnTop ? [left, top].map(Math.round).join() : "";
}

interface ArmedProps {
  className: string;
  children(armed: boolean): ReactNode;
}

/**
 * Holds the buttons of a decision. They take nothing until they have stood still, in view, for a moment, so a card
 * that has just appeared or moved cannot take a click or key that was meant for something else.
 */
export function Armed({ className, children }: ArmedProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const still = useRef({ place: "", since: 0 });
  const pressedEarly = useRef(false);
  const [armed, setArmed] = useState(false);

  const [check] = useState(() => (): boolean => {
    const place = placeOf(element.current);
    if (!place || place !== still.current.place) still.current = { place, since: performance.now() };
    const isArmed = performance.now() - still.current.since >= ARMING_MS;
    setArmed(isArmed);
    return isArmed;
  });

  useEffect(() => {
    check();
    const timer = setInterval(check, WATCH_MS);
    const listening = new AbortController();
    for (const type of ["scroll", "visibilitychange"]) {
      document.addEventListener(type, check, { capture: true, passive: true, signal: listening.signal });
    }
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [check]);

  // A menu's events bubble through React to here, though it is drawn elsewhere; it opens only from an armed button.
  const isOwn = (event: SyntheticEvent): boolean => event.currentTarget.contains(event.target as Node);

  function press(event: SyntheticEvent, held: boolean): void {
    if (!isOwn(event)) return;
    pressedEarly.current = held || !check();
    if (pressedEarly.current) swallow(event);
  }

  return (
    <div
      ref={element}
      className={className}
      onPointerDownCapture={(event) => press(event, false)}
      onKeyDownCapture={(event) => ["Enter", " ", "ArrowDown"].includes(event.key) && press(event, event.repeat)}
      onClickCapture={(event) => {
        if (isOwn(event) && (pressedEarly.current || !check())) swallow(event);
        pressedEarly.current = false;
      }}
    >
      {children(armed)}
    </div>
  );
}

function swallow(event: SyntheticEvent): void {
  event.preventDefault();
  event.stopPropagation();
}
