"""Conversations: their entries and their store."""
