# Questions that the running lab can answer. A prompt loses its asides, its opening, its filler, and the devices, ports, VLANs and
# addresses that it names. What is left must match one of `asks` whole. Those patterns ignore white space, so `\s` parts their words.
asides: \b(before (you|they) (check|look)( it)?|(in|of) (the|this|your) (finished )?(lab|network|topology)|at the end|when you have finished|after convergence)\b
openings: ((state|say|predict|identify|name|give|find|record|note|write down|work out|calculate|determine) (which|what|who|the|(?=how))|which|what is|what|who|(?=how ))
filler: [the, is, are, does, do, will, be, becomes, become, ends, end, up, of, on, in, at, as, to, for, from, towards, toward, has, have, its,
         use, uses, used, take, takes, reach, get, gets, with, by, currently, now, elected, that, it]
towards: [to, towards, toward, for, reach]
asks:
  blocked-port: ((spanning\stree|stp)\s)?(switch\s)?(ports?|interfaces?)\s((spanning\stree|stp)\s)?(block(s|ed|ing)?|discard(s|ing)|alternate)(\s(state|ports?|spanning\stree|stp))?
    | (blocked|blocking|alternate)\sports?
  root-port: ((port|interface)\s)?root\sport
  root-cost: root\s(path\s)?cost | (path\s)?cost\sroot(\sbridge)?
  root-bridge: ((switch|bridge|device)\s)?((spanning\stree|stp)\s)?root(\s(bridge|switch))?
  access-vlan: (access\s)?vlan(\s(port|interface))?(\s(belongs?|assigned))?
  native-vlan: native\svlan(\s(port|trunks?))? | vlan\snative(\svlan)?(\strunks?)?
  backup-designated-router: (router\s)?(ospf\s)?(bdr|backup\sdesignated\srouter)(\s(shared\s)?(segment|lan|link))?
  designated-router: (router\s)?(wins\s)?(ospf\s)?(dr|designated\srouter)(\selection)?(\s(shared\s)?(segment|lan|link))?
  router-id: (ospf\s)?router[\s-]id
  active-gateway: ((router|gateway|switch|device)\s)?((hsrp|vrrp)\s)?(active|master)(\s(hsrp|vrrp))?(\s(router|gateway))?(\slan)?
  next-hop: next[\s-]hop(\s(ip\s)?address)?(\sroute)?(\s(lan|network|subnet))?
  exit-interface: ((exit|outgoing)\s)?(interface|port)(\sroute)?(\s(lan|network|subnet))?
  route-cost: (ospf\s|rip\s|total\s)?(cost|metric)(\s(route|path))?(\s(lan|network|subnet))?
  route-distance: ((administrative\s|admin\s)?distance|ad)(\sroute)?(\s(lan|network|subnet))?
  translated-address: (ip\s)?address\stranslated | (translated|inside\sglobal)\s(ip\s)?address
  broadcast: broadcast(\saddress)?(\s(lan|network|subnet))?
  network: (network|subnet)\s(address|id)(\s(lan|network|subnet))?
  wildcard: wildcard(\smask)?(\smatches)?(\s(lan|network|subnet))?
  mask: ((subnet\s)?mask|prefix\slength)(\s(lan|network|subnet))?
  first-host: first\s(usable|host|usable\shost)(\s(ip\s)?address)?(\s(lan|network|subnet))?
  last-host: last\s(usable|host|usable\shost)(\s(ip\s)?address)?(\s(lan|network|subnet))?
  host-count: how\smany\s(usable\s(hosts|(host\s|ip\s)?addresses)(\sthere)?(\s(lan|network|subnet))?|hosts\s(can\s)?((lan|network|subnet)\s)?(hold|fit|support)s?(\s(lan|network|subnet))?)
notes:
  vlan: "Answer for VLAN {{ vlan }}."
  ports_or_none: Name each switch and port, or write none.
  or_none: If there is none, write none.
  segment: "Answer for the segment that {{ interface }} is on."
  afresh: Take it that its routers all start together.
  group: "Answer for the gateway of {{ host }}."
  every_path: If it has several, give them all.
