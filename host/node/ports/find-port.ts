// Tells a handheld from other devices by its USB identity alone, without opening any.
import { codeOf, Failure, messageOf, UsageError } from '../../common/errors.js';
import { quotePath, visible } from '../../common/visible.js';
import { USB_PRODUCT, USB_SERIAL_PREFIX, USB_VENDOR } from '../../hardware/link/messages.js';
import type { ListedPort, Ports } from './ports.js';

export class NoHandheld extends Failure {}

function isPico({ vendorId = '' }: ListedPort): boolean {
  return parseInt(vendorId, 16) === USB_VENDOR;
}

export function isHandheld(port: ListedPort): boolean {
  const { productId = '', serialNumber = '' } = port;
  return (
    isPico(port) &&
    parseInt(productId, 16) === USB_PRODUCT &&
    serialNumber.startsWith(USB_SERIAL_PREFIX)
  );
}

export async function listPorts(ports: Ports): Promise<ListedPort[]> {
  try {
    return await ports.list();
  } catch (error) {
    if (error instanceof Failure) throw error;
    if (ports.platform === 'linux' && codeOf(error) === 'ENOENT') {
      throw new Failure(
        'Serial ports cannot be listed without `udevadm`. Install the udev package, or name the port, as in --port /dev/ttyACM0.',
      );
    }
    throw new Failure(
      `Serial ports could not be listed: ${visible(messageOf(error))}. Name the port with --port.`,
    );
  }
}

function pathsOf(listed: ListedPort[]): string {
  return listed.map(({ path }) => quotePath(path)).join(', ');
}

export function describeAbsence(ports: Ports, listed: ListedPort[]): string {
  const picos = listed.filter(isPico);
  if (picos.length === 0 && ports.isWsl) {
    return 'No handheld was found. Under WSL, Windows keeps USB devices until you pass one on with `usbipd attach --wsl`. Do that, or run `snake` in Windows itself.';
  }
  return picos.length > 0
    ? `No handheld was found, only a Pico with another firmware on ${pathsOf(picos)}, which was left alone. To make it a handheld, run \`snake flash\`.`
    : 'No handheld was found. Plug it in with a cable that carries data, or name its port with --port. If it is asleep, press one of its buttons. A new Pico needs `snake flash` first.';
}

export async function findHandheld(ports: Ports): Promise<string> {
  const listed = await listPorts(ports);
  const handhelds = listed.filter(isHandheld);
  if (handhelds.length === 0) throw new NoHandheld(describeAbsence(ports, listed));
  if (handhelds.length === 1) return handhelds[0].path;
  throw new UsageError(
    `There are ${handhelds.length} handhelds: ${pathsOf(handhelds)}. Name one with --port, or unplug the others.`,
  );
}
