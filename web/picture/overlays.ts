import type { OverlayData } from '../data';
import { degreesBetween, originOf } from '../motion/matrices';
import { range, rounded } from '../numbers';
import { fill } from '../words';
import { blend, type Picture } from './picture';

type Overlay<Kind> = Extract<OverlayData, { kind: Kind }>;

/** The multiples of `stride` in an overlay's span round the present. If there would be more than `most`, it is multiplied. */
function ticksAround(
  { session }: Picture,
  span: { past: number; future: number },
  stride: number,
  most: number,
): number[] {
  const { fps } = session.stage.data;
  const [first, last] = [Math.max(0, session.tick - span.past * fps), session.tick + span.future * fps];
  const step =
    stride * Math.max(1, Math.ceil(((span.past + span.future) * fps) / stride / session.stage.affordableSamples(most)));
  return range(Math.ceil(first / step), Math.floor(last / step + 1e-6) + 1).map((count) => count * step);
}

function addTrail(picture: Picture, trail: Overlay<'trail'>): void {
  const { stage, tick: present, palette } = picture.session;
  // A trail that reaches further back than the timeline is long has no more to show for it.
  const past = Math.min(trail.past, stage.data.length / stage.data.fps);
  const stride = stage.data.isBaked || (past + trail.future) * stage.data.fps > 300 ? 1 : 0.25;
  const ticks = [...ticksAround(picture, { past, future: trail.future }, stride, 1200), present].sort((a, b) => a - b);
  const matrices = ticks.map((tick) => stage.transform(trail.node, picture.pane.from, tick));
  matrices.forEach((matrix, index) => {
    const before = matrices[index - 1];
    const age = (present - ticks[index]) / Math.max(1, trail.past * stage.data.fps);
    if (matrix && before) {
      const color = blend(picture.session.colorOf(trail.node), palette.named.viewport, age < 0 ? 0.3 : 0.5 * age);
      picture.addLine(originOf(before), originOf(matrix), { color, width: age < 0 ? 1.7 : 2.8 });
    }
  });
}

function addExposure(picture: Picture, exposure: Overlay<'exposure'>): void {
  const { stage, tick: present } = picture.session;
  const isMember = (slot: number): boolean => slot >= exposure.node && slot < stage.nodes[exposure.node].end;
  const members = picture.posed.shown
    .filter((slot) => slot === exposure.node || (isMember(slot) && stage.nodes[slot].shapes.length > 0))
    .slice(0, 100);
  for (const tick of ticksAround(picture, exposure, exposure.every, Math.min(200, 800 / members.length))) {
    const span = Math.max(1, (tick < present ? exposure.past : exposure.future) * stage.data.fps);
    for (const slot of members) {
      const matrix = stage.transform(slot, picture.pane.from, tick);
      if (matrix?.elements.some((value, index) => Math.abs(value - picture.posed.pose[slot].elements[index]) > 1e-9)) {
        picture.addShapes(slot, matrix, {
          opacity: 0.34 - 0.26 * Math.min(1, Math.abs(tick - present) / span),
          isGhost: true,
        });
      }
    }
  }
}

function addVelocity(picture: Picture, { node, seconds }: Overlay<'velocity'>): void {
  const { session } = picture;
  const velocity = session.stage.ratesAt(node, picture.pane.from, session.tick)?.velocity;
  if (velocity) {
    const from = originOf(picture.posed.pose[node]);
    const to = from.clone().addScaledVector(velocity, seconds);
    const color = `#${blend(session.colorOf(node), session.palette.named.text, 0.4).getHexString()}`;
    picture.addArrow(from, to, { color, width: 3, isOnTop: true });
    picture.addCallout(to, 'v', color, fill(session.words.perSecond, rounded(velocity.length(), 2)));
  }
}

function addMeasure(picture: Picture, measure: Overlay<'measure'>): void {
  const { words, palette } = picture.session;
  const [first, second] = [picture.posed.pose[measure.node], picture.posed.pose[measure.to]];
  const [from, to] = [originOf(first), originOf(second)];
  picture.addLine(from, to, { color: palette.named.text, width: 1.6, isDashed: true, isOnTop: true });
  picture.addCallout(
    from.clone().lerp(to, 0.5),
    fill(words.distance, Number(from.distanceTo(to).toPrecision(4))),
    palette.named.text,
    fill(words.turn, rounded(degreesBetween(first, second), 2)),
  );
}

export function addOverlays(picture: Picture): void {
  for (const overlay of picture.session.stage.data.view.overlays) {
    const moves = overlay.node !== picture.pane.from;
    if (overlay.node !== 0 && !picture.posed.shown.includes(overlay.node)) {
      continue;
    }
    if (overlay.kind === 'measure') {
      addMeasure(picture, overlay);
    } else if (overlay.kind === 'trail' && moves) {
      addTrail(picture, overlay);
    } else if (overlay.kind === 'exposure' && moves) {
      addExposure(picture, overlay);
    } else if (overlay.kind === 'velocity' && moves) {
      addVelocity(picture, overlay);
    }
  }
}
