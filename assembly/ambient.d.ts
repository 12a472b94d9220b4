// What TypeScript needs to be told, beyond the compiler's own declarations.

type Partial<T> = { [Key in keyof T]?: T[Key] };

/** The bytes that objects take up. host/console/compiler/library.ts adds it. */
declare function __heapUsed(): usize;
declare function __collect(): void;
