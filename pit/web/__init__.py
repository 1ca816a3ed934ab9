"""Pages, sign-in, sockets and the server."""
