import { Context } from "../gl/context";
import { paintingOf } from "../gl/frame";
import { Snapshot } from "../gl/snapshot";
import type { Call, GL, Observer } from "../gl/types";
import type { Location } from "../protocol/messages";
import { around, beforeSet, type Method } from "./native";
import type { Sources } from "./sources";

/** Asking for errors stalls the GPU process, so a run with shortcuts asks per call only this often. */
const ERROR_BUDGET = 300;

/** These cost less to draw than a question to the GPU process does. */
const FEW_INSTANCES = 16;

const SWITCHED_OPTIONS = [
  "alpha",
  "antialias",
  "depth",
  "stencil",
  "premultipliedAlpha",
  "preserveDrawingBuffer",
];

/** getContext's options as the browser reads them: inherited ones count, and 0 is false. */
function optionsOf(given: unknown): WebGLContextAttributes {
  const options = Object(given);
  const named = SWITCHED_OPTIONS.filter((name) => options[name] !== undefined);
  return { ...options, ...Object.fromEntries(named.map((name) => [name, !!options[name]])) };
}

/**
 * The arguments for a call whose painting is discarded. SwiftShader spends as long on each instance
 * as on a draw, and the rules compare the true count with the buffers.
 */
function toValidate({ name, args, painting, context: { gl } }: Call): unknown[] {
  const many = (painting?.draw?.instances ?? 1) > FEW_INSTANCES;
  if (!many || gl.getParameter(gl.TRANSFORM_FEEDBACK_ACTIVE)) return args;
  return args.with(name === "drawArraysInstanced" ? 3 : 4, 1);
}

/** Routes every GL call of the page through the observers. */
export class Wrapper {
  readonly contexts: Context[] = [];
  /** An error was raised by some call that was not checked on its own. */
  missedError = false;
  observing = false;
  private readonly byGl = new WeakMap<object, Context>();
  private readonly wrappedExtensions = new WeakSet<object>();
  private budget: number;

  /** `preserve` keeps each drawing buffer readable; the caller then imitates the browser's clear. */
  constructor(
    readonly observers: Observer[],
    private readonly sources: Sources,
    options: { shortcuts: boolean; preserve: boolean },
  ) {
    this.budget = options.shortcuts ? ERROR_BUDGET : Number.POSITIVE_INFINITY;
    for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
      this.wrapMethods(prototype, (self) => this.byGl.get(self));
    }
    for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
      around(prototype, "getContext", (canvas, args, original) => {
        if (!/webgl/.test(String(args[0]))) return original.apply(canvas, args);
        const asked = optionsOf(args[1]);
        const attributes = {
          ...asked,
          failIfMajorPerformanceCaveat: false, // the build's renderer is software
          ...(options.preserve && { preserveDrawingBuffer: true }),
        };
        const gl = original.call(canvas, args[0], attributes) as GL | null;
        if (gl && !this.byGl.has(gl)) this.adopt(gl, asked);
        return gl;
      });
      for (const side of ["width", "height"] as const) {
        beforeSet<Context["canvas"]>(prototype, side, (canvas, value) => {
          // Chromium keeps the picture when the size stays the same.
          if (Math.trunc(Number(value)) !== canvas[side])
            this.contexts.find((each) => each.canvas === canvas)?.frame.empty();
        });
      }
    }
  }

  /** Runs GL calls of the probe's own, unseen by the observers. */
  unobserved<Result>(work: () => Result): Result {
    const was = this.observing;
    this.observing = true;
    try {
      return work();
    } finally {
      this.observing = was;
    }
  }

  /** The browser would present now. Returns whether any canvas was painted. */
  endTick(): boolean {
    const painted = this.contexts.some(({ frame }) => frame.painted);
    this.unobserved(() => {
      for (const observer of this.observers) observer.endTick?.(painted);
    });
    for (const context of this.contexts) context.frame = context.frame.next();
    return painted;
  }

  /** Looks for errors that went unchecked. If there are any, checks each call again. */
  sweepErrors(): void {
    if (this.budget > 0) return;
    for (const context of this.contexts) this.unobserved(() => this.takeError(context));
  }

  /** Whoever in the probe takes an error while calls go unchecked may have taken the page's. */
  private drained(error: unknown): unknown {
    if (error && error !== WebGL2RenderingContext.CONTEXT_LOST_WEBGL && this.budget <= 0) {
      this.missedError = true;
      this.budget = 10 * ERROR_BUDGET;
    }
    return error;
  }

  private adopt(gl: GL, asked: WebGLContextAttributes): void {
    const context = new Context(gl, asked, this.sources.here());
    this.byGl.set(gl, context);
    this.contexts.push(context);
    gl.canvas.addEventListener("webglcontextlost", () => context.reset());
  }

  private wrapMethods(owner: object, contextOf: (self: object) => Context | undefined): void {
    for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      if (typeof value !== "function" || key === "constructor" || key === "isContextLost") continue;
      const name = key.replace(/(ANGLE|OES|WEBGL|EXT)$/, "");
      around<object>(owner, key, (self, args, original) => {
        if (this.observing && name === "getError") return this.drained(original.call(self));
        const context = this.observing ? undefined : contextOf(self);
        if (!context || context.gl.isContextLost()) return original.apply(self, args);
        return this.unobserved(() => this.observe(context, name, self, args, original));
      });
    }
  }

  private observe(
    context: Context,
    name: string,
    self: object,
    args: unknown[],
    original: Method,
  ): unknown {
    if (name === "getError") return this.owedError(context);
    let location: Location | undefined;
    const where = (): Location => {
      location ??= this.sources.here();
      return location;
    };
    const call: Call = { context, name, args, result: undefined, error: 0, where };
    call.painting = paintingOf(context.state, name, args);
    call.snapshot = call.painting && new Snapshot(context);
    for (const observer of this.observers) observer.before?.(call);
    if (call.watch) this.sweepErrors(); // or an older error would be blamed on it
    const { gl } = context;
    const discard = call.discard && !call.painting?.discards;
    if (discard) gl.enable(gl.RASTERIZER_DISCARD);
    try {
      call.result = original.apply(self, discard ? toValidate(call) : args);
    } catch (thrown) {
      for (const observer of this.observers) observer.threw?.(call, thrown);
      throw thrown;
    } finally {
      if (discard) gl.disable(gl.RASTERIZER_DISCARD);
    }
    if (this.budget > 0 || call.watch) {
      call.error = this.takeError(context);
      this.budget--;
    }
    if (name === "getContextAttributes" && call.result) {
      Object.assign(call.result, { preserveDrawingBuffer: !!context.asked.preserveDrawingBuffer });
    }
    if (name === "getExtension" && call.result) this.wrapExtension(context, call.result);
    for (const observer of this.observers) observer.after?.(call);
    return call.result;
  }

  private wrapExtension(context: Context, extension: object): void {
    this.byGl.set(extension, context);
    const prototype = Object.getPrototypeOf(extension);
    if (this.wrappedExtensions.has(prototype)) return;
    this.wrappedExtensions.add(prototype);
    this.wrapMethods(prototype, (self) => this.byGl.get(self));
  }

  private takeError({ gl, owedErrors }: Context): number {
    let first = 0;
    for (let error = gl.getError(); error; error = gl.getError()) {
      owedErrors.add(error);
      if (error !== gl.CONTEXT_LOST_WEBGL) first ||= error;
    }
    return first;
  }

  private owedError(context: Context): number {
    this.sweepErrors();
    const [error = 0] = context.owedErrors;
    context.owedErrors.delete(error);
    return error;
  }
}
