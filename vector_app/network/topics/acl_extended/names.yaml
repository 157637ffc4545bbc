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
details: |
  established|eq
