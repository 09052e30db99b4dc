"""The Lambda that holds the write access. No route leads to it, and no other Lambda of the stack may invoke it."""
