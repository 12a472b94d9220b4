// storage/flash.h over RAM, as NOR flash behaves: erasing sets bits, and programming clears them.
#pragma once
#include <setjmp.h>

#include "storage/flash.h"

typedef enum { WEAR_NONE, WEAR_STUCK_BITS, WEAR_NO_ERASE, WEAR_READ_ONLY, WEAR_KINDS } wear_t;

extern jmp_buf power_cut;

// Gives a blank, unworn region. Touching anything outside it ends the program.
uint8_t *ram_flash_open(uint32_t offset, uint32_t bytes);
void ram_flash_wear(uint32_t offset, wear_t wear);
// The nth erase or program from now is left half done, and jumps to `power_cut`. 0 is never.
void ram_flash_cut_at(uint32_t operation);
// Gives the record at `offset` the CRC that it should have, if its length is within `room`.
void ram_flash_reseal(uint32_t offset, uint32_t room);
