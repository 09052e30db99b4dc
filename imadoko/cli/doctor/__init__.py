"""The checks of `imadoko doctor`."""
