// What a test may call, besides the functions of the firmware's own headers.
#pragma once
#include "link/frame.h"
#include "sdk.h"
#include "storage/pool.h"

// It outlasts a power cut.
uint8_t *flash_chip(void);
void flash_blank(void);
// Zeros, with the sanitizer's fences at both ends.
uint8_t *ram_take(uint32_t bytes);
uint32_t *register_cells(void);
void run_body(void (*body)(void));
// Gives a function that asks the stand-in `is_kept`.
void *is_kept_address(void);
int firmware_main(void);

// TinyUSB's callbacks.
const uint8_t *tud_descriptor_device_cb(void);
const uint8_t *tud_descriptor_configuration_cb(uint8_t index);
const uint16_t *tud_descriptor_string_cb(uint8_t index, uint16_t language);
void tud_event_hook_cb(uint8_t port, uint32_t event, bool in_isr);
void tud_cdc_line_state_cb(uint8_t port, bool dtr, bool rts);
void tud_cdc_line_coding_cb(uint8_t port, const cdc_line_coding_t *coding);
void tud_suspend_cb(bool may_wake_host);
