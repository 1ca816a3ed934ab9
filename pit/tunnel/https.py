"""The HTTP client for a tunnel's proof and download."""

import ssl
from typing import Any
from urllib.request import HTTPRedirectHandler, HTTPSHandler, OpenerDirector, Request, build_opener


def opener(*, follow_redirects: bool) -> OpenerDirector:
    """A client that trusts what the system does, and follows no redirect that leaves HTTPS."""
    # Python's own list of authorities is empty on macOS, and lacks a campus's everywhere.
    import truststore

    class Redirects(HTTPRedirectHandler):
        def redirect_request(self, *arguments: Any) -> Request | None:
            request = super().redirect_request(*arguments)
            return request if follow_redirects and request and request.type == "https" else None

    client = build_opener(HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)), Redirects)
    client.addheaders = [("User-Agent", "Pit")]
    return client
