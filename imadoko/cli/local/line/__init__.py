"""A stand-in for LINE on this machine, so that the channel can be tried with no LINE account. It is not LINE."""
