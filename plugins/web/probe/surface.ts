import { readCanvas } from "../gl/canvas-pixels";
import type { Context } from "../gl/context";
import type { Changes } from "../gl/state";
import type { Call } from "../gl/types";
import type { Picture } from "./types";

const READS = /^(readPixels|copyTex|blitFramebuffer)/;

/** The state under which a clear leaves each buffer as a browser does after presenting. */
const CLEARS: [bit: `${"COLOR" | "DEPTH" | "STENCIL"}_BUFFER_BIT`, Changes][] = [
  [
    "COLOR_BUFFER_BIT",
    { COLOR_CLEAR_VALUE: [0, 0, 0, 0], COLOR_WRITEMASK: [true, true, true, true] },
  ],
  ["DEPTH_BUFFER_BIT", { DEPTH_CLEAR_VALUE: 1, DEPTH_WRITEMASK: true }],
  ["STENCIL_BUFFER_BIT", { STENCIL_CLEAR_VALUE: 0, STENCIL_WRITEMASK: 255 }],
];

/** In place, since a second copy of every frame would keep the garbage collector busy. */
function reverseRows(pixels: Uint8Array, stride: number): void {
  const row = new Uint8Array(stride);
  for (let top = 0, bottom = pixels.length - stride; top < bottom; top += stride) {
    row.set(pixels.subarray(top, top + stride));
    pixels.copyWithin(top, bottom, bottom + stride);
    pixels.set(row, bottom);
    bottom -= stride;
  }
}

/**
 * What one canvas shows. The probe forces `preserveDrawingBuffer` so that it can read the picture
 * at leisure, and so it must imitate the clear that a browser does after presenting.
 */
export class Surface {
  /** Whether this tick's painting is validated but not carried out, since nobody will see it. */
  skipsPainting = false;
  /** The last painting was skipped, so the buffer lacks it. */
  incomplete = false;
  readWhileIncomplete = false;
  private presented = false;
  private unread = true;
  private shown?: Picture;

  constructor(readonly context: Context) {}

  before(call: Call): void {
    if (READS.test(call.name) && !this.context.state.get("READ_FRAMEBUFFER_BINDING")) {
      this.readWhileIncomplete ||= this.incomplete;
      if (this.presented) {
        this.read(); // The reader goes on seeing the old picture; the page finds an empty buffer.
        this.clear();
      }
    }
    if (!call.painting?.onScreen) return;
    this.incomplete = this.skipsPainting;
    if (this.skipsPainting) call.discard = true;
    else if (this.presented) this.clear(this.clearedBy(call));
    this.unread = true;
  }

  /** The buffers that a call of the page's is about to clear in full. */
  private clearedBy({ name, args, painting }: Call): number {
    const { gl, state } = this.context;
    if (name !== "clear" || !painting?.wipes) return 0;
    const depth = state.get("DEPTH_WRITEMASK") ? gl.DEPTH_BUFFER_BIT : 0;
    return Number(args[0]) & (gl.COLOR_BUFFER_BIT | depth);
  }

  /** The canvas was resized or its context lost, which may have emptied it. */
  emptied(): void {
    this.unread = true;
  }

  present(): void {
    const { frame, asked } = this.context;
    this.presented ||= frame.painted && !asked.preserveDrawingBuffer;
  }

  /** The canvas's pixels as GL holds them, alpha included, but top row first. */
  read(): Picture {
    const { gl, canvas } = this.context;
    const lost = gl.isContextLost();
    this.readWhileIncomplete ||= this.incomplete && !lost;
    const width = lost ? canvas.width : gl.drawingBufferWidth;
    const height = lost ? canvas.height : gl.drawingBufferHeight;
    if (!this.unread && this.shown?.width === width && this.shown.height === height)
      return this.shown;
    const pixels = lost ? new Uint8Array(width * height * 4) : readCanvas(this.context);
    reverseRows(pixels, width * 4);
    this.unread = false;
    this.shown = { width, height, pixels };
    return this.shown;
  }

  lost(): void {
    this.incomplete = false;
    this.emptied();
  }

  private clear(except = 0): void {
    const { gl, asked, state } = this.context;
    const absent = asked.stencil ? 0 : gl.STENCIL_BUFFER_BIT;
    const clears = CLEARS.filter(([bit]) => gl[bit] & ~(except | absent));
    this.presented = false;
    if (clears.length === 0) return;
    const changes = { FRAMEBUFFER_BINDING: null, SCISSOR_TEST: false, RASTERIZER_DISCARD: false };
    for (const [, needed] of clears) Object.assign(changes, needed);
    state.with(changes, () => {
      const colorless = this.context.version === 2 && !gl.getParameter(gl.DRAW_BUFFER0);
      if (colorless) gl.drawBuffers([gl.BACK]);
      gl.clear(clears.reduce((bits, [bit]) => bits | gl[bit], 0));
      if (colorless) gl.drawBuffers([gl.NONE]);
    });
  }
}
