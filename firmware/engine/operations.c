// wasm3's operations, compiled for the dispatch loop that dispatch.h explains.
#define ENGINE_OPERATIONS
#define M3_COMPILE_OPCODES
#include "dispatch.h"

#include "m3_env.h"

register pc_t _pc __asm__("r4");
register m3stack_t _sp __asm__("r5");
register m3reg_t _r0 __asm__("r6");  // and r7
register M3MemoryHeader *_mem __asm__("r8");

volatile uintptr_t engine_stack_floor;

static __attribute__((noinline, used)) m3ret_t run(pc_t pc, m3stack_t sp) {
  uintptr_t native_stack;
  __asm__("mov %0, sp" : "=r"(native_stack));
  if (M3_UNLIKELY(native_stack < engine_stack_floor)) return m3Err_trapStackOverflow;

  const pc_t outer_pc = _pc;
  const m3stack_t outer_sp = _sp;
  _pc = pc;
  _sp = sp;
  m3ret_t result;
#define NEXT (result = ((IM3Operation)*_pc++)()) == CONTINUE
  // Unrolled, since a branch that is taken costs a cycle more.
  while (NEXT && NEXT && NEXT && NEXT && NEXT && NEXT) continue;
  _pc = outer_pc;
  _sp = outer_sp;
  return result;
}

// wasm3 keeps a value in its register across a call, as a C parameter would be kept.
static inline m3ret_t enter(pc_t pc, m3stack_t sp) {
  const m3reg_t outer_r0 = _r0;
  const m3ret_t result = run(pc, sp);
  _r0 = outer_r0;
  return result;
}

// This file is compiled to save no registers (see CMakeLists.txt), so its door saves them all.
__attribute__((naked)) m3ret_t RunCode(__unused pc_t pc, __unused m3stack_t sp,
                                       __unused M3MemoryHeader *memory, __unused int unused) {
  __asm__(
      "push {r3-r7, lr}\n"
      "mov r4, r8; mov r5, r9; mov r6, r10; mov r7, r11\n"
      "push {r4-r7}\n"
      "mov r8, r2\n"
      "bl run\n"
      "pop {r4-r7}\n"
      "mov r8, r4; mov r9, r5; mov r10, r6; mov r11, r7\n"
      "pop {r3-r7, pc}");
}

// Loads and stores go through memcpy, since wasm allows any alignment and this processor does not.
static inline __attribute__((always_inline)) void copy(void *to, const void *from, size_t size) {
  const uintptr_t addresses = (uintptr_t)to | (uintptr_t)from;
  if (size == 2 && M3_LIKELY(!(addresses & 1))) {
    *(u16 *)to = *(const u16 *)from;
  } else if (size == 4 && M3_LIKELY(!(addresses & 3))) {
    *(u32 *)to = *(const u32 *)from;
  } else {
#pragma GCC unroll 8
    for (size_t index = 0; index < size; index++) ((u8 *)to)[index] = ((const u8 *)from)[index];
  }
}

// Two words at a time, so it may run one over. After a function's constants that word is a slot
// not yet in use, and op_Entry has checked that the stack has room for it.
static inline void copy_constants(void *to, const void *from, size_t size) {
  __asm__ volatile(
      ".syntax unified\n"
      "1: ldmia %1!, {r2, r3}; stmia %0!, {r2, r3}; cmp %0, %2; blo 1b"
      : "+&l"(to), "+&l"(from)
      : "h"((u8 *)to + size)
      : "r2", "r3", "cc", "memory");
}

// A function's locals, which are whole words.
static inline void clear_locals(void *words, size_t size) {
  if (!size) return;
  __asm__ volatile(".syntax unified\n1: stmia %0!, {%1}; cmp %0, %2; blo 1b"
                   : "+&l"(words)
                   : "l"(0), "l"((u8 *)words + size)
                   : "cc", "memory");
}

// Those two are safe only where a function is entered. The compiler settles this test.
#define IS_IN_ENTRY (!__builtin_strcmp(__func__, "op_Entry"))
#define memcpy(to, from, size) (IS_IN_ENTRY ? copy_constants(to, from, size) : copy(to, from, size))
#define memset(to, value, size) \
  (IS_IN_ENTRY ? clear_locals(to, size) : (void)memset(to, value, size))
#define m3_Yield() NULL
// The console holds pointers into the one page, and wasm3 would move it for memory.grow(-1).
#define ResizeMemory(runtime, pages) ((void)(pages), m3Err_wasmMemoryOverflow)

// Only wasm3's Call helper still has this signature. Its parameters hide the pinned registers,
// and the type of its _r0 tells nextOpDirect to enter the callee instead of going on.
#define d_m3OpSig pc_t _pc, m3stack_t _sp, __unused M3MemoryHeader *_mem, char _r0
#define d_m3Op(name) m3ret_t op_##name(void)
#define nextOpImpl() run(_pc, _sp)
#define nextOpDirect() return _Generic(_r0, char : enter(_pc, _sp), default : CONTINUE)

#include "m3_exec.h"
