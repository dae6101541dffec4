export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Paint {
  fill?: string;
  stroke?: string;
  width?: number;
  dash?: number[];
  opacity?: number;
}

export interface Type {
  size: number;
  family: string;
  fill: string;
  bold?: boolean;
  /** Centred if absent. */
  align?: 'start' | 'end';
}

/** What a picture is drawn on: the screen's canvas, a PNG's or an SVG document. */
export interface Surface {
  box(box: Box, radius: number, paint: Paint): void;
  /** Takes SVG path data. */
  path(data: string, paint: Paint): void;
  /** `y` is the baseline. */
  text(text: string, x: number, y: number, type: Type): void;
  /** Stretches the pixels over the box without smoothing them. */
  image(image: HTMLCanvasElement, box: Box): void;
  clipped(box: Box, draw: () => void): void;
}

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function around(x: number, y: number, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Writes a line of digits whose middle is at `y`. */
export function label(surface: Surface, text: string, x: number, y: number, type: Type): void {
  surface.text(text, x, y + 0.36 * type.size, type);
}
