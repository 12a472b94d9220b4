#include "spi_dma.h"

#include "hardware/dma.h"
#include "hardware/gpio.h"

uint spi_dma_start(spi_inst_t *spi, uint clock_pin, uint data_pin) {
  gpio_set_function(clock_pin, GPIO_FUNC_SPI);
  gpio_set_function(data_pin, GPIO_FUNC_SPI);

  const uint dma = dma_claim_unused_channel(true);
  dma_channel_config config = dma_channel_get_default_config(dma);
  channel_config_set_transfer_data_size(&config, DMA_SIZE_8);
  channel_config_set_dreq(&config, spi_get_dreq(spi, true));
  dma_channel_configure(dma, &config, &spi_get_hw(spi)->dr, NULL, 0, false);
  return dma;
}
