"""A relay on loopback that delays all that passes through it, as a slow network does."""

import socket
import time
from contextlib import contextmanager, suppress
from dataclasses import replace
from queue import SimpleQueue
from threading import Thread

LAG = 0.15  # seconds, each way


@contextmanager
def slow_link(server):
    """Yield the same server, at an address that reaches it only after a lag."""
    port = int(server.url.rsplit(":", 1)[1])

    def accept():
        with suppress(OSError):  # The listener is closed at the end.
            while True:
                near, far = listener.accept()[0], socket.create_connection(("127.0.0.1", port))
                for source, sink in ((near, far), (far, near)):
                    pieces = SimpleQueue()
                    Thread(target=_receive, args=(source, pieces), daemon=True).start()
                    Thread(target=_send_late, args=(pieces, sink), daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        Thread(target=accept, daemon=True).start()
        yield replace(server, url=f"http://127.0.0.1:{listener.getsockname()[1]}")


def _receive(source, pieces):
    with suppress(OSError):
        while piece := source.recv(1 << 16):
            pieces.put((time.monotonic() + LAG, piece))
    pieces.put(None)


def _send_late(pieces, sink):
    with suppress(OSError):
        for due, piece in iter(pieces.get, None):
            time.sleep(max(0, due - time.monotonic()))
            sink.sendall(piece)
        sink.shutdown(socket.SHUT_WR)
