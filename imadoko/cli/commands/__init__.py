"""One file a command. Each imports what is slow inside `command()`, so that `imadoko --help` stays quick."""
