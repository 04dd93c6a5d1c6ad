"""Firefox and WebKit behind one interface. Playwright drives only its own builds of them."""

import json
import shutil
import subprocess
from contextlib import contextmanager

from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common.exceptions import NoSuchFrameException
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection
from selenium.webdriver.support.wait import WebDriverWait

from browsers.processes import running

SECONDS = 120
WIDTH, HEIGHT = 1280, 1000

FIREFOX_PREFERENCES = {
    "webgl.force-enabled": True,  # Software renderers are on Firefox's blocklist.
    "browser.shell.checkDefaultBrowser": False,
    "browser.startup.page": 0,
    "browser.newtabpage.enabled": False,
    # No updates, telemetry or other traffic of the browser's own.
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}

# Each frame compiles the sandbox anew, and lives too briefly to gain from optimising most of it.
WEBKIT_SWITCHES = {"JSC_useFTLJIT": "0"} | {
    f"JSC_thresholdForOptimize{when}": "30000"
    for when in ("Soon", "AfterWarmUp", "AfterLongWarmUp")
}

_CALL = """const [args, done] = arguments;
(async () => (FUNCTION)(...JSON.parse(args)))().then(
  (value) => done(JSON.stringify({ value })),
  (error) => done(JSON.stringify({ error: `${error}` })),
);"""

_UNTIL = """(selector, seconds) => new Promise((resolve, reject) => {
  const look = () => document.querySelector(selector) && resolve(watch.disconnect());
  const watch = new MutationObserver(look);
  watch.observe(document, { subtree: true, childList: true, attributes: true });
  setTimeout(() => reject(`Nothing matches ${selector}`), seconds * 1000);
  look();
})"""

_CLICK = """(selector, text) => {
  const target = [...document.querySelectorAll(selector)].find((e) => e.textContent.includes(text));
  if (!target) throw new Error(`No ${selector} says ${text}`);
  target.scrollIntoView({ block: "center", behavior: "instant" });
  target.click();
}"""


class Browser:
    """One window. A subclass gives `open`, `screenshot` and `_execute`."""

    def __init__(self, session):
        self.session = session

    def evaluate(self, function, *args):
        """Calls a JavaScript function in the page and awaits it. Values travel as JSON."""
        answer = json.loads(self._execute(_CALL.replace("FUNCTION", function), json.dumps(args)))
        assert "error" not in answer, answer["error"]
        return answer.get("value")

    def add_script_tag(self, path):
        add = """(text) => void document.head.append(
          Object.assign(document.createElement("script"), { text }))"""
        self.evaluate(add, path.read_text("utf-8"))

    def wait_for(self, selector):
        self.evaluate(_UNTIL, selector, SECONDS - 10)

    def texts(self, selector):
        read = "(selector) => [...document.querySelectorAll(selector)].map((e) => e.innerText)"
        return self.evaluate(read, selector)

    def click(self, selector, text=""):
        """Clicks the first match that has this text.

        By script: a driver's pointer misses what is moving, and its wait for a repaint hides races.
        """
        self.wait_for(selector)
        self.evaluate(_CLICK, selector, text)

    def type(self, selector, keys):
        self.wait_for(selector)
        self.session.find_element("css selector", selector).send_keys(keys)


class Firefox(Browser):
    def open(self, url):
        """In a new tab."""
        tab = self.session.open(type="tab", focus=True)["handle"]
        self.session.close()
        self.session.switch_to_window(tab)
        self.session.navigate(url)

    def slow_layout(self):
        """As on a busy machine, so that code which races the layout loses."""
        return self.session.using_prefs({"layout.frame_rate": 5})

    def screenshot(self):
        return self.session.screenshot(format="binary", full=False)

    def _execute(self, script, argument):
        return self.session.execute_async_script(script, [argument], sandbox=None)


class WebKit(Browser):
    def open(self, url):
        self._go("about:blank")
        self._go(url)

    def _go(self, url):
        self.session.get(url)
        # That may return while the old page is still there.
        arrived = "return location.href === arguments[0] && document.readyState === 'complete'"
        wait = WebDriverWait(self.session, SECONDS, 0.05, [NoSuchFrameException])
        wait.until(lambda session: session.execute_script(arrived, url))

    def screenshot(self):
        return self.session.get_screenshot_as_png()

    def _execute(self, script, argument):
        return self.session.execute_async_script(script, argument)


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is missing. `make test-setup` installs it."
    return found


@contextmanager
def _listening(command, port, environment, log):
    with (
        log.open("w") as output,
        running(command, env=environment, stdout=output, stderr=subprocess.STDOUT) as process,
    ):

        def ready(_):
            assert process.poll() is None, log.read_text()
            return is_connectable(port, "127.0.0.1")

        WebDriverWait(None, SECONDS, poll_frequency=0.1).until(ready)
        yield


@contextmanager
def firefox(environment, folder):
    port = free_port()
    preferences = FIREFOX_PREFERENCES | {"marionette.port": port}
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in preferences.items())
    (folder / "user.js").write_text("".join(lines))
    command = [_program("firefox-esr", "firefox"), "--marionette", "--no-remote"]
    command += ["--width", str(WIDTH), "--height", str(HEIGHT)]  # A later resize takes it 5 s.
    command.append("--remote-allow-system-access")  # Lets a test change a preference.
    # Without the second, a release build ignores services.settings.server.
    switches = {"MOZ_CRASHREPORTER_DISABLE": "1", "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with _listening([*command, "--profile", folder], port, environment | switches, folder / "log"):
        session = Marionette("127.0.0.1", port)
        session.start_session()
        session.timeout.script = SECONDS
        try:
            yield Firefox(session)
        finally:
            session.delete_session(send_request=False)


@contextmanager
def webkit(environment, folder):
    port = free_port()
    command = [_program("WebKitWebDriver"), f"--port={port}"]
    with _listening(command, port, environment | WEBKIT_SWITCHES, folder / "log"):
        config = ClientConfig(
            f"http://127.0.0.1:{port}", proxy=Proxy({"proxyType": "DIRECT"}), timeout=SECONDS + 10
        )
        connection = RemoteConnection(client_config=config)
        session = webdriver.Remote(connection, options=webdriver.WebKitGTKOptions())
        session.set_script_timeout(SECONDS)
        session.set_window_rect(x=0, y=0, width=WIDTH, height=HEIGHT)
        yield WebKit(session)


def unpainted_webkit(environment, folder):
    """It takes no screenshots. Mesa's painting of the window costs more than a page's own draws."""
    return webkit(environment | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}, folder)
