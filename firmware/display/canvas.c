// It must agree with host/console/pixels.ts, pixel for pixel.
#include "canvas.h"

#include <stdlib.h>
#include <string.h>

#include "scene.h"

static const uint8_t FONT[][LETTER_ROWS] = LETTERS;

// On the heap, so that an LED matrix does not pay for it.
typedef struct {
  // For each row of blocks, a bit for each block, with the lowest on the left.
  uint64_t spoiled[CANVAS_MAX_SIDE / CANVAS_BLOCK];
  // The search for a patch goes on from the last, so that a busy corner cannot starve the rest.
  uint32_t search_row, search_column;
  place_t place;
  uint32_t label_count;
  label_t labels[MAX_LABELS];
  uint8_t scene[SCENE_BYTES], palette[PALETTE_SIZE * 4], cells[];
} canvas_t;

static const board_header_t *board;
static canvas_t *canvas;

static uint32_t blocks_in(uint32_t pixels) { return (pixels + CANVAS_BLOCK - 1) / CANVAS_BLOCK; }

// The bits from `first` to `last`, both included.
static uint64_t bits_between(uint32_t first, uint32_t last) {
  return (2ull << last) - (1ull << first);
}

static void spoil(box_t box) {
  box = box_overlap(box, box_of_display(board));
  if (box.left >= box.right || box.top >= box.bottom) return;
  const uint64_t bits = bits_between(box.left / CANVAS_BLOCK, blocks_in(box.right) - 1);
  for (uint32_t row = box.top / CANVAS_BLOCK; row < blocks_in(box.bottom); row++)
    canvas->spoiled[row] |= bits;
}

void canvas_spoil(void) {
  spoil(box_of_display(board));
  canvas->search_row = canvas->search_column = 0;
}

static patch_t take_patch(uint32_t top, uint64_t candidates) {
  const uint32_t left = __builtin_ctzll(candidates);
  const uint64_t run = candidates & ~(candidates + (1ull << left));
  const uint32_t right = 64 - __builtin_clzll(run);
  uint32_t bottom = top;
  while (bottom < blocks_in(board->pixel_height) && (canvas->spoiled[bottom] & run) == run)
    canvas->spoiled[bottom++] &= ~run;
  canvas->search_row = top;
  canvas->search_column = right;
  return (patch_t){left * CANVAS_BLOCK, top * CANVAS_BLOCK,
                   least(right * CANVAS_BLOCK, board->pixel_width),
                   least(bottom * CANVAS_BLOCK, board->pixel_height)};
}

bool canvas_next_patch(patch_t *patch) {
  const uint32_t rows = blocks_in(board->pixel_height);
  uint32_t row = canvas->search_row;
  uint64_t ahead = canvas->search_column < 64 ? ~0ull << canvas->search_column : 0;
  for (uint32_t looked = 0; looked <= rows; looked++, ahead = ~0ull) {
    if (canvas->spoiled[row] & ahead) {
      *patch = take_patch(row, canvas->spoiled[row] & ahead);
      return true;
    }
    if (++row == rows) row = 0;
  }
  canvas->search_row = canvas->search_column = 0;
  return false;
}

void canvas_start(const board_t *for_board) {
  board = &for_board->header;
  canvas = calloc(1, sizeof *canvas + board->width * board->height);
  canvas->place = scene_place(canvas->scene, board);
  canvas_spoil();
}

// The first place from `at` on where they differ, or `end`. Most of a step's time here is spent in
// this.
static uint32_t next_difference(const uint8_t *one, const uint8_t *other, uint32_t at,
                                uint32_t end) {
  if (((uintptr_t)one | (uintptr_t)other) % 4 == 0) {
    while (at % 4 && at < end && one[at] == other[at]) at++;
    if (at % 4 == 0) {
      const uint32_t last = end / 4 * 4;
      while (at < last && *(const uint32_t *)(one + at) == *(const uint32_t *)(other + at)) at += 4;
    }
  }
  while (at < end && one[at] == other[at]) at++;
  return at;
}

static bool differ(const uint8_t *one, const uint8_t *other, uint32_t at, uint32_t end) {
  return next_difference(one, other, at, end) < end;
}

static void spoil_cells(int32_t left, int32_t top, int32_t right, int32_t bottom) {
  const place_t *place = &canvas->place;
  const int32_t side = place->tile_side * place->zoom;
  spoil((box_t){place->left + left * side, place->top + top * side,
                place->left + least(right, place->columns) * side, place->top + bottom * side});
}

static void take_cells(const uint8_t *inks) {
  uint8_t *cells = canvas->cells;
  const uint32_t width = board->width, end = canvas->place.rows * width;
  for (uint32_t at = 0; (at = next_difference(inks, cells, at, end)) < end;) {
    const uint32_t row = at / width, start = row * width, left = at - start;
    for (; at < start + width && inks[at] != cells[at]; at++) cells[at] = inks[at];
    spoil_cells(left, row, at - start, row + 1);
  }
}

static void spoil_cells_of(const bool *is_changed) {
  const int32_t columns = canvas->place.columns;
  for (int32_t row = 0; row < canvas->place.rows; row++) {
    const uint8_t *cells = canvas->cells + row * board->width;
    for (int32_t column = 0; column < columns; column++) {
      if (!is_changed[cells[column] % PALETTE_SIZE]) continue;
      const int32_t left = column;
      while (column < columns && is_changed[cells[column] % PALETTE_SIZE]) column++;
      spoil_cells(left, row, column, row + 1);
    }
  }
}

static bool has_letter(const label_t *label, letter_t letter) {
  for (uint32_t at = 0; at < label->letter_count; at++) {
    if (label->letters[at].left == letter.left && label->letters[at].glyph == letter.glyph)
      return true;
  }
  return false;
}

// All but those that `kept`, if there is one, has in the same place.
static void spoil_letters(const label_t *label, const label_t *kept) {
  for (uint32_t at = 0; at < label->letter_count; at++) {
    const letter_t letter = label->letters[at];
    if (kept && has_letter(kept, letter)) continue;
    spoil(box_overlap(label->box, (box_t){letter.left, label->text_top,
                                          letter.left + LETTER_COLUMNS * label->zoom,
                                          label->text_top + LETTER_ROWS * label->zoom}));
  }
}

static void replace_label(label_t *old, const label_t *label) {
  if (memcmp(&old->box, &label->box, sizeof old->box) || old->paper != label->paper) {
    spoil(old->box);
    spoil(label->box);
  } else {
    const bool is_alike =
        old->ink == label->ink && old->zoom == label->zoom && old->text_top == label->text_top;
    spoil_letters(old, is_alike ? label : NULL);
    spoil_letters(label, is_alike ? old : NULL);
  }
  *old = *label;
}

static void take_labels(const uint8_t *scene) {
  const uint32_t before = canvas->label_count,
                 count = canvas->label_count = scene_label_count(scene);
  for (uint32_t index = 0; index < before || index < count; index++) {
    const uint32_t at = SCENE_LABELS + index * LABEL_BYTES;
    if (index < before && index < count && !differ(scene, canvas->scene, at, at + LABEL_BYTES))
      continue;
    label_t label = {0};
    if (index < count) scene_read_label(scene, index, board, &label);
    replace_label(&canvas->labels[index], &label);
  }
}

static void take_place(const uint8_t *scene) {
  const place_t place = scene_place(scene, board);
  if (!memcmp(&place, &canvas->place, sizeof place)) return;
  spoil_cells(0, 0, canvas->place.columns, canvas->place.rows);
  canvas->place = place;
  spoil_cells(0, 0, place.columns, place.rows);
}

// Both of these mark the inks that look different, and say whether there are any.
static bool find_reshaped(const uint8_t *scene, bool *is_changed) {
  if (!differ(scene, canvas->scene, SCENE_SHAPES, SCENE_LABELS)) return false;
  for (uint32_t ink = 1; ink < PALETTE_SIZE; ink++) {
    const uint8_t *old = scene_tile(canvas->scene, ink), *tile = scene_tile(scene, ink);
    is_changed[ink] |= old && tile ? differ(old, tile, 0, MAX_TILE_SIDE) : old != tile;
  }
  return true;
}

static bool take_palette(const uint8_t *palette, bool *is_changed) {
  bool has_changes = false;
  const uint32_t end = sizeof canvas->palette;
  for (uint32_t at = 0; (at = next_difference(palette, canvas->palette, at, end)) < end; at++) {
    const bool shows =
        board->surface == SURFACE_ON_OFF
            ? at % 4 == GREY_CHANNEL && lit_bit(palette[at]) != lit_bit(canvas->palette[at])
            : at % 4 < 3;
    if (shows) has_changes = is_changed[at / 4] = true;
    canvas->palette[at] = palette[at];
  }
  return has_changes;
}

static void spoil_labels_of(const bool *is_changed) {
  for (const label_t *label = canvas->labels; label < canvas->labels + canvas->label_count;
       label++) {
    if (is_changed[label->paper])
      spoil(label->box);
    else if (is_changed[label->ink])
      spoil_letters(label, NULL);
  }
}

void canvas_take(const picture_t *picture) {
  static const _Alignas(4) uint8_t NO_SCENE[SCENE_BYTES] = {0};
  const uint8_t *scene = scene_is_used(picture->scene) ? picture->scene : NO_SCENE;

  bool is_changed[PALETTE_SIZE] = {0};
  bool has_changed_inks = take_palette(picture->palette, is_changed);
  if (is_changed[0]) canvas_spoil();
  if (has_changed_inks) spoil_labels_of(is_changed);

  if (differ(scene, canvas->scene, 0, SCENE_BYTES)) {
    has_changed_inks |= find_reshaped(scene, is_changed);
    take_place(scene);
    take_labels(scene);
    memcpy(canvas->scene, scene, SCENE_BYTES);
  }
  take_cells(picture->inks);
  if (has_changed_inks && !is_changed[0]) spoil_cells_of(is_changed);
}

uint8_t *canvas_cells(void) { return canvas->cells; }

const uint8_t *canvas_palette(void) { return canvas->palette; }

// The part of a row that may be drawn on. `inks` is its first pixel.
typedef struct {
  int32_t left, right;
  uint8_t *inks;
} stretch_t;

static inline void fill(const stretch_t *stretch, int32_t left, int32_t right, uint32_t ink) {
  // Volatile, or the compiler calls memset, which is slower for a few bytes.
  volatile uint8_t *inks = stretch->inks;
  const int32_t first = most(left - stretch->left, 0);
  for (int32_t at = least(right, stretch->right) - stretch->left; at > first;) inks[--at] = ink;
}

// The dots begin at the highest bit.
static void draw_dots(const stretch_t *stretch, uint32_t dots, int32_t x, int32_t zoom,
                      uint32_t ink) {
  while (dots) {
    for (; !(dots >> 31); dots <<= 1) x += zoom;
    const int32_t left = x;
    for (; dots >> 31; dots <<= 1) x += zoom;
    fill(stretch, left, x, ink);
  }
}

static uint32_t joined_dots(const uint8_t *tile, int32_t y, int32_t side, uint32_t cell) {
  uint32_t dots = tile[y];
  if (cell & JOINS_RIGHT && side > 1) dots |= dots >> 1 & 1;
  if (cell & JOINS_DOWN && y && y == side - 1) dots |= tile[y - 1];
  return dots << (32 - side);
}

static void draw_cells(const stretch_t *stretch, int32_t y) {
  const place_t *place = &canvas->place;
  const int32_t side = place->tile_side * place->zoom, down = y - place->top;
  if (down < 0 || down >= place->rows * side) return;
  const int32_t tile_row = down % side / place->zoom,
                first = most(stretch->left - place->left, 0) / side;
  const int32_t right = least(stretch->right, place->left + place->columns * side);
  const uint8_t *cell = canvas->cells + down / side * board->width + least(first, place->columns);
  for (int32_t x = place->left + first * side; x < right; x += side, cell++) {
    const uint32_t ink = *cell % PALETTE_SIZE;
    if (!ink) continue;
    const uint8_t *tile = scene_tile(canvas->scene, ink);
    if (tile)
      draw_dots(stretch, joined_dots(tile, tile_row, place->tile_side, *cell), x, place->zoom, ink);
    else
      fill(stretch, x, x + side, ink);
  }
}

static void draw_label(const stretch_t *stretch, const label_t *label, int32_t y) {
  const int32_t left = most(stretch->left, label->box.left),
                right = least(stretch->right, label->box.right);
  if (left >= right) return;
  const stretch_t inside = {left, right, stretch->inks + (left - stretch->left)};
  memset(inside.inks, label->paper, right - left);

  const int32_t zoom = label->zoom, down = y - label->text_top;
  if (down < 0 || down >= LETTER_ROWS * zoom) return;
  const int32_t row = down / zoom, out_of_sight = left - LETTER_COLUMNS * zoom;
  for (const letter_t *letter = label->letters; letter < label->letters + label->letter_count;
       letter++) {
    if (letter->left < right && letter->left > out_of_sight)
      draw_dots(&inside, (uint32_t)FONT[letter->glyph][row] << (32 - LETTER_COLUMNS), letter->left,
                zoom, label->ink);
  }
}

void canvas_draw_row(uint32_t x, uint32_t y, uint32_t count, uint8_t *inks) {
  const stretch_t stretch = {x, x + count, inks};
  memset(inks, 0, count);
  draw_cells(&stretch, y);
  for (const label_t *label = canvas->labels; label < canvas->labels + canvas->label_count;
       label++) {
    if ((int32_t)y >= label->box.top && (int32_t)y < label->box.bottom)
      draw_label(&stretch, label, y);
  }
}
