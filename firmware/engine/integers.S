// The common operations on 32 bits. Each takes the place of the one in C that has its name, and
// leaves the register's upper half alone, which nothing reads of an i32.
#include "chaining.inc"

.syntax unified
.thumb
.section .text.integers, "ax"
.global integers_start, integers_end
integers_start:

// ---- Moves

.macro do_SetSlot_i32 rare
  put 0, VALUE
.endm
.macro do_SetRegister_i32 rare
  get 0, VALUE
.endm
.macro do_CopySlot_32 rare
  get 1, r1
  put 0, r1
.endm
.macro read_global to
  ldmia PC!, {\to}
  ldr \to, [\to]
.endm
.macro do_GetGlobal_s32 rare
  read_global r1
  put 0, r1
.endm
.macro do_SetGlobal_i32 rare
  ldmia PC!, {r1}
  str VALUE, [r1]
.endm
.macro do_SetGlobal_s32 rare
  get 0, r2
  ldmia PC!, {r1}
  str r2, [r1]
.endm
.macro do_Select_i32_rss rare
  cmp VALUE, #0
  beq 1f
  lsls r0, #8
1:get 0, VALUE
.endm
.irp name, SetSlot_i32, SetRegister_i32, CopySlot_32, GetGlobal_s32, SetGlobal_i32, SetGlobal_s32
  single \name
.endr
single Select_i32_rss

// ---- Branches

.macro do_Branch rare
  ldr PC, [PC]
.endm
single Branch

// The target is `at` bytes from PC, and the next operation `length` bytes.
.macro branch_unless condition, at, length
  b\condition 1f
  ldr PC, [PC, #\at]
  hand_over
1:adds PC, #\length
.endm

.macro conditional name, stays
  .macro do_\name\()_r rare
    cmp VALUE, #0
    branch_unless \stays, 0, 4
  .endm
  .macro do_\name\()_s rare
    get 0, r1
    cmp r1, #0
    branch_unless \stays, 0, 4
  .endm
  single \name\()_r
  single \name\()_s
.endm
conditional If, ne
conditional BranchIfPrologue, ne
conditional BranchIf, eq

// A loop's way back is a jump, but for the deadline, which raises the stack's floor.
.macro do_ContinueLoop rare
  ldr r1, =engine_stack_floor
  ldr r1, [r1]
  cmp sp, r1
  blo \rare
  ldr PC, [PC]
.endm
.macro do_ContinueLoopIf rare
  cmp VALUE, #0
  beq 1f
  do_ContinueLoop \rare
  hand_over
1:adds PC, #4
.endm
.irp name, ContinueLoop, ContinueLoopIf
  falls_back \name, Overdue, 0
  single \name
.endr

// ---- Arithmetic
// The left operand goes to VALUE and the right to r1. As in wasm3, a form names the right one
// first: r is the register, s a slot, and k a constant in the place of a slot's number.

.macro operands_rs
  movs r1, VALUE
  get 0, VALUE
.endm
.macro operands_sr
  get 0, r1
.endm
.macro operands_ss
  get 0, r1
  get 1, VALUE
.endm
.macro operands_kr
  asrs r1, r0, #24
.endm
.macro operands_ks
  asrs r1, r0, #24
  get 1, VALUE
.endm

.macro arithmetic_form name, form, instruction, is_shift
  .macro do_\name rare
    operands_\form
    .if \is_shift
      movs r2, #31
      ands r1, r2
    .endif
    \instruction VALUE, r1
  .endm
  single \name
  pair \name, SetSlot_i32
.endm

.macro commutative name, instruction
  arithmetic_form \name\()_rs, sr, \instruction, 0
  .irp form, ss, kr, ks
    arithmetic_form \name\()_\form, \form, \instruction, 0
  .endr
.endm

.macro ordered name, instruction, is_shift
  .irp form, rs, sr, ss, kr, ks
    arithmetic_form \name\()_\form, \form, \instruction, \is_shift
  .endr
.endm

commutative i32_Add, adds
commutative i32_Multiply, muls
commutative u32_And, ands
commutative u32_Or, orrs
commutative u32_Xor, eors
ordered i32_Subtract, subs, 0
ordered u32_ShiftLeft, lsls, 1
ordered i32_ShiftRight, asrs, 1
ordered u32_ShiftRight, lsrs, 1

// ---- Comparisons, alone and with the branch that uses them up

// Needs a macro compare_NAME that sets the flags.
.macro branches_on name, holds, fails
  .macro do_\name\()_if rare
    compare_\name \rare
    branch_unless \holds, 4, 8
  .endm
  .macro do_\name\()_branch rare
    compare_\name \rare
    branch_unless \fails, 4, 8
  .endm
  join \name, If_r, \name\()_if
  join \name, BranchIf_r, \name\()_branch
.endm

.macro test name, holds, fails
  .macro do_\name rare
    compare_\name \rare
    b\holds 1f
    movs VALUE, #0
    hand_over
  1:movs VALUE, #1
  .endm
  single \name
  branches_on \name, \holds, \fails
.endm

.macro comparison_form name, form, holds, fails
  .macro compare_\name rare
    operands_\form
    cmp VALUE, r1
  .endm
  test \name, \holds, \fails
.endm

.macro equality name, holds, fails
  comparison_form \name\()_rs, sr, \holds, \fails
  .irp form, ss, kr, ks
    comparison_form \name\()_\form, \form, \holds, \fails
  .endr
.endm

.macro comparison name, holds, fails
  .irp form, rs, sr, ss, kr, ks
    comparison_form \name\()_\form, \form, \holds, \fails
  .endr
.endm

equality i32_Equal, eq, ne
equality i32_NotEqual, ne, eq
comparison i32_LessThan, lt, ge
comparison u32_LessThan, lo, hs
comparison i32_GreaterThan, gt, le
comparison u32_GreaterThan, hi, ls
comparison i32_LessThanOrEqual, le, gt
comparison u32_LessThanOrEqual, ls, hi
comparison i32_GreaterThanOrEqual, ge, lt
comparison u32_GreaterThanOrEqual, hs, lo

.macro compare_i32_EqualToZero_r rare
  cmp VALUE, #0
.endm
.macro compare_i32_EqualToZero_s rare
  get 0, VALUE
  cmp VALUE, #0
.endm
.macro do_i32_EqualToZero_r rare
  negs r1, VALUE
  adcs VALUE, r1
.endm
.macro do_i32_EqualToZero_s rare
  get 0, VALUE
  do_i32_EqualToZero_r
.endm
.irp name, i32_EqualToZero_r, i32_EqualToZero_s
  single \name
  branches_on \name, eq, ne
  pair \name, i32_EqualToZero_r
.endr

// ---- Loads and stores

// Adds the offset that follows the operation, and locates the sum in r2.
.macro reach address, size, rare
  ldmia PC!, {r2}
  adds r2, \address
  bcs \rare
  locate r2, \size, \rare
.endm

.macro access name
  falls_back \name, \name, 4
  single \name
.endm

.macro load type, size, instruction, extend
  .macro load_\type address, rare
    reach \address, \size, \rare
    \instruction VALUE, [r2, #DATA]
    .ifnb \extend
      \extend VALUE, VALUE
    .endif
  .endm
  .macro do_i32_Load_\type\()_r rare
    load_\type VALUE, \rare
  .endm
  .macro do_i32_Load_\type\()_s rare
    get 0, r1
    load_\type r1, \rare
  .endm
  .irp name, i32_Load_\type\()_r, i32_Load_\type\()_s
    access \name
    pair \name, SetSlot_i32
  .endr
  pair i32_Add_rs, i32_Load_\type\()_r
  triple i32_Add_rs, i32_Load_\type\()_r, SetSlot_i32
.endm
load u8, 1, ldrb
load i8, 1, ldrb, sxtb
load u16, 2, ldrh
load i16, 2, ldrh, sxth
load i32, 4, ldr

.macro store type, size, instruction
  .macro do_i32_Store_\type\()_rs rare
    get 0, r1
    reach r1, \size, \rare
    \instruction VALUE, [r2, #DATA]
  .endm
  .macro store_\type address, rare
    reach \address, \size, \rare
    get 0, r1
    \instruction r1, [r2, #DATA]
  .endm
  .macro do_i32_Store_\type\()_sr rare
    store_\type VALUE, \rare
  .endm
  .macro do_i32_Store_\type\()_ss rare
    get 1, r1
    store_\type r1, \rare
  .endm
  .irp form, rs, sr, ss
    access i32_Store_\type\()_\form
  .endr
.endm
store u8, 1, strb
store i16, 2, strh
store i32, 4, str

// ---- Lists: lists.c says what each does

.macro do_GlobalField rare
  read_global r2
  locate r2, 4, \rare
  lsrs r1, r0, #24
  adds r2, r1
  ldr r1, [r2, #DATA]
  put 1, r1
.endm
falls_back GlobalField, GlobalField, 4
single GlobalField

.macro do_Element rare
  get 0, r2
  locate r2, 4, \rare
  ldr r2, [r2, #DATA + 4]
  get 1, VALUE
  adds VALUE, r2
.endm
falls_back Element, Element, 0
single Element
define CheckedElement, Element
.irp next, SetSlot_i32, i32_Load_u8_r, i32_Store_u8_sr
  pair Element, \next
  join CheckedElement, \next, Element, \next
.endr

.macro list_in_slot
  get 0, r2
.endm
.macro list_in_global
  read_global r2
  put 0, r2  // which the operation in C may do again
.endm

.macro index_check name, source, length_at, bytes
  .macro compare_\name rare
    list_in_\source
    locate r2, 4, \rare
    ldr r1, [r2, #DATA + \length_at]
    cmp VALUE, r1
  .endm
  // The list and the index that were just checked are still at hand.
  .macro do_\name\()_element rare
    compare_\name \rare
    branch_unless lo, 4, 12
    ldr r1, [r2, #DATA + 4]
    adds VALUE, r1
  .endm
  .irp step, \name, \name\()_if, \name\()_branch, \name\()_element
    falls_back \step, \name, \bytes
  .endr
  test \name, hs, lo
  join \name\()__BranchIf_r, CheckedElement, \name\()_element
  join \name\()__BranchIf_r__CheckedElement, i32_Load_u8_r, \name\()_element, i32_Load_u8_r
.endm
index_check Beyond8, slot, 8, 0
index_check Beyond12, slot, 12, 0
index_check GlobalBeyond8, global, 8, 4
index_check GlobalBeyond12, global, 12, 4

// ---- Other operations that often stand together

pair CopySlot_32, CopySlot_32
pair CopySlot_32, Branch
pair SetSlot_i32, Branch
pair GetGlobal_s32, CopySlot_32
pair i32_Add_rs, i32_Add_rs
triple i32_Add_ks, SetSlot_i32, ContinueLoop
.irp first, i32_Add_ks, i32_Subtract_ks, i32_Multiply_ks, i32_Multiply_ss, \
    u32_ShiftLeft_ks, u32_ShiftLeft_kr
  pair \first, i32_Add_rs
  .irp third, SetSlot_i32, i32_Load_u8_r, i32_Load_i32_r
    triple \first, i32_Add_rs, \third
  .endr
.endr

integers_end:
