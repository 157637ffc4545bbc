title: SSH
nearest: [passwords]
service: true
names: |
  ssh(v2|2)?|secure shell|crypto key( generate)?( rsa)?|rsa( keys?)?|transport input
goals: |
  (secure|encrypted|secured) (remote )?(login|logins|remote access|remote management|remote admin\w*|management access)
  (replace|replacing|instead of|get rid of|away from|better than|safer than) telnet
  (log\w* ?in|manag\w+|access) ~ remotely ~ (secure\w*|encrypt\w*)|(secure\w*|encrypt\w*) ~ (log\w* ?in|manag\w+) ~ remotely
  remote\w* (login|logins|access|management|sessions?) ~ encrypt\w*
  telnet & encrypted|secure (alternative|replacement|way|1)|something (safer|secure)|sniff\w*|insecure|in the clear
  telnet & (plain|clear) ?text|eavesdrop\w*|wireshark|auditor\w* & replac\w+|instead|better|proper\w*|secure\w*|move|swap|get rid
  (encrypt\w+|secure\w*) (\w+ ){0,2}(cli|terminal|shell|vty|management) (access|sessions?|traffic)|manag\w+ ~ over an? (encrypted|secure)
  manag\w+|log\w* ?in|admin\w*|remote\w* & (in|over|using) (the )?(clear|plain) ?(text)? & encrypt\w*|secure\w* & (?<!password )(manag\w+|remote\w*|sessions?|telnet)
yields_to: [vpn]
hints: |
  remote (access|login|logins|management|admin\w*)|(log\w* ?in|manag\w+) ~ remotely|putty
  remote\w*|from (my|their|the) desk|over the network|from home & secure\w*|encrypt\w*|safe\w* & log\w* ?in|manag\w+|admin\w*|access|cli
  keys?|domain name|telnet (off|disabled)|(disable|no|turn off|kill) telnet & remote\w*|vty|manag\w+
  (remote\w*|telnet) & encrypt\w*|secure\w*
details: |
  transport input
