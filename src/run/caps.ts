const MB = 2 ** 20;

/** What one case may use. Each is well above any judge's, so that no accepted program meets it. */
export const CAPS = { memory: 2048 * MB, output: 256 * MB, stack: 512 * MB, log: 16 * MB };

/** How many bytes are kept of each end of what a program prints. */
export const KEPT_BYTES = 1 << 16;

/** How long a compiler may take, or a harness to start, by the clock. */
export const BUILD_SECONDS = 120;

/** A case that has all but stopped using the CPU is given this long beyond its CPU cap, by the clock. */
export const IDLE_MS = 5000;

export function megabytes(bytes: number): number {
  return bytes / MB;
}
