"""A tunnel: another program, such as cloudflared, that gives this computer a public address.

`supervisor` keeps a `process` running, learns addresses from its output through one of the `providers`, and
offers an address only after its `proof`. `cloudflared` finds or downloads that program, and keeps its token.
"""
