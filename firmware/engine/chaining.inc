// How the operations of integers.S are put together from steps.
//
// A step is a macro, do_NAME. It finds its word in r0 and may use r0 to r3. It leaves lr alone and
// jumps straight to the next operation, so only an operation in C returns to the loop.
#define PC r4
#define SLOTS r5
#define VALUE r6
#define MEMORY r8
#define ORIGIN r9
#define SAFE_END r10
// From wasm3's header to the memory's first byte.
#define DATA 12

.macro hand_over
  ldmia PC!, {r0}
  sxth r3, r0
  add r3, ORIGIN
  bx r3
.endm

// The distance in bytes from SLOTS to the word's first or second slot.
.macro place index, to
  .if \index
    lsls \to, r0, #8
    lsrs \to, #24
  .else
    lsrs \to, r0, #24
  .endif
  lsls \to, #2
.endm

.macro get index, to
  place \index, \to
  ldr \to, [SLOTS, \to]
.endm

.macro put index, from
  place \index, r3
  str \from, [SLOTS, r3]
.endm

// Adds MEMORY to an address. One that is unaligned, or not well inside the memory, goes to `rare`.
.macro locate address, size, rare
  cmp \address, SAFE_END
  bhs \rare
  .if \size > 1
    lsls r3, \address, #(32 - \size / 2)
    bne \rare
  .endif
  add \address, MEMORY
.endm

// A step that gives up has changed nothing but PC, by `bytes`. The operation in C starts afresh.
.macro falls_back step, operation, bytes
  .set .Lfalls_back_\step, 1
  .macro fall_back_\step
    subs PC, #\bytes
    ldr r3, =general_\operation
    bx r3
  .endm
.endm

.macro take_steps name, step, more:vararg
  do_\step .L\name\().\step
  .ifb \more
    hand_over
  .else
    ldmia PC!, {r0}
    take_steps \name, \more
  .endif
  .ifdef .Lfalls_back_\step
    .L\name\().\step: fall_back_\step
  .endif
.endm

// The word before an operation points to its list of joins: see joining.h.
.macro define name, steps:vararg
  .pushsection .rodata.joins.\name, "a"
  .p2align 2
  .Ljoins_\name:
  .subsection 1
  .word 0
  .popsection
  .p2align 2
  .word .Ljoins_\name
  .global op_\name
  .thumb_func
  op_\name: take_steps \name, \steps
  .ltorg
.endm

.macro single name
  define \name, \name
.endm

// Defines FIRST__SECOND, which does the work of both.
.macro join first, second, steps:vararg
  define \first\()__\second, \steps
  .pushsection .rodata.joins.\first, "a"
  .word op_\second, op_\first\()__\second
  .popsection
.endm

.macro pair a, b
  join \a, \b, \a, \b
.endm

// The first two must be a pair.
.macro triple a, b, c
  join \a\()__\b, \c, \a, \b, \c
.endm
