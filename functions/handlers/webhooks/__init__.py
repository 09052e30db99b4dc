"""Signed messages from the shop's systems and from tracking services, and the work that they queue."""
