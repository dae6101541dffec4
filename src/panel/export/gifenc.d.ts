// The part of gifenc that is used. The package has no types.
declare module 'gifenc' {
  type Colours = number[][];
  interface FrameOptions {
    palette?: Colours;
    /** In milliseconds. */
    delay?: number;
    transparent?: boolean;
    transparentIndex?: number;
    dispose?: number;
  }
  export function quantize(rgba: Uint8Array, most: number): Colours;
  export function nearestColorIndex(colours: Colours, pixel: number[]): number;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}
