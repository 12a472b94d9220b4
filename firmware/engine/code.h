// The form of compiled code, which compiler.c writes and the operations read.
//
// wasm3 gives a whole word to an operation and to each of its slots. Here the first two slots share
// the operation's word, which nearly halves the RAM that a game's code takes.
#pragma once
#include "dispatch.h"

// The low half of the word is the operation's distance from RunCode.
#define DISTANCE_TO(operation) ((intptr_t)(operation) - (intptr_t)RunCode)
#define SLOTS_IN_WORD 2
#define SLOT_SHIFT(index) (24 - 8 * (index))
_Static_assert(d_m3MaxFunctionSlots <= 256, "a slot's number must fit a byte");

// Where AssemblyScript keeps the address of the elements of an array or a typed array.
#define LIST_DATA_AT 4

// An instruction on floats, which wasm3 takes for one on integers of the same widths.
typedef struct {
  // With the last operand in the register, with the first of two there, and with none there.
  IM3Operation last_in_register, first_in_register, in_slots;
  u8 result_type;
} float_instruction_t;

// The eight saturating conversions, whose opcodes have a prefix, are numbered on from the others.
#define FIRST_FLOAT_OPCODE 0x5b
#define FIRST_SATURATING 0xbc
#define SATURATING_COUNT 8
#define FLOAT_COUNT (FIRST_SATURATING + SATURATING_COUNT - FIRST_FLOAT_OPCODE)
extern const float_instruction_t FLOAT_INSTRUCTIONS[FLOAT_COUNT];
