// A game's saved bytes, kept safe from games that misbehave.
#pragma once
#include <stdbool.h>
#include <stdint.h>

// Offers the loaded game one save after another, newest first, until it takes one.
void saves_restore(uint8_t *exchange);
bool saves_write(const uint8_t *bytes, uint32_t length);

// Before another game runs: copies the save in use to where that game's saves cannot push it out.
void saves_make_keepsake(bool from_flashed_game);
