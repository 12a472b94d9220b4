// Joins an operation to the one before it, where integers.S has one that does the work of both.
//
// Only the first one's word changes. The others stay as they are, so a branch may land among them,
// and a joined operation may stop anywhere and leave the rest to them.
#pragma once
#include "code.h"
#include "m3_code.h"

typedef struct {
  IM3Operation next, joined;
} join_t;

extern const char integers_start[], integers_end[];

// A list that ends with a NULL, or NULL for an operation in C.
static inline const join_t *joins_of(IM3Operation operation) {
  const char *code = (const char *)((uintptr_t)operation & ~1u);
  return code > integers_start && code < integers_end ? ((const join_t *const *)code)[-1] : NULL;
}

static inline void join_operation(IM3CodePage page, u32 *word, IM3Operation operation) {
  static IM3CodePage first_page;
  static u32 *first;
  static const join_t *joins;

  // A new page may lie where one of an earlier game did.
  if (joins && page == first_page && word != (u32 *)page->code) {
    for (const join_t *join = joins; join->next; join++) {
      if (join->next != operation) continue;
      *(i16 *)first = DISTANCE_TO(join->joined);
      joins = joins_of(join->joined);
      return;
    }
  }
  first_page = page;
  first = word;
  joins = joins_of(operation);
}
