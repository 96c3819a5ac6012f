import {
  Box3,
  type Camera,
  CustomBlending,
  DoubleSide,
  Matrix4,
  MaxEquation,
  Mesh,
  PlaneGeometry,
  type Scene,
  ShaderMaterial,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { axisOf, times, unitAxis } from '../motion/matrices';
import type { DrawnShape, Picture } from './picture';
import { boxCorners } from './posed';

const mapSize = 128;
const mostCasters = 500;

// The square is from -1 to 1 in x and y, and z is the height.
const casting = {
  vertexShader: `
uniform mat4 squareFromView;
varying float height;
void main() {
  vec4 place = squareFromView * modelViewMatrix * vec4(position, 1.0);
  height = place.z;
  gl_Position = vec4(place.xy, 0.0, 1.0);
}`,
  fragmentShader: `
varying float height;
void main() {
  gl_FragColor = vec4(height > 0.0 ? 0.2 + 0.8 * exp(-5.0 * height) : 0.0);
}`,
};

// On a dark background, a shadow shows only in a pool of light.
const showing = {
  vertexShader: `
varying vec2 place;
void main() {
  place = uv;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  gl_Position.z -= 2e-5 * gl_Position.w;
}`,
  fragmentShader: `
uniform sampler2D map;
uniform float pool;
varying vec2 place;
void main() {
  float shade = 0.0;
  for (int tap = 0; tap < 25; ++tap) {
    shade += texture(map, place + vec2(tap % 5 - 2, tap / 5 - 2) * 1.3 / ${mapSize}.0).r / 25.0;
  }
  float within = 1.0 - smoothstep(0.2, 0.5, length(place - 0.5));
  float dark = shade * (0.3 + 0.4 * pool) * smoothstep(0.0, 0.1, within);
  float light = 0.17 * pool * within * (1.0 - dark);
  gl_FragColor = vec4(vec3(0.6, 0.64, 0.7) * light / max(light + dark, 1e-6), light + dark);
}`,
};

/** The soft shadow of the shapes on the plane of the pane's grid, under a light from straight above. */
export class Shadow {
  readonly floor: Mesh<PlaneGeometry, ShaderMaterial>;
  private readonly map = new WebGLRenderTarget(mapSize, mapSize, { depthBuffer: false });
  private readonly caster = new ShaderMaterial({
    ...casting,
    uniforms: { squareFromView: { value: new Matrix4() } },
    side: DoubleSide,
    blending: CustomBlending,
    blendEquation: MaxEquation,
  });

  constructor() {
    const uniforms = { map: { value: this.map.texture }, pool: { value: 0 } };
    this.floor = new Mesh(
      new PlaneGeometry(2, 2),
      new ShaderMaterial({
        ...showing,
        uniforms,
        transparent: true,
        depthWrite: false,
        side: DoubleSide,
        forceSinglePass: true,
      }),
    );
    this.floor.matrixWorldAutoUpdate = false;
    this.floor.frustumCulled = false;
    this.floor.renderOrder = -2;
  }

  /** `sceneOf` gives a scene in which only these shapes show. */
  cast(picture: Picture, renderer: WebGLRenderer, camera: Camera, sceneOf: (casters: Set<DrawnShape>) => Scene): void {
    const { projection, pane, gridNormal: normal, session } = picture;
    const floorFromPane = new Matrix4()
      .makeBasis(unitAxis((normal + 1) % 3), unitAxis((normal + 2) % 3), unitAxis(normal))
      .transpose();
    const viewer = projection.camera.orthographic ? axisOf(projection.axes, 2) : projection.eye();
    this.floor.visible =
      pane.shadow && picture.showsOwnGrid && viewer.getComponent(normal) > 0 && picture.shapes.length <= mostCasters;
    const all = new Box3();
    const casters = new Set<DrawnShape>();
    for (const drawn of this.floor.visible ? picture.shapes : []) {
      const box = new Box3().setFromPoints(
        boxCorners(session.data.meshes[drawn.shape.mesh], times(floorFromPane, drawn.paneFromMesh)),
      );
      // A ground takes the shadow, and casts none.
      if (!drawn.isGhost && box.max.z > box.getSize(new Vector3()).length() / 200) {
        casters.add(drawn);
        all.union(box);
      }
    }
    const size = all.getSize(new Vector3());
    const reach = 0.75 * Math.max(Math.hypot(size.x, size.y), size.z / 2);
    this.floor.visible = reach > 0 && Number.isFinite(reach);
    if (this.floor.visible) {
      const floorFromSquare = new Matrix4()
        .makeScale(reach, reach, reach)
        .setPosition(all.getCenter(new Vector3()).setZ(0));
      this.floor.matrixWorld = times(projection.viewFromPane, floorFromPane.transpose(), floorFromSquare);
      this.floor.material.uniforms.pool.value = session.isDark ? 1 : 0;
      this.caster.uniforms.squareFromView.value = times(this.floor.matrixWorld).invert();
      const scene = sceneOf(casters);
      scene.overrideMaterial = this.caster;
      renderer.setRenderTarget(this.map);
      renderer.setClearColor(0, 0);
      renderer.render(scene, camera);
      renderer.setRenderTarget(null);
      scene.overrideMaterial = null;
    }
  }
}
