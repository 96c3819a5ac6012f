declare module '*.css';

declare module '*.svg' {
  const text: string;
  export default text;
}

declare module '*.glsl' {
  const text: string;
  export default text;
}
