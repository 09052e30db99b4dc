"""Notices of deliveries and of restocks: who wants them, what is news, and its words. No model writes them."""
