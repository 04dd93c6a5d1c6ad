// The frame's end of what passes between it and the editor.
import { native } from "../../probe/native";
import type { Evidence } from "../../probe/types";
import type { Problem } from "../../protocol/messages";
import type { Command, Job, Report } from "../messages";

const editor = parent;
const commands = new EventTarget();

export const send = (report: Report): void => editor.postMessage(report, "*");
export const stop = (problem: Problem): void => send({ kind: "stopped", problem });

/** It is the frame's last word, so its pictures are handed over and not copied. */
export function sendEvidence(evidence: Evidence): void {
  const pictures = Object.values(evidence.moments).map(({ picture }) => picture.pixels.buffer);
  editor.postMessage({ kind: "evidence", evidence } satisfies Report, "*", [...new Set(pictures)]);
}

export function onCommand<Kind extends Command["kind"]>(
  kind: Kind,
  obey: (command: Extract<Command, { kind: Kind }>) => void,
): void {
  commands.addEventListener(kind, (event) => obey((event as CustomEvent).detail));
}

/** Call this after `document.open`, which drops every listener of the window. */
export function listenForCommands(): void {
  onCommand("alive?", () => send({ kind: "alive" }));
  addEventListener("message", (event: MessageEvent<Command>) => {
    if (event.source !== editor) return;
    event.stopImmediatePropagation();
    commands.dispatchEvent(new CustomEvent(event.data.kind, { detail: event.data }));
  });
}

/** A frame in a process of its own may learn its size only after it has loaded. */
function announceWhenLaidOut(): void {
  if (innerWidth && innerHeight) send({ kind: "ready" });
  else native.setTimeout(announceWhenLaidOut, 10);
}

export function awaitJob(run: (job: Job) => void): void {
  addEventListener("message", (event) => {
    if (event.source !== editor || !event.data.page) return;
    event.stopImmediatePropagation();
    run(event.data);
  });
  announceWhenLaidOut();
}
