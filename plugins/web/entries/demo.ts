// The page of checker/browser/demos.py, and each of its frames.
import { helpers } from "../checker/demo-helpers";
import { compile, demonstrate } from "../checker/demos";
import { inNewFrame } from "../checker/new-frame";

const { stringify } = JSON;
const { text } = document.currentScript as HTMLScriptElement;

const jobs = {
  demonstrate: async (file: string) => stringify(await demonstrate(file)),
  compile: (sources: string[]) => stringify(compile(sources)),
};
const forwarded = {
  demonstrate: (file: string) => inNewFrame(text, (own: typeof jobs) => own.demonstrate(file)),
  compile: (sources: string[]) => inNewFrame(text, (own: typeof jobs) => own.compile(sources)),
};

Object.assign(globalThis, helpers, { glprimer: window === top ? forwarded : jobs });
