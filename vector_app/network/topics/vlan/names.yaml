title: VLANs
broad: true
serves: [trunk, inter-vlan, stp, etherchannel, port-security, dhcp, fhrp, ssh, acl, acl-standard, acl-extended, ospf-any, ospf, nat]
nearest: [ipv4-addressing]
names: |
  vlans?|virtual lans?|switchport (mode )?access( vlan)?
goals: |
  (separat|segment|split|isolat|divid|keep)\w* ~ (on|sharing) (the same|1|a single|a) switch|(separate|own|different) broadcast domains?
  (assign|put|plac|mov)\w+ (\w+ ){0,2}access ports|(logical|virtual)\w* (separat\w+|networks|segments) ~ switch\w*
yields_to: [port-security]
hints: |
  vlans?|access ports?|broadcast domains?|segment\w* ~ (departments?|switch|lan|network)|(separat|isolat)\w+ ~ (departments|switch|layer 2)
  separat\w+|isolat\w+|apart|split\w*|segment\w*|segregat\w+|own network & @groups|@hosts & switch\w*|layer 2
steps: |
  assign (the |all |each )?(access |switch )?ports(?! (to|in) (an? )?(ether|port channel))
details: |
  vlan hopping
