import {
  type BufferGeometry,
  Camera,
  ColorManagement,
  LinearSRGBColorSpace,
  Matrix4,
  Mesh,
  Raycaster,
  Scene,
  type ShaderMaterial,
  type Vector2,
  Vector3,
  WebGLRenderer,
} from 'three';
import type { PageData, ShapeData } from '../data';
import { inverseOf, times } from '../motion/matrices';
import { LineBatch } from './lines';
import { Meshes } from './meshes';
import type { DrawnShape, Picture } from './picture';
import { Shadow } from './shadow';

// Colours go to the screen as they are written, as in the editor.
ColorManagement.enabled = false;

type ShapeObject = Mesh<BufferGeometry, ShaderMaterial>;

/** Draws the pictures of all the panes, one after another, since a browser has few WebGL contexts to give. */
export class Renderer {
  private readonly scene = new Scene();
  private readonly camera = new Camera();
  private readonly meshes: Meshes;
  private readonly lines = [new LineBatch(false), new LineBatch(true)];
  private readonly shadow = new Shadow();
  /** A shape needs one for each time that it is in a picture. */
  private readonly objects = new Map<ShapeData, ShapeObject[]>();

  private constructor(
    private readonly webGl: WebGLRenderer,
    private readonly data: PageData,
    redraw: () => void,
  ) {
    this.meshes = new Meshes(data, redraw);
    webGl.outputColorSpace = LinearSRGBColorSpace;
    webGl.domElement.addEventListener('webglcontextrestored', redraw);
  }

  /** Null where there is no WebGL. */
  static start(data: PageData, redraw: () => void): Renderer | null {
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('webgl2', { antialias: true, alpha: false });
    return context && new Renderer(new WebGLRenderer({ canvas, context }), data, redraw);
  }

  draw(picture: Picture, context: CanvasRenderingContext2D): void {
    const { projection, session } = picture;
    const { width, height } = context.canvas;
    const canvas = this.webGl.domElement;
    if (canvas.width < width || canvas.height < height) {
      this.webGl.setSize(Math.max(canvas.width, width), Math.max(canvas.height, height), false);
    }
    const { clip, distance, orthographic } = projection.camera;
    const [near, far] = clip
      ? [clip[0] / distance, Math.min(clip[1] / distance, 1e9)]
      : orthographic
        ? [-20, 20]
        : [0.02, 1000];
    this.camera.projectionMatrix = projection.clipFromView(near, far);
    // The light is mirrored with the picture, so that a left-handed scene is the exact mirror image.
    const side = new Vector3(1, 0, 0)
      .cross(new Vector3().setComponent(session.stage.data.up, 1))
      .dot(new Vector3(...session.stage.data.front));
    this.meshes.lighting.towardLight.value.set(-0.45 * side, 0.6, 0.66).normalize();
    this.meshes.lighting.blackLevel.value = session.isDark ? 0.24 : 0.12;
    this.meshes.lighting.isOrthographicView.value = orthographic ? 1 : 0;

    const objects = this.objectsFor(picture);
    this.shadow.cast(picture, this.webGl, this.camera, (casters) =>
      this.sceneOf(objects.filter((_, index) => casters.has(picture.shapes[index]))),
    );
    this.lines.forEach((batch, isOnTop) => {
      batch.set(
        picture.lines.filter((line) => Number(line.stroke.isOnTop ?? false) === isOnTop),
        projection,
        near,
      );
    });
    this.webGl.setViewport(0, 0, width, height);
    this.webGl.setClearColor(session.palette.named.viewport, 1);
    this.webGl.render(
      this.sceneOf([...objects, this.shadow.floor, ...this.lines.map((batch) => batch.mesh)]),
      this.camera,
    );
    context.drawImage(canvas, 0, canvas.height - height, width, height, 0, 0, projection.size.x, projection.size.y);
  }

  /** The node whose shape is at this pixel, or 0. */
  nodeAt(picture: Picture, pixel: Vector2): number {
    const { size, halfExtent, camera } = picture.projection;
    const flat = pixel.clone().divide(size).multiplyScalar(2).subScalar(1).multiply(halfExtent);
    const raycaster = camera.orthographic
      ? new Raycaster(new Vector3(flat.x, -flat.y, 20), new Vector3(0, 0, -1))
      : new Raycaster(new Vector3(), new Vector3(flat.x, -flat.y, -1).normalize());
    const objects = this.objectsFor(picture);
    const shapes = raycaster
      .intersectObjects<ShapeObject>(objects, false)
      .map((hit) => picture.shapes[objects.indexOf(hit.object)]);
    return shapes.find(({ isGhost, slot }) => !isGhost && !picture.session.stage.nodes[slot].isLocked)?.slot ?? 0;
  }

  /** Adding and removing objects one by one would take the square of their number. */
  private sceneOf(objects: Mesh[]): Scene {
    this.scene.children = objects;
    return this.scene;
  }

  /** One for each of the picture's shapes, in view space. */
  private objectsFor(picture: Picture): ShapeObject[] {
    const uses = new Map<ShapeData, number>();
    return picture.shapes.map((drawn) => {
      const use = uses.get(drawn.shape) ?? 0;
      uses.set(drawn.shape, use + 1);
      const list = this.objects.get(drawn.shape) ?? [];
      this.objects.set(drawn.shape, list);
      list[use] ??= this.newObject(drawn.shape);
      this.update(list[use], drawn, picture);
      return list[use];
    });
  }

  private newObject(shape: ShapeData): ShapeObject {
    const mesh = this.data.meshes[shape.mesh];
    const geometry = this.meshes.geometryOf(mesh);
    const object = new Mesh(shape.skin ? geometry.clone() : geometry, this.meshes.newMaterial(mesh));
    object.matrixAutoUpdate = false;
    object.matrixWorldAutoUpdate = false;
    object.frustumCulled = false;
    return object;
  }

  private update(
    object: ShapeObject,
    { slot, shape, paneFromMesh, color, opacity }: DrawnShape,
    picture: Picture,
  ): void {
    const mesh = this.data.meshes[shape.mesh];
    object.matrixWorld.multiplyMatrices(picture.projection.viewFromPane, paneFromMesh);
    object.material.uniforms.paint.value.set(color.r, color.g, color.b, opacity);
    object.material.transparent = opacity < 1 || mesh.isBlended;
    object.material.depthWrite = opacity === 1;
    if (shape.skin) {
      const { pose } = picture.posed;
      const nodeFromPane = inverseOf(pose[slot]) ?? new Matrix4();
      const joints = shape.skin.map((joint) =>
        joint ? times(nodeFromPane, pose[joint.slot], new Matrix4().fromArray(joint.bind)) : new Matrix4(),
      );
      this.meshes.bend(object.geometry, mesh, joints);
    }
  }
}
