// Games are flashed, pushed, chosen, blamed and removed through power cuts, and none is lost that
// was not meant to go. Then the records are damaged, and whatever is read from them is safe to use.
#include <stdlib.h>
#include <strings.h>

#include "flashing.h"
#include "fuzz.h"
#include "game/chooser.h"
#include "ram-flash.h"
#include "system/crc32.h"

// A power cut must also clear what it keeps in RAM.
#include "game/library.c"

#define STEPS 40
#define DAMAGED_STEPS 12

typedef struct {
  uint32_t count;
  game_list_t games;
  char names[SLOT_CHOOSER][GAME_NAME_BYTES];
  game_t chosen;
} view_t;

static view_t before;
// The only name whose games the step may change.
static char subject[GAME_NAME_BYTES];
static bool is_damaged;

static void look(view_t *view) {
  memset(view, 0, sizeof *view);
  view->count = library_list(view->games);
  view->chosen = library_chosen();
  for (uint32_t at = 0; at < view->count; at++) {
    CHECK(strlen(shelf_name(view->games[at])) < GAME_NAME_BYTES);
    strcpy(view->names[at], shelf_name(view->games[at]));
  }
}

static bool has(const view_t *view, game_t game) {
  for (uint32_t at = 0; at < view->count; at++) {
    if (!memcmp(&view->games[at], &game, sizeof game)) return true;
  }
  return false;
}

static void switch_on(void) {
  ram_flash_cut_at(0);
  memset(&state, 0, sizeof state);
  library_open();
}

static void check_chooser(const view_t *now) {
  uint8_t *block = malloc(1 + EXCHANGE_BYTES), *exchange = block + 1;
  chooser_offer(exchange, now->chosen);
  const uint32_t index = one_in(4) ? random_word() : below(now->count + 2);
  memcpy(exchange + GAME_LIST_CHOSEN, &index, sizeof index);
  const game_t answer = chooser_answer(exchange);
  const char *names = (char *)exchange + GAME_LIST_NAMES;
  if (index >= now->count) CHECK(!answer.length);
  else CHECK(answer.crc == now->games[index].crc && !strcmp(names + index * GAME_NAME_BYTES, now->names[index]));
  free(block);
}

static void check_safe(const view_t *now) {
  const uint32_t free_slot = library_free_slot();
  CHECK(is_pushed((game_t){.slot = free_slot}));
  for (uint32_t at = 0; at < now->count; at++) {
    const game_t game = now->games[at];
    const uint8_t *bytes = shelf_bytes(game);
    CHECK(game.slot != free_slot && (bytes || is_damaged));
    const bool is_sealed = game.slot == SLOT_FLASHED || game.slot == SLOT_CHOOSER;
    if (bytes && !is_sealed) CHECK(crc32(0, bytes, game.length) == game.crc);
  }
  CHECK(is_damaged || (now->count <= MAX_GAMES + 1 && shelf_bytes(now->chosen)));
  check_chooser(now);
}

static void check_others_stay(const view_t *from, const view_t *to) {
  for (uint32_t at = 0; at < from->count; at++) {
    // Until a change is written whole, each start works out anew which bundled games have room.
    if (is_newly_flashed() && from->games[at].slot >= SLOT_FIRST_BUNDLED) continue;
    CHECK(has(to, from->games[at]) || !strcasecmp(from->names[at], subject));
  }
}

static void push(void) {
  strcpy(subject, random_name());
  if (!library_has_room_for(subject)) {
    CHECK(is_damaged || before.count >= MAX_GAMES);
    tally("full");
    return;
  }
  static uint8_t bytes[LONGEST_RANDOM_GAME];
  const uint32_t length = random_game(bytes);
  const game_t game = {library_free_slot(), length, crc32(0, bytes, length)};
  shelf_expect(game, subject);
  for (uint32_t at = 0, part; at < length; at += part) {
    part = PAGE_BYTES << below(3);
    if (part > length - at) part = length - at;
    CHECK(!shelf_add(at + PAGE_BYTES, bytes, 1) && !shelf_add(at, bytes, length - at + 1));
    CHECK(shelf_add(at, bytes + at, part));
  }
  CHECK(shelf_bytes(game) && !memcmp(shelf_bytes(game), bytes, length));
  library_choose(game, before.chosen);
  CHECK(is_damaged || (library_has(game) && library_chosen().crc == game.crc));
  CHECK(!strcmp(shelf_name(game), subject));
  tally("pushes");
}

static void remove_one(void) {
  strcpy(subject, random_name());
  const bool is_removed = library_remove(subject);
  view_t now;
  look(&now);
  for (uint32_t at = 0; at < now.count && !is_damaged; at++) {
    CHECK(now.games[at].slot == SLOT_FLASHED || strcasecmp(now.names[at], subject));
  }
  if (is_removed) tally("removals");
  else CHECK(!memcmp(&now, &before, sizeof now));
}

static void choose(void) {
  if (!before.count) return;
  const game_t game = before.games[below(before.count)];
  library_choose(game, before.chosen);
  CHECK(is_damaged || library_chosen().crc == game.crc);
}

static void blame(void) {
  char reason[sizeof(fault_t) + 8] = "";
  memset(reason, '!', below(sizeof reason));
  strcpy(subject, shelf_name(before.chosen));
  library_blame(before.chosen, reason);
  if (is_damaged) return;
  const fault_t *fault = library_last_fault();
  CHECK(fault->crc == before.chosen.crc && memchr(fault->reason, 0, sizeof fault->reason));
  CHECK(before.chosen.slot == SLOT_FLASHED || library_chosen().crc != before.chosen.crc);
  tally("blames");
}

static void step(void) {
  static void (*const ACTIONS[])(void) = {push, push, push, remove_one, choose, blame};
  static view_t now;
  look(&before);
  subject[0] = 0;
  ram_flash_cut_at(one_in(3) ? 1 + below(8) : 0);
  if (setjmp(power_cut)) {
    switch_on();
    tally("cuts");
  } else {
    ACTIONS[below(sizeof ACTIONS / sizeof *ACTIONS)]();
  }
  look(&now);
  check_safe(&now);
  if (is_damaged) return;
  check_others_stay(&before, &now);
  check_others_stay(&now, &before);
  switch_on();
  look(&before);
  CHECK(!memcmp(&now, &before, sizeof now));
}

static void flash_again(void) {
  view_t now;
  look(&before);
  flash_games();
  switch_on();
  look(&now);
  CHECK(now.chosen.slot == SLOT_FLASHED && has(&now, now.chosen));
  for (uint32_t at = 0; at < before.count; at++) {
    CHECK(!is_pushed(before.games[at]) || has(&now, before.games[at]));
  }
  tally("flashings");
}

// Often with a right CRC, as another version of the firmware might leave it.
static void damage(void) {
  sealed_t record = {.offset = FLASH_BUNDLE + below(MAX_GAMES) * PAGE_BYTES, .length = sizeof(game_label_t)};
  if (one_in(2)) {
    store_find(&LIBRARY, STORE_NEWEST, &record);
  } else if (one_in(3)) {
    record.offset = FLASH_SLOT_A + below(2) * FLASH_SLOT_A_BYTES + MAX_GAME_BYTES;
  } else if (one_in(3)) {
    record = (sealed_t){.offset = FLASH_CHOICE, .length = sizeof(game_t)};
    put_record(FLASH_CHOICE, KIND_CHOICE, &before.chosen, sizeof(game_t));
    flash_games();
  }
  if (one_in(8)) mutate(writable(record.offset), sizeof(seal_t));
  else mutate(writable(record.offset + sizeof(seal_t)), one_in(2) ? sizeof(game_t) : record.length);
  if (!one_in(4)) ram_flash_reseal(record.offset, room_in_bank(record.offset));
  switch_on();
  tally("damages");
}

void fuzz_library(void) {
  open_flash();
  flash_games();
  is_damaged = false;
  switch_on();
  for (int left = STEPS; left; left--) {
    if (one_in(16)) flash_again();
    step();
  }
  is_damaged = true;
  for (int left = DAMAGED_STEPS; left; left--) {
    if (one_in(2)) damage();
    step();
  }
}
