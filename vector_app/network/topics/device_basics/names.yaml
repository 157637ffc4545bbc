title: device basics
broad: true
serves: [ssh]
nearest: [passwords]
names: |
  (device|router|switch|ios|cli) (basics|fundamentals)
  (basic|initial|base|first time|day 1) ((cisco|device|router|switch|ios|and|or|/) ){0,4}(config\w*|setup|set up|settings)
  host ?names?|banners?|motd|message of the day
  (interface|port) descriptions?|descriptions? (on|to|for) (the |each |every |all )?(interfaces?|ports?|links?)
  (ios|cli|exec|config\w*|command) modes|(navigat\w+|around|intro\w* to|know|explor\w+) (the |cisco )*(cli|ios|command line)
  (cli|ios) navigation
  basic (device |router |switch )?(housekeeping|commands)|(cdp|lldp)(?= (and|/|or) (cdp|lldp))
goals: |
  (name|rename|naming|renaming) (the|a|each|their|my) (router|switch|device)
  give (it|them|(the|a|each) (router|switch|device)) (a )?names?
  (warning|legal|login) (message|notice)
  running (config )?(vs|versus|and|to) startup
  (change|set|customi[sz]e) the prompt|authori[sz]ed (users|access|personnel) only|(resolv\w+|look\w* up|translat\w+) (typos|mistyped)
hints: |
  copy run\w* (config )?start\w*|write mem\w*|wr mem|sav(e|ing) (the |their |my |a )?(running )?config\w*|startup config
  no ip domain lookup|logging synchronous|conf t|configure terminal|(user|privileged) exec|show version
  out of the box|unbox\w*|factory (fresh|default)|cdp|lldp|neighbor discovery|survives? a (reload|reboot)
  (first|never) ~ (cli|command line|console|cisco (router|switch|device))|never (touched|seen|used|configured) a (router|switch)
  (user|priv\w*|enable|global config\w*|config) mode|tab completion|context (sensitive )?help|find\w* (my|their) way around|show run\w*
  name|names|label\w*|notice|warning & routers?|switch\w*|devices?|interfaces? & sav(e|es|ing)|log ?in|first|new|descri\w+
  cli|command line|ios & teach|learn\w*|basics?|first|new|never|gui|start\w*|practi[cs]e|comfortable|intro\w*
  housekeeping|clock set|exec timeout|terminal history|erase startup|nvram|(discover|map)\w* (the )?(neighbors|topology)
details: |
  banners?|motd|message of the day|descriptions?|modes|navigat\w+|cdp|lldp
restates: |
  keep out (notice|message|sign)
