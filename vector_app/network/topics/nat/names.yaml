title: NAT
nearest: [default-route]
names: |
  ((static|dynamic|source) )?(nat|natting|natted|nated|pat|napt|nat44|snat)( overload| pool)?|(network |port )?address translation
  (?<=with )overload(?! bit)|overload\w*(?= (on|onto) (the )?(outside|wan|g))
  port forward\w*|masquerad\w+|inside (local|global)
  nat (inside|outside|translations?)|outside (local|global)|ip nat|1 to 1 (mapping|translation)
goals: |
  translat\w+ ~ overload\w*|translate (both|all|the|every) (\w+ )?(vlans?|lans?|subnets?) to
  hid(e|es|den) ~ behind ~ (address|interface)
  (shar\w+|behind|through|using|use|with|via) (just |only )?(1|a single|a|the|the same|the 1) (single )?(public|outside|routable) (ip|ipv4|address)
  private (ip |ipv4 )?(address\w*|ips|lan|hosts|network) ~ (internet|public)|translat\w+ ~ (addresses|ips|public)
  (publish|expos)\w+ ~ server ~ (internet|outside|public)|pool of public
  (map|maps|mapping|forward\w*) ~ (public|outside) (ip|address|port)\w* ~ (inside|internal|private|server)
  (inside|internal|private) (web )?server ~ (reachable|visible|accessible|available) from (the )?(internet|outside)
  (only|just) (\w+ ){0,2}1 (public|routable) (ip|ipv4|address)|(isp|provider) (\w+ ){1,3}(1|a single) (\w+ )?(ip|address)
hints: |
  overload\w*|translations?|public (ip|address)\w*
  1|single|shar\w+|only & @addresses & @outside
  private|rfc ?1918|inside|internal|hid(e|ing|den) & @outside & @addresses|@hosts|servers?|lans?
  static|dynamic|pool & overload\w*
  (get|go|gets|getting) (online|out to the internet|on the internet) & private|public|shar\w+|rfc ?1918
details: |
  static|dynamic|pool|port forward\w*
restates: |
  (publish|expos)\w*(?= (\w+ ){1,3}server (with|using|through|by) (a )?static nat)
  (to )?match\w* the inside( (hosts|addresses|lans?|networks?))?(?= [,.;)]|$)
  (?<=[np]at )(at|on) the edge(?= [,.;)]|$)
  like (a|my|your) home router
  (the )?whole (office|lan)(?= (\w+ )?(shar\w+|behind|through|online))
