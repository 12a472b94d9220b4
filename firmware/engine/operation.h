// What an operation is written with: the interpreter's state, and the way to its operands.
#pragma once
#define ENGINE_OPERATIONS
#include "code.h"
#include "m3_env.h"

register pc_t _pc __asm__("r4");
register m3stack_t _sp __asm__("r5");
register m3reg_t _r0 __asm__("r6");  // and r7
register M3MemoryHeader *_mem __asm__("r8");
register uintptr_t _origin __asm__("r9");  // RunCode's address
register u32 _safe_end __asm__("r10");     // 16 bytes from any address below this are in bounds

// op_NAME is general_NAME unless integers.S has one, which leaves its rare cases to this.
// `slots_read` is known wherever it is used, so the compiler leaves nothing of it.
#define d_m3Op(name)                                                        \
  static inline __attribute__((always_inline)) m3ret_t do_##name(u32, u32); \
  m3ret_t general_##name(u32 word) { return do_##name(word, 0); }           \
  m3ret_t op_##name(u32) __attribute__((weak, alias("general_" #name)));    \
  static inline m3ret_t do_##name(__unused u32 word, __unused u32 slots_read)
#define next_slot() \
  (slots_read++ < SLOTS_IN_WORD ? (i32)(word >> SLOT_SHIFT(slots_read - 1) & 0xff) : *(i32 *)_pc++)

// wasm3 reads a slot's number as an i32, and nothing else so.
#define immediate(type) _Generic((type)0, i32: next_slot(), default: *(type *)_pc++)
#define rewrite_op(operation) (*(i16 *)(_pc - 1) = DISTANCE_TO(operation))
