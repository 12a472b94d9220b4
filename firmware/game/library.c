#include "library.h"

#include <string.h>

#include "storage/flash.h"
#include "storage/store.h"

static const store_t LIBRARY = {FLASH_LIBRARY, FLASH_LIBRARY_BYTES, KIND_LIBRARY};
// From a firmware that kept one pushed game. It is only ever read, and begins with the chosen game.
static const store_t OLD_CHOICES = {FLASH_CHOICE, FLASH_CHOICE_BYTES, KIND_CHOICE};

static struct {
  uint32_t pushed_count;
  game_t pushed[MAX_GAMES];
  uint32_t adopted;  // the seal's CRC of the old choice whose game was taken in
  // Flashing starts these afresh.
  struct {
    game_t chosen, fallback;
    uint32_t hidden;  // a bit for each slot: a bundled game removed, or the flashed one replaced
    fault_t fault;
  } use;
} state;

// Flashing cannot read, and so cannot change a part of the record. It blanks this mark instead.
static bool is_newly_flashed(void) { return is_blank(FLASH_USE_MARK, PAGE_BYTES); }

static void write_state(void) {
  if (!store_write(&LIBRARY, (const uint8_t *)&state, sizeof state) || !is_newly_flashed()) return;
  uint8_t zeros[PAGE_BYTES] = {0};
  flash_program_page(FLASH_USE_MARK, zeros);
}

static char small(char letter) { return letter >= 'A' && letter <= 'Z' ? letter | 0x20 : letter; }

static bool is_called(game_t game, const char *name) {
  for (const char *own = shelf_name(game); small(*own) == small(*name); own++, name++) {
    if (!*own) return true;
  }
  return false;
}

static uint32_t index_by_name(const game_t *games, uint32_t count, const char *name) {
  uint32_t index = 0;
  while (index < count && !is_called(games[index], name)) index++;
  return index;
}

static uint32_t index_by_slot(const game_t *games, uint32_t count, uint32_t slot) {
  uint32_t index = 0;
  while (index < count && games[index].slot != slot) index++;
  return index;
}

static game_t *find_pushed(const char *name) {
  const uint32_t index = index_by_name(state.pushed, state.pushed_count, name);
  return index < state.pushed_count ? &state.pushed[index] : NULL;
}

static bool is_hidden(uint32_t slot) { return state.use.hidden >> slot & 1; }

static void hide(uint32_t slot) { state.use.hidden |= 1u << slot; }

static void take_out(uint32_t slot) {
  const uint32_t index = index_by_slot(state.pushed, state.pushed_count, slot);
  if (index == state.pushed_count) return;
  game_t *gap = &state.pushed[index];
  memmove(gap, gap + 1, (--state.pushed_count - index) * sizeof *gap);
}

static void put_in(game_t game) {
  game_t *place = find_pushed(shelf_name(game));
  if (!place && state.pushed_count < MAX_GAMES) place = &state.pushed[state.pushed_count++];
  if (place) *place = game;
}

uint32_t library_list(game_list_t games) {
  uint32_t count = 0;
  // A game of the same name that was pushed before the flashing replaces nothing: both are listed.
  const game_t *own = is_hidden(SLOT_FLASHED) ? find_pushed(shelf_name(shelf_flashed())) : NULL;
  if (shelf_flashed().length) games[count++] = own ? *own : shelf_flashed();
  for (uint32_t slot = SLOT_FIRST_BUNDLED; slot < SLOT_CHOOSER; slot++) {
    const game_t bundled = shelf_bundled(slot);
    if (!bundled.length || is_hidden(slot)) continue;
    own = find_pushed(shelf_name(bundled));
    games[count++] = own ? *own : bundled;
  }
  for (own = state.pushed; own < state.pushed + state.pushed_count; own++) {
    if (index_by_slot(games, count, own->slot) == count) games[count++] = *own;
  }
  return count;
}

bool library_has(game_t game) {
  game_list_t games;
  const uint32_t count = library_list(games), index = index_by_slot(games, count, game.slot);
  return index < count && games[index].crc == game.crc;
}

uint32_t library_place(const game_list_t games, uint32_t count, game_t game) {
  const uint32_t index = index_by_slot(games, count, game.slot);
  return index < count ? index : index_by_name(games, count, shelf_name(game));
}

static void adopt_old_choice(void) {
  sealed_t record;
  if (!store_find(&OLD_CHOICES, STORE_NEWEST, &record) || record.length < sizeof(game_t)) return;
  const uint32_t mark = ((const seal_t *)flash_at(record.offset))->crc;
  const game_t game = *(const game_t *)record.contents;
  if (mark == state.adopted) return;
  state.adopted = mark;
  if (!is_pushed(game) || !shelf_bytes(game)) return;
  take_out(game.slot);
  put_in(game);
}

// Bundled games take only the places that the owner's leave.
static void hide_surplus(void) {
  game_list_t games;
  for (uint32_t slot = SLOT_CHOOSER - 1; slot >= SLOT_FIRST_BUNDLED; slot--) {
    if (library_list(games) <= MAX_GAMES) return;
    hide(slot);
  }
}

void library_open(void) {
  shelf_open();
  sealed_t record;
  if (store_find(&LIBRARY, STORE_NEWEST, &record) && record.length == sizeof state) {
    memcpy(&state, record.contents, sizeof state);
    // Flashing leaves this record alone, so a count that crashed the firmware would do so for good.
    if (state.pushed_count > MAX_GAMES) memset(&state, 0, sizeof state);
  }
  if (!is_newly_flashed()) return;
  memset(&state.use, 0, sizeof state.use);
  adopt_old_choice();
  if (state.pushed_count) hide_surplus();
}

game_t library_chosen(void) {
  return state.use.chosen.slot == SLOT_FLASHED ? shelf_flashed() : state.use.chosen;
}

void library_choose(game_t game, game_t before) {
  if (is_pushed(game) && !library_has(game)) {
    put_in(game);
    if (is_called(shelf_flashed(), shelf_name(game))) hide(SLOT_FLASHED);
  }
  state.use.chosen = game;
  if (before.slot != game.slot) state.use.fallback = before;
  state.use.fault = (fault_t){0};
  write_state();
}

static void roll_back(void) {
  const game_t faulty = state.use.chosen;
  const char *name = shelf_name(faulty);
  game_t next = state.use.fallback;
  if (!shelf_bytes(next) || !(library_has(next) || is_called(next, name))) next = shelf_flashed();
  // A game that the faulty one replaced has its place back.
  if (!library_has(next) && is_called(next, name)) {
    if (is_pushed(next))
      put_in(next);
    else
      take_out(faulty.slot);
  }
  state.use.chosen = next;
  state.use.fallback = shelf_flashed();
}

void library_blame(game_t game, const char *reason) {
  state.use.fault.crc = game.crc;
  strncpy(state.use.fault.reason, reason, sizeof state.use.fault.reason - 1);
  // The flashed game is started again and again, and must not wear the flash out.
  if (game.slot == SLOT_FLASHED) return;
  if (game.slot == state.use.chosen.slot) roll_back();
  write_state();
}

const fault_t *library_last_fault(void) { return &state.use.fault; }

bool library_has_room_for(const char *name) {
  if (find_pushed(name)) return true;
  game_list_t games;
  const uint32_t count = library_list(games);
  const bool replaces = index_by_name(games, count, name) < count;
  return state.pushed_count < MAX_GAMES && (replaces || count < MAX_GAMES);
}

uint32_t library_free_slot(void) {
  for (uint32_t slot = SLOT_FIRST_PUSHED; slot < SLOT_FIRST_BUNDLED; slot++) {
    const bool is_free =
        index_by_slot(state.pushed, state.pushed_count, slot) == state.pushed_count;
    if (is_free && slot != state.use.fallback.slot) return slot;
  }
  // Only a replaced build is left to overwrite.
  return state.use.fallback.slot;
}

bool library_remove(const char *name) {
  const game_t *own = find_pushed(name);
  bool is_found = own;
  if (own) take_out(own->slot);
  for (uint32_t slot = SLOT_FIRST_BUNDLED; slot < SLOT_CHOOSER; slot++) {
    const game_t bundled = shelf_bundled(slot);
    if (!bundled.length || is_hidden(slot) || !is_called(bundled, name)) continue;
    hide(slot);
    is_found = true;
  }
  if (!is_found) return false;
  if (state.use.chosen.slot != SLOT_FLASHED && !library_has(state.use.chosen)) {
    game_list_t games;
    state.use.chosen = library_list(games) ? games[0] : shelf_flashed();
    state.use.fallback = shelf_flashed();
  }
  write_state();
  return true;
}
