# How people ask for the services topics. basics.yaml explains the fields.
acl-standard:
  title: standard ACLs
  serves: [nat, bgp-policy, redistribution]
  nearest: [passwords]
  names: |
    (standard|std) (named |numbered |ip |ipv4 )*@acl|@acl standard|access class|@acl [1-9]\d?(?! (routers?|minutes?|switch\w*|hours?))(?= (permit|deny))
    (standard|std)(?= (and|or|vs|versus|/|,|then) (an |1 )?(extended|ext))|(?<=extended and )standard|(?<=extended vs )standard|standard ones?
    (?<=not )standard|(?<=no )standard
    standard (named|numbered)(?= [,.;)]|$)|(named|numbered) standard|source (only|based) (@acl|filter\w*)
  goals: |
    only ~ (admin\w*|management|it|noc|1|my|helpdesk|jump) ~ (log ?in|log into|logs in|telnet|manage|vty|ssh (in|into)|ssh to (the |a )?(router|switch))
    (restrict|limit)\w* ~ (vty|remote|telnet|ssh|management) (access|logins?|lines) to
    (filter|block|deny|permit)\w* ~ (by|on) (the |their )?source( ip| address\w*)?(?! and)
    (filter|match|block|deny|permit)\w* ~ source (ip |address\w* )?(only|alone)|only (\w+ ){0,3}source (ip|address)\w*
    (restrict|limit|control|choose)\w* (who|which (\w+ )?(hosts?|pcs?|addresses|subnets?)) (can|may|is allowed to) (telnet|ssh|log ?in|manage|remote)
  yields_to: [acl-extended]
  hints: |
    source (ip|address)\w* & @filter|@stop
acl-extended:
  title: extended ACLs
  nearest: [acl-standard, passwords]
  names: |
    (extended|ext) (named |numbered |ip |ipv4 )*@acl|@acl extended|@acl 1\d\d|extended (ones?|1)|extended(?! (ping|traceroute|vlans?|range|system))
    (permit|deny) (tcp|udp|icmp)
    (named|numbered) extended|established keyword|eq (www|\d+|telnet|ftp|domain)
  goals: |
    @filter (\w+ ){0,4}(https?|web (traffic|access|browsing)|ftp|icmp|pings?|dns|smtp|(tcp|udp|ports?) \d{2,5})
    (may|can|should) (only )?(reach|browse|access|use) ~ but (\w+ )?(not|cant|cannot|never|nothing) & @ports
    (filter|block)\w* ~ by (\w+ ){0,4}(port|protocol|destination)
    (let|lets|only) (\w+ ){0,2}(web|https?|dns|ftp|smtp|icmp|pings?|(tcp|udp|port) \d+) (\w+ )?(through|in|out|reach|pass|to the)
    (stop|prevent|keep|ban|forbid)\w* ~ from (pinging|browsing|telnetting|using (ftp|telnet|http|the web))
    (accept|allow|permit)\w* (only )?(@ports) ~ (from|to) & nothing else|everything else|(deny|block|drop)\w*|only
  yields_to: [acl-standard, stp, port-security, firewalls]
  hints: |
    @filter|@stop|let|only|nothing else & web|https?|brows\w+|ftp|dns|icmp|smtp|email|tcp|udp|port \d+|443|80 & nothing else|everything else|but|only|except|still|servers?
nat:
  title: NAT
  nearest: [default-route]
  names: |
    ((static|dynamic|source) )?(nat|natting|natted|nated|pat|napt|nat44|snat)( overload| pool)?|(network |port )?address translation
    port forward\w*|masquerad\w+|inside (local|global)
    nat (inside|outside|translations?)|outside (local|global)|ip nat|1 to 1 (mapping|translation)
  goals: |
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
dhcp:
  title: DHCP
  nearest: [ipv4-addressing]
  service: true
  names: |
    dhcp(v4)?|(ip )?helper address\w*|ip helpers?|dynamic host configuration( protocol)?|excluded address\w*|dora|relay agent
  goals: |
    (hand\w*|giv\w+|dish\w*|dol\w+|pass\w*) out (\w+ ){0,2}(address\w*|ips|leases)|leas(e|es|ing) (\w+ ){0,2}(address\w*|ips)
    (?<!mac )(address\w*|ips?|ip settings) (\w+ ){0,4}(automatically|dynamically)|(automatic\w*|dynamic\w*|auto) (assign\w* |get |obtain |receive )?(\w+ )?(address\w*|ips)
    169\.254\S*|apipa
    (@hosts) ~ (get|gets|obtain|pick up|receive|pull|request|learn)\w* (\w+ ){0,3}(@addresses) (\w+ ){0,3}from (the|a|r\d) ?(\w+ )?(router|server)?
    discover (, |/ )?offer
  yields_to: [ipv6-addressing, ipv6, nat, port-security]
  hints: |
    leases?|address pools?|(arent|isnt|not|dont|doesnt|never|cant) (get|getting|receive|receiving|obtain\w*) (an |any )?(ip|ips|address\w*)
    @addresses & @hosts & automatic\w*|by (themselves|itself)|on their own|for (them|me)|from the (router|server)|plug\w* in|boot\w*|(sick|tired|fed up)|without (typing|me|anyone)|serves?|pool
    scopes?|default router|(exclude|reserve)\w* ~ addresses|bindings?
    (get|gets|getting|got|renew\w*|release) (a |an |their |no )?(leases?|ip|ips|address\w*) & @hosts
    (a|their|the|no) leases? & gateway|dns|address\w*|wrong|pool
    relay\w*|helper|(excluded?|reserved?) range
