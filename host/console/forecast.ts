// Warns on the desktop of what only a handheld would refuse: a slow call, and calls that go too deep.
import { CALL_LIMIT_MS } from '../../assembly/console/abi.js';
import type { Game } from './game.js';
import { CYCLES_PER_MS } from './wasm/costs.js';
import { Gauge } from './wasm/meter.js';

export class Forecast {
  private readonly told = new Set<Gauge>();

  constructor(
    private readonly game: Game,
    private readonly gauges: Record<Gauge, WebAssembly.Global>,
  ) {}

  /** After a call that took that many of a handheld's cycles. Each warning is given once. */
  warnings(cycles: number): string[] {
    const ms = cycles / CYCLES_PER_MS;
    const lines: string[] = [];
    if (ms > CALL_LIMIT_MS && !this.told.has(Gauge.SlowAt)) {
      lines.push(
        `${this.opening(Gauge.SlowAt)} a handheld would take about ${Number(ms.toPrecision(2))} ms over this, and stops a game after ${CALL_LIMIT_MS}. Do less at once, or use i32 in place of number.`,
      );
    }
    if (this.gauges[Gauge.DeepAt].value && !this.told.has(Gauge.DeepAt)) {
      lines.push(
        `${this.opening(Gauge.DeepAt)} these calls go deeper than a handheld allows, and it would stop the game. Use a loop in place of a function that calls itself.`,
      );
    }
    return lines;
  }

  private opening(gauge: Gauge): string {
    this.told.add(gauge);
    const place = this.game.locate(this.gauges[gauge].value as number);
    return place ? `Warning, ${place}:` : 'Warning:';
  }
}
