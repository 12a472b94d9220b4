// Walks a file beside the schema, and respells its keys and values as the schema has them.
import { getNodeValue, type Node } from 'jsonc-parser';
import * as z from 'zod';
import { quote } from '../../../common/visible.js';
import { CHIPS, nameOf } from '../../displays/chips.js';
import { gpioAtHeaderPin, gpioIn, pinSchema } from '../../pins.js';
import { closest, fold } from './spelling.js';
import type { Problem } from './syntax.js';
import { unsupportedPart } from './unsupported.js';

/** What labels on modules and other libraries call our keys. */
const OTHER_NAMES: Record<string, string[]> = {
  din: ['mosi', 'data', 'tx'],
  clk: ['sck', 'sclk', 'clock'],
  cs: ['load', 'ss'],
  data: ['din', 'di', 'pin'],
  piezo: ['buzzer', 'speaker', 'sound'],
  rotate: ['rotation'],
  serpentine: ['zigzag'],
  mirror: ['flip'],
  driver: ['type', 'chip'],
  dc: ['rs', 'a0'],
  reset: ['rst', 'res'],
  backlight: ['bl', 'blk', 'led'],
  joystick: ['stick', 'thumbstick', 'ky023'],
  x: ['vrx'],
  y: ['vry'],
  press: ['sw', 'switch', 'button', 'click', 'sel'],
  a: ['centre', 'center', 'mid', 'press'],
};

type Shape = Record<string, z.ZodType>;

function unwrap(schema: z.ZodType): z.ZodType {
  const wrapped =
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNonOptional;
  return wrapped ? unwrap(schema.unwrap() as z.ZodType) : schema;
}

function choicesOf(schema: z.ZodType): unknown[] {
  if (schema instanceof z.ZodUnion) return (schema.options as z.ZodType[]).flatMap(choicesOf);
  if (schema instanceof z.ZodArray) return choicesOf(schema.element as z.ZodType);
  if (schema instanceof z.ZodLiteral) return [...schema.values];
  if (schema instanceof z.ZodBoolean) return [true, false];
  return schema instanceof z.ZodEnum ? schema.options : [];
}

function tidyText(text: string, schema: z.ZodType): unknown {
  if (schema instanceof z.ZodString) return text;
  if (schema === pinSchema) return gpioIn(text) ?? text;
  const typed = text.normalize('NFKC').trim();
  if (/^(?:-?\d+(?:\.\d+)?|0x[\da-f]+)$/i.test(typed)) return Number(typed);
  const chip = CHIPS.find(({ otherNames }) => otherNames?.includes(fold(typed)));
  const word = chip ? nameOf(chip) : fold(typed);
  return choicesOf(schema).find((choice) => fold(String(choice)) === word) ?? text;
}

function entriesOf(object: Node): Node[][] {
  return (object.children ?? []).map((property) => property.children ?? []);
}

function unknownKey(key: string, known: string[], path: string[]): string {
  const part = unsupportedPart(key);
  if (part) return `${quote(key)} ${part} Remove it.`;
  // The label of a pin that this part lacks, such as RS, is no misspelling of one that it has.
  const isLabel = Object.entries(OTHER_NAMES).flat(2).includes(fold(key));
  const guess =
    known.find((name) => OTHER_NAMES[name]?.includes(fold(key))) ??
    (isLabel ? undefined : closest(key, known));
  const advice = guess ? `Did you mean "${guess}"?` : `Its keys are ${known.join(', ')}.`;
  return `${quote(key)} is not a key of ${path.join('.') || 'a board'}. ${advice}`;
}

export function driverNames(): string {
  return CHIPS.map(nameOf)
    .join(', ')
    .replace(/, (?=\w+$)/, ' or ');
}

function unknownDriver(name: string): string {
  const why = unsupportedPart(name) ?? 'is not a display that Pocket Snake supports.';
  return `display.driver cannot be ${quote(name)}. That ${why} The chip on the display must be ${driverNames()}.`;
}

/** Advice for someone who counted the header's pins instead. */
export function headerPinHint(value: unknown): string {
  const gpio = gpioAtHeaderPin(Number(/(?:^-)?\d+(?:\.\d+)?/.exec(String(value))?.[0]));
  return gpio === undefined || /gp/i.test(String(value))
    ? ''
    : ` If you counted along the header, that pin is GP${gpio}.`;
}

export class Tidier {
  readonly problems: Problem[] = [];
  /** The node of each value, by its dotted path in the schema's spelling. */
  readonly nodes = new Map<string, Node>();

  tidy(node: Node, wrapped: z.ZodType, path: string[] = []): unknown {
    const schema = unwrap(wrapped);
    this.nodes.set(path.join('.'), node);
    const part =
      node.type === 'string' &&
      schema instanceof z.ZodDiscriminatedUnion &&
      unsupportedPart(node.value);
    if (part) this.problems.push({ offset: node.offset, message: `${quote(node.value)} ${part}` });
    if (node.type === 'string') return tidyText(node.value, schema);
    if (node.type === 'array' && schema instanceof z.ZodArray) {
      const element = schema.element as z.ZodType;
      return node.children?.map((child, at) => this.tidy(child, element, [...path, String(at)]));
    }
    if (node.type === 'array') {
      const items: unknown[] = getNodeValue(node);
      return items.map((item) => (typeof item === 'string' ? tidyText(item, schema) : item));
    }
    if (node.type !== 'object') return getNodeValue(node);
    if (schema instanceof z.ZodObject) return this.tidyObject(node, schema.shape, path);
    if (schema instanceof z.ZodDiscriminatedUnion) {
      const shapes = (schema.options as z.ZodObject[]).map(({ shape }) => shape as Shape);
      return this.tidyDisplay(node, shapes, path);
    }
    return {};
  }

  private tidyDisplay(node: Node, shapes: Shape[], path: string[]): unknown {
    const driverNode = entriesOf(node).find(([key]) => fold(key.value) === 'driver')?.[1];
    const named = driverNode?.value;
    const shape = shapes.find(
      ({ driver }) => driver.safeParse(tidyText(String(named), driver)).success,
    );
    if (!shape && typeof named === 'string') {
      // Its other keys are those of a part that is not known, so no advice on them could be right.
      this.problems.push({ offset: driverNode!.offset, message: unknownDriver(named) });
      return {};
    }
    // With no driver to go by, any driver's keys may be right.
    const anyShape = { ...Object.assign({}, ...shapes), pins: z.unknown() };
    return this.tidyObject(node, shape ?? anyShape, path);
  }

  private tidyObject(node: Node, shape: Shape, path: string[]): unknown {
    const known = Object.keys(shape);
    const seen = new Set<string>();
    const result: Record<string, unknown> = {};
    for (const [{ value: typed, offset }, value] of entriesOf(node)) {
      if (path.length === 0 && fold(typed) === '$schema') continue;
      const key = known.find((name) => fold(name) === fold(typed));
      if (!key) this.problems.push({ offset, message: unknownKey(typed, known, path) });
      else if (seen.has(key)) {
        this.problems.push({ offset, message: `${quote(typed)} is given twice. Keep one.` });
      } else {
        seen.add(key);
        const omitted = value.type === 'null' && shape[key] instanceof z.ZodOptional;
        if (!omitted) result[key] = this.tidy(value, shape[key], [...path, key]);
      }
    }
    return result;
  }
}
