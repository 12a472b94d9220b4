// Where games and their names lie in flash. Which of them count is the library's business.
#pragma once
#include <stdbool.h>

#include "generated.h"

// The slots are `Slot` in host/hardware/image/layout.ts. An absent game has a length of 0.
typedef struct {
  uint32_t slot, length, crc;
} game_t;

static inline bool is_pushed(game_t game) {
  return game.slot >= SLOT_FIRST_PUSHED && game.slot < SLOT_FIRST_BUNDLED;
}

void shelf_open(void);

game_t shelf_flashed(void);
game_t shelf_bundled(uint32_t slot);
game_t shelf_chooser(void);

// NULL unless the game is whole.
const uint8_t *shelf_bytes(game_t game);
// In flash, and shorter than GAME_NAME_BYTES. A game with no label is NAMELESS_GAME.
const char *shelf_name(game_t game);

// Labels a slot for a game whose bytes are to come. The name must be shorter than GAME_NAME_BYTES.
void shelf_expect(game_t game, const char *name);
// False for what does not fit. Data must come in order, in whole pages until the last.
bool shelf_add(uint32_t offset, const uint8_t *bytes, uint32_t length);
game_t shelf_arrival(void);
