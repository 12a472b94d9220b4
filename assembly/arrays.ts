// Arrays whose indexing is always inlined. Under wasm3 a call costs more than five loads, and the
// standard arrays' accessors stay calls when the compiler optimises for size. None checks bounds.

export class FastUint8Array extends Uint8Array {
  @inline @operator('[]') read(index: i32): i32 {
    return load<u8>(this.dataStart + index);
  }

  @inline @operator('{}') readUnchecked(index: i32): i32 {
    return load<u8>(this.dataStart + index);
  }

  @inline @operator('{}=') write(index: i32, value: i32): void {
    store<u8>(this.dataStart + index, value);
  }
}

export class FastUint16Array extends Uint16Array {
  @inline @operator('[]') read(index: i32): i32 {
    return load<u16>(this.dataStart + (index << 1));
  }

  @inline @operator('{}') readUnchecked(index: i32): i32 {
    return load<u16>(this.dataStart + (index << 1));
  }

  @inline @operator('{}=') write(index: i32, value: i32): void {
    store<u16>(this.dataStart + (index << 1), value);
  }
}

/** Elements at a fixed address, with no header: `changetype<Fixed<u8>>(memory.data(size))`. */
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
