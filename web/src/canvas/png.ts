import { HEIGHT, WIDTH } from "./ops";
import type { Raster } from "./raster";

const SIGNATURE = new Uint8Array([137, 80, 78, 71, 13, 10, 26, 10]);
const ROW_BYTES = WIDTH * 4;

/** Encodes our own pixels. `canvas.toBlob` would read a canvas back, and privacy modes add noise to that. */
export async function pngOf(raster: Raster): Promise<Blob> {
  // Each row starts with its filter type, which is 0: none.
  const rows = new Uint8Array((ROW_BYTES + 1) * HEIGHT);
  for (let y = 0; y < HEIGHT; y++) {
    rows.set(raster.rgba.subarray(y * ROW_BYTES, (y + 1) * ROW_BYTES), y * (ROW_BYTES + 1) + 1);
  }
  const packed = new Blob([rows]).stream().pipeThrough(new CompressionStream("deflate"));
  const data = new Uint8Array(await new Response(packed).arrayBuffer());
  const eightBitRgba = [8, 6, 0, 0, 0];
  const header = new Uint8Array([...word(WIDTH), ...word(HEIGHT), ...eightBitRgba]);
  const chunks = [chunk("IHDR", header), chunk("IDAT", data), chunk("IEND", new Uint8Array())];
  return new Blob([SIGNATURE, ...chunks.flat()], { type: "image/png" });
}

function chunk(name: string, data: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer>[] {
  const type = new Uint8Array(new TextEncoder().encode(name));
  let crc = ~0;
  for (const part of [type, data]) {
    for (const byte of part) {
      crc ^= byte;
      for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    }
  }
  return [word(data.length), type, data, word(~crc)];
}

function word(value: number): Uint8Array<ArrayBuffer> {
  return new Uint8Array([value >> 24, value >> 16, value >> 8, value]);
}
