// Compiles a few instructions at once, where one operation does their work. It is a part of
// compiler.c, since it needs the insides of wasm3's compiler.
//
// Each function here is given the bytes after an opcode. It compiles nothing and leaves o->wasm
// alone unless they are what it looks for. Only numbers of one byte are looked for.
#pragma once

enum { LOAD_I32 = 0x28, FIRST_BINARY = 0x46, GE_U = 0x4f, ADD = 0x6a, LAST_BINARY = 0x76 };
#define LONGEST_SHORTCUT 7
#define IS_ONE_BYTE(byte) ((byte) < 0x80)
#define NO_SLOT UINT16_MAX

// clang-format off
#define EACH_BINARY(X)                                                                             \
  X(0x46, i32_Equal)              X(0x47, i32_NotEqual)                                            \
  X(0x48, i32_LessThan)           X(0x49, u32_LessThan)                                            \
  X(0x4a, i32_GreaterThan)        X(0x4b, u32_GreaterThan)                                         \
  X(0x4c, i32_LessThanOrEqual)    X(0x4d, u32_LessThanOrEqual)                                     \
  X(0x4e, i32_GreaterThanOrEqual) X(0x4f, u32_GreaterThanOrEqual)                                  \
  X(0x6a, i32_Add)                X(0x6b, i32_Subtract)           X(0x6c, i32_Multiply)            \
  X(0x71, u32_And)                X(0x72, u32_Or)                 X(0x73, u32_Xor)                 \
  X(0x74, u32_ShiftLeft)          X(0x75, i32_ShiftRight)         X(0x76, u32_ShiftRight)
// clang-format on
#define DECLARE(opcode, name) m3ret_t op_##name##_kr(u32), op_##name##_ks(u32);
#define LIST(opcode, name) [opcode - FIRST_BINARY] = {op_##name##_kr, op_##name##_ks},
EACH_BINARY(DECLARE)
static const struct {
  IM3Operation in_register, in_slot;
} WITH_CONSTANT[] = {EACH_BINARY(LIST)};

m3ret_t op_GlobalField(u32), op_Element(u32), op_CheckedElement(u32);
m3ret_t op_Beyond8(u32), op_Beyond12(u32), op_GlobalBeyond8(u32), op_GlobalBeyond12(u32);

// The slots of the latest index check. op_CheckedElement is op_Element on the same two.
static u16 checked_list, checked_index;

static bool has_operand(IM3Compilation o) {
  return GetNumBlockValuesOnStack(o) && o->typeStack[o->stackIndex - 1] == c_m3Type_i32;
}

static u16 slot_of_local(IM3Compilation o, u8 index) {
  const bool fits = IS_ONE_BYTE(index) && index < o->stackFirstDynamicIndex;
  return fits && o->typeStack[index] == c_m3Type_i32 ? o->wasmStack[index] : NO_SLOT;
}

static bool is_on_stack(IM3Compilation o, u16 slot) {
  for (u32 index = o->stackFirstDynamicIndex; index < o->stackIndex; index++)
    if (o->wasmStack[index] == slot) return true;
  return false;
}

// The offset of an i32.load of one of an object's first four words, or else -1.
static i32 field_loaded(bytes_t code) {
  return code[0] == LOAD_I32 && code[1] <= 2 && !(code[2] & ~12) ? code[2] : -1;
}

// Emits an operation on the top of the stack and on `first`, which is a slot or a constant.
static M3Result compile_on_top(IM3Compilation o, IM3Operation operation, u32 first) {
  M3Result result = IsStackTopInSlot(o) ? PreserveRegisterIfOccupied(o, c_m3Type_i64) : m3Err_none;
  if (!result) result = EmitOp(o, operation);
  if (result) return result;
  EmitSlotOffset(o, first);
  result = EmitSlotNumOfStackTopAndPop(o);
  return result ? result : PushRegister(o, c_m3Type_i32);
}

static M3Result compile_index_check(IM3Compilation o, IM3Operation operation, u16 list) {
  const M3Result result = CopyStackTopToRegister(o, true);
  if (result) return result;
  const i16 distance = *latest;
  const u16 slot = *latest >> SLOT_SHIFT(0);
  const bool is_copy =
      distance == DISTANCE_TO(op_SetSlot_i32) || distance == DISTANCE_TO(op_SetRegister_i32);
  checked_index = is_copy && slot != list ? slot : NO_SLOT;
  checked_list = list;
  return compile_on_top(o, operation, list);
}

static M3Result after_constant(IM3Compilation o, bytes_t code) {
  if (!IS_ONE_BYTE(code[0]) || code[1] < FIRST_BINARY || code[1] > LAST_BINARY) return m3Err_none;
  const __auto_type forms = &WITH_CONSTANT[code[1] - FIRST_BINARY];
  if (!forms->in_slot || !has_operand(o)) return m3Err_none;
  o->wasm += 2;
  const i32 constant = (i8)(code[0] << 1) >> 1;
  return compile_on_top(o, IsStackTopInSlot(o) ? forms->in_slot : forms->in_register, constant);
}

static M3Result after_local(IM3Compilation o, bytes_t code) {
  const i32 field = field_loaded(code + 1);
  if (field < LIST_DATA_AT || !has_operand(o)) return m3Err_none;
  const u16 list = slot_of_local(o, code[0]);
  if (list == NO_SLOT) return m3Err_none;
  if (field > LIST_DATA_AT && code[4] == GE_U) {
    o->wasm += 5;
    return compile_index_check(o, field == 8 ? op_Beyond8 : op_Beyond12, list);
  }
  if (field > LIST_DATA_AT || code[4] != ADD || IsStackTopInRegister(o)) return m3Err_none;
  o->wasm += 5;
  const bool is_checked = list == checked_list && GetStackTopSlotNumber(o) == checked_index;
  return compile_on_top(o, is_checked ? op_CheckedElement : op_Element, list);
}

static M3Result after_global(IM3Compilation o, bytes_t code) {
  if (!IS_ONE_BYTE(code[0]) || code[0] >= o->module->numGlobals) return m3Err_none;
  const M3Global *global = &o->module->globals[code[0]];
  if (global->type != c_m3Type_i32) return m3Err_none;
  M3Result result;
  i32 field = field_loaded(code + 1);
  if (field >= 0) {
    o->wasm += 4;
    if ((result = EmitOp(o, op_GlobalField))) return result;
    EmitSlotOffset(o, field);
    result = PushAllocatedSlotAndEmit(o, c_m3Type_i32);
  } else {
    if (code[1] != c_waOp_teeLocal || code[6] != GE_U || !has_operand(o)) return m3Err_none;
    field = field_loaded(code + 3);
    const u16 list = slot_of_local(o, code[2]);
    if (field <= LIST_DATA_AT || list == NO_SLOT || is_on_stack(o, list)) return m3Err_none;
    o->wasm += 7;
    result = compile_index_check(o, field == 8 ? op_GlobalBeyond8 : op_GlobalBeyond12, list);
  }
  if (!result) EmitPointer(o, &global->i64Value);
  return result;
}

static inline M3Result compile_shortcut(IM3Compilation o, u32 opcode) {
  if (!o->function || o->block.isPolymorphic || o->wasmEnd - o->wasm < LONGEST_SHORTCUT)
    return m3Err_none;
  if (opcode == c_waOp_getLocal) return after_local(o, o->wasm);
  return opcode == c_waOp_getGlobal ? after_global(o, o->wasm) : after_constant(o, o->wasm);
}
