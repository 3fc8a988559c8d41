// What loader.js uses of the module that wasm-bindgen writes, so that it can be checked with no browser build.

export default function init(from: { module_or_path: ArrayBuffer }): Promise<unknown>;

export class Madang {
  static start(canvas: HTMLCanvasElement): Promise<Madang>;
  interrupt(): void;
}
