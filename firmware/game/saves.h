// Which save a game starts from, and how often it may write one.
#pragma once
#include "storage/pool.h"

// Offers the loaded game its own saves and then copies of others', until it takes one.
// From then on, what is saved is this owner's.
void saves_restore(owner_t owner, uint8_t *exchange);

// Writes it now or, if the game is wearing the flash too fast, holds it until its turn comes.
void saves_keep(const uint8_t *bytes, uint32_t length);
// Writes a held save without waiting. False if the flash did not take the latest save.
bool saves_flush(void);
// Returns when it next needs calling, no later than `latest_ms`.
uint32_t saves_poll(uint32_t now_ms, uint32_t latest_ms);

// After a reset, which forgets how much that game had written: assumes the worst.
void saves_distrust(uint32_t crc);
