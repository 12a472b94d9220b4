// wasm3's compiler, made to write the code that code.h describes and to take floats for integers.
#include "code.h"
#include "joining.h"
#include "m3_env.h"
#include "pico.h"

// Kept out of line, since the stack of its caller limits how deeply blocks can nest.
static __attribute__((noinline)) M3Result next_opcode(IM3Compilation o, m3opcode_t *opcode);

// The latest operation's word, and how many slots have been given to it.
static u32 *latest;
static u32 slots_given;

m3ret_t op_Loop(u32);

static void emit_operation(IM3CodePage page, void *operation) {
  // A loop needs no operation at its head, since the way back is a jump.
  if (operation == op_Loop) return;
  const intptr_t distance = DISTANCE_TO(operation);
  // Code that cannot be reached may have no operation.
  hard_assert(distance == (i16)distance || !operation);
  latest = (u32 *)&page->code[page->info.lineIndex++];
  *latest = (u16)distance;
  slots_given = 0;
  join_operation(page, latest, operation);
}

static void emit_slot(IM3CodePage page, u32 slot) {
  if (slots_given < SLOTS_IN_WORD)
    *latest |= (slot & 0xff) << SLOT_SHIFT(slots_given++);
  else
    EmitWord32(page, slot);
}

// Nearly every number is of one byte, and wasm3 reads each with arithmetic on 64 bits.
static __attribute__((noinline)) M3Result read_number(u32 *value, bytes_t *bytes, cbytes_t end) {
  if (*bytes >= end || **bytes >= 0x80) return ReadLEB_u32(value, bytes, end);
  *value = *(*bytes)++;
  return m3Err_none;
}

static __attribute__((noinline)) M3Result read_signed(i32 *value, bytes_t *bytes, cbytes_t end) {
  if (*bytes >= end || **bytes >= 0x80) return ReadLEB_i32(value, bytes, end);
  *value = (i8)(*(*bytes)++ << 1) >> 1;
  return m3Err_none;
}

// When a local is set, the reads of it that wait on the stack share one copy. wasm3 counts them in
// only the first slot of a wide copy, and later counts them off in both.
static M3Result share_copy(IM3Compilation o, u32 stack_index, u16 slot);
// The first word between the brackets tells that function's definition from its one call.
#define IncrementSlotUsageCount(first, slot) SHARE_##first, slot)
#define SHARE_IM3Compilation share_slot(IM3Compilation
#define SHARE_o share_copy(o, i

#define ReadLEB_u32 read_number
#define ReadLEB_i32 read_signed
#undef EmitWord
#define EmitWord(page, word) \
  _Generic(word, IM3Operation: emit_operation, default: EmitWord_impl)(page, (void *)(word))
#define EmitWord32(page, word) \
  (__builtin_strcmp(__func__, "EmitSlotOffset") ? EmitWord32 : emit_slot)(page, word)
#define Read_opcode(opcode, bytes, end) next_opcode(o, opcode)
#include <m3_compile.c>
#undef Read_opcode
#include "shortcuts.h"

enum {
  CALL_INDIRECT = 0x11,
  LOAD_F32 = 0x2a,
  LOAD_F64,
  FIRST_REINTERPRET = 0xbc,
  LAST_REINTERPRET = 0xbf,
  NOP = 0x01,
  // From a float's load or store to that of the integer of its width.
  TO_INTEGER = -2,
};

static M3Result share_copy(IM3Compilation o, u32 stack_index, u16 slot) {
  const M3Result result = share_slot(o, slot);
  return result || !Is64BitType(o->typeStack[stack_index]) ? result : share_slot(o, slot + 1);
}

// The parser and the compiler learn every type from here.
M3Result __real_NormalizeType(u8 *type, i8 encoded);
M3Result __wrap_NormalizeType(u8 *type, i8 encoded) {
  const M3Result result = __real_NormalizeType(type, encoded);
  if (*type == c_m3Type_f32) *type = c_m3Type_i32;
  if (*type == c_m3Type_f64) *type = c_m3Type_i64;
  return result;
}

static M3Result compile_float_constant(IM3Compilation o, u8 type) {
  const u32 size = SizeOfType(type);
  if (o->wasm + size > o->wasmEnd) return m3Err_wasmUnderrun;
  u64 bits = 0;
  memcpy(&bits, o->wasm, size);
  o->wasm += size;
  return PushConst(o, bits, type);
}

static M3Result compile_float(IM3Compilation o, const float_instruction_t *instruction) {
  const bool takes_two = instruction->first_in_register;
  IM3Operation operation = instruction->in_slots;
  M3Result result = m3Err_none;
  if (IsStackTopInRegister(o))
    operation = instruction->last_in_register;
  else if (takes_two && IsStackTopMinus1InRegister(o))
    operation = instruction->first_in_register;
  else
    result = PreserveRegisterIfOccupied(o, c_m3Type_i64);
  if (!result) result = EmitOp(o, operation);
  if (!result) result = EmitSlotNumOfStackTopAndPop(o);
  if (!result && takes_two) result = EmitSlotNumOfStackTopAndPop(o);
  return result ? result : PushRegister(o, instruction->result_type);
}

// A callee keeps nothing in the register, and its arguments lie beyond the caller's own slots.
static M3Result prepare_call(IM3Compilation o, bool is_indirect) {
  bytes_t bytes = o->wasm;
  u32 index;
  M3Result result = ReadLEB_u32(&index, &bytes, o->wasmEnd);
  const M3Module *module = o->module;
  if (result || index >= (is_indirect ? module->numFuncTypes : module->numFunctions))
    return m3Err_wasmMalformed;
  const M3FuncType *type =
      is_indirect ? module->funcTypes[index] : module->functions[index].funcType;

  if (IsRegisterAllocated(o, 0) &&
      (is_indirect || GetRegisterStackIndex(o, 0) + type->numArgs < o->stackIndex))
    result = PreserveRegisterIfOccupied(o, c_m3Type_i64);
  const u32 last_slot =
      GetMaxUsedSlotPlusOne(o) + 1 + (type->numArgs + type->numRets) * c_ioSlotCount;
  if (last_slot >= d_m3MaxFunctionSlots) return m3Err_functionStackOverflow;
  TouchSlot(o, last_slot);
  return result;
}

// Gives wasm3 the next opcode that it knows, and compiles those before it.
static M3Result next_opcode(IM3Compilation o, m3opcode_t *opcode) {
  M3Result result = m3Err_none;
  while (!result) {
    if (o->wasm >= o->wasmEnd) return m3Err_wasmUnderrun;
    u32 code = *opcode = *o->wasm++;
    switch (code) {
      case c_waOp_getLocal:
      case c_waOp_getGlobal:
      case c_waOp_i32_const: {
        const bytes_t before = o->wasm;
        result = compile_shortcut(o, code);
        if (o->wasm == before) return result;
        continue;
      }
      case c_waOp_call:
      case CALL_INDIRECT:
        return prepare_call(o, code == CALL_INDIRECT);
      case LOAD_F32:
      case LOAD_F64:
      case c_waOp_store_f32:
      case c_waOp_store_f64:
        *opcode += TO_INTEGER;
        return m3Err_none;
      case FIRST_REINTERPRET ... LAST_REINTERPRET:
        *opcode = NOP;
        return m3Err_none;
      case c_waOp_f32_const:
      case c_waOp_f64_const:
        result = compile_float_constant(o, code == c_waOp_f32_const ? c_m3Type_i32 : c_m3Type_i64);
        continue;
      case c_waOp_extended:
        if (o->wasm >= o->wasmEnd || *o->wasm >= SATURATING_COUNT) return m3Err_none;
        code = FIRST_SATURATING + *o->wasm++;
        break;
      default:
        if (code < FIRST_FLOAT_OPCODE || code >= FIRST_SATURATING) return m3Err_none;
    }
    const float_instruction_t *instruction = &FLOAT_INSTRUCTIONS[code - FIRST_FLOAT_OPCODE];
    if (!instruction->in_slots) return m3Err_none;
    result = compile_float(o, instruction);
  }
  return result;
}
