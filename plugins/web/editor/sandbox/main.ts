// Runs a job in a sandboxed frame: it sets the probe up, then writes the reader's page.
import { installProbe } from "../../probe";
import type { Findings } from "../../probe/findings";
import { NeedsFullRun } from "../../probe/player";
import { Sources } from "../../probe/sources";
import type { Moment } from "../../probe/types";
import { StepRecorder } from "../../stepper/recorder";
import { words } from "../../ui/words/problems";
import type { Job } from "../messages";
import { stoppedAt, unfinishedRun } from "../problems";
import { addressOf, ENTRY, fileAt, textsOf } from "../project";
import { send, sendEvidence, stop } from "./channel";
import { watchConsole } from "./console";
import type { FileServer } from "./files";
import { answerInspector } from "./inspecting";
import { reportSteps, runLive } from "./live";
import { guardScripts, openPage } from "./page";
import { guardShaders } from "./shader-loops";
import { offerSharedInput } from "./shared-input";

/** Whatever was not redirected meets the content security policy, and must not fail unseen. */
function reportRefusals(server: FileServer, findings: Findings): void {
  addEventListener("securitypolicyviolation", ({ blockedURI }) => {
    // Some browsers name only the host.
    if (!/^https?:/.test(blockedURI) || fileAt(blockedURI) === "") return;
    const path = server.demand(blockedURI);
    if (path === null || server.wasEmbedded(path)) return;
    findings.warn("unsupported-load", server.mention(path), words.unsupportedLoad({ path }));
  });
}

export function run(job: Job): void {
  const { files, page, plan, shortcuts, streams } = job;
  const { server, write } = openPage(job);
  const address = addressOf(ENTRY);
  const sourceOptions = {
    entry: ENTRY,
    sources: () => textsOf(files),
    fileOf: (url: string) =>
      url === address ? ENTRY : page.scripts.get(server.paths.get(url) ?? "")?.file,
  };
  const sources = new Sources(sourceOptions);
  guardShaders({
    endless(shader, shaderLine, message) {
      const at = sources.shaderLine(shader, shaderLine) ?? sources.here();
      stop(stoppedAt("endless-shader-loop", at, message));
    },
    unguarded: (message) => probe.findings.warn("unguarded-shader", sources.here(), message),
  });
  guardScripts(job, server, (loading) => probe.loading.track(loading));

  const recorder = new StepRecorder();
  const probe = installProbe({
    ...sourceOptions,
    plan,
    shortcuts,
    undiagnosed: job.undiagnosed,
    observers: plan ? [] : [recorder],
    onProblem: (problem) => send({ kind: "problem", problem }),
    onWithdrawn: (problem) => send({ kind: "withdrawn", problem }),
  });
  reportRefusals(server, probe.findings);

  if (plan) {
    const onMoment = (frame: number, moment: Moment) => send({ kind: "moment", frame, moment });
    probe
      .play(streams ? { onMoment } : {})
      .then(sendEvidence, (error) =>
        error instanceof NeedsFullRun
          ? send({ kind: "needs full run" })
          : stop(unfinishedRun(error)),
      );
  } else {
    answerInspector(probe.wrapper, sources);
    runLive(job, probe.loading);
    reportSteps(recorder);
    watchConsole(() => sources.here());
    offerSharedInput();
  }
  write();
}
