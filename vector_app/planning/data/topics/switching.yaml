# How people ask for the switching topics. basics.yaml explains the fields.
vlan:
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
trunk:
  title: trunks
  serves: [inter-vlan, stp, etherchannel]
  nearest: [vlan, ipv4-addressing]
  names: |
    (vlan )?(trunk|trunks|trunking|trunked)|(?<!encapsulation )dot1q|dot 1 q|802\.1 q|native( vlans?)|allowed vlans?( lists?)?|vlan tag\w*|dtp
    nonegotiate|dynamic (auto|desirable)|(un)?tagged (links?|ports?|uplinks?|frames)|frame tagging|switchport (mode )?trunk( allowed| native)?( vlan)?|vlan (pruning|hopping)
  goals: |
    (carr|extend|span|stretch)\w* ~ vlans ~ (1|single|same) (link|cable|uplink)|vlans ~ over (1|a single) (link|cable|uplink)
    vlans? & (across|over|cross|on) (the|1|a single|a) (uplink|link|cable)|inter ?switch link|between (the )?switches|tagg(ed|ing)|(other|second) switch
    vlans? & tag (them|the frames|it|traffic)|(span|spans|spanning|stretch\w*|extend\w*) (\w+ ){0,2}switches|allowed list|native \d+
  hints: |
    tagg(ed|ing)|untagged|native \d+|allowed list
    (1|single) (link|cable|uplink) & carr\w+|several|multiple & switches
    (several|multiple|many|all|both) (the )?vlans & (1|single|same) (link|cable|wire|port)
inter-vlan:
  title: inter-VLAN routing
  yields_to: [fhrp]
  nearest: [static-routing]
  names: |
    inter ?vlans?( routing)?|router on (a )?stick|roas|1 armed router|sub ?interfaces?|encapsulation dot1q
    rout(e|es|ing) (traffic )?(between|among|across) (the |their |\d+ |both |those |different )*vlans|vlan routing
    svis|switch(ed)? virtual interfaces?|(?<!management )svi
    vlan interfaces|(routing|routed|route) between vlan \d+ and( vlan)? \d+|routing between (them|the vlans)|stick router|lollipop
    (layer 3|l3|multi ?layer) switch(?= instead)|(layer 3|l3|multi ?layer) switching|routed (ports?|vlans)
  goals: |
    vlans? ~ (talk|reach|communicate|ping) (to |with )?(each other|1 another|vlan)|vlans ~ rout(e|es|ing) between them
    (layer 3|l3|multi ?layer) switch\w* ~ (rout(e|es|ing)|gateways?|vlans?)
    vlans & (need|needs|able|them|can|should) (to )?(talk|communicate|reach each other)|through (a|the|1) router|get between
    vlan \d+ ~ (reach|ping|talk to|get to) (\w+ ){0,3}vlan \d+
    (1|single) (physical )?(router )?(interface|port|link|cable) & router & (several|multiple|\d+|all|both|the) vlans & gateways?|rout(e|es|ing)
    (each|every|all|both) (the )?vlans? (\w+ ){0,2}(a|its own|their|its) (default )?gateways?|gateways? for (each|every|all|both) (the )?vlans? & (?<!2 )router|switch
  hints: |
    (layer 3|l3|multi ?layer) switch\w*
    vlans|departments & router|gateways? & each other|1 another|between|across
stp:
  title: spanning tree
  serves: [etherchannel]
  nearest: [floating-static]
  names: |
    (per vlan |rapid )?spanning ?tree( vlan)?|r?stp|(rapid )?r?pvst|802\.1 [dw]|root (bridges?|switch|primary|secondary)|port ?fast|bpdus?( ?guard)?
    bridge (priorit(y|ies)|ids?)|(root|designated|alternate) ports?
    root (guard|election|path cost)|loop guard|(blocking|discarding) (state|ports?)|port roles|802\.1 ?[dw]
  goals: |
    (switching|layer 2|l2|bridging) loops?|broadcast storms?|which (port|link)s? (\w+ ){0,2}block\w*
    (becomes?|became|be|elected|as|is|the wrong) (the )?root(?! cause) & switch\w*|sw\d
  yields_to: [etherchannel]
  hints: |
    switches ~ (loops?|redundant links)|(loops?|redundant links) ~ switch\w*|(blocked|blocking) ports?|root election
    switches & triangle|ring|loops?|looped|redundan\w+ (links?|paths?|cabl\w+)|melt\w*|storms?|flood\w*
    root|amber|orange|blocking|blocks|blocked & switch\w*|ports? & elect\w+|which|why|becomes?|priorit\w+
    root & switch\w*|bridge
    (elect\w+|converg\w+|topology change|listening|forwarding state) & switch\w*
    (blk|altn|desg)|loop (prevention|free|avoidance)|prevent\w* (\w+ )?loops? & switch\w*|layer 2|l2
    (2|both|redundant|parallel|second|extra) (@links) & switches & only 1|forward\w*|block\w*|unused|idle|amber
etherchannel:
  title: EtherChannel
  nearest: [floating-static]
  names: |
    ether ?channels?|port ?channels?|channel groups?|lacp|link (aggregation|bundl\w+|bonding)|802\.3 ad|lags|po\d
    ether chan\w*|channel protocol|(lacp|link) bundles?|nic teaming
  goals: |
    (bundl|aggregat|bond|combin|team|merg)\w* (\w+ ){0,4}(links|cables|uplinks|ports)
    (links|cables|uplinks|ports) (\w+ ){0,6}(as|into|like) (1|a single) (\w+ )?(logical|link|pipe|channel)|1 logical link
    (\d+|both|parallel) (\w+ )?(links|cables|uplinks) ~ (act|behave|work|look|appear|treated)\w* (as|like) (1|a single)
    (use|using|want) (both|all (\d+|the))( of (them|the \w+))?( links| uplinks| cables)? (\w+ ){0,2}(as 1|at once|together|at the same time) & switch\w*
    (1|a) (fat|big|bigger|fatter) (pipe|link)|(double|more) (the )?bandwidth between (\w+ ){0,2}switches
    (bundl|aggregat|bond|team|channel)\w* (g|gi|fa|f|e|eth)\d+ / \d+
  hints: |
    lag|bundles?
    parallel|both|2|4|several|multiple & @links|ports & bandwidth|throughput|pipe|capacity|as 1|into 1|at once|same time & switch\w*
    (member|bundled?) (ports?|links?|interfaces?)|mode (active|on|desirable)|active (/|and) passive|load balanc\w+ & switch\w*|links?
    channels?|stand ?alone & @links|ports & switch\w*
fhrp:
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
port-security:
  title: port security
  nearest: [passwords]
  names: |
    (switch ?)?port ?sec(urity)?|sticky( macs?)?|mac (address )?(sticky|limit\w*|lock\w*|filter\w*)|violation modes?|secure macs?
    (max|maximum) (\d+ )?mac( address\w*|s)?|security violations?|psecure
    secure shutdown|violation (restrict|protect|shutdown|counter)
  goals: |
    (limit|restrict|lock|tie|bind|maximum|max|only)\w* ~ (macs|mac address\w*|\d+ mac)
    (plug\w*) (in )?~ (own|rogue|unknown|unauthori[sz]ed|personal|different) (laptops?|devices?|pcs?)
    (rogue|unknown|unauthori[sz]ed|stranger\w*|someone|somebody) ~ plug\w* ~ (port|jack|socket|switch)
    port ~ (shuts?|disabl\w+) ~ (unknown|unauthori[sz]ed|different|another|rogue) (laptop|device|pc|mac)
    (1|2|single|known|approved|registered|first) (\w+ )?(device|pc|laptop|mac|computer)s? (per|on each|on every|for each) (\w+ )?(port|jack|socket)
    (lock|tie|bind|pin)\w* (\w+ ){0,4}ports? (down )?to (\w+ ){0,3}(macs?|devices?|pcs?|laptops?)
    restrict & protect & shut ?down
    plug\w* in|plugging|plugs|swap\w* & ports? (to |should |must |will )?(shut|go down|be disabled|lock)\w*|(shut|disabl|kill)\w* (down |off )?the (switch )?port & switch\w*
    ports? ~ (remember|learn|accept|allow)\w* (only )?(the first|1|a single) (device|pc|laptop|mac|computer)
  hints: |
    err ?disabled?|violations?|mac flood\w*|(secur\w+|lock\w*( down)?) (the )?(access |switch |unused )*ports
    ports?|jacks?|sockets?|outlets? & (1|2|single|known|approved|authori[sz]ed|specific|company|their own|second|unknown|rogue) (@hosts|macs?)|hubs?|mini switch\w* & only|shut\w*|limit\w*|lock\w*|disabl\w+|@stop
    (un)?plug\w* & laptops?|own|personal|rogue|random|unknown & @stop
    macs?|mac address\w* & limit\w*|lock\w*|only|max\w*|allowed|learn\w*|violat\w+ & ports?|switch\w*
    (wall|desk|lobby|reception|classroom) (ports?|jacks?|sockets?|outlets?) & only|@stop|lock\w*
