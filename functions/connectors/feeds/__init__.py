"""What every reader of another system's JSON shares: field types, lenient parsing, and the writes that result."""
