"""The running class: one writer that takes commands, commits what they bring about, and then tells."""
