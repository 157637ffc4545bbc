title: passwords
broad: true
# The password with which neighbours authenticate belongs to their protocol.
unless: ^(?!.*\b(console|vty|enable|secret|login|ssh|hostname)\b)(?=.*\b(md5|auth\w*|neighbors?|peers?)\b)(?=.*\b(ospf|[ei]?bgp|rip|hsrp|vrrp))\S+
serves: [ssh, ospf-any, ospf, ospf-multi-area, bgp, ebgp, ibgp, rip, isis, fhrp]
nearest: [device-basics]
names: |
  (enable|console|vty|line|telnet|login|privileged|exec) (secrets?|passwords?)
  passwords?|password encryption|enable secrets?
  login local|secret vs password|type [57] (and|vs|/) (type )?[57]
goals: |
  harden\w* (a |an |the |both |my |their )?(\w+ )?(routers?|r\d)|(device|router) hardening
  (secur\w+|protect\w*|lock\w*( down)?) (access to )?(the )?(console|privileged|enable mode|exec mode)
  (nobody|no 1|anyone|strangers?) ~ (walk up|plug into the console|enable mode|privileged mode)
  (ask|asks|prompt|prompts) for (a )?(login|credentials)|console (login|security|authentication)
hints: |
  telnet|login local|line (con|console|vty)|local (users?|accounts?|usernames?)|usernames?|secrets?|vty|type [57]
  harden\w*|(secur\w+|lock\w*( down)?) (a|the|my|their) (\w+ )?(router|switch|device)|(clear|plain) ?text
  anyone|anybody|nobody|no 1|unauthori[sz]ed|strangers? & console|enable|log\w* ?in|config\w*|privileged
  log ?in|logins?|credentials|authenticat\w+|lock\w* & console|privileged|routers?|switch
  enable|privileged & protect\w*|lock\w*|secur\w+
details: |
  encryption|login local|type [57]
restates: |
  (?<=secret )(vs|versus)(?= (enable )?password)|(?<=password )(vs|versus)(?= (enable )?secret)
