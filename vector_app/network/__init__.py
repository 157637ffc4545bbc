"""Labs, consoles, the emulator and the proof: a library with no Django and no language model in it."""
