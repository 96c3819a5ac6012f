import { Matrix4, Vector2, Vector3 } from 'three';
import type { CameraData } from '../data';
import { axisOf, originOf, times } from '../motion/matrices';
import { carrierOf } from '../motion/terms';
import { clamp, roundedVector } from '../numbers';
import type { Label } from './labels';
import type { Picture } from './picture';

/** A picture has room for one label in this many square pixels. */
const areaPerLabel = 14_000;
const mostSmallAxes = 300;

/** How far off a label has to be to leave a shape around the node's origin uncovered. */
function clearanceOf(picture: Picture, slot: number): number {
  const [shape] = picture.session.stage.nodes[slot].shapes;
  if (!shape) {
    return 0;
  }
  const paneFromMesh = times(picture.posed.pose[slot], new Matrix4().fromArray(shape.matrix));
  const reach = Math.min(
    ...picture.session.data.meshes[shape.mesh].halfSize.map((half, axis) => half * axisOf(paneFromMesh, axis).length()),
  );
  return Math.min(70, reach / picture.projection.unitsPerPixel(originOf(picture.posed.pose[slot])));
}

function labelOf(picture: Picture, slot: number, withPosition: boolean): Label[] {
  const { pane, projection, session } = picture;
  const position = originOf(picture.posed.pose[slot]);
  const anchor = slot === pane.from && projection.camera.clip ? null : projection.toPixel(position);
  if (!anchor) {
    return [];
  }
  // More decimals in a scene so small that two would hide its motion.
  const decimals = clamp(Math.ceil(-Math.log10(3 * projection.unitsPerPixel(projection.target))), 2, 12);
  const letters = [...session.nameOf(slot)];
  return [
    {
      anchor,
      slot,
      title: letters.length > 16 ? `${letters.slice(0, 15).join('')}…` : letters.join(''),
      color: session.colorOf(slot),
      detail:
        withPosition && pane.coordinates ? `${picture.tagOf(pane.from)}(${roundedVector(position, decimals)})` : '',
      direction: new Vector2(3, -3),
      isCallout: true,
      clearance: clearanceOf(picture, slot),
    },
  ];
}

/** Those of the tapped node and of the nodes that the view keeps labelled come first. */
export function addNodeLabels(picture: Picture): void {
  const { pane, posed, projection, session } = picture;
  const kept = session.stage.data.view.overlays
    .filter((overlay) => overlay.kind === 'label')
    .map((overlay) => overlay.node);
  const chosen = new Set([session.selected, ...kept].filter((slot) => posed.shown.includes(slot)));
  const others = pane.labels === 'all' || pane.allFrames ? posed.shown.filter((slot) => !chosen.has(slot)) : [];
  const room = Math.max(2, (projection.size.x * projection.size.y) / areaPerLabel);
  const labels = [...chosen, ...others.slice(0, room)].flatMap((slot) =>
    labelOf(picture, slot, chosen.has(slot) || pane.labels === 'all'),
  );
  // Labels that point away from the middle of their nodes stay on their own side, and their lines do not cross.
  const middle = labels.reduce((sum, label) => sum.addScaledVector(label.anchor, 1 / labels.length), new Vector2());
  for (const label of labels) {
    label.direction.add(label.anchor).sub(middle);
  }
  picture.labels.push(...labels);
}

function addFrustum(picture: Picture, slot: number, lens: CameraData): void {
  const paneFromLens = times(picture.posed.pose[slot], new Matrix4().fromArray(lens.axes ?? []));
  const eye = originOf(paneFromLens);
  const depth = (50 * picture.projection.unitsPerPixel(eye)) / paneFromLens.getMaxScaleOnAxis();
  const half = Math.tan((lens.fov * Math.PI) / 360);
  const corners = [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ].map(([x, y]) => new Vector3((x * half * 16) / 9, y * half, -1).multiplyScalar(depth).applyMatrix4(paneFromLens));
  const stroke = { color: picture.session.colorOf(slot), opacity: 0.6, width: 1.4 };
  corners.forEach((corner, index) => {
    picture.addLine(eye, corner, stroke);
    picture.addLine(corner, corners[(index + 1) % 4], stroke);
  });
}

/** Each line has the colour of the coordinate that it measures. */
function addDropLines(picture: Picture, slot: number): void {
  const point = originOf(picture.posed.pose[slot]);
  const foot = point.clone().setComponent(picture.gridNormal, 0);
  picture.session.palette.axes.forEach((color, axis) => {
    picture.addLine(foot.clone().setComponent(axis, 0), axis === picture.gridNormal ? point : foot, {
      color,
      width: 1.5,
      isDashed: true,
    });
  });
}

function addGuides(picture: Picture, slot: number): void {
  const { pane, posed, projection, session } = picture;
  const { shapes, lens, rail = [], parent } = session.stage.nodes[slot];
  const color = session.colorOf(slot);
  const isTheEye = slot === pane.from && projection.camera.clip !== undefined;
  const isBare = shapes.length === 0 && !session.stage.tree.hasModels;
  if (
    (slot === session.selected || ((pane.allFrames || isBare) && posed.shown.length <= mostSmallAxes)) &&
    !(slot === pane.from && pane.grid) &&
    !isTheEye
  ) {
    picture.addSmallAxes(posed.pose[slot], slot === session.selected ? 34 : 20);
  }
  if (pane.allFrames && !(posed.isIsolated && slot === pane.from)) {
    const carrier = carrierOf(session.stage.poseAt(session.tick), slot);
    picture.addArrow(originOf(posed.pose[slot]), originOf(posed.pose[carrier]), {
      color,
      opacity: 0.9,
      width: 1.4,
      isOnTop: true,
    });
  }
  if (lens && !isTheEye) {
    addFrustum(picture, slot, lens);
  }
  const points = (isTheEye ? [] : rail).map((point) => new Vector3(...point).applyMatrix4(posed.pose[parent]));
  for (let index = 1; index < points.length; index += 1) {
    picture.addLine(points[index - 1], points[index], { color, opacity: 0.65, width: 1.6 });
  }
}

/** The shapes of the nodes that are shown, with their axes, cameras and rails. */
export function addNodes(picture: Picture): void {
  const { pane, posed, session } = picture;
  for (const slot of posed.shown) {
    const isSteppedThrough = session.factorsApplied !== null && slot === session.explained.node;
    picture.addShapes(slot, posed.pose[slot], {
      opacity: isSteppedThrough ? 0.15 : pane.allFrames ? 0.2 : 1,
      isGhost: isSteppedThrough,
      tint: [session.palette.named.outline, slot === session.selected ? 0.35 : 0],
    });
    addGuides(picture, slot);
    if (slot === session.selected) {
      addDropLines(picture, slot);
    }
  }
}
