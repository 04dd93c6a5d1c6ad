"""Starts a Chromium that draws WebGL in software."""

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

from glprimer.checker.browser.installed import browser_advice, installed_browsers, named_browser
from glprimer.checker.time_limits import slowdown
from glprimer.core.problems import NoBrowser
from glprimer.core.system import System, this_system

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Playwright

# Then a browser that neither starts nor fails gives way to the next one that is installed.
START_SECONDS = 25
FLAGS = (
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    # Or one page that exhausts the GPU turns WebGL off for the pages after it.
    "--disable-domain-blocking-for-3d-apis",
    "--disable-gpu-process-crash-limit",
    "--disable-gpu-watchdog",
    "--force-color-profile=srgb",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--disable-quic",
    # These save time. WebGL still runs on the emulated GPU, but pages are not painted through it.
    "--disable-gpu-compositing",
    # A page lives too briefly to win back the compiling of any but its busiest functions.
    "--js-flags=--invocation-count-for-maglev=4000 --invocation-count-for-turbofan=60000",
    # A tab keeps its frame from page to page. The last name is one that Playwright asks for.
    "--enable-features=RenderDocument:level/crashed-frame,NetworkServiceInProcess2,"
    "CDPScreenshotNewSurface",
)
_SANDBOX_ADVICE: dict[System, str] = {
    "debian": "Run: sudo apt-get install chromium-sandbox. ",
    "ubuntu": "Install Google Chrome's .deb package, or run: sudo sysctl -w "
    "kernel.apparmor_restrict_unprivileged_userns=0. ",
}


def sandboxed() -> bool:
    """Chromium refuses to start its sandbox as root."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return not is_root and os.environ.get("GLPRIMER_NO_SANDBOX") != "1"


def launch(playwright: "Playwright", setting: str | None = None) -> "Browser":
    return launch_first(playwright, setting)[0]


def launch_first(playwright: "Playwright", setting: str | None) -> tuple["Browser", Path | None]:
    """The first browser that starts, and its program. None stands for Playwright's own download."""
    from playwright.sync_api import Error

    installed = installed_browsers(setting)
    failures: dict[Path | None, str] = {}
    for path in installed if named_browser(setting) else [*installed, None]:
        limit = 1000 * START_SECONDS * slowdown() if path in installed[:-1] else None
        try:
            return playwright.chromium.launch(
                executable_path=path, args=FLAGS, chromium_sandbox=sandboxed(), timeout=limit
            ), path
        except Error as error:
            if path or "Executable doesn't exist" not in error.message:
                failures[path] = error.message
    raise NoBrowser(_why_none(failures))


def _why_none(failures: dict[Path | None, str]) -> str:
    if not failures:
        return f"No Chromium, Chrome or Edge was found. {browser_advice()}"
    logs = "".join(failures.values())
    if sandboxed() and re.search(r"(?i)sandboxing failed|usable sandbox|SUID|namespace", logs):
        return (
            "Chromium cannot start its sandbox, which shields this machine from the pages that it "
            f"runs. {_SANDBOX_ADVICE.get(this_system(), '')}In a container, or for pages that you "
            "trust, set GLPRIMER_NO_SANDBOX=1."
        )
    reasons = (
        f"{path or 'The Chromium of Playwright'} does not start ({_reason(log)})."
        for path, log in failures.items()
    )
    return " ".join([*reasons, browser_advice()])


def _reason(log: str) -> str:
    """The program's own first words, or else Playwright's."""
    said = re.search(r"\[err\] +(\S.*)", log)
    return (said[1] if said else log.partition("\n")[0]).strip().rstrip(".")
