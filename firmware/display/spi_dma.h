// A display's SPI bus, fed by DMA.
#pragma once
#include "hardware/spi.h"

// Gives the two pins to a block whose speed and format are set, and returns an idle DMA channel
// that sends it bytes.
uint spi_dma_start(spi_inst_t *spi, uint clock_pin, uint data_pin);
