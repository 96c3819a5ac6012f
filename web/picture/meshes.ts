import {
  BufferAttribute,
  BufferGeometry,
  ClampToEdgeWrapping,
  Color,
  DoubleSide,
  FrontSide,
  Matrix3,
  Matrix4,
  MirroredRepeatWrapping,
  NearestFilter,
  RepeatWrapping,
  ShaderMaterial,
  type Texture,
  TextureLoader,
  Vector3,
  Vector4,
} from 'three';
import light from '../../resources/shaders/light.glsl';
import type { MeshData, PageData, TextureData } from '../data';

const vertexShader = `
attribute vec4 tint;
attribute vec2 emissiveUv;
uniform float isOrthographicView;
varying vec3 viewNormal;
varying vec3 towardEye;
varying vec4 surface;
varying vec4 places;

void main() {
  vec4 view = modelViewMatrix * vec4(position, 1.0);
  // Unlike an inverse, this still gives the normal of a shape that is scaled flat.
  mat3 m = mat3(modelViewMatrix) / max(length(modelViewMatrix[0]), max(length(modelViewMatrix[1]), length(modelViewMatrix[2])));
  viewNormal = normalize(mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * normal);
  viewNormal *= determinant(m) < 0.0 ? -1.0 : 1.0;
  towardEye = mix(-view.xyz, vec3(0.0, 0.0, 1.0), isOrthographicView);
  surface = vec4(1.0);
#ifdef TINTED
  surface = tint;
#endif
  places = vec4(uv, emissiveUv);
  gl_Position = projectionMatrix * view;
}`;

const fragmentShader = `${light}
uniform vec4 paint;
uniform vec3 emissive;
uniform float opacity;
uniform float cutoff;
uniform sampler2D picture;
uniform sampler2D emissivePicture;
varying vec3 viewNormal;
varying vec3 towardEye;
varying vec4 surface;
varying vec4 places;

void main() {
  vec4 base = surface * vec4(paint.rgb, opacity);
  vec3 glow = emissive;
#ifdef TEXTURED
  base *= texture(picture, places.xy);
#endif
#ifdef EMISSIVE_TEXTURED
  glow *= texture(emissivePicture, places.zw).rgb;
#endif
  if (base.a < cutoff) discard;
#ifndef BLENDED
  base.a = 1.0;
#endif
#ifndef UNLIT
  base.rgb = lit(base.rgb, glow, viewNormal, towardEye);
#endif
  gl_FragColor = vec4(base.rgb, base.a * paint.a);
}`;

function bytesOf(base64: string): ArrayBuffer {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index += 1) {
    bytes[index] = text.charCodeAt(index);
  }
  return bytes.buffer;
}

/** Unpacks each of the page's meshes and textures once. */
export class Meshes {
  /** What every material shares. */
  readonly lighting = {
    towardLight: { value: new Vector3() },
    blackLevel: { value: 0 },
    isOrthographicView: { value: 0 },
  };

  private readonly geometries = new Map<MeshData, BufferGeometry>();
  private readonly textures = new Map<string, Texture>();

  constructor(
    private readonly data: PageData,
    private readonly onTextureLoaded: () => void,
  ) {}

  geometryOf(mesh: MeshData): BufferGeometry {
    let geometry = this.geometries.get(mesh);
    if (!geometry) {
      geometry = new BufferGeometry().setIndex(new BufferAttribute(new Uint32Array(bytesOf(mesh.indices)), 1));
      const lists = {
        position: [mesh.positions, 3],
        normal: [mesh.normals, 3],
        uv: [mesh.uvs, 2],
        emissiveUv: [mesh.emissiveUvs, 2],
        tint: [mesh.tints, 4],
        weights: [mesh.weights, 4],
      } as const;
      for (const [name, [base64, width]] of Object.entries(lists)) {
        if (base64 !== undefined) {
          geometry.setAttribute(name, new BufferAttribute(new Float32Array(bytesOf(base64)), width));
        }
      }
      if (mesh.joints) {
        geometry.setAttribute('joints', new BufferAttribute(new Int32Array(bytesOf(mesh.joints)), 4));
      }
      this.geometries.set(mesh, geometry);
    }
    return geometry;
  }

  newMaterial(mesh: MeshData): ShaderMaterial {
    return new ShaderMaterial({
      vertexShader,
      fragmentShader,
      side: mesh.isDoubleSided ? DoubleSide : FrontSide,
      defines: {
        TINTED: Boolean(mesh.tints),
        TEXTURED: Boolean(mesh.texture),
        EMISSIVE_TEXTURED: Boolean(mesh.emissiveTexture),
        BLENDED: mesh.isBlended,
        UNLIT: mesh.isUnlit,
      },
      uniforms: {
        ...this.lighting,
        paint: { value: new Vector4() },
        emissive: { value: new Color(mesh.emissive) },
        opacity: { value: mesh.opacity },
        cutoff: { value: mesh.cutoff },
        picture: { value: mesh.texture && this.textureOf(mesh.texture) },
        emissivePicture: { value: mesh.emissiveTexture && this.textureOf(mesh.emissiveTexture) },
      },
    });
  }

  /** Moves the vertices of a copy of a skin. `joints` say where each takes the vertices that it holds. */
  bend(bent: BufferGeometry, mesh: MeshData, joints: Matrix4[]): void {
    const atRest = this.geometryOf(mesh).attributes;
    const [blend, turn, vector] = [new Matrix4(), new Matrix3(), new Vector3()];
    for (let vertex = 0; vertex < atRest.position.count; vertex += 1) {
      blend.elements.fill(0);
      for (let which = 4 * vertex; which < 4 * vertex + 4; which += 1) {
        const { elements } = joints[Math.min(atRest.joints.array[which], joints.length - 1)];
        for (let cell = 0; cell < 16; cell += 1) {
          blend.elements[cell] += elements[cell] * atRest.weights.array[which];
        }
      }
      vector.fromBufferAttribute(atRest.position, vertex).applyMatrix4(blend);
      bent.attributes.position.setXYZ(vertex, vector.x, vector.y, vector.z);
      vector.fromBufferAttribute(atRest.normal, vertex).applyMatrix3(turn.setFromMatrix4(blend));
      bent.attributes.normal.setXYZ(vertex, vector.x, vector.y, vector.z);
    }
    bent.attributes.position.needsUpdate = true;
    bent.attributes.normal.needsUpdate = true;
    bent.boundingSphere = null;
  }

  private textureOf(data: TextureData): Texture {
    const key = JSON.stringify(data);
    let texture = this.textures.get(key);
    if (!texture) {
      texture = new TextureLoader().load(this.data.pictures[data.picture], this.onTextureLoaded);
      [texture.wrapS, texture.wrapT] = data.wrap.map(
        (wrap) => [RepeatWrapping, ClampToEdgeWrapping, MirroredRepeatWrapping][wrap],
      );
      texture.magFilter = data.isSmooth ? texture.magFilter : NearestFilter;
      texture.flipY = false;
      this.textures.set(key, texture);
    }
    return texture;
  }
}
