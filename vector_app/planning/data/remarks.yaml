# What the built-in reader says of words that gave no statement.
say_it_so: 'One way to say such a thing: "{example}".'
unsupported: "No lab covers {name} yet."
unsupported_nearest: "No lab covers {name} yet. The nearest topic is {nearest}."
serial: Every link is Ethernet, so the lab has no serial ports.
tunnel: The lab has no tunnel interfaces.

# What a second look at the finished lab says of a clause.
absent: "The lab does not have {what}."
absent_from: "The lab has {what}, but not on {device}."
no_sign: 'No config shows "{what}".'
no_sign_on: 'The config of {device} does not show "{what}".'
present: 'The lab does have "{what}".'
not_together: 'The lab has {what}, but not for "{term}".'
not_linked: "{near} and {far} are not neighbours in the lab."
other_kind: "None of {names} is a {kind} in the lab."
untold: "The guide does not tell the learner the password {what}."
in_guide: "The guide checks with `{command}`."
nowhere_else: No other device has it.
taken_for: "The lab takes {names} for a {kind}."
single_homed: "{device} is cabled to only one router or switch."
other_owner: "The lab gives {what} to {owner}, and not to {device}."
no_fault: This was not taken as a fault, so none such is planted.
not_two: "The lab has {count} {what}, and not two."
other_port: "{device} is not cabled to {port}."
other_subnet: "The lab has {what} for {network}, which is not a subnet that was asked for."
outside: "{device} is not in {what}."
on_a_host: "{device} is a host, and cannot have this setting. The lab has it on the router's port that leads there."
other_vlans: "{device} also has {what} in the lab."
built_and_repaired: >-
  A topic cannot be both built and repaired in one lab, so this one is only repaired. For tasks as well as tickets, put the faults in
  another topic: "configure OSPF, and fix two faults in the addressing".
other_fault: "The nearest fault in the lab is this: {cause}"
doubtful: "This was read without {missed}, so it may be wrong. It was taken as: {meaning}."
only_named: "Of {missed}, only the names were understood."
