// A store lives through writes, power cuts, damage and wear, beside a note of what it must hold.
#include <string.h>

#include "fuzz.h"
#include "ram-flash.h"
#include "storage/store.h"

#define LONGEST (BANK_BYTES - sizeof(seal_t))
#define STEPS 16

typedef struct {
  bool exists;
  uint32_t length;
  uint8_t bytes[BANK_BYTES];
} value_t;

static store_t store;
static uint8_t *region;
static value_t kept, next;
static uint32_t worn_banks;  // a mask

static bool holds(const value_t *value) {
  sealed_t record;
  if (!store_find(&store, STORE_NEWEST, &record)) return !value->exists;
  return value->exists && record.length == value->length && !memcmp(record.contents, value->bytes, value->length);
}

// Goes through every record, as a game that refuses each save would, and notes the newest.
static void take_stock(void) {
  kept.exists = false;
  sealed_t record = {.sequence = STORE_NEWEST};
  for (uint32_t before = STORE_NEWEST; store_find(&store, before, &record); before = record.sequence) {
    CHECK(record.sequence < before && record.offset % BANK_BYTES + record.length <= LONGEST);
    if (kept.exists) continue;
    kept.exists = true;
    memcpy(kept.bytes, record.contents, kept.length = record.length);
  }
}

static void damage(void) {
  const bool finds_record = one_in(2);
  sealed_t record;
  uint32_t at = below(store.bytes / PAGE_BYTES) * PAGE_BYTES;
  if (finds_record && store_find(&store, STORE_NEWEST, &record)) at = record.offset - store.offset;
  else if (one_in(2)) *(seal_t *)(region + at) = (seal_t){store.kind, below(40), below(600), 0};
  else fill(region + at, below(one_in(8) ? store.bytes - at : PAGE_BYTES));
  mutate(region + at, one_in(2) ? sizeof(seal_t) : PAGE_BYTES);
  // Up to the region's end, so that some records overrun their bank.
  if (one_in(2)) ram_flash_reseal(store.offset + at, store.bytes - at);
  take_stock();
  tally("damages");
}

static void wear(void) {
  const uint32_t at = below(store.bytes);
  ram_flash_wear(store.offset + at, 1 + below(WEAR_KINDS - 1));
  worn_banks |= 1 << at / BANK_BYTES;
  tally("wornSectors");
}

static bool may_refuse(void) {
  if (next.length > LONGEST) return true;
  const uint32_t banks = store.bytes / BANK_BYTES;
  sealed_t last;
  const bool has_last = store_find(&store, STORE_NEWEST, &last);
  if (has_last && last.sequence == STORE_NEWEST - 1) return true;
  const uint32_t own_bank = has_last ? 1 << (last.offset - store.offset) / BANK_BYTES : 0;
  return (worn_banks | own_bank) == (1u << banks) - 1;
}

static void write_next(void) {
  next.exists = true;
  next.length = one_in(16) ? LONGEST - 2 + below(5) : one_in(4) ? 238 + below(5) : below(one_in(3) ? 6145 : 300);
  fill(next.bytes, next.length);
  ram_flash_cut_at(one_in(2) ? 1 + below(3 + next.length / PAGE_BYTES) : 0);
  if (setjmp(power_cut)) {
    const bool is_old = holds(&kept);
    CHECK(is_old || holds(&next));
    if (!is_old) kept = next;
    tally(is_old ? "cutsLeavingOld" : "cutsLeavingNew");
  } else if (store_write(&store, next.bytes, next.length)) {
    CHECK(holds(&next));
    kept = next;
    tally("writes");
  } else {
    CHECK(holds(&kept) && may_refuse());
    tally("refusedWrites");
  }
}

void fuzz_store(void) {
  store = one_in(4) ? (store_t){FLASH_SAVES, FLASH_SAVES_BYTES, KIND_SAVE}
                    : (store_t){FLASH_CHOICE, FLASH_CHOICE_BYTES, KIND_CHOICE};
  region = ram_flash_open(store.offset, store.bytes);
  kept.exists = false;
  worn_banks = 0;
  const bool damages = one_in(2), wears = one_in(2);
  for (int step = 0; step < STEPS; step++) {
    if (damages && one_in(4)) damage();
    if (wears && one_in(8)) wear();
    write_next();
  }
}
