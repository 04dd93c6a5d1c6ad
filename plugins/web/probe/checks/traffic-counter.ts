import { drawOf, uploadedBytes } from "../../gl/calls";
import type { Call, GL, Observer } from "../../gl/types";
import type { Plan } from "../../protocol/messages";
import { around } from "../native";
import type { Traffic } from "../types";
import { ANY_DRAW, noTraffic } from "./traffic";

function add(calls: Traffic["calls"], name: string, draws: boolean): void {
  calls[name] = (calls[name] ?? 0) + 1;
  if (draws) calls[ANY_DRAW] = (calls[ANY_DRAW] ?? 0) + 1;
}

/** Counts a page's calls and uploads. */
export class TrafficCounter implements Observer {
  readonly total = noTraffic();
  private readonly byTarget: boolean;

  constructor({ checks }: Plan) {
    this.byTarget = checks.some(({ offscreen }) => offscreen !== undefined);
    const names = new Set(checks.flatMap(({ calls }) => Object.keys(calls ?? {})));
    // Observers hear nothing of a lost context.
    for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
      for (const name of names.size ? Object.keys(prototype) : []) {
        const draws = !!drawOf({ name, args: [] });
        const asked = names.has(name) || (draws && names.has(ANY_DRAW));
        if (!asked || name === "isContextLost") continue;
        if (typeof Object.getOwnPropertyDescriptor(prototype, name)?.value !== "function") continue;
        around<GL>(prototype, name, (gl, args, original) => {
          if (gl.isContextLost()) add(this.total.calls, name, draws);
          return original.apply(gl, args);
        });
      }
    }
  }

  after({ context, name, args, painting }: Call): void {
    const offset = { bufferData: 1, bufferSubData: 2 }[name];
    if (offset) this.total.uploads += uploadedBytes(args[offset], args[3], args[4]).length;
    add(this.total.calls, name, !!painting?.draw);
    if (!this.byTarget) return;
    const reads = /^(readPixels|copyTex)/.test(name);
    if (context.state.get(reads ? "READ_FRAMEBUFFER_BINDING" : "FRAMEBUFFER_BINDING"))
      add(this.total.offscreenCalls, name, !!painting?.draw);
  }

  get soFar(): Traffic {
    const { calls, offscreenCalls, uploads } = this.total;
    return { calls: { ...calls }, offscreenCalls: { ...offscreenCalls }, uploads };
  }
}
