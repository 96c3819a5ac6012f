import { Matrix4, Vector3 } from 'three';
import type { GoalData } from '../data';
import { inverseOf, originOf, rotationOf, times } from '../motion/matrices';
import { labelOf, productSoFar } from '../motion/terms';
import { range, rounded } from '../numbers';
import type { Picture } from './picture';

const mostGhosts = 40;

/** It has the size and the shear of its node. */
function addGoalGhost(
  picture: Picture,
  { node, frame, matrix, distance, angle }: NonNullable<GoalData['ghost']>,
): void {
  const { posed, session } = picture;
  const own = session.stage.transform(node, frame, session.tick);
  if (!own || !posed.shown.includes(node)) {
    return;
  }
  const wanted = new Matrix4().fromArray(matrix);
  const ghost = times(posed.pose[frame], wanted, rotationOf(own).transpose(), times(own).setPosition(0, 0, 0));
  const color = session.palette.named.success;
  picture.addShapes(node, times(ghost, new Matrix4().makeScale(1.01, 1.01, 1.01)), {
    opacity: 0.4,
    isGhost: true,
    tint: [color, 1],
  });
  if (angle !== null) {
    picture.addSmallAxes(ghost, 34, 0.6);
    picture.addSmallAxes(posed.pose[node], 34);
  }
  if (originOf(own).distanceTo(originOf(wanted)) > distance) {
    picture.addLine(originOf(posed.pose[node]), originOf(ghost), { color, width: 1.5, isDashed: true, isOnTop: true });
  }
  picture.addCallout(originOf(ghost), session.words.goal, color);
}

/** The node as some of its factors leave it, with a ghost at each stop on the way. */
function addSteps(picture: Picture, applied: number): void {
  const { session } = picture;
  const { node, frame } = session.explained;
  const terms = session.terms();
  const step = Math.min(applied, terms.length);
  const done = Math.ceil(step);
  const shapeFromNode = inverseOf(productSoFar(terms, terms.filter((term) => term.index < 0).length)) ?? new Matrix4();
  const after = (count: number): Matrix4 => times(picture.posed.pose[frame], productSoFar(terms, count));
  for (const earlier of range(Math.max(0, done - mostGhosts), done)) {
    picture.addShapes(node, after(earlier).multiply(shapeFromNode), {
      opacity: earlier === done - 1 ? 0.16 : 0.08,
      isGhost: true,
    });
  }
  picture.addShapes(node, after(step).multiply(shapeFromNode), { opacity: 1, isGhost: true });
  picture.addSmallAxes(after(step), 40);
  const acting = terms[terms.length - done];
  const color = acting ? session.colorOf(acting.slot) : session.palette.named.text;
  const way = range(0, acting ? 49 : 0).map((piece) => originOf(after(done - 1 + ((step - done + 1) * piece) / 48)));
  for (let index = 1; index < way.length; index += 1) {
    picture.addLine(way[index - 1], way[index], { color, width: 2.5, isOnTop: true });
  }
  picture.addCallout(originOf(after(step)), acting ? labelOf(acting) : session.words.asModelled, color);
}

/** The goal's ghost, the factors that are stepped through, and the point that is followed to the screen. */
export function addLessonAids(picture: Picture): void {
  const { session } = picture;
  const { goal, board } = session.stage.data.step ?? {};
  if (goal?.ghost) {
    addGoalGhost(picture, goal.ghost);
  }
  if (session.factorsApplied !== null) {
    addSteps(picture, session.factorsApplied);
  }
  const point = board?.point && new Vector3(...board.point).applyMatrix4(picture.posed.pose[board.node]);
  const pixel = point && picture.projection.toPixel(point);
  if (point && pixel) {
    picture.addCallout(
      point,
      session.words.pixel,
      session.palette.named.text,
      `${rounded(pixel.x, 0)}, ${rounded(pixel.y, 0)}`,
    );
  }
}
