// What this file exports, the compiler puts in every file's scope.

/**
 * An object literal may leave out any field that its class gives a value. TypeScript needs its
 * `Partial` to be told so, and AssemblyScript only needs to know the name.
 */
export type Partial<T> = T;
