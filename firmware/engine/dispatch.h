// Stands in for wasm3's m3_exec_defs.h, which says how one operation hands over to the next.
//
// wasm3 chains operations by tail calls. This processor's compiler has none, so each operation
// would hold native stack until its function returned. Here an operation returns to a small loop
// instead, with the interpreter's state pinned in registers: only wasm calls nest. The common
// operations, in integers.S, jump straight to the next.
#pragma once
#define m3_exec_defs_h

#include <sys/cdefs.h>

#include "m3_core.h"

_Static_assert(M3_VERSION_MAJOR == 0 && M3_VERSION_MINOR == 5 && M3_VERSION_REV == 0,
               "engine/ replaces parts of wasm3 0.5.0: check each against the new version");

#define m3MemData(mem) (u8 *)(((M3MemoryHeader *)(mem)) + 1)
#define m3MemRuntime(mem) (((M3MemoryHeader *)(mem))->runtime)
#define m3MemInfo(mem) (&m3MemRuntime(mem)->memory)

typedef m3ret_t (*IM3Operation)(u32 word);

// Operations otherwise return NULL or a trap's text.
#define CONTINUE ((m3ret_t)1)

// Runs operations from pc until one returns something other than CONTINUE.
m3ret_t RunCode(pc_t pc, m3stack_t sp, M3MemoryHeader *memory, int unused);

// The next wasm call or loop iteration traps if the native stack reaches below this address.
extern volatile uintptr_t engine_stack_floor;
// If it is NULL, a trap sets it to the innermost running function that the name section names.
extern const char *engine_trapped_in;

#define d_m3RetSig static inline m3ret_t
#define d_m3OpDefaultArgs 0
#define d_m3ClearRegisters
#define jumpOpDirect(target) return _pc = (pc_t)(target), CONTINUE

#ifndef ENGINE_OPERATIONS
// wasm3's compiler only needs the operations' addresses. Their bodies are parsed and dropped.
#define d_m3OpSig \
  __unused pc_t _pc, __unused m3stack_t _sp, __unused M3MemoryHeader *_mem, __unused m3reg_t _r0
#define d_m3Op(name)      \
  m3ret_t op_##name(u32); \
  d_m3RetSig dropped_##name(d_m3OpSig)
#define nextOpDirect() return CONTINUE
#define nextOpImpl() CONTINUE
#endif
