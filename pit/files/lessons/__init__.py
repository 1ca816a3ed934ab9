"""Lesson plans read from their files, and the handouts that go with them."""
