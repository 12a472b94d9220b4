// The computer's end of the USB cable: it enumerates the Pico and talks to its serial port.
import {
  createSetupPacket,
  DataDirection,
  DescriptorType,
  setDeviceAddressPacket,
  setDeviceConfigurationPacket,
  SetupRecipient,
  SetupRequest,
  SetupType,
} from 'rp2040js';
import type { Chip } from '../chip.js';
import type { Part } from '../pico.js';

const PACKET_BYTES = 64;
/** A full-speed bus carries about 19 bulk packets in a millisecond. */
const PACKET_MICROSECONDS = 53;
const CONTROL_GAP_NANOS = 1e6;
const SET_CONTROL_LINE_STATE = 0x22;
const BULK = 2;

export interface UsbIdentity {
  vendor: number;
  product: number;
  serialNumber: string;
}

/** Yields each setup packet, and is given what the device answers. */
type ControlScript = Generator<Uint8Array, void, Uint8Array>;

function getDescriptor(type: DescriptorType, index = 0): Uint8Array {
  return createSetupPacket({
    dataDirection: DataDirection.DeviceToHost,
    type: SetupType.Standard,
    recipient: SetupRecipient.Device,
    bRequest: SetupRequest.GetDescriptor,
    wValue: (type << 8) | index,
    wIndex: 0,
    wLength: 255,
  });
}

const RAISE_DTR = createSetupPacket({
  dataDirection: DataDirection.HostToDevice,
  type: SetupType.Class,
  recipient: SetupRecipient.Interface,
  bRequest: SET_CONTROL_LINE_STATE,
  wValue: 1,
  wIndex: 0,
  wLength: 0,
});

export class UsbHost implements Part {
  onData?: (bytes: Uint8Array) => void;
  /** Set once the serial port is ready, until the next reset. */
  identity?: UsbIdentity;
  private chip?: Chip;
  private isPluggedIn = true;
  private isReading = true;
  private outgoing: Uint8Array[] = [];
  private endpoints = { in: -1, out: -1 };
  private deviceHasRoom = false;
  private deliverUnread?: () => void;

  constructor(private readonly raisesDtr = true) {}

  get queuedBytes(): number {
    return this.outgoing.reduce((sum, packet) => sum + packet.length, 0);
  }

  /** Bytes written while the port is not ready are lost, as they would be. */
  write(bytes: Uint8Array): void {
    if (!this.identity) return;
    for (let at = 0; at < bytes.length; at += PACKET_BYTES)
      this.outgoing.push(bytes.slice(at, at + PACKET_BYTES));
    this.sendPacket();
  }

  /** While false, the device's packets stay in the device, as when a program stops reading. */
  setReading(isReading: boolean): void {
    this.isReading = isReading;
    if (isReading) this.deliverUnread?.();
  }

  /** Only the data wires: the handheld keeps its power. */
  setPluggedIn(isPluggedIn: boolean): void {
    this.isPluggedIn = isPluggedIn;
    this.forgetDevice();
    if (isPluggedIn) this.chip?.mcu.usbCtrl.resetDevice();
  }

  powerOff(): void {
    this.forgetDevice();
  }

  connect(chip: Chip): void {
    const usb = chip.mcu.usbCtrl;
    this.chip = chip;
    this.forgetDevice();
    usb.readDelayMicroseconds = usb.writeDelayMicroseconds = PACKET_MICROSECONDS;
    usb.onUSBEnabled = () => void (this.isPluggedIn && usb.resetDevice());
    usb.onEndpointRead = (endpoint) => {
      if (endpoint !== this.endpoints.out) return;
      this.deviceHasRoom = true;
      this.sendPacket();
    };

    let script: ControlScript | undefined;
    let answer: number[] = [];
    const nextRequest = chip.clock.createAlarm(() => {
      const packet = this.isPluggedIn && script?.next(Uint8Array.from(answer)).value;
      answer = [];
      if (packet) usb.sendSetupPacket(packet);
    });
    usb.onResetReceived = () => {
      script = this.enumerate();
      nextRequest.schedule(CONTROL_GAP_NANOS);
    };

    // rp2040js tells the device at once that a packet was taken. Here that waits for the reader.
    const controller = usb as unknown as {
      indicateBufferReady(endpoint: number, isOut: boolean): void;
    };
    const complete = controller.indicateBufferReady.bind(usb);
    controller.indicateBufferReady = (endpoint, isOut) => {
      if (isOut || endpoint === 0) complete(endpoint, isOut);
    };
    usb.onEndpointWrite = (endpoint, packet) => {
      if (endpoint === 0) {
        answer.push(...packet);
        if (packet.length < PACKET_BYTES) nextRequest.schedule(CONTROL_GAP_NANOS);
      } else if (endpoint === this.endpoints.in) {
        this.deliverUnread = () => {
          this.deliverUnread = undefined;
          complete(endpoint, false);
          if (packet.length) this.onData?.(packet);
        };
        if (this.isReading) this.deliverUnread();
      }
    };
  }

  private forgetDevice(): void {
    this.identity = this.deliverUnread = undefined;
    this.outgoing = [];
    this.endpoints = { in: -1, out: -1 };
    this.deviceHasRoom = false;
  }

  private sendPacket(): void {
    const packet = this.deviceHasRoom && this.outgoing.shift();
    if (!packet) return;
    this.deviceHasRoom = false;
    this.chip?.mcu.usbCtrl.endpointReadDone(this.endpoints.out, packet);
  }

  private *enumerate(): ControlScript {
    yield setDeviceAddressPacket(1);
    const device = new DataView((yield getDescriptor(DescriptorType.Device)).buffer);
    const serial = yield getDescriptor(DescriptorType.String, device.getUint8(16));
    const configuration = yield getDescriptor(DescriptorType.Configration);
    for (let at = 0; at < configuration.length; at += configuration[at]) {
      const [, type, address, attributes] = configuration.subarray(at);
      if (type === DescriptorType.Endpoint && attributes === BULK)
        this.endpoints[address & 0x80 ? 'in' : 'out'] = address & 15;
    }
    yield setDeviceConfigurationPacket(1);
    if (this.raisesDtr) yield RAISE_DTR;
    this.identity = {
      vendor: device.getUint16(8, true),
      product: device.getUint16(10, true),
      serialNumber: new TextDecoder('utf-16le').decode(serial.subarray(2)),
    };
  }
}
