#include "flashing.h"

#include <string.h>

#include "fuzz.h"
#include "ram-flash.h"
#include "storage/sealed.h"
#include "system/crc32.h"

#define NAMES 12

static uint8_t *region;

void open_flash(void) { region = ram_flash_open(FLASH_BUNDLE, FLASH_BYTES - FLASH_BUNDLE); }

uint8_t *writable(uint32_t offset) { return region + (offset - FLASH_BUNDLE); }

void put_record(uint32_t offset, uint32_t kind, const void *contents, uint32_t length) {
  *(seal_t *)writable(offset) = seal_make(kind, 0, contents, length);
  memcpy(writable(offset + sizeof(seal_t)), contents, length);
}

static const char *name_of(uint32_t number) {
  static char name[GAME_NAME_BYTES];
  memset(name, 0, sizeof name);
  memset(name, (one_in(2) ? 'a' : 'A') + number / 2, number ? 1 + number % 2 : sizeof name - 1);
  return name;
}

const char *random_name(void) { return one_in(16) ? NAMELESS_GAME : name_of(below(NAMES)); }

uint32_t random_game(uint8_t *bytes) {
  const uint32_t length = 8 + below(one_in(16) ? LONGEST_RANDOM_GAME - 7 : 2 * PAGE_BYTES);
  fill(bytes, length);
  memcpy(bytes, (uint32_t[]){random_word(), random_word()}, 8);
  return length;
}

void flash_games(void) {
  memset(writable(FLASH_BUNDLE), 0xff, FLASH_BUNDLE_BYTES);
  memset(writable(FLASH_USE_MARK), 0xff, FLASH_USE_MARK_BYTES);
  uint8_t bytes[LONGEST_RANDOM_GAME];
  put_record(FLASH_CHOOSER, KIND_GAME, bytes, random_game(bytes));

  const uint32_t count = 1 + below(MAX_GAMES), first_name = below(NAMES);
  for (uint32_t index = 0, offset = MAX_GAMES * PAGE_BYTES; index < count; index++) {
    const uint32_t length = random_game(bytes);
    game_label_t label = {offset, length, crc32(0, bytes, length), ""};
    strcpy(label.name, name_of((first_name + index) % NAMES));
    put_record(FLASH_BUNDLE + index * PAGE_BYTES, KIND_LABEL, &label, sizeof label);
    if (index) memcpy(writable(FLASH_BUNDLE + offset), bytes, length);
    else put_record(FLASH_GAME, KIND_GAME, bytes, length);
    offset += length;
  }
}
