title: first-hop redundancy
nearest: [floating-static]
names: |
  fhrps?|hsrp(v2)?|vrrp(v[23])?|first hop( redundancy)?|hot standby|(default )?gateway (redundancy|failover)|standby (\d+ )?(ip|group|priority|preempt)
  (redundant|virtual|backup|standby) (default )?gateways?|virtual (ip|router)(?! forwarding)
  (gateway|router) (high availability|ha)|default gateway (resilien\w+|backup)|(shared|floating) gateway( ip| address)?|show standby|virtual mac
goals: |
  (2|both) routers ~ shar\w+ ~ gateway|gateway( router)? (dies|fails|goes down)|(2|dual) (default )?gateways ~ (takes? over|fail\w*)
  router (dies|fails|goes down) ~ (other|second|another) ~ (takes? over|gateway)
  (2|both|second|backup|spare) routers? & (same|1|single|shared) (default )?gateway( ip| address)? & @fails|takes? over
hints: |
  preempt\w*|vip|active (/ |and )?standby|(standby|active) router
  gateways? & @fails|takes? over|single point & 2|second|other|both|another|backup|spare|redundan\w+
  (2|both) routers & (1|same|single|shared) (ip|address|gateway) & @fails|takes? over|pretend\w*|act\w*|shar\w+
  master & backup & routers?|gateways?
  (default )?gateways? & redundan\w+|resilien\w+|fail ?over|single point|keeps? working|carry on
  (active|standby|master) (role|state|gateway)|(both|neither) (are |is |go |went )?(active|master)
details: |
  vrrp\w*|hsrpv2|preempt|priority
restates: |
  (takes?|taking) over automatically|fails? over automatically
  (hosts|users|pcs) (shouldnt|should not|dont|wont|never) notice
