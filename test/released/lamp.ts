// A game that is no Snake, with only the five exports of the release's interface and its own copy
// of the numbers. Right moves a lamp along the top row, with a tone, and saves where it is.
export const LAMP_SOURCE = `
  const frame = memory.data(4096), palette = memory.data(256, 4);
  const exchange = memory.data(6144, 4), port = memory.data(36, 4);
  let at = 0;

  function set(word: usize, value: usize): void { store<u32>(port + 4 * word, value); }
  function light(place: i32): void {
    store<u8>(frame + at, 0);
    at = place;
    store<u8>(frame + at, 1);
    set(0, load<u32>(port) | 1);
  }

  export function abiVersion(): i32 { return 1; }
  export function boot(now: u32, width: i32, height: i32, surface: i32, seed: u32, held: i32): usize {
    store<u32>(palette + 4, 0xffffff);
    set(1, frame); set(2, palette); set(3, exchange); set(4, 255);
    light(0);
    return port;
  }
  export function restore(length: i32): bool {
    if (length == 1) light(load<u8>(exchange));
    return length == 1;
  }
  export function tick(now: u32, button: i32, held: i32): i32 {
    if (button == 2) {
      light(at + 1);
      store<u8>(exchange, at);
      set(0, 7); set(5, 440 * at); set(6, 1);
    }
    return 50;
  }
  export function report(): void {}`;
