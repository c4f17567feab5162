"""One module for each command. Each exposes `command`, and imports only click until it is called."""
