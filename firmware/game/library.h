// The games in flash, and which of them to run: the flashed one, and two slots for pushed ones.
// A push fills the slot that is not in use, and one record in a store then makes the change.
#pragma once
#include <stdbool.h>

#include "generated.h"

enum { SLOT_FLASHED, SLOT_A, SLOT_B };

typedef struct {
  uint32_t slot, length, crc;
} game_t;

typedef struct {
  uint32_t crc;  // of the game at fault
  char reason[sizeof((info_reply_t *)0)->whole_fault];
} fault_t;

void library_open(void);

game_t library_flashed(void);
game_t library_chosen(void);
// NULL unless the game is whole.
const uint8_t *library_bytes(game_t game);

// `before` is what to fall back on.
void library_choose(game_t game, game_t before);
// Notes the reason and, if that game is the chosen one, falls back.
void library_blame(game_t game, const char *reason);
const fault_t *library_last_fault(void);

// Both are false for what does not fit. Data must come in order, in whole pages until the last.
bool library_begin_push(uint32_t length, uint32_t crc);
bool library_add(uint32_t offset, const uint8_t *bytes, uint32_t length);
game_t library_arrival(void);
