import { Box2, MathUtils, Vector2 } from 'three';
import type { PaletteData } from '../data';
import { clamp } from '../numbers';

/** Upright text that belongs to a point of the picture. */
export interface Label {
  anchor: Vector2;
  title: string;
  color: string;
  detail: string;
  /** The way from the anchor in which a place is looked for first. */
  direction: Vector2;
  /** A plate with a line to the point, and not bare letters beside it. */
  isCallout: boolean;
  /** How far off it starts. */
  clearance?: number;
  /** The node that a tap on it selects. */
  slot?: number;
}

export interface PlacedLabel {
  label: Label;
  box: Box2;
}

export const fontFamily = 'Inter, system-ui, "Noto Sans CJK JP", sans-serif';
const padding = 6;

/** Labels are smaller on a phone, and larger on a projector. */
export function fontSize(): number {
  return clamp(Math.round(9 + window.innerWidth / 300), 11, 16);
}

function widthOf(context: CanvasRenderingContext2D, text: string, weight: number): number {
  context.font = `${weight} ${fontSize()}px ${fontFamily}`;
  return context.measureText(text).width;
}

function freePlace(label: Label, size: Vector2, area: Box2, taken: Box2[]): Box2 | null {
  for (const rings of label.isCallout
    ? [
        [0, 1, 2],
        [3, 4, 5],
      ]
    : [[0]]) {
    for (const degrees of [0, -30, 30, -60, 60, -90, 90, -135, 135, 180]) {
      for (const ring of rings) {
        const way = label.direction.clone().normalize().rotateAround(new Vector2(), MathUtils.degToRad(degrees));
        const outward = way.clone().divideScalar(Math.max(Math.abs(way.x), Math.abs(way.y), 1e-9));
        const gap = (label.clearance ?? 0) + (label.isCallout ? 12 + 22 * ring : 3);
        const center = outward.multiply(size).divideScalar(2).add(label.anchor).addScaledVector(way, gap);
        if (label.isCallout && Math.abs(center.y - label.anchor.y) > size.y / 2) {
          // Sliding along the edge keeps a label on the same side of a point that moves toward it.
          center.x = clamp(center.x, size.x / 2 + 4, area.max.x - size.x / 2 - 4);
        }
        const box = new Box2().setFromCenterAndSize(center.round(), size);
        const spaced = box.clone().expandByScalar(2);
        if (area.containsBox(spaced) && !taken.some((other) => other.intersectsBox(spaced))) {
          return box;
        }
      }
    }
  }
  return null;
}

/** Gives each label, in order, the nearest free place, and drops those for which there is none. */
export function placeLabels(
  context: CanvasRenderingContext2D,
  labels: Label[],
  size: Vector2,
  reserved: Box2[],
): PlacedLabel[] {
  const area = new Box2(new Vector2(), size);
  const taken = [...reserved];
  // A plate that lay on another node would seem to be that node's.
  const anchors = labels
    .filter((label) => label.isCallout)
    .map((label) => new Box2().expandByPoint(label.anchor).expandByScalar(Math.max(4, 0.7 * (label.clearance ?? 0))));
  const placed: PlacedLabel[] = [];
  for (const label of labels.filter((each) => area.containsPoint(each.anchor))) {
    const text =
      widthOf(context, label.title, 600) + (label.detail ? padding + widthOf(context, label.detail, 400) : 0);
    const plate = new Vector2(text + (label.isCallout ? 2 * padding : 4), fontSize() + (label.isCallout ? 8 : 4));
    const box = freePlace(label, plate, area, label.isCallout ? [...taken, ...anchors] : taken);
    if (box) {
      placed.push({ label, box });
      taken.push(box);
    }
  }
  return placed;
}

export function paintLabels(context: CanvasRenderingContext2D, placed: PlacedLabel[], palette: PaletteData): void {
  for (const { label, box } of placed.filter((each) => each.label.isCallout)) {
    const end = box.clampPoint(label.anchor, new Vector2());
    context.strokeStyle = context.fillStyle = label.color;
    context.lineWidth = 1.5;
    context.stroke(new Path2D(`M${label.anchor.x} ${label.anchor.y}L${end.x} ${end.y}`));
    context.beginPath();
    context.arc(label.anchor.x, label.anchor.y, 3, 0, 2 * Math.PI);
    context.fill();
  }
  context.textBaseline = 'middle';
  context.lineWidth = 1;
  for (const { label, box } of placed) {
    const { x: width, y: height } = box.getSize(new Vector2());
    const plate = new Path2D(
      `M${box.min.x + 4} ${box.min.y}h${width - 8}q4 0 4 4v${height - 8}q0 4-4 4h${8 - width}q-4 0-4-4v${8 - height}q0-4 4-4`,
    );
    context.fillStyle = `${palette.named.viewport}d8`;
    context.fill(plate);
    context.strokeStyle = `${label.color}${label.isCallout ? '8c' : '00'}`;
    context.stroke(plate);
    const [left, middle] = [box.min.x + (label.isCallout ? padding : 2), box.min.y + height / 2 + 0.5];
    const titleWidth = widthOf(context, label.title, 600);
    context.fillStyle = label.color;
    context.fillText(label.title, left, middle);
    widthOf(context, label.detail, 400);
    context.fillStyle = palette.named.text;
    context.fillText(label.detail, left + titleWidth + padding, middle);
  }
}

/** Says what a cell of each grid measures, along the bottom. It returns the room that it took. */
export function paintLegend(
  context: CanvasRenderingContext2D,
  rows: { color: string; text: string }[],
  size: Vector2,
  palette: PaletteData,
): Box2 {
  const middle = size.y - fontSize();
  let left = 8;
  context.textBaseline = 'middle';
  for (const { color, text } of rows) {
    const width = widthOf(context, text, 400) + 24;
    if (left + width <= size.x) {
      context.fillStyle = color;
      context.fillRect(left, middle - 4, 8, 8);
      context.fillStyle = palette.named.faint;
      context.fillText(text, left + 13, middle);
      left += width;
    }
  }
  return new Box2(new Vector2(0, middle - fontSize()), new Vector2(left, size.y));
}
