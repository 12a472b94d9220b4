/**
 * Elements at an address, with no header and no bounds check. Its indexing is always inlined:
 * under wasm3 a call costs as much as ten additions, and the standard arrays' accessors stay calls.
 */
@unmanaged
export class Fixed<T> {
  [key: number]: i32;

  @inline @operator('[]') read(index: i32): i32 {
    return i32(load<T>(changetype<usize>(this) + index * i32(sizeof<T>())));
  }

  @inline @operator('[]=') write(index: i32, value: i32): void {
    store<T>(changetype<usize>(this) + index * i32(sizeof<T>()), value as T);
  }
}

/** A typed array's own elements, without a look at its header for each access. */
export function elementsOf<T>(array: ArrayBufferView): Fixed<T> {
  return changetype<Fixed<T>>(array.dataStart);
}
