# The words in which a request may differ from a topic's phrase for a fault, and still name it.
same:
  wrong: >-
    mis ?match\w*|bad|incorrect\w*|mistyped|typos?|misconfigured|different|differ|differs|fat finger\w*|(dont|doesnt|do not|does not) (match|agree)|disagree\w*
  missing: no|forgot\w*|absent|left (out|off)|omitted|lack\w*|removed|deleted|without
  backwards: swapped|reversed|back to front|(wrong|other) way a?round|flipped
ignored: a|an|the|is|are|was|has|have|on|in|of|to|from|with|for|that|it|its|1|some|something
