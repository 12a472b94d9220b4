#include "saves.h"

#include <string.h>

#include "engine/cartridge.h"
#include "storage/store.h"
#include "system/guard.h"

// A save is taken to open with the name and version of its format.
#define SIGNATURE_BYTES 4

static const store_t SAVES = {FLASH_SAVES, FLASH_SAVES_BYTES, KIND_SAVE};
static const store_t KEEPSAKES = {FLASH_KEEPSAKES, FLASH_KEEPSAKES_BYTES, KIND_SAVE};

static sealed_t in_use;

static bool offer_all(const store_t *store, uint8_t *exchange) {
  sealed_t save = {.sequence = STORE_NEWEST};
  while (!cartridge_fault() && store_find(store, save.sequence, &save)) {
    guard_feed();
    if (save.length > EXCHANGE_BYTES) continue;
    memcpy(exchange, save.contents, save.length);
    if (!cartridge_call("restore", 1, &save.length)) continue;
    in_use = save;
    return true;
  }
  return false;
}

void saves_restore(uint8_t *exchange) {
  in_use.length = 0;
  if (!offer_all(&SAVES, exchange)) offer_all(&KEEPSAKES, exchange);
}

bool saves_write(const uint8_t *bytes, uint32_t length) {
  return store_write(&SAVES, bytes, length) && store_find(&SAVES, STORE_NEWEST, &in_use);
}

void saves_make_keepsake(bool from_flashed_game) {
  sealed_t kept;
  if (in_use.length < SIGNATURE_BYTES) return;
  // Only the flashed game is trusted to say what a save looks like.
  if (from_flashed_game || (store_find(&KEEPSAKES, STORE_NEWEST, &kept) &&
                            !memcmp(kept.contents, in_use.contents, SIGNATURE_BYTES))) {
    store_write(&KEEPSAKES, in_use.contents, in_use.length);
  }
}
