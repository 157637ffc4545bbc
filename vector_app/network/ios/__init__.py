"""The IOS-style console: grammar, modes, the typed config and `show` output. It does no I/O."""
