# What the built-in reader says of words that gave no statement.
say_it_so: 'One way to say such a thing: "{example}".'
unsupported: "No lab covers {name} yet."
unsupported_nearest: "No lab covers {name} yet. The nearest topic is {nearest}."
serial: Every link is Ethernet, so the lab has no serial ports.
tunnel: The lab has no tunnel interfaces.
