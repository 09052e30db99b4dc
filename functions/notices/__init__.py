"""Delivery notices: who wants them, what is news, and its words. Code writes them, with no model."""
