// A canvas that lists what is painted on it, a line for each shape.
import { vi } from 'vitest';

type Values = (number | string | undefined)[];

const list = (values: Values) =>
  values
    .map((value) => (typeof value === 'number' ? +value.toFixed(3) : value))
    .join(' ')
    .trim();

class Path {
  constructor(public text = '') {}
  moveTo = (...to: Values) => (this.text += ` M ${list(to)}`);
  lineTo = (...to: Values) => (this.text += ` L ${list(to)}`);
  toString = () => this.text.trim();
}

class Pixels {
  readonly data: Uint8ClampedArray;
  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.data = new Uint8ClampedArray(4 * width * height);
  }
}

export function stubCanvasGlobals() {
  vi.stubGlobal('Path2D', Path);
  vi.stubGlobal('ImageData', Pixels);
  vi.stubGlobal('devicePixelRatio', 1);
}

/** A line that begins with `@` gives the scale and origin of the shapes after it. */
export function recordingContext(canvas: object, lines: string[]) {
  const saved: string[] = [];
  let [path, transform, listed] = ['', '', ''];
  const paint = (shape: string, style: unknown = context.fillStyle) => {
    const { shadowBlur, shadowColor, globalCompositeOperation: blend } = context;
    if (transform !== listed) lines.push(`@ ${(listed = transform) || 'pixels'}`);
    const glow = shadowBlur ? ` glow ${list([shadowBlur, shadowColor])}` : '';
    lines.push(`${list([shape, `${style}`])}${glow}${blend === 'source-over' ? '' : ` ${blend}`}`);
  };
  const context = {
    canvas,
    fillStyle: '',
    strokeStyle: '',
    lineWidth: 1,
    lineCap: 'butt',
    shadowBlur: 0,
    shadowColor: '',
    font: '',
    textAlign: 'start',
    textBaseline: 'alphabetic',
    globalCompositeOperation: 'source-over',
    imageSmoothingEnabled: true,
    save: () => saved.push(transform),
    restore: () => (transform = saved.pop() ?? transform),
    reset: () => lines.push('reset'),
    resetTransform: () => (transform = ''),
    setTransform: (...matrix: Values) => (transform = list(matrix)),
    scale: (x: number, y: number) => (transform = list([x, 0, 0, y, 0, 0])),
    beginPath: () => (path = ''),
    arc: (...values: Values) => (path += `arc ${list(values)}`),
    roundRect: (...values: Values) => (path += `round ${list(values)}`),
    fill: (own?: Path) => paint(`${own ?? path}`),
    stroke: (own: Path) =>
      paint(`${own}`, list([context.strokeStyle, context.lineWidth, context.lineCap])),
    fillRect: (...values: Values) => paint(`rect ${list(values)}`),
    clearRect: (...values: Values) => paint(`clear ${list(values)}`, ''),
    fillText: (...values: Values) =>
      paint(
        `text ${list(values)}, ${list([context.font, context.textAlign, context.textBaseline])}`,
      ),
    putImageData: ({ width, height, data }: Pixels, ...at: Values) =>
      lines.push(`put ${width}x${height} at ${list(at)}: ${data.subarray(0, 24)}`),
    drawImage: (from: object, ...values: Values) =>
      paint(
        `draw ${from === canvas ? 'itself' : 'another'} ${list(values)}`,
        context.imageSmoothingEnabled ? 'smooth' : 'sharp',
      ),
    createRadialGradient(...circles: Values) {
      const stops: string[] = [];
      return {
        addColorStop: (...stop: Values) => stops.push(list(stop)),
        toString: () => `fade ${list(circles)}: ${stops.join(', ')}`,
      };
    },
  };
  return context;
}

/** As a real one is, it is wiped whenever it is given a size. */
export function recordingCanvas() {
  const lines: string[] = [];
  const classes = new Set<string>();
  const canvas = new Proxy(
    {
      width: 300,
      height: 150,
      clientWidth: 0,
      lines,
      classes,
      getContext: () => context,
      classList: {
        toggle(name: string, isOn: boolean) {
          classes[isOn ? 'add' : 'delete'](name);
          return isOn;
        },
      },
    },
    {
      set(target, name: string, value) {
        if (name === 'width' || name === 'height') lines.push(`${name} ${value}`);
        return Reflect.set(target, name, value);
      },
    },
  );
  const context: ReturnType<typeof recordingContext> = recordingContext(canvas, lines);
  return canvas as typeof canvas & HTMLCanvasElement;
}
