// Many games save into the pool through power cuts, wear and rubbish, beside a note of what each
// must find there.
#include <string.h>

#include "fuzz.h"
#include "ram-flash.h"
#include "storage/pool.h"

#define GAMES (MAX_SAVE_OWNERS + 8)
#define FLASHED 0
#define STEPS 500

typedef struct {
  bool exists;
  uint32_t length;
  owner_t owner;
  uint8_t bytes[EXCHANGE_BYTES];
} value_t;

static value_t kept[GAMES], next;

static bool matches(const save_t *save, const value_t *value) {
  if (!save || !value->exists) return !save && !value->exists;
  return save_length(save) == value->length &&
         !memcmp(&save->owner, &value->owner, save->seal.length);
}

static bool is_kept(uint32_t game) { return game < MAX_GAMES; }

static const save_t *newest_of(uint32_t game) {
  history_t history;
  pool_open_history(&history, game);
  return pool_next(&history);
}

// Only a newcomer to a full pool may cost a save: one, and not a kept game's.
static void check_all(bool may_evict) {
  const save_t *newest[POOL_BANKS], *found[GAMES] = {0};
  const uint32_t count = pool_owners(newest);
  CHECK(count <= MAX_SAVE_OWNERS);
  for (uint32_t index = 0; index < count; index++) {
    CHECK(newest[index]->owner.crc < GAMES);
    found[newest[index]->owner.crc] = newest[index];
  }
  for (uint32_t game = 0; game < GAMES; game++) {
    if (matches(found[game], &kept[game])) continue;
    CHECK(may_evict && !found[game] && !is_kept(game));
    may_evict = kept[game].exists = false;
    tally("evictions");
  }
}

static void write_next(uint32_t game) {
  next.exists = true;
  next.owner = (owner_t){game, game % 5, game == FLASHED};
  next.length = one_in(8) ? EXCHANGE_BYTES - below(3) : one_in(4) ? 226 + below(5) : below(900);
  fill(next.bytes, next.length);
  // A save that holds what looks like the flashed game's next record, just where one could start.
  if (next.length >= 2 * PAGE_BYTES) {
    const owner_t victim = {FLASHED, 0, true};
    const seal_t seal = seal_make(KIND_OWNED_SAVE, 1 << 30, (uint8_t *)&victim, sizeof victim);
    memcpy(next.bytes + PAGE_BYTES - sizeof(save_t), &(save_t){seal, victim}, sizeof(save_t));
  }

  uint32_t spent = 0;
  ram_flash_cut_at(one_in(3) ? 1 + below(4 + next.length / PAGE_BYTES) : 0);
  if (setjmp(power_cut)) {
    const bool is_old = matches(newest_of(next.owner.crc), &kept[next.owner.crc]);
    tally(is_old ? "cutsLeavingOld" : "cutsLeavingNew");
    if (is_old) return;
  } else {
    CHECK(pool_write(&next.owner, next.length, is_kept, &spent));
    CHECK(spent <= 2 * BANK_BYTES);
    tally("writes");
  }
  CHECK(matches(newest_of(next.owner.crc), &next));
  kept[next.owner.crc] = next;
}

// The bytes are all there, and a bank would hold them, so only the limit can refuse it.
static void write_too_long(uint32_t game) {
  static struct {
    owner_t owner;
    uint8_t bytes[BANK_BYTES];
  } save;
  save.owner.crc = game;
  uint32_t spent = 0;
  ram_flash_cut_at(0);
  CHECK(!pool_write(&save.owner, EXCHANGE_BYTES + 1 + (one_in(2) ? 0 : below(1000)), is_kept, &spent));
  CHECK(!spent);
  tally("refusedTooLong");
}

// What another program may have left, with here and there the look of a record.
static void litter(uint8_t *region) {
  fill(region, FLASH_POOL_BYTES);
  for (uint32_t at = 0; at < FLASH_POOL_BYTES; at += PAGE_BYTES) {
    seal_t *seal = (seal_t *)(region + at);
    if (one_in(2)) continue;
    *seal = (seal_t){KIND_OWNED_SAVE, random_word(), below(600), 1};
    if (one_in(4)) mutate(seal, sizeof *seal);
  }
}

void fuzz_pool(void) {
  uint8_t *region = ram_flash_open(FLASH_POOL, FLASH_POOL_BYTES);
  memset(kept, 0, sizeof kept);
  if (one_in(2)) litter(region);
  // A worn bank cannot be made to forget, so these runs stay within the limit.
  const bool is_worn = one_in(2);
  for (int step = 0; step < STEPS; step++) {
    if (is_worn && one_in(25)) {
      ram_flash_wear(FLASH_POOL + below(FLASH_POOL_BYTES), 1 + below(WEAR_KINDS - 1));
      tally("wornSectors");
    }
    const uint32_t game = below(one_in(2) ? 3 : is_worn ? MAX_SAVE_OWNERS : GAMES);
    uint32_t owners = 0;
    for (uint32_t other = 0; other < GAMES; other++) owners += kept[other].exists;
    const bool may_evict = owners == MAX_SAVE_OWNERS && !kept[game].exists;
    if (one_in(20)) write_too_long(game);
    write_next(game);
    check_all(may_evict);
  }
}
