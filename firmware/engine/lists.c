// The operations that shortcuts.h makes of AssemblyScript's ways to a list's element. These serve
// any address, and integers.S has each again for the usual ones.
#include "operation.h"

#define SLOT() (*(u32 *)(_sp + next_slot()))
#define GLOBAL() (**(u32 **)_pc++)
typedef u32 __attribute__((aligned(1))) unaligned_t;
#define LOAD(to, address, offset)                             \
  if ((u64)(address) + (offset) + sizeof(u32) > _mem->length) \
    return m3Err_trapOutOfBoundsMemoryAccess;                 \
  to = *(const unaligned_t *)(m3MemData(_mem) + (address) + (offset))

// global.get, i32.load
d_m3Op(GlobalField) {
  const u32 object = GLOBAL(), offset = next_slot();
  LOAD(const u32 field, object, offset);
  SLOT() = field;
  return CONTINUE;
}

// local.get, i32.load offset=4, i32.add
d_m3Op(Element) {
  const u32 list = SLOT();
  LOAD(const u32 data, list, LIST_DATA_AT);
  _r0 = data + SLOT();
  return CONTINUE;
}

// local.get (or global.get, local.tee), i32.load, i32.ge_u
#define INDEX_CHECK(name, source, length_at)  \
  d_m3Op(name) {                              \
    u32 *const local = &SLOT();               \
    const u32 list = *local = source;         \
    LOAD(const u32 length, list, length_at);  \
    _r0 = (u32)_r0 >= length;                 \
    return CONTINUE;                          \
  }
INDEX_CHECK(Beyond8, *local, 8)
INDEX_CHECK(Beyond12, *local, 12)
INDEX_CHECK(GlobalBeyond8, GLOBAL(), 8)
INDEX_CHECK(GlobalBeyond12, GLOBAL(), 12)
