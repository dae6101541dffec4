import type { Paint, Surface } from './surface';

/** Clears the canvas and gives it `scale` pixels to each unit of `width` and `height`. */
export function canvasSurface(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
  scale: number,
): Surface {
  const [across, down] = [Math.round(width * scale), Math.round(height * scale)];
  if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
  const context = canvas.getContext('2d')!;
  context.reset();
  context.scale(scale, scale);
  context.lineCap = context.lineJoin = 'round';
  context.imageSmoothingEnabled = false;
  let font = '';

  function apply(shape: Path2D, { fill, stroke, width = 1, dash = [], opacity = 1 }: Paint): void {
    context.globalAlpha = opacity;
    if (fill) {
      context.fillStyle = fill;
      context.fill(shape);
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.setLineDash(dash);
      context.stroke(shape);
    }
    context.globalAlpha = 1;
  }

  return {
    box({ x, y, width, height }, radius, paint) {
      const shape = new Path2D();
      shape.roundRect(x, y, width, height, radius);
      apply(shape, paint);
    },
    path: (data, paint) => apply(new Path2D(data), paint),
    text(text, x, y, { size, family, fill, bold, align }) {
      // Setting a font is slow even when it is the same.
      const wanted = `${bold ? 600 : 400} ${size}px ${family}`;
      if (wanted !== font) context.font = font = wanted;
      context.textAlign = align ?? 'center';
      context.fillStyle = fill;
      context.fillText(text, x, y);
    },
    image: (image, { x, y, width, height }) => context.drawImage(image, x, y, width, height),
    clipped({ x, y, width, height }, draw) {
      context.save();
      context.beginPath();
      context.rect(x, y, width, height);
      context.clip();
      draw();
      context.restore();
      font = '';
    },
  };
}
