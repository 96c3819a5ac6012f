// What core/io/web writes into the page. A node is known by its slot: its place in tree order, with the world at 0.

export type Triple = [number, number, number];
/** Sixteen numbers, by columns. */
export type MatrixData = number[];

export interface PageData {
  /** JavaScript that defines `orreryProgram`. */
  program: string;
  notes: string;
  dark: PaletteData;
  light: PaletteData;
  /** The project as it is, and then each step of its lesson. */
  stages: StageData[];
  trees: TreeData[];
  meshes: MeshData[];
  /** Addresses that begin with "data:". */
  pictures: string[];
}

export interface PaletteData {
  named: Record<'viewport' | 'text' | 'faint' | 'border' | 'outline' | 'success' | 'accent', string>;
  axes: string[];
  world: string;
  frames: string[];
}

export interface StageData {
  tree: number;
  /** Its place among the program's motions. */
  motion: number;
  fps: number;
  length: number;
  /** The index of the axis. */
  up: number;
  /** Toward someone who has +x on their right. */
  front: Triple;
  isBaked: boolean;
  joints: JointData[];
  clocks: ClockData[];
  sliders: SliderData[];
  view: ViewData;
  step: StepData | null;
}

export interface TreeData {
  nodes: NodeData[];
  hasModels: boolean;
}

export interface NodeData {
  id: number;
  name: string;
  parent: number;
  /** One past its last descendant. */
  end: number;
  isVisible: boolean;
  isLocked: boolean;
  order: string;
  rotation: Triple;
  shapes: ShapeData[];
  lens?: CameraData;
  /** Its path, in its parent's frame. */
  rail?: Triple[];
}

export interface ShapeData {
  mesh: number;
  matrix: MatrixData;
  color: number;
  opacity: number;
  /** A joint that is gone leaves its vertices at rest. */
  skin?: ({ slot: number; bind: MatrixData } | null)[];
}

/** The strings are arrays of 32-bit numbers, in Base64. */
export interface MeshData {
  positions: string;
  normals: string;
  indices: string;
  uvs?: string;
  emissiveUvs?: string;
  tints?: string;
  joints?: string;
  weights?: string;
  center: Triple;
  halfSize: Triple;
  opacity: number;
  cutoff: number;
  isBlended: boolean;
  emissive: number;
  isUnlit: boolean;
  isDoubleSided: boolean;
  texture: TextureData | null;
  emissiveTexture: TextureData | null;
}

export interface TextureData {
  picture: number;
  /** 0 repeats, 1 clamps and 2 mirrors. */
  wrap: [number, number];
  isSmooth: boolean;
}

export interface JointData {
  name: string;
  node: string;
  slot: number;
  min: number | null;
  max: number | null;
  mimics: boolean;
  /** Among the given values. A joint has none if the page cannot set it. */
  place?: number;
  slider?: SliderData;
}

/** Its values are `step` times the whole numbers from `first` to `last`. */
export interface SliderData {
  place: number;
  label: string;
  step: number;
  first: number;
  last: number;
  start: number;
  isAngle: boolean;
}

export interface ClockData {
  key: string;
  /** What its button shows. */
  cap: string;
  slot: number;
  isToggle: boolean;
  isLive: boolean;
  pieces: ClockPiece[];
}

/** From the frame `first` on, the clock gains `rate` a frame. At the frame before, it stood at `before`. */
export interface ClockPiece {
  first: number;
  rate: number;
  before: number;
}

export interface CameraData {
  target: Triple;
  yaw: number;
  pitch: number;
  /** 0 leaves it to take in the whole motion. */
  distance: number;
  fov: number;
  orthographic: boolean;
  clip?: [number, number];
  axes?: MatrixData;
}

// Views, panes and overlays have the keys of the file format, with slots in place of ids.

export interface ViewData {
  frame: number;
  playing: boolean;
  loop: boolean;
  speed: number;
  panes: PaneData[];
  overlays: OverlayData[];
}

export interface PaneData {
  from: number;
  grid: boolean;
  gridPlane: 'ground' | 'yz' | 'xz' | 'xy';
  shadow: boolean;
  labels: 'all' | 'selected' | 'none';
  coordinates: boolean;
  isolate: 'off' | 'node' | 'subtree';
  allFrames: boolean;
  orthographic: boolean;
  fov: number;
  throughCamera: boolean;
  otherGrids: number[];
  cameras: Record<number, Pick<CameraData, 'target' | 'yaw' | 'pitch' | 'distance'>>;
}

export interface PlotData {
  kind: 'plot';
  node: number;
  with: number[];
  in: number;
  quantity: 'position' | 'distance' | 'speed' | 'angles' | 'angularSpeed' | 'joints';
}

export type OverlayData =
  | { kind: 'trail'; node: number; past: number; future: number }
  | { kind: 'exposure'; node: number; past: number; future: number; every: number }
  | { kind: 'velocity'; node: number; seconds: number }
  | { kind: 'measure'; node: number; to: number }
  | { kind: 'label'; node: number }
  | PlotData;

export interface StepData {
  name: string;
  caption: TextData;
  named: NamedData[];
  goal: GoalData | null;
  board: BoardData | null;
}

/** HTML that Orrery has made, with the value of a formula between each two pieces. */
export interface TextData {
  pieces: string[];
  formulas: number[];
}

export type NamedData =
  /** The quantities are x, y, z and the distance. */
  | { kind: 'place'; node: number; frame: number; quantity: number }
  | { kind: 'joint'; index: number }
  | { kind: 'number'; place: number; own: number | null };

export interface GoalData {
  ghost?: { node: number; frame: number; matrix: MatrixData; distance: number; angle: number | null };
  condition?: { isMet: number | null; gap: number | null; tolerance: number };
  hint: TextData | null;
}

export interface BoardData {
  node: number;
  frame: number;
  product: boolean;
  matrix: boolean;
  stepThrough: boolean;
  point: Triple | null;
  symbols: SymbolsData | null;
  code: { text: string; slot: number; isFactor: boolean; isAdded: boolean }[];
  /** Those of the node's first shape. */
  shape?: { offset: Triple; rotation: Triple; scale: Triple };
}

export interface SymbolsData {
  factors: { label: string; slot: number; matrix: string[][] | null }[];
  matrix: string[][] | null;
  legend: { slot: number; text: string }[];
}
