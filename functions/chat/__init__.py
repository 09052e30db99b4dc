"""Answering one message: the briefing, the prompt, the model, and the check of its answer."""
