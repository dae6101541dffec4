import type { JSX } from 'preact';
import { canvasSurface } from '../draw/canvas-surface';
import { KEY_HEIGHT, type Key } from '../draw/legend';

export function Legend({ keys }: { keys: Key[] }): JSX.Element {
  return (
    <div class="legend">
      {keys.map((key) => (
        <span>
          {key.before}
          <Swatch {...key} />
          {key.text}
        </span>
      ))}
    </div>
  );
}

function Swatch({ width, draw }: Key): JSX.Element {
  const height = KEY_HEIGHT;
  const paint = (canvas: HTMLCanvasElement | null): void => {
    if (canvas) draw(canvasSurface(canvas, width, height, devicePixelRatio), { x: 0, y: 0, width, height });
  };
  return <canvas aria-hidden="true" style={{ width, height }} ref={paint} />;
}
