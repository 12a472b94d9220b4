#include "saves.h"

#include <string.h>

#include "engine/cartridge.h"
#include "library.h"
#include "storage/store.h"
#include "system/clock.h"
#include "system/guard.h"

// A game earns a page of flash in this time, and may store up a burst.
#define MS_PER_PAGE 1250
#define MS_PER_BANK (MS_PER_PAGE * (int32_t)(BANK_BYTES / PAGE_BYTES))
#define BURST_MS (64 * MS_PER_BANK)
// More than any one save costs, with the end of a bank that it leaves unused.
#define DEEPEST_DEBT_MS (2 * MS_PER_BANK)

#define RATED_ERASES 100000ull
#define YEAR_MS (36525ull * 24 * 3600 * 10)
_Static_assert((POOL_BANKS - MAX_SAVE_OWNERS) * RATED_ERASES * MS_PER_BANK >= 10 * YEAR_MS,
               "the flash must last ten years");

// Bounds the start of a game that refuses all that it has saved.
#define MOST_OWN_OFFERS 64

// The first firmware kept every game's saves together in these. They are only ever read.
static const store_t SHARED_SAVES = {FLASH_SAVES, FLASH_SAVES_BYTES, KIND_SAVE};
static const store_t KEEPSAKES = {FLASH_KEEPSAKES, FLASH_KEEPSAKES_BYTES, KIND_SAVE};

// Whose save a game would rather start from, when it has none of its own.
typedef enum { KIN_CLOSEST, KIN_CLOSE, KIN_DISTANT, KIN_NONE } kinship_t;

static struct {
  owner_t owner;
  uint8_t bytes[EXCHANGE_BYTES];
} latest;
static uint32_t latest_length;
static bool is_held, is_written;

static int32_t credit_ms = BURST_MS;
static uint32_t credited_at_ms;

// True if there is no point in offering more.
static bool offer(const uint8_t *bytes, uint32_t length, uint8_t *exchange) {
  guard_feed();
  if (cartridge_fault()) return true;
  if (length > EXCHANGE_BYTES) return false;
  memcpy(exchange, bytes, length);
  return cartridge_call("restore", 1, &length);
}

static bool offer_own(uint8_t *exchange) {
  if (is_held && offer(latest.bytes, latest_length, exchange)) return true;
  history_t history;
  pool_open_history(&history, latest.owner.crc);
  const save_t *save;
  for (uint32_t left = MOST_OWN_OFFERS; left && (save = pool_next(&history)); left--) {
    if (offer(save->bytes, save_length(save), exchange)) return true;
  }
  return false;
}

static bool offer_store(const store_t *store, uint8_t *exchange) {
  for (sealed_t save = {.sequence = STORE_NEWEST}; store_find(store, save.sequence, &save);) {
    if (offer(save.contents, save.length, exchange)) return true;
  }
  return false;
}

static kinship_t kinship(const owner_t *game, const owner_t *other) {
  const bool is_same_game = game->identity != NO_IDENTITY && game->identity == other->identity;
  if (game->is_flashed) {
    if (other->is_flashed) return is_same_game ? KIN_CLOSEST : KIN_CLOSE;
    return is_same_game ? KIN_DISTANT : KIN_NONE;
  }
  if (is_same_game || game->identity == NO_IDENTITY) return KIN_CLOSEST;
  return other->is_flashed ? KIN_CLOSE : KIN_NONE;
}

static void offer_copies(uint8_t *exchange) {
  const save_t *newest[POOL_BANKS];
  const uint32_t count = pool_owners(newest);
  for (kinship_t kin = KIN_CLOSEST; kin <= KIN_NONE; kin++) {
    if (kin == KIN_DISTANT &&
        (offer_store(&SHARED_SAVES, exchange) || offer_store(&KEEPSAKES, exchange))) {
      return;
    }
    for (uint32_t index = 0; index < count; index++) {
      const save_t *save = newest[index];
      if (save->owner.crc == latest.owner.crc) continue;
      if (kinship(&latest.owner, &save->owner) != kin) continue;
      if (offer(save->bytes, save_length(save), exchange)) return;
    }
  }
}

void saves_restore(owner_t owner, uint8_t *exchange) {
  if (owner.crc != latest.owner.crc) {
    saves_flush();
    credit_ms = BURST_MS;  // no game waits for what another has spent
  }
  latest.owner = owner;
  if (!offer_own(exchange)) offer_copies(exchange);
}

static bool is_kept(uint32_t crc) {
  game_list_t games;
  for (uint32_t count = library_list(games); count--;) {
    if (games[count].crc == crc) return true;
  }
  return crc == shelf_flashed().crc;
}

bool saves_flush(void) {
  if (!is_held) return is_written;
  is_held = false;
  uint32_t spent_bytes = 0;
  is_written = pool_write(&latest.owner, latest_length, is_kept, &spent_bytes);
  credit_ms -= spent_bytes / PAGE_BYTES * MS_PER_PAGE;
  if (credit_ms < -DEEPEST_DEBT_MS) credit_ms = -DEEPEST_DEBT_MS;
  return is_written;
}

void saves_keep(const uint8_t *bytes, uint32_t length) {
  memcpy(latest.bytes, bytes, length);
  latest_length = length;
  is_held = true;
  if (credit_ms >= 0) saves_flush();
}

uint32_t saves_poll(uint32_t now_ms, uint32_t latest_ms) {
  const uint32_t earned_ms = now_ms - credited_at_ms;
  credited_at_ms = now_ms;
  const uint32_t room_ms = BURST_MS - credit_ms;
  credit_ms += earned_ms < room_ms ? earned_ms : room_ms;
  if (is_held && credit_ms >= 0) saves_flush();
  return is_held ? clock_earlier(latest_ms, now_ms - credit_ms) : latest_ms;
}

void saves_distrust(uint32_t crc) {
  latest.owner.crc = crc;
  credit_ms = -DEEPEST_DEBT_MS;
  credited_at_ms = clock_ms();
}
