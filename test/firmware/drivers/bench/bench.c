// The stand-ins that must be C: the registers, and structs that hold pointers.
#include "display/driver.h"
#include "sdk.h"

#define MARK (1ull << 40)
#define REGISTER_COUNT (sizeof registers / sizeof(reg_t))

struct registers registers;
struct port port;
struct watchdog watchdog;
i2c_inst_t i2c_blocks[2] = {{&registers.i2c}, {&registers.i2c}};
// The registers as the test knows them.
uint64_t known_registers[REGISTER_COUNT];

static void set_register(size_t index, uint32_t value) {
  ((reg_t *)&registers)[index] = known_registers[index] = value | MARK;
}

__attribute__((constructor)) static void clear_registers(void) {
  for (size_t index = 0; index < REGISTER_COUNT; index++) set_register(index, 0);
}

int report_writes(void) {
  for (size_t index = 0; index < REGISTER_COUNT; index++) {
    const uint64_t value = ((reg_t *)&registers)[index];
    if (value == known_registers[index]) continue;
    tell("write", 2, (word_t[]){index, (uint32_t)value});
    set_register(index, value);
  }
  return 0;
}

board_t *make_board(board_header_t *header, void *settings, uint16_t *pixel_of, bool has_gaps) {
  return memcpy(malloc(sizeof(board_t)), &(board_t){*header, settings, pixel_of, has_gaps},
                sizeof(board_t));
}

picture_t *make_picture(uint8_t *inks, uint8_t *palette, uint8_t brightness, uint8_t *scene) {
  return memcpy(malloc(sizeof(picture_t)), &(picture_t){inks, palette, brightness, scene},
                sizeof(picture_t));
}
