"""A server that spoils a file on its way to the browser."""

from tools.serve import Handler


def faulty(name, fault):
    """Return a server's handler that spoils one file, until its `name` is cleared."""

    class Faulty(Handler):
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
