"""Serve the built site on this computer alone, and open it in the browser."""

import argparse
import contextlib
import functools
import http.server
import threading
import webbrowser

from tools.notebooks import ROOT

SITE = ROOT / "_build/html"


class Handler(http.server.SimpleHTTPRequestHandler):
    # Windows may call these plain text, and a browser would then refuse to run them.
    extensions_map = dict.fromkeys([".js", ".mjs"], "text/javascript")

    def log_message(self, format: str, *args: object) -> None:
        pass


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.serve", description=__doc__)
    parser.add_argument(
        "--port", type=int, default=8000, help="a browser keeps answers for each port"
    )
    port = parser.parse_args().port
    if not (SITE / "index.html").exists():
        parser.error("the site is not built. Run: jupyter-book build .")
    handler = functools.partial(Handler, directory=SITE)
    try:
        server = http.server.ThreadingHTTPServer(("127.0.0.1", port), handler)
    except OSError as error:
        parser.error(f"port {port}: {error.strerror}. Try: make serve PORT={port + 1}")
    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"The book is at {address} until you press Ctrl-C.", flush=True)
    threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
