"""Whatever writes to several stores at once."""
