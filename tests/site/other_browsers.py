"""Start Firefox and WebKit through Selenium: Playwright drives only its own builds."""

import contextlib
import os
import shutil
import subprocess
import tempfile

from selenium import webdriver

from tests.needs import unavailable
from tests.site.browsing import WIDE

# The driver turns off updates and telemetry. This stops what is left, since the site's
# address is a number.
FIREFOX_SETTINGS = {"network.dns.disabled": True, "network.proxy.type": 0}


def find(program, advice):
    """Return a program's path. Given no path, Selenium would download a driver."""
    path = shutil.which(program)
    if path is None:
        unavailable(f"No {program} on PATH. {advice}")
    return path


@contextlib.contextmanager
def private_home():
    """Yield an environment that keeps a browser out of the user's own folders."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        kept = {k: v for k, v in os.environ.items() if not k.startswith("XDG_")}
        yield kept | {"HOME": home}


@contextlib.contextmanager
def virtual_screen():
    """Yield the name of a new X display."""
    xvfb = find("Xvfb", "On Debian: apt-get install xvfb")
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1600x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            yield f":{int(server.stdout.readline())}"  # printed once it is ready
        finally:
            server.terminate()


@contextlib.contextmanager
def firefox():
    find("firefox", "On Debian: apt-get install firefox-esr")
    program = find("geckodriver", "It is on conda-forge; see .ci/run")
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.preferences.update(FIREFOX_SETTINGS)
    with private_home() as env:
        service = webdriver.FirefoxService(program, env=env)
        with webdriver.Firefox(options, service) as driver:
            driver.set_window_size(**WIDE)
            yield driver


@contextlib.contextmanager
def webkit():
    program = find("WebKitWebDriver", "On Debian: apt-get install webkit2gtk-driver")
    with private_home() as env, virtual_screen() as display:  # it has no headless mode
        env |= {"DISPLAY": display, "GDK_BACKEND": "x11"}
        # An emulated graphics card would take half of the processor's time.
        env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
        service = webdriver.WebKitGTKService(program, env=env)
        with webdriver.WebKitGTK(service=service) as driver:
            driver.set_window_size(**WIDE)
            yield driver
