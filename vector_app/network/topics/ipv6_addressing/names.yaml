title: IPv6 addressing
nearest: [ipv4-addressing]
names: |
  (ipv6|v6) (address\w*|subnetting|prefixes|basics)|eui ?64|slaac|global unicast|guas?|ipv6 unicast routing
  (ipv6|v6)(?= (and|/) (ipv4|v4) address)|stateless (address )?auto ?config\w*
  (ipv6|v6) (on (the |all |each )?(\w+ )?interfaces?|interfaces?|link local|neighbor discovery)|unique local|ulas?|ndp
  (address|addressing|number)\w* (\w+ ){0,4}(with|in|using) (ipv6|v6)
hints: |
  link local|2001:\S+|fe80:\S+|128 bit|router advertisements?
  /64 s?|hextets?|solicited node|neighbor solicitations?
details: |
  eui ?64|slaac|stateless|unique local|ulas?|ndp|link local
