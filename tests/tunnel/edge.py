"""A stand-in for a tunnel's provider and its program, on loopback. Run it as a script.

It takes cloudflared's arguments and prints what cloudflared does. With `plain PORT` it is another provider.
The JSON file in STAND_IN says how to behave, and is read afresh each time. What happens is noted beside it.
"""

import base64
import json
import os
import re
import socket
import ssl
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

SETTINGS = Path(os.environ["STAND_IN"])
RUNS = SETTINGS.with_suffix(".runs")
PATIENCE_SECONDS = 300


def setting(name, default=None):
    return json.loads(SETTINGS.read_text()).get(name, default)


def say(level, text):
    print(f"2026-01-01T09:00:00Z {level} {text}", file=sys.stderr, flush=True)


def note(what, **details):
    with RUNS.open("a") as runs:
        runs.write(json.dumps({"what": what, **details}) + "\n")


def carry(source, sink, edit=bytes):
    with suppress(OSError):
        while data := source.recv(65_536):
            sink.sendall(edit(data))
    for each in (source, sink):
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)


def with_visitor(data):
    """Add the visitor's address to X-Forwarded-For, after whatever the visitor wrote there."""
    if not re.match(rb"[A-Z]+ \S+ HTTP/1.1\r\n", data):
        return data
    visitor = re.search(rb"\r\nX-Stand-In-Visitor: (\S+)", data)
    header = b"\r\nX-Forwarded-For: " + (visitor[1] if visitor else b"127.0.0.1")
    return data.replace(b"\r\n\r\n", header + b"\r\n\r\n", 1)


def serve(visitor, url, port, connected):
    with suppress(OSError), visitor:
        time.sleep(setting("delay", 0))
        if not connected.is_set():
            note("early visit")
        if status := setting("status") or (url in setting("dead", []) or not connected.is_set()) * 530:
            note("refusal")
            visitor.recv(65_536)
            visitor.sendall(
                f"HTTP/1.1 {status} No\r\nContent-Length: 0\r\nConnection: close\r\n\r\n".encode()
            )
            return
        with socket.create_connection(("127.0.0.1", port)) as origin:
            threading.Thread(target=carry, args=(origin, visitor), daemon=True).start()
            carry(visitor, origin, bytes if setting("bytes_only") else with_visitor)


def open_edge(port, connected):
    listener = socket.create_server(("127.0.0.1", setting("port", 0)))
    if certificate := setting("certificate"):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate)
        listener = context.wrap_socket(listener, server_side=True)
    url = f"{'https' if certificate else 'http'}://{setting('host', '127.0.0.1')}:{listener.getsockname()[1]}"

    def accept():
        while True:
            with suppress(OSError):
                visitor, _ = listener.accept()
                threading.Thread(target=serve, args=(visitor, url, port, connected), daemon=True).start()

    threading.Thread(target=accept, daemon=True).start()
    return url


def register(connected, arguments):
    while setting("blocked") or "http2" not in arguments:
        note("dial")
        say(
            "ERR",
            'Unable to establish connection with Cloudflare edge error="DialContext error: i/o timeout"',
        )
        time.sleep(0.05)
    time.sleep(setting("connects_after", 0))
    connected.set()
    say("INF", "Registered tunnel connection connIndex=0 event=0 location=xyz01 protocol=http2")


def quick(arguments, connected):
    target = arguments[arguments.index("--url") + 1]
    say("INF", f"A quick tunnel comes with no promises. See {setting('banner_link')} for the terms.")
    if failure := setting("failure"):
        sys.exit(failure)
    url = open_edge(int(target.rpartition(":")[2]), connected)
    for line in ("+------+", "|  Your quick Tunnel has been created!  |", f"|  {url}      |", "+------+"):
        say("INF", line)
    say("INF", f"Settings: map[ha-connections:1 protocol:http2 url:{target}]")
    register(connected, arguments)


def named(arguments, connected):
    token = os.environ["TUNNEL_TOKEN"]
    if json.loads(base64.b64decode(token))["s"] != setting("secret"):
        say("ERR", 'Register tunnel error from server side error="Unauthorized: Invalid tunnel secret"')
        return
    if setting("blurts"):
        sys.exit(f"Something is wrong with {token}")
    register(connected, arguments)
    while not setting("service"):
        time.sleep(0.05)
    service = setting("service")
    name = open_edge(int(service.rpartition(":")[2]), connected).partition("://")[2]
    config = {"ingress": [{"hostname": name, "service": service}, {"service": "http_status:404"}]}
    say(
        "INF",
        f"Updated to new configuration config={json.dumps(json.dumps(config, separators=',:'))} version=1",
    )


def plain(port, connected):
    connected.set()
    for decoy in setting("decoys", []):
        print(f"See {decoy}.", flush=True)
    print(f"Forwarding http://localhost:{port} to \x1b[32m{open_edge(port, connected)}\x1b[0m", flush=True)


def main(arguments):
    connected = threading.Event()
    note("start", pid=os.getpid(), arguments=arguments)
    if arguments[0] == "plain":
        plain(int(arguments[1]), connected)
    else:
        (named if "run" in arguments else quick)(arguments, connected)
    for _ in range(PATIENCE_SECONDS * 20):
        if line := setting("says"):
            say("ERR", line)
        if arguments[0] == "plain" and setting("moves"):
            plain(int(arguments[1]), connected)
            time.sleep(PATIENCE_SECONDS)
        time.sleep(0.05)


if __name__ == "__main__":
    main(sys.argv[1:])
