#include "library.h"

#include <string.h>

#include "storage/flash.h"
#include "storage/store.h"
#include "system/crc32.h"

static const store_t CHOICES = {FLASH_CHOICE, FLASH_CHOICE_BYTES, KIND_CHOICE};

static struct {
  game_t chosen, fallback;
  fault_t fault;
} choice;

static game_t flashed, arrival;
static uint32_t arrived;

static uint32_t offset_of(game_t game) {
  if (game.slot == SLOT_FLASHED) return FLASH_GAME + sizeof(seal_t);
  return game.slot == SLOT_A ? FLASH_SLOT_A : FLASH_SLOT_B;
}

static void write_choice(void) { store_write(&CHOICES, (const uint8_t *)&choice, sizeof choice); }

void library_open(void) {
  sealed_t record;
  if (sealed_open(FLASH_GAME, FLASH_GAME_BYTES, KIND_GAME, &record)) {
    flashed = (game_t){SLOT_FLASHED, record.length, crc32(0, record.contents, record.length)};
  }
  // The first firmware's record is shorter, by the end of the fault's reason.
  if (store_find(&CHOICES, STORE_NEWEST, &record) && record.length <= sizeof choice) {
    memcpy(&choice, record.contents, record.length);
  }
}

game_t library_flashed(void) { return flashed; }

game_t library_chosen(void) { return choice.chosen.slot == SLOT_FLASHED ? flashed : choice.chosen; }

const uint8_t *library_bytes(game_t game) {
  const uint8_t *bytes = flash_at(offset_of(game));
  if (!game.length || game.length > MAX_GAME_BYTES) return NULL;
  return game.slot == SLOT_FLASHED || crc32(0, bytes, game.length) == game.crc ? bytes : NULL;
}

void library_choose(game_t game, game_t before) {
  choice.chosen = game;
  choice.fallback = before;
  choice.fault = (fault_t){0};
  write_choice();
}

void library_blame(game_t game, const char *reason) {
  choice.fault.crc = game.crc;
  strncpy(choice.fault.reason, reason, sizeof choice.fault.reason - 1);
  // The flashed game is started again and again, and must not wear the flash out.
  if (game.slot == SLOT_FLASHED) return;
  if (game.slot == choice.chosen.slot) {
    choice.chosen = library_bytes(choice.fallback) ? choice.fallback : flashed;
    choice.fallback = flashed;
  }
  write_choice();
}

const fault_t *library_last_fault(void) { return &choice.fault; }

bool library_begin_push(uint32_t length, uint32_t crc) {
  if (!length || length > MAX_GAME_BYTES) return false;
  arrival = (game_t){choice.chosen.slot == SLOT_A ? SLOT_B : SLOT_A, length, crc};
  arrived = 0;
  return true;
}

bool library_add(uint32_t offset, const uint8_t *bytes, uint32_t length) {
  if (offset != arrived || offset % PAGE_BYTES || length > arrival.length - offset) return false;
  for (uint32_t done = 0; done < length; done += PAGE_BYTES) {
    const uint32_t at = offset_of(arrival) + offset + done;
    uint8_t page[PAGE_BYTES] = {0};
    memcpy(page, bytes + done, length - done < PAGE_BYTES ? length - done : PAGE_BYTES);
    if (at % SECTOR_BYTES == 0) flash_erase_sector(at);
    flash_program_page(at, page);
  }
  arrived += length;
  return true;
}

game_t library_arrival(void) { return arrival; }
