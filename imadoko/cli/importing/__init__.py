"""`imadoko import`: from a shop's files to the write path."""
