import type { Session } from '../session';

/** A part of the page, and what brings it up to date. */
export interface Panel {
  element: HTMLElement;
  refresh(): void;
}

/** A string among the children is text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (className) {
    element.className = className;
  }
  element.append(...children);
  return element;
}

export function group(
  className: string,
  panels: (Panel | false | null | undefined)[],
  tag: 'div' | 'section' | 'aside' = 'div',
): Panel {
  const present = panels.filter((panel): panel is Panel => Boolean(panel));
  return {
    element: make(tag, className, ...present.map((panel) => panel.element)),
    refresh: () => {
      for (const panel of present) {
        panel.refresh();
      }
    },
  };
}

export function still(element: HTMLElement): Panel {
  return { element, refresh: () => {} };
}

/** A screen reader would read it again even if it were the same. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/** For the HTML of captions, which Orrery has made. */
export function richText(className: string, html: () => string): Panel {
  const element = make('div', `text ${className}`);
  let shown = '';
  return {
    element,
    refresh: () => {
      if (shown !== html()) {
        shown = html();
        // A live value may wrap a line and unwrap it, and what is under it should hold still.
        element.style.minHeight = `${element.offsetHeight}px`;
        element.innerHTML = shown;
      }
    },
  };
}

export function button(name: string, text: string, act: () => void): HTMLButtonElement {
  const element = make('button', name, text);
  element.type = 'button';
  element.addEventListener('click', act);
  return element;
}

export function setIcon(element: HTMLElement, svg: string, help: string): void {
  if (element.title !== help) {
    element.innerHTML = svg.replace(/#8b95a7/g, 'currentColor');
    element.title = help;
    element.setAttribute('aria-label', help);
  }
}

export function iconButton(name: string, svg: string, help: string, act: () => void): HTMLButtonElement {
  const element = button(`icon ${name}`, '', act);
  setIcon(element, svg, help);
  return element;
}

export function tinted<Element extends HTMLElement>(element: Element, color: string): Element {
  element.style.color = color;
  return element;
}

export function rangeInput(
  label: string,
  least: number,
  most: number,
  step: number,
  act: (value: number) => void,
): HTMLInputElement {
  const input = Object.assign(make('input'), {
    type: 'range',
    min: String(least),
    max: String(most),
    step: String(step),
  });
  input.setAttribute('aria-label', label);
  input.addEventListener('input', () => act(input.valueAsNumber));
  // A finger that lands on it moves it at once, also if it then goes on to scroll.
  let before = 0;
  input.addEventListener('pointerdown', () => {
    before = input.valueAsNumber;
  });
  input.addEventListener('pointercancel', () => act(before));
  return input;
}

export function nodePicker(
  session: Session,
  caption: string,
  chosen: () => number,
  choose: (slot: number) => void,
): Panel {
  const depths: number[] = [];
  const select = make('select');
  session.stage.nodes.forEach((node, slot) => {
    depths.push(slot === 0 ? 0 : depths[node.parent] + 1);
    select.add(new Option('\u00a0'.repeat(Math.min(depths[slot], 12)) + session.nameOf(slot), String(slot)));
  });
  select.addEventListener('change', () => choose(select.selectedIndex));
  return {
    element: make('label', 'picker', make('span', '', caption), select),
    refresh: () => {
      if (select.selectedIndex !== chosen()) {
        select.selectedIndex = chosen();
      }
      tinted(select, session.colorOf(chosen()));
    },
  };
}

/** Gives the canvas as many pixels as it has on the screen, and returns a context that draws in those of CSS. */
export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D | null {
  const ratio = Math.min(window.devicePixelRatio, 2);
  const [width, height] = [Math.round(canvas.clientWidth * ratio), Math.round(canvas.clientHeight * ratio)];
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
  }
  const context = width * height > 0 ? canvas.getContext('2d') : null;
  context?.setTransform(width / canvas.clientWidth, 0, 0, height / canvas.clientHeight, 0, 0);
  return context;
}
