// wasm3's operations, compiled for the dispatch loop that dispatch.h explains.
#define M3_COMPILE_OPCODES
#include "operation.h"

volatile uintptr_t engine_stack_floor;
const char *engine_trapped_in;

static inline __attribute__((always_inline)) m3ret_t run_next(void) {
  register u32 word __asm__("r0");
  IM3Operation operation;
  __asm__(".syntax unified\nldmia %2!, {%0}; sxth %1, %0; add %1, %3"
          : "=l"(word), "=l"(operation), "+l"(_pc)
          : "h"(_origin)
          : "memory");
  return operation(word);
}

static __attribute__((noinline, used)) m3ret_t run(pc_t pc, m3stack_t sp) {
  uintptr_t native_stack;
  __asm__("mov %0, sp" : "=r"(native_stack));
  if (M3_UNLIKELY(native_stack < engine_stack_floor)) return m3Err_trapStackOverflow;

  const pc_t outer_pc = _pc;
  const m3stack_t outer_sp = _sp;
  _pc = pc;
  _sp = sp;
  m3ret_t result;
#define NEXT (result = run_next()) == CONTINUE
  // Unrolled, since a branch that is taken costs a cycle more.
  while (NEXT && NEXT && NEXT && NEXT && NEXT && NEXT) continue;
  _pc = outer_pc;
  _sp = outer_sp;
  return result;
}

// A trap passes through each function that was running, the innermost first.
static __attribute__((noinline)) void note_trap(const M3Function *function) {
  if (!engine_trapped_in && !function->export_name) engine_trapped_in = function->names[0];
}

// Where a loop goes once the deadline has passed.
m3ret_t general_Overdue(void) { return m3Err_trapStackOverflow; }

_Static_assert(offsetof(M3MemoryHeader, length) == 8 && sizeof(M3MemoryHeader) == 12,
               "RunCode and chaining.inc know the memory's header");

// This file is compiled to save no registers (see CMakeLists.txt), so its door saves them all.
__attribute__((naked)) m3ret_t RunCode(__unused pc_t pc, __unused m3stack_t sp,
                                       __unused M3MemoryHeader *memory, __unused int unused) {
  __asm__(
      "push {r3-r7, lr}\n"
      "mov r4, r8; mov r5, r9; mov r6, r10; mov r7, r11\n"
      "push {r4-r7}\n"
      "mov r8, r2\n"
      // _safe_end is the memory's length less 16, or 0 without a memory.
      "cmp r2, #0; beq 1f\n"
      "ldr r2, [r2, #8]; cmp r2, #0; beq 1f\n"
      "sub r2, #16\n"
      "1: mov r10, r2\n"
      "ldr r2, =RunCode; mov r9, r2\n"
      "bl run\n"
      "pop {r4-r7}\n"
      "mov r8, r4; mov r9, r5; mov r10, r6; mov r11, r7\n"
      "pop {r3-r7, pc}\n"
      ".ltorg");
}

// There is only one page, so an address needs no 64 bits to be found out of bounds.
_Static_assert(d_m3MaxLinearMemoryPages == 1, "add_offset knows of one page");
static inline __attribute__((always_inline)) u32 add_offset(u32 address, u32 offset) {
  return M3_LIKELY((address | offset) < d_m3MemPageSize) ? address + offset : d_m3MemPageSize;
}

#define COPY_AS(type)                                                     \
  if (size == sizeof(type)) {                                             \
    typedef type __attribute__((aligned(1))) unaligned;                   \
    if (M3_LIKELY(!(((uintptr_t)to | (uintptr_t)from) & (size - 1) & 3))) \
      *(type *)to = *(const type *)from;                                  \
    else                                                                  \
      *(unaligned *)to = *(const unaligned *)from;                        \
  }

// Loads and stores go through memcpy, since wasm allows any alignment and this processor does not.
static inline __attribute__((always_inline)) void copy(void *to, const void *from, size_t size) {
  COPY_AS(u8) COPY_AS(u16) COPY_AS(u32) COPY_AS(u64)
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
#define IS_IN_ENTRY (!__builtin_strcmp(__func__, "do_Entry"))
#define memcpy(to, from, size) (IS_IN_ENTRY ? copy_constants(to, from, size) : copy(to, from, size))
#define memset(to, value, size) \
  (IS_IN_ENTRY ? clear_locals(to, size) : (void)memset(to, value, size))
#define m3_Yield() NULL
// The console holds pointers into the one page, and wasm3 would move it for memory.grow(-1).
#define ResizeMemory(runtime, pages) ((void)(pages), m3Err_wasmMemoryOverflow)

// Only wasm3's Call helper still has this signature. Its parameters hide the pinned registers,
// and the type of its _r0 tells nextOpDirect to enter the callee instead of going on.
#define d_m3OpSig pc_t _pc, m3stack_t _sp, __unused M3MemoryHeader *_mem, char _r0
#define nextOpImpl() run(_pc, _sp)
#define nextOpDirect() return _Generic(_r0, char: run(_pc, _sp), default: CONTINUE)

#include "m3_exec_changed.h"
