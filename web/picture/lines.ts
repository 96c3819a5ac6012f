import {
  BufferAttribute,
  Color,
  DoubleSide,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
  Vector2,
} from 'three';
import type { Line } from './picture';
import type { Projection } from './projection';

// WebGL has no wide lines, so each line is a quad. position.x picks its end, and position.y its side.
const vertexShader = `
attribute vec3 from;
attribute vec3 to;
attribute vec4 ink;
attribute vec4 fade;
attribute vec2 style;
uniform vec2 pictureSize;
varying vec3 offset;
varying vec2 inDisc;
varying vec4 lineInk;
varying vec2 lineStyle;

void main() {
  vec4 start = projectionMatrix * vec4(from, 1.0);
  vec4 end = projectionMatrix * vec4(to, 1.0);
  vec2 pixels = (end.xy / end.w - start.xy / start.w) * pictureSize / 2.0;
  float span = max(length(pixels), 1e-6);
  gl_Position = mix(start, end, position.x);
  // In pixels along the line and across it. With w, it is linear on the screen.
  offset = vec3(position.x * span, position.y * (style.x + 1.0) / 2.0, 1.0) * gl_Position.w;
  gl_Position.xy += vec2(-pixels.y, pixels.x) / span * offset.y * 2.0 / pictureSize;
  // A line that lies on a surface wins over it.
  gl_Position.z -= 4e-5 * gl_Position.w;
  inDisc = mix(fade.xy, fade.zw, position.x);
  lineInk = ink;
  lineStyle = style;
}`;

const fragmentShader = `
varying vec3 offset;
varying vec2 inDisc;
varying vec4 lineInk;
varying vec2 lineStyle;

void main() {
  float edge = clamp((lineStyle.x + 1.0) / 2.0 - abs(offset.y / offset.z), 0.0, 1.0);
  float dash = lineStyle.y > 0.0 ? step(fract(offset.x / offset.z / 10.0), 0.55) : 1.0;
  gl_FragColor = vec4(lineInk.rgb, lineInk.a * edge * dash * (1.0 - smoothstep(0.25, 1.0, length(inDisc))));
}`;

const layout = { from: 3, to: 3, ink: 4, fade: 4, style: 2 };
const stride = 16;

/** Any number of lines, in one draw. */
export class LineBatch {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  private buffer = new InstancedInterleavedBuffer(new Float32Array(), stride);

  constructor(isOnTop: boolean) {
    const uniforms = { pictureSize: { value: new Vector2() } };
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms,
      transparent: true,
      depthTest: !isOnTop,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.mesh = new Mesh(new InstancedBufferGeometry(), material);
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = isOnTop ? 1 : -1;
    this.makeRoom(1024);
  }

  /** What is nearer than `near`, in view space, is cut off. */
  set(lines: Line[], projection: Projection, near: number): void {
    if (lines.length > this.buffer.count) {
      this.makeRoom(2 * lines.length);
    }
    const color = new Color();
    let count = 0;
    for (const { from, to, stroke } of lines) {
      const [start, end] = [projection.toView(from), projection.toView(to)];
      if (Math.min(start.z, end.z) >= -near) {
        continue;
      }
      const cut = (-near - start.z) / (end.z - start.z);
      const shares = [start.z > -near ? cut : 0, end.z > -near ? cut : 1];
      const [x0, y0, x1, y1] = stroke.fade ?? [0, 0, 0, 0];
      this.buffer.set(
        [
          ...shares.flatMap((share) => start.clone().lerp(end, share).toArray()),
          ...color.set(stroke.color).toArray(),
          stroke.opacity ?? 1,
          ...shares.flatMap((share) => [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share]),
          stroke.width ?? 1,
          stroke.isDashed ? 1 : 0,
        ],
        stride * count,
      );
      count += 1;
    }
    this.buffer.needsUpdate = true;
    this.mesh.geometry.instanceCount = count;
    this.mesh.material.uniforms.pictureSize.value = projection.size;
  }

  private makeRoom(count: number): void {
    const geometry = new InstancedBufferGeometry();
    geometry.setIndex([0, 1, 2, 2, 1, 3]);
    geometry.setAttribute('position', new BufferAttribute(new Float32Array([0, -1, 0, 1, -1, 0, 0, 1, 0, 1, 1, 0]), 3));
    this.buffer = new InstancedInterleavedBuffer(new Float32Array(stride * count), stride);
    let offset = 0;
    for (const [name, width] of Object.entries(layout)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, width, offset));
      offset += width;
    }
    this.mesh.geometry.dispose();
    this.mesh.geometry = geometry;
  }
}
