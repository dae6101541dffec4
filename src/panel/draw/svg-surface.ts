import type { Paint, Surface } from './surface';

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
  const add = (name: string, attributes: Attributes): Element =>
    parent.appendChild(element(name, attributes));
  draw({
    box: (box, radius, paint) => add('rect', { ...box, rx: radius, ...attributesOf(paint) }),
    path: (d, paint) => add('path', { d, ...attributesOf(paint) }),
    text(text, x, y, { size, family, fill, bold, align }) {
      const font = { 'font-size': size, 'font-family': family, 'font-weight': bold ? 600 : undefined };
      add('text', { x, y, fill, ...font, 'text-anchor': align ?? 'middle' }).textContent = text;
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

function attributesOf({ fill = 'none', stroke, width, dash, opacity }: Paint): Attributes {
  return { fill, stroke, 'stroke-width': width, 'stroke-dasharray': dash?.join(' '), opacity };
}

function element(name: string, attributes: Attributes): Element {
  const node = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes))
    if (value !== undefined)
      node.setAttribute(key, String(typeof value === 'number' ? +value.toFixed(2) : value));
  return node;
}
