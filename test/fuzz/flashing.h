// Games in the flash of ram-flash.h, as `snake flash` leaves them.
#pragma once
#include "game/library.h"

// All of the flash but the firmware's own part, blank.
void open_flash(void);
uint8_t *writable(uint32_t offset);
void put_record(uint32_t offset, uint32_t kind, const void *contents, uint32_t length);

// One of a few, so that they often meet. Some differ only in case, and one is as long as can be.
const char *random_name(void);
// Returns its length, which is at most LONGEST_RANDOM_GAME. No two are alike.
#define LONGEST_RANDOM_GAME (SECTOR_BYTES + 2 * PAGE_BYTES)
uint32_t random_game(uint8_t *bytes);

// A game, some bundled ones and a chooser. It leaves the library and the pushed games alone.
void flash_games(void);
