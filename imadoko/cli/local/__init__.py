"""The stack on this machine: the real template on an emulator, with a stand-in for the model."""
