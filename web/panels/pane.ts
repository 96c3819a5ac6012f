import { Box2, Vector2, type Vector3 } from 'three';
import resetIcon from '../../resources/icons/reset.svg';
import type { CameraData, PaneData } from '../data';
import { originOf } from '../motion/matrices';
import { addGrids } from '../picture/grids';
import { type PlacedLabel, paintLabels, paintLegend, placeLabels } from '../picture/labels';
import { addLessonAids } from '../picture/lesson_aids';
import { addNodeLabels, addNodes } from '../picture/nodes';
import { addOverlays } from '../picture/overlays';
import { Picture } from '../picture/picture';
import { extentOf, posedFor } from '../picture/posed';
import { Projection } from '../picture/projection';
import type { Renderer } from '../picture/renderer';
import type { Session } from '../session';
import { fill } from '../words';
import { contextOf, iconButton, make, nodePicker, type Panel, setText } from './dom';
import { watchGestures } from './gestures';

/** A tap this near to a node's origin selects it, if there is no shape under the finger. */
const fingerReach = 24;

/** The scene, seen from one node's frame. */
export class Pane implements Panel {
  readonly element: HTMLElement;
  /** Null while its frame has no inverse. */
  picture: Picture | null = null;

  private readonly state: PaneData;
  private readonly canvas = make('canvas');
  private readonly message = make('p', 'message');
  private readonly picker: Panel;
  private labels: PlacedLabel[] = [];
  /** What a camera that nobody has placed takes in. It holds still while sliders move. */
  private extent: Vector3[] | null = null;
  private framed: Projection | null = null;

  constructor(
    private readonly session: Session,
    private readonly index: number,
    private readonly renderer: Renderer | null,
  ) {
    const { words } = session;
    this.state = session.panes[index];
    this.picker = nodePicker(
      session,
      words.viewFrom,
      () => this.state.from,
      (slot) => this.viewFrom(slot),
    );
    const reset = iconButton('reset-view', resetIcon, words.resetView, () => this.viewFrom(this.state.from));
    this.element = make('div', 'pane', this.canvas, this.picker.element, reset, this.message);
    this.canvas.tabIndex = 0;
    this.canvas.setAttribute('role', 'application');
    watchGestures(this.canvas, {
      orbit: (by) => this.moveCamera(this.projection().orbited(by)),
      panAndZoom: (by, about, factor) => this.moveCamera(this.projection().pannedAndZoomed(by, about, factor)),
      tap: (at) => session.select(this.nodeAt(at), this.state.from),
    });
  }

  refresh(): void {
    const { session, state, renderer } = this;
    const posed = posedFor(session.stage, state, session.tick);
    const context = contextOf(this.canvas);
    this.picker.refresh();
    this.canvas.setAttribute('aria-label', fill(session.words.view, session.nameOf(state.from)));
    this.element.style.borderTopColor = session.colorOf(state.from);
    setText(this.message, !renderer ? session.words.noWebGl : !posed ? session.words.noInverse : '');
    this.picture = posed && context && new Picture(session, state, posed, this.projection());
    if (!this.picture || !context || !renderer) {
      context?.clearRect(0, 0, this.canvas.clientWidth, this.canvas.clientHeight);
      return;
    }
    for (const add of [addLessonAids, addOverlays, addNodeLabels, addGrids, addNodes]) {
      add(this.picture);
    }
    renderer.draw(this.picture, context);
    const { size } = this.picture.projection;
    const { offsetWidth, offsetHeight } = this.picker.element;
    const taken = [
      new Box2(new Vector2(), new Vector2(offsetWidth + 4, offsetHeight + 4)),
      new Box2(new Vector2(size.x - offsetHeight - 8, 0), new Vector2(size.x, offsetHeight + 4)),
      paintLegend(context, this.picture.legend, size, session.palette),
    ];
    this.labels = placeLabels(context, this.picture.labels, size, taken);
    paintLabels(context, this.labels, session.palette);
  }

  private projection(): Projection {
    const { state, session } = this;
    const { stage } = session;
    const size = new Vector2(this.canvas.clientWidth, this.canvas.clientHeight);
    const lens = state.throughCamera ? stage.nodes[state.from].lens : undefined;
    const kept = state.cameras[state.from] ?? { target: [0, 0, 0], yaw: 25, pitch: 25, distance: 0 };
    const camera = lens ?? { ...kept, fov: state.fov, orthographic: state.orthographic };
    if (camera.distance > 0) {
      return new Projection(camera, stage.data, size);
    }
    if (!this.framed?.size.equals(size)) {
      this.extent ??= extentOf(stage, state, session.data.meshes);
      this.framed = new Projection(
        new Projection({ ...camera, distance: 1 }, stage.data, size).framing(this.extent),
        stage.data,
        size,
      );
    }
    return this.framed;
  }

  private moveCamera({ target, yaw, pitch, distance }: CameraData): void {
    this.state.cameras[this.state.from] = { target, yaw, pitch, distance };
    this.state.throughCamera = false;
    this.session.onChange();
  }

  /** The camera is then the one that the step has for that frame. */
  private viewFrom(slot: number): void {
    const saved = this.session.stage.data.view.panes[this.index];
    Object.assign(this.state, {
      from: slot,
      cameras: { ...saved.cameras },
      throughCamera: slot !== saved.from || saved.throughCamera,
    });
    this.extent = null;
    this.framed = null;
    this.session.onChange();
  }

  private nodeAt(pixel: Vector2): number {
    const { picture, renderer } = this;
    if (!picture || !renderer) {
      return 0;
    }
    const labelled = this.labels.find(({ box }) => box.containsPoint(pixel))?.label.slot;
    const distances = picture.posed.shown.map((slot) =>
      this.session.stage.nodes[slot].isLocked
        ? Infinity
        : (picture.projection.toPixel(originOf(picture.posed.pose[slot]))?.distanceTo(pixel) ?? Infinity),
    );
    const nearest = picture.posed.shown[distances.indexOf(Math.min(fingerReach, ...distances))];
    return labelled ?? (renderer.nodeAt(picture, pixel) || (nearest ?? 0));
  }
}
