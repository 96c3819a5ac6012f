import { Vector3 } from 'three';
import { axisOf, originOf, unitAxis } from '../motion/matrices';
import { fill } from '../words';
import { blend, type Picture } from './picture';
import type { Projection } from './projection';

const mostCellsToRim = 60;

/** A disc of lines, in its frame's own coordinates. */
interface Grid {
  frame: number;
  normal: number;
  center: Vector3;
  cell: number;
  radius: number;
}

/** One unit for as long as that is readable, and then a power of ten. */
function cellSize(pixelsPerUnit: number): number {
  if (pixelsPerUnit >= 7 && pixelsPerUnit <= 250) {
    return 1;
  }
  return Number(`1e${Math.ceil(Math.log10((pixelsPerUnit < 7 ? 7 : 25) / pixelsPerUnit))}`);
}

function pixelsPerUnitNear(projection: Projection, point: Vector3): number {
  const { orthographic, distance } = projection.camera;
  const remoteness = orthographic ? 1 : point.distanceTo(projection.eye()) / distance;
  return 1 / (projection.unitsPerPixel(projection.target) * Math.max(1, remoteness));
}

function ownGrid(picture: Picture): Grid {
  const { projection, pane } = picture;
  // Straight from the front or the side the ground is edge-on, so the grid stands up to face the viewer.
  const faced = axisOf(projection.axes, 2)
    .toArray()
    .findIndex((part) => Math.abs(part) === 1);
  const normal = pane.gridPlane === 'ground' && faced >= 0 ? faced : picture.gridNormal;
  const center = projection.target.clone().setComponent(normal, 0);
  const density = pixelsPerUnitNear(projection, center);
  return {
    frame: pane.from,
    normal,
    center,
    cell: cellSize(density),
    radius: (0.62 * projection.size.length()) / density,
  };
}

function otherGrid(picture: Picture, frame: number): Grid {
  const { projection, gridNormal: normal } = picture;
  const paneFromGrid = picture.posed.pose[frame];
  const stretch = Math.max(...[1, 2].map((next) => axisOf(paneFromGrid, (normal + next) % 3).length()));
  const density = pixelsPerUnitNear(projection, originOf(paneFromGrid)) * stretch;
  const cell = cellSize(density);
  const radius = Math.max(2.5 * cell, (0.75 * Math.min(projection.size.x, projection.size.y)) / density);
  return { frame, normal, center: new Vector3(), cell, radius };
}

function addGridLines(picture: Picture, { frame, normal, center, cell, radius: wanted }: Grid): void {
  const radius = Math.min(wanted, mostCellsToRim * cell);
  const strength = frame === picture.pane.from ? 0.5 : 0.4;
  for (const across of [(normal + 1) % 3, (normal + 2) % 3]) {
    const firstLine = Math.ceil((center.getComponent(across) - radius) / cell);
    for (let count = 0; count <= (2 * radius) / cell; count += 1) {
      const line = firstLine + count;
      const offCenter = (line * cell - center.getComponent(across)) / radius;
      const halfChord = Math.sqrt(Math.max(0, 1 - offCenter * offCenter));
      const [from, to] = [-halfChord, halfChord].map((end) =>
        center
          .clone()
          .setComponent(across, line * cell)
          .addScaledVector(unitAxis(3 - normal - across), end * radius)
          .applyMatrix4(picture.posed.pose[frame]),
      );
      const isTenth = line % 10 === 0;
      picture.addLine(from, to, {
        color: picture.session.colorOf(frame),
        opacity: strength * (isTenth ? 1.4 : 0.8),
        width: isTenth ? 1.3 : 1,
        fade: [offCenter, -halfChord, offCenter, halfChord],
      });
    }
  }
}

/** The pane's own axis is as long as fits the picture, so that its label can be read. */
function ownAxisLength(projection: Projection, axis: number): number {
  const { x: width, y: height } = projection.size;
  const longest = 0.33 * Math.min(width, height) * projection.unitsPerPixel(new Vector3());
  const fits = (share: number): boolean => {
    const tip = projection.toPixel(unitAxis(axis).multiplyScalar(longest * share));
    return tip !== null && tip.x > 40 && tip.x < width - 40 && tip.y > 28 && tip.y < height - 28;
  };
  return longest * ([1, 0.8, 0.6, 0.45].find(fits) ?? 0.3);
}

function addAxes(picture: Picture, grid: Grid): void {
  const { projection, session } = picture;
  const isOwn = grid.frame === picture.pane.from;
  const paneFromGrid = picture.posed.pose[grid.frame];
  const origin = originOf(paneFromGrid);
  session.palette.axes.forEach((full, axis) => {
    const tip = unitAxis(axis)
      .multiplyScalar(isOwn ? ownAxisLength(projection, axis) : grid.radius / 6)
      .applyMatrix4(paneFromGrid);
    const color = `#${blend(full, session.palette.named.viewport, isOwn ? 0 : 0.3).getHexString()}`;
    picture.addArrow(origin, tip, { color, width: isOwn ? 2.4 : 1.4 });
    if (isOwn) {
      picture.addArrow(origin, tip, { color, opacity: 0.5, width: 2, isOnTop: true });
    }
    const [from, to] = [projection.toPixel(origin), projection.toPixel(tip)];
    if (from && to && from.distanceTo(to) > 8) {
      const title = `${picture.tagOf(grid.frame)}-${'xyz'[axis]}`;
      picture.labels.splice(isOwn ? 0 : picture.labels.length, 0, {
        anchor: to,
        title,
        color,
        detail: '',
        direction: to.clone().sub(from),
        isCallout: false,
      });
    }
  });
}

/** The pane's own grid and labelled axes, then the fainter ones of other frames. */
export function addGrids(picture: Picture): void {
  const { pane, posed, session } = picture;
  const others = posed.isIsolated ? [] : pane.otherGrids.filter((frame) => frame !== pane.from);
  const grids = [
    ...(picture.showsOwnGrid ? [ownGrid(picture)] : []),
    ...others.map((frame) => otherGrid(picture, frame)),
  ];
  for (const grid of grids.filter(({ cell, radius }) => cell > 0 && Number.isFinite(cell + radius))) {
    addGridLines(picture, grid);
    addAxes(picture, grid);
    picture.legend.push({
      color: session.colorOf(grid.frame),
      text: fill(session.words.cell, picture.tagOf(grid.frame), grid.cell),
    });
  }
}
