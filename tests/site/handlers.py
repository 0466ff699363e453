"""Servers' handlers that leave out a file of the site, or spoil one."""

from tools.serve import Handler


class WithoutMath(Handler):
    """Send an empty script for MathJax, which takes half of the time to load a page."""

    def do_GET(self):
        if "/mathjax/" not in self.path:
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/javascript")
        self.end_headers()


def faulty(name, fault):
    """Return a server's handler that spoils one file, until its `name` is cleared."""

    class Faulty(WithoutMath):
        def end_headers(self):
            self.send_header("Cache-Control", "no-store")
            super().end_headers()

        def copyfile(self, source, output):
            content = source.read()
            if Faulty.name and Faulty.name in self.path:
                content = fault(content)
            output.write(content)

    Faulty.name = name
    return Faulty


def cut(content):
    return content[: len(content) // 2]


def zeroed(content):
    return bytes(len(content))
