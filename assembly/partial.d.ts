// The compiler's own declarations replace TypeScript's, and lack this one.
type Partial<T> = { [Key in keyof T]?: T[Key] };
