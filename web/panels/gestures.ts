import { Vector2 } from 'three';

/** Places and distances are in pixels of the element. */
export interface Gestures {
  orbit(by: Vector2): void;
  /** A factor below 1 comes closer. */
  panAndZoom(by: Vector2, about: Vector2, factor: number): void;
  tap(at: Vector2): void;
}

/** A finger that moves less than this has tapped. */
const tapSlack = 6;

const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const zooms: Record<string, number> = { '+': 0.8, '=': 0.8, '-': 1.25 };

function watchPointers(element: HTMLElement, gestures: Gestures): void {
  const pointers = new Map<number, Vector2>();
  let travel = 0;
  const placeOf = (event: MouseEvent): Vector2 => {
    const { left, top } = element.getBoundingClientRect();
    return new Vector2(event.clientX - left, event.clientY - top);
  };
  element.addEventListener('pointerdown', (event) => {
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    travel = pointers.size === 1 ? 0 : Infinity;
  });
  element.addEventListener('pointermove', (event) => {
    const [before, now] = [pointers.get(event.pointerId), placeOf(event)];
    if (!before) {
      return;
    }
    const by = now.clone().sub(before);
    const other = [...pointers.values()].find((place) => place !== before);
    travel += by.length();
    pointers.set(event.pointerId, now);
    if (other) {
      gestures.panAndZoom(
        by.divideScalar(2),
        other.clone().lerp(before, 0.5),
        Math.max(1, before.distanceTo(other)) / Math.max(1, now.distanceTo(other)),
      );
    } else if (travel > tapSlack && (event.shiftKey || event.buttons > 1)) {
      gestures.panAndZoom(by, now, 1);
    } else if (travel > tapSlack) {
      gestures.orbit(by);
    }
  });
  element.addEventListener('pointerup', (event) => {
    if (pointers.delete(event.pointerId) && travel <= tapSlack && event.button === 0) {
      gestures.tap(placeOf(event));
    }
  });
  element.addEventListener('pointercancel', (event) => pointers.delete(event.pointerId));
  element.addEventListener('contextmenu', (event) => event.preventDefault());
  element.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 40 * event.deltaY;
      gestures.panAndZoom(new Vector2(), placeOf(event), Math.exp(pixels / 700));
    },
    { passive: false },
  );
}

function watchKeys(element: HTMLElement, gestures: Gestures): void {
  element.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !(event.key in arrows || event.key in zooms)) {
      return;
    }
    event.preventDefault();
    const by = new Vector2(...(arrows[event.key] ?? [0, 0])).multiplyScalar(25);
    if (event.shiftKey || event.key in zooms) {
      gestures.panAndZoom(
        by,
        new Vector2(element.clientWidth, element.clientHeight).divideScalar(2),
        zooms[event.key] ?? 1,
      );
    } else {
      gestures.orbit(by);
    }
  });
}

/** One finger or the left button orbits. Two fingers, the wheel, Shift or another button pan and zoom. */
export function watchGestures(element: HTMLElement, gestures: Gestures): void {
  watchPointers(element, gestures);
  watchKeys(element, gestures);
}
