import { Look, type BoardData } from '../../protocol';

export interface Ramp {
  /** The colour of each tone. */
  fills: string[];
  /** The colour of each look, flags and all, as an RGBA pixel. */
  pixels: Uint32Array;
  /** For text on each fill. */
  inks: string[];
}

export interface Palette {
  paper: string;
  ink: string;
  muted: string;
  focus: string;
  wrong: string;
  water: string;
  /** Outlines every cell, in a high-contrast theme. */
  border: string | undefined;
  walkers: string[];
  font: string;
  codeFont: string;
  /** The input is grey, so that the table has the eye. */
  input: Ramp;
  table: Ramp;
}

const LIGHT_HEAT = ['#dbf1d5', '#90d4bd', '#3396c3'];
const DARK_HEAT = ['#084688', '#1675b1', '#3fa1c9'];

type Theme = Omit<Palette, 'input' | 'table'>;

export function readPalette(): Palette {
  const style = getComputedStyle(document.body);
  const read = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  const contrast = document.body.classList.contains('vscode-high-contrast');
  const theme = {
    paper: read('paper'),
    ink: read('ink'),
    muted: read('muted'),
    focus: read('focus'),
    wrong: read('wrong'),
    water: read('water'),
    border: contrast ? read('vscode-contrastBorder') : undefined,
    walkers: [read('first-walker'), read('second-walker'), read('ink')],
    font: style.fontFamily,
    codeFont: read('code-font'),
  };
  return paletteOf(theme, style.colorScheme === 'dark');
}

/** For a figure on white paper, whatever the editor's theme. */
export function lightPalette(): Palette {
  const colours = { paper: '#ffffff', ink: '#1f2328', muted: '#4b5158', focus: '#0969da', wrong: '#d1242f' };
  const walkers = ['#c94f00', '#9a2bc2', colours.ink];
  return paletteOf({ ...readPalette(), ...colours, walkers, water: '#2f81d6', border: undefined }, false);
}

function paletteOf(theme: Theme, dark: boolean): Palette {
  const strength = theme.border ? 0.75 : 1;
  // On dark paper the ramp lightens and fades in, so that the highest value is always the boldest.
  const heat = (share: number): Tint =>
    dark
      ? [along(DARK_HEAT, share), strength * (0.24 + 0.5 * share)]
      : [along(LIGHT_HEAT, share), strength * 0.78];
  return {
    ...theme,
    input: blend(theme, (share) => [theme.ink, 0.05 + 0.16 * share]),
    table: blend(theme, heat),
  };
}

/** The colour at a share of the way from the first to the third. */
function along([low, middle, high]: string[], share: number): string {
  return `color-mix(in srgb, ${middle}, ${share < 0.5 ? low : high} ${Math.round(200 * Math.abs(share - 0.5))}%)`;
}

export function rampOf(palette: Palette, { name }: BoardData): Ramp {
  return name === 'input' || name === 'lists' ? palette.input : palette.table;
}

type Tint = [colour: string, opacity: number];

/** Lets a canvas do the blending, since it reads any colour that a theme can hold. */
function blend({ paper, ink, wrong, walkers }: Theme, heat: (share: number) => Tint): Ramp {
  const tones = Array.from({ length: Look.heatTones }, (_, tone) => heat(tone / (Look.heatTones - 1)));
  tones[Look.plain] = [ink, 0.06];
  tones[Look.unfilled] = tones[Look.none] = tones[Look.absent] = [ink, 0];
  tones[Look.blocked] = [ink, 0.42];

  const looks = 256;
  const context = new OffscreenCanvas(looks, 1).getContext('2d', { willReadFrequently: true })!;
  for (let look = 0; look < looks; look++) {
    const layers: Tint[] = [[paper, 1], tones[look & Look.toneBits]];
    if (look & Look.marked) layers.push([walkers[0], 0.4]);
    if (look & Look.wrong) layers.push([wrong, 0.75]);
    for (const layer of layers) {
      [context.fillStyle, context.globalAlpha] = layer;
      context.fillRect(look, 0, 1, 1);
    }
  }
  const { data } = context.getImageData(0, 0, looks, 1);
  const channels = tones.map((_, tone) => data.subarray(4 * tone, 4 * tone + 3));
  return {
    fills: channels.map((rgb) => `rgb(${rgb.join(',')})`),
    pixels: new Uint32Array(data.buffer),
    inks: channels.map(([r, g, b]) => (0.3 * r + 0.59 * g + 0.11 * b > 135 ? '#14181c' : '#f4f7fa')),
  };
}
