"""The `imadoko` command and the local stack. Never deployed."""
