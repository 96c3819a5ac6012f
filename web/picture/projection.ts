import { Box3, MathUtils, Matrix4, Vector2, Vector3 } from 'three';
import type { CameraData, StageData } from '../data';
import { axisOf, times, unitAxis } from '../motion/matrices';
import { clamp } from '../numbers';

/** The share of the picture that a scene fills. The rest is room for labels. */
const fill = 0.82;

function pictureAxes(camera: CameraData, stage: StageData): Matrix4 {
  if (camera.axes) {
    return new Matrix4().fromArray(camera.axes);
  }
  const mix = (first: Vector3, second: Vector3, degrees: number): Vector3 =>
    first
      .clone()
      .multiplyScalar(Math.cos(MathUtils.degToRad(degrees)))
      .addScaledVector(second, Math.sin(MathUtils.degToRad(degrees)));
  const [right, up, front] = [unitAxis(0), unitAxis(stage.up), new Vector3(...stage.front)];
  const outward = mix(front, right, camera.yaw);
  return new Matrix4().makeBasis(
    mix(right, front, -camera.yaw),
    mix(up, outward, -camera.pitch),
    mix(outward, up, camera.pitch),
  );
}

/**
 * A camera's picture of a given size, as the editor has it. In view space the camera looks along -z, and its distance to
 * its target is 1, so numbers there can become floats whatever the size of the scene.
 */
export class Projection {
  /** The picture's right, its up and the way back to the viewer. */
  readonly axes: Matrix4;
  readonly viewFromPane: Matrix4;
  readonly target: Vector3;
  /** Half the picture's width and height in view space, at the target. */
  readonly halfExtent: Vector2;

  constructor(
    readonly camera: CameraData,
    stage: StageData,
    readonly size: Vector2,
  ) {
    this.axes = pictureAxes(camera, stage);
    this.target = new Vector3(...camera.target);
    const shrink = new Matrix4().scale(new Vector3().setScalar(1 / camera.distance));
    this.viewFromPane = times(shrink, times(this.axes).transpose(), new Matrix4().setPosition(this.eye().negate()));
    this.halfExtent = new Vector2(size.x / size.y, 1).multiplyScalar(Math.tan(MathUtils.degToRad(camera.fov) / 2));
  }

  eye(): Vector3 {
    return axisOf(this.axes, 2).multiplyScalar(this.camera.distance).add(this.target);
  }

  toView(point: Vector3): Vector3 {
    return point.clone().applyMatrix4(this.viewFromPane);
  }

  /** Null for a point behind the camera. */
  toPixel(point: Vector3): Vector2 | null {
    const view = this.toView(point);
    const depth = this.camera.orthographic ? 1 : -view.z;
    const pixel = new Vector2(view.x, -view.y)
      .divide(this.halfExtent)
      .divideScalar(depth)
      .addScalar(1)
      .multiply(this.size)
      .divideScalar(2);
    return depth >= 1e-6 && Number.isFinite(pixel.x + pixel.y) ? pixel : null;
  }

  unitsPerPixel(point: Vector3): number {
    const depth = this.camera.orthographic ? 1 : Math.max(1e-6, -this.toView(point).z);
    return (2 * this.halfExtent.y * depth * this.camera.distance) / this.size.y;
  }

  /** `unit` is the camera's distance in the units of the depths. */
  clipFromView(near: number, far: number, unit = 1): Matrix4 {
    const { x, y } = this.halfExtent.clone().multiplyScalar(this.camera.orthographic ? unit : near);
    return this.camera.orthographic
      ? new Matrix4().makeOrthographic(-x, x, y, -y, near, far)
      : new Matrix4().makePerspective(-x, x, y, -y, near, far);
  }

  orbited(pixels: Vector2): CameraData {
    const degreesPerPixel = 0.4;
    const { yaw, pitch } = this.camera;
    return {
      ...this.camera,
      yaw: yaw - pixels.x * degreesPerPixel,
      pitch: clamp(pitch + pixels.y * degreesPerPixel, -90, 90),
    };
  }

  /** What is at the pixel `about` goes along with the pan. */
  pannedAndZoomed(pan: Vector2, about: Vector2, factor: number): CameraData {
    const pixels = this.size
      .clone()
      .divideScalar(2)
      .sub(about)
      .multiplyScalar(1 - factor)
      .addScaledVector(pan, factor);
    const shift = new Vector3(-pixels.x, pixels.y, 0)
      .applyMatrix4(this.axes)
      .multiplyScalar(this.unitsPerPixel(this.target));
    return {
      ...this.camera,
      target: shift.add(this.target).toArray(),
      distance: clamp(this.camera.distance * factor, 1e-30, 1e30),
    };
  }

  /** Each side of the picture is a plane that is pushed in until it touches a point. */
  framing(points: Vector3[]): CameraData {
    const center = new Box3().setFromPoints(points).getCenter(new Vector3());
    const slope = this.halfExtent.clone().multiplyScalar(fill);
    const toView = times(this.axes).transpose();
    const touched = new Box3();
    let nearest = 0;
    for (const point of points) {
      const view = point.clone().sub(center).applyMatrix4(toView);
      const lean = new Vector3(slope.x, slope.y, 0).multiplyScalar(this.camera.orthographic ? 0 : view.z);
      touched.max.max(view.clone().add(lean));
      touched.min.min(view.clone().sub(lean));
      nearest = Math.max(nearest, view.z);
    }
    const size = touched.max.clone().sub(touched.min);
    const middle = touched.max.clone().add(touched.min).divideScalar(2).setZ(0);
    const distance = Math.max(size.x / 2 / slope.x, size.y / 2 / slope.y, 1.2 * nearest, 1e-30);
    return { ...this.camera, target: middle.applyMatrix4(this.axes).add(center).toArray(), distance };
  }
}
