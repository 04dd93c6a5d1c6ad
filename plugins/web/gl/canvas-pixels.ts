// Reads a canvas, whatever format and read buffer the page has chosen for it.
import type { Context } from "./context";
import { PLAIN_PACKING } from "./state";
import type { GL } from "./types";

/** RGBA8, RGB8, or what the page gave to drawingBufferStorage, which not every browser has. */
export function canvasFormat(gl: GL): number {
  const { RGBA8, RGB8 } = WebGL2RenderingContext;
  const chosen: number | undefined = Reflect.get(gl, "drawingBufferFormat");
  return chosen ?? (gl.getContextAttributes()?.alpha ? RGBA8 : RGB8);
}

/** RGBA bytes, bottom row first. */
export function readCanvas({ gl, version, state }: Context): Uint8Array<ArrayBuffer> {
  const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
  const float = canvasFormat(gl) === WebGL2RenderingContext.RGBA16F;
  const values = new (float ? Float32Array : Uint8Array)(width * height * 4);
  state.with({ READ_FRAMEBUFFER_BINDING: null, ...PLAIN_PACKING }, () => {
    const unreadable = version === 2 && gl.getParameter(gl.READ_BUFFER) === gl.NONE;
    if (unreadable) gl.readBuffer(gl.BACK);
    gl.readPixels(0, 0, width, height, gl.RGBA, float ? gl.FLOAT : gl.UNSIGNED_BYTE, values);
    if (unreadable) gl.readBuffer(gl.NONE);
  });
  if (values instanceof Uint8Array) return values;
  return new Uint8Array(new Uint8ClampedArray(values.map((value) => value * 255)).buffer);
}
