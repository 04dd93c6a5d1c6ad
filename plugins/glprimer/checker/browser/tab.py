"""A browser page with a network of its own, which is used again if a run leaves no trace."""

import re
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Browser, Error

from glprimer.checker.browser.debugger import Debugger
from glprimer.checker.browser.server import BLANK, Hosted, SnippetServer
from glprimer.core.protocol.constants import SNIPPET_ORIGIN

# Such a page can still act, or make a request, while the next is loading.
OUTLIVES = re.compile(
    rb"pagehide|unload|visibilitychange|sendBeacon|keepalive|fetchLater|SharedWorker"
)
# Garbage above this is not left to count towards the next run's memory.
MOST_GARBAGE = 100 * 2**20


class Tab:
    """`probe` runs before each page's scripts. A tab without it shows only our own pages."""

    def __init__(
        self, browser: Browser, hosted: Hosted, size: tuple[int, int], probe: Path | None
    ) -> None:
        self.console: list[str] = []
        self.crashed = False
        self.reusable = True
        self._probed = probe is not None
        self._server = server = SnippetServer(hosted)
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            proxy={"server": f"http://127.0.0.1:{server.server_port}", "bypass": "<-loopback>"},
            bypass_csp=self._probed,  # The probe must be able to report back.
            service_workers="block",
            accept_downloads=False,
            locale="en-US",
            timezone_id="UTC",
        )
        context.set_default_timeout(0)  # The supervisor keeps the time.
        self.page = page = context.new_page()
        page.on("crash", lambda _: setattr(self, "crashed", True))
        page.on("popup", lambda _: setattr(self, "reusable", False))
        self._devtools = context.new_cdp_session(page)
        self.debugger = Debugger(page, self._devtools)
        if probe:
            page.on("console", lambda message: self.console.append(message.text))
            page.add_init_script(path=probe)

    def responds(self) -> bool:
        with suppress(Error):
            self.page.wait_for_timeout(0)  # Lets Playwright deliver its events.
            return not self.crashed and not self.page.is_closed()
        return False

    def host(self, hosted: Hosted, size: tuple[int, int]) -> None:
        self._server.hosted = hosted
        self.console = []
        if self.page.viewport_size != {"width": size[0], "height": size[1]}:
            self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def show(self, name: str) -> None:
        """Loads one of our own pages, unless an earlier job has left it there."""
        if self.page.url != (address := f"{SNIPPET_ORIGIN}/{name}"):
            self.page.goto(address)

    def tidy(self) -> bool:
        """Ends a snippet's page and removes what it stored. Says whether nothing can be left."""
        if not self._probed:
            return self.reusable
        hosted = self._server.hosted
        hosted.finish()
        heard = hosted.traffic.requests
        if not self.reusable or any(map(OUTLIVES.search, [*hosted.traffic.served.values()])):
            return False
        try:
            self.page.goto(BLANK, timeout=2000)
            self._devtools.send(
                "Storage.clearDataForOrigin", {"origin": SNIPPET_ORIGIN, "storageTypes": "all"}
            )
            if littered := self._garbage() > MOST_GARBAGE:
                self._devtools.send("HeapProfiler.collectGarbage")
                littered = self._garbage() > MOST_GARBAGE
        except Error:
            return False
        return self.reusable and hosted.traffic.requests == heard and not littered

    def _garbage(self) -> int:
        heap = self._devtools.send("Runtime.getHeapUsage")
        return int(heap["usedSize"] + heap.get("backingStorageSize", 0))

    def close(self) -> None:
        with suppress(Error):
            self.page.context.close()
        self._server.close()
