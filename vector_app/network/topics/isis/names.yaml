title: IS-IS
nearest: [ospf]
names: |
  isis|is is|intermediate system( to intermediate system)?
  clns|nsaps?|net address(es)?|network entity titles?|is type
hints: |
  net address\w*|nsap|clns|level [12] (and|/) (level )?[12]|l1 (/ |and )?l2|wide metrics?
  link state & isps?|providers?|carriers?|other
goals: |
  level [12] (and|/|,|vs) (level )?[12] (adjacenc\w+|routers?|areas?|routing)|l1 (/ |and )?l2 (adjacenc\w+|routers?|areas?)
restates: |
  @all_can_talk
  integrated(?= is ?is)
