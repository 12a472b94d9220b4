#include "session.h"

#include <stdlib.h>
#include <string.h>

#include "controls/buttons.h"
#include "controls/piezo.h"
#include "display/display.h"
#include "frame.h"
#include "game/console.h"

typedef struct {
  picture_header_t header;
  uint8_t palette[PALETTE_SIZE * 4];
  uint8_t inks[];  // then the scene, if it was wished for, and then the report
} packed_picture_t;

static uint32_t role;
static uint32_t cells, scene_room, scene_bytes;

// A picture is copied before it is sent, and is whole before it is shown, so none is ever torn.
static packed_picture_t *in_transit, *on_display;
static uint32_t picture_number, picture_length, picture_offset;

static buttons_request_t buttons;
static bool owes_buttons;

void session_start(const board_t *board) {
  cells = board->header.width * board->header.height;
  scene_room = board->header.pixel_width ? SCENE_BYTES : 0;
  in_transit = calloc(1, sizeof *in_transit + cells + scene_room + MAX_REPORT_BYTES);
  // A display of pixels keeps a copy of its own.
  on_display = board->header.pixel_width ? in_transit : calloc(1, sizeof *on_display + cells);
}

uint32_t session_role(void) { return role; }

void session_attach(uint32_t next) {
  role = next;
  if (role == ROLE_NONE || role == ROLE_MIRROR)
    console_take_back();
  else
    console_lend();
  // Only now, or a game that is being suspended would take the release for the end of a tap.
  buttons_hold_remotely(0);
  picture_offset = picture_length = scene_bytes = 0;
  picture_number = console_changes() - 1;
  buttons = (buttons_request_t){0};
}

void session_grant(uint32_t wishes) { scene_bytes = wishes & WISH_SCENES ? scene_room : 0; }

static void copy_scene(const uint8_t *scene) {
  if (!scene) {
    memset(in_transit->inks + cells, 0, scene_bytes);
  } else if (scene_bytes) {
    memcpy(in_transit->inks + cells, scene, scene_bytes);
  } else {
    // A host that knows nothing of scenes expects no joins in the inks.
    for (uint32_t cell = 0; cell < cells; cell++) in_transit->inks[cell] %= PALETTE_SIZE;
  }
}

static void copy_own_picture(void) {
  uint32_t report_length;
  const uint8_t *report = console_report(&report_length);
  const picture_t *picture = display_picture();
  in_transit->header = (picture_header_t){picture->brightness, console_tone(), report_length};
  memcpy(in_transit->palette, picture->palette, sizeof in_transit->palette);
  memcpy(in_transit->inks, picture->inks, cells);
  copy_scene(picture->scene);
  if (report) memcpy(in_transit->inks + cells + scene_bytes, report, report_length);
  picture_number = console_changes();
  picture_length = sizeof *in_transit + cells + scene_bytes + report_length;
  picture_offset = 0;
}

static uint32_t next_picture_part(uint8_t *wire) {
  if (picture_offset == picture_length) {
    if (picture_number == console_changes()) return 0;
    copy_own_picture();
  }
  const picture_request_t part = {picture_number, picture_offset};
  const uint32_t left = picture_length - picture_offset;
  const uint32_t length = left < SESSION_PART_BYTES ? left : SESSION_PART_BYTES;
  picture_offset += length;
  return frame_write(wire, (frame_header_t){.message = MESSAGE_PICTURE}, &part, sizeof part,
                     (uint8_t *)in_transit + part.offset, length);
}

static uint32_t next_buttons(uint8_t *wire) {
  const uint32_t press = buttons_take_press();
  if (!press && !owes_buttons && buttons.held == buttons_held()) return 0;
  if (press) {
    buttons.count++;
    buttons.presses = buttons.presses << 4 | press;
  }
  buttons.held = buttons_held();
  owes_buttons = false;
  return frame_write(wire, (frame_header_t){.message = MESSAGE_BUTTONS}, &buttons, sizeof buttons,
                     NULL, 0);
}

uint32_t session_next_event(uint8_t *wire) {
  if (role == ROLE_MIRROR) return next_picture_part(wire);
  return role == ROLE_TETHER ? next_buttons(wire) : 0;
}

void session_repeat_buttons(void) { owes_buttons = true; }

bool session_show(const show_request_t *part, const uint8_t *bytes, uint32_t length) {
  const uint32_t whole = sizeof *in_transit + cells + scene_bytes;
  if (!part->offset) {
    picture_number = part->picture;
    picture_offset = 0;
  }
  if (part->picture != picture_number || part->offset != picture_offset ||
      length > whole - picture_offset) {
    return false;
  }
  memcpy((uint8_t *)in_transit + picture_offset, bytes, length);
  picture_offset += length;
  if (picture_offset < whole) return true;

  if (on_display != in_transit) memcpy(on_display, in_transit, whole);
  const uint8_t brightness = on_display->header.brightness;
  const uint8_t *scene = scene_bytes ? on_display->inks + cells : NULL;
  display_show(&(picture_t){on_display->inks, on_display->palette, brightness, scene}, false);
  piezo_tone(on_display->header.tone);
  return true;
}
