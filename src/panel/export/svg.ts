import type { Paint, Surface } from '../draw/surface';

type Attributes = Record<string, string | number | undefined>;

/** The SVG document of whatever `draw` draws. */
export function drawSvg(width: number, height: number, draw: (surface: Surface) => void): string {
  const root = element('svg', {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  });
  let parent = root;
  const plain = plainColours();
  const attributesOf = ({ fill, stroke, width, dash, opacity }: Paint): Attributes => ({
    ...plain('fill', fill),
    ...plain('stroke', stroke),
    'stroke-width': width,
    'stroke-dasharray': dash?.join(' '),
    opacity,
  });
  const add = (name: string, attributes: Attributes): Element =>
    parent.appendChild(element(name, attributes));
  draw({
    box: (box, radius, paint) => add('rect', { ...box, rx: radius, ...attributesOf(paint) }),
    path: (d, paint) => add('path', { d, ...attributesOf(paint) }),
    text(text, x, y, { size, family, fill, bold, align }) {
      const font = {
        'font-size': size,
        'font-family': withCommonFonts(family),
        'font-weight': bold ? 600 : undefined,
      };
      add('text', { x, y, ...plain('fill', fill), ...font, 'text-anchor': align ?? 'middle' }).textContent =
        text;
    },
    image: (image, box) =>
      add('image', {
        ...box,
        href: image.toDataURL(),
        preserveAspectRatio: 'none',
        'image-rendering': 'optimizeSpeed',
      }),
    clipped(box, drawInside) {
      // A nested viewport clips its contents, and needs no id that could clash in a web page.
      const outer = parent;
      parent = add('svg', { ...box, viewBox: `${box.x} ${box.y} ${box.width} ${box.height}` });
      drawInside();
      parent = outer;
    },
  });
  return new XMLSerializer().serializeToString(root);
}

/** A renderer other than a browser may have no font for a generic name. */
function withCommonFonts(family: string): string {
  return family
    .replace('monospace', 'Menlo, Consolas, "DejaVu Sans Mono", $&')
    .replace('sans-serif', 'Arial, "DejaVu Sans", $&');
}

/** A theme's colour may be `color-mix(…)`, which only a browser reads. Returns a function that spells it as #rrggbb. */
function plainColours(): (name: 'fill' | 'stroke', colour: string | undefined) => Attributes {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
  const known = new Map<string, Uint8ClampedArray>();
  return (name, colour) => {
    if (!colour) return { [name]: name === 'fill' ? 'none' : undefined };
    if (!known.has(colour)) {
      context.reset();
      context.fillStyle = colour;
      context.fillRect(0, 0, 1, 1);
      known.set(colour, context.getImageData(0, 0, 1, 1).data);
    }
    const [red, green, blue, alpha] = known.get(colour)!;
    const hex = ((red << 16) | (green << 8) | blue).toString(16).padStart(6, '0');
    return { [name]: `#${hex}`, [`${name}-opacity`]: alpha < 255 ? alpha / 255 : undefined };
  };
}

function element(name: string, attributes: Attributes): Element {
  const node = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes))
    if (value !== undefined)
      node.setAttribute(key, String(typeof value === 'number' ? +value.toFixed(2) : value));
  return node;
}
