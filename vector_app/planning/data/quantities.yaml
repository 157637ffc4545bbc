# How devices are counted. A count with a `role` before it or a `place` after it is a part, and parts are added up.
devices:
  routers:
    nouns: routers?|(?:1841|19[24]1|28[01]1|29[0-2]1|43[23]1) s|rs|r|isrs?|spokes?|hubs?(?! and spoke)|abrs?|pes?
    label: r
  switches:
    nouns: switch(?:es)?(?! ports?)|(?:29[56]0|3560|3650|3750|3850)(?:[ ]s)?(?! (?:s|switch|series))|sw|catalysts?
    label: sw|s
  hosts:
    nouns: hosts?(?! (?:routes?|names?|bits?|address\w*))|pcs?|computers?|workstations?|laptops?|end devices?|servers?|desktops?
    label: pc
  devices:
    nouns: devices?|nodes?|boxes
    label: device
roles: >-
  core|edge|branch|hq|head office|isp|provider|customer|border|boundary|hub|spoke|access|distribution|dist|pe|p|ce|remote|central|main|
  backup|internal|external|inside|outside|transit|upstream|gateway|office|site|client|backbone|stub|admin|guest|web|dhcp|sales|more|
  extra|other|additional|l2|l3|layer 2|layer 3|multilayer|multi layer|leaf|spine|primary|secondary
adjectives: >-
  x|\d+ port|cisco|ios|new|small|little|connected|directly|different|separate|identical|virtual|managed|redundant|single|ospf|bgp|ibgp|ebgp|rip|
  isis|eigrp|hsrp|vrrp|ipv6|linux|end|user|catalyst|isr|[1-4]\d\d\d
# May describe the only device of its sort.
kinds: shop|cafe|company|school|brand|fresh|multi ?layer|layer [23]|l[23]|access|office|home|lone
places: in (?:area|as|the|each)|on (?:the|each|1)|at (?:the|each|hq)|running|for the|as (?:the|an?)
per: each|per|apiece|(?:on|in|at|behind|for|off) (?:each|every)
groups: sites|companies|isps|cities|towns|branches|offices|areas|ases|autonomous systems|buildings|floors|campuses
# After "on one router", this shows that the one was not a count.
another: (?:on|at|to|behind|from|and) (?:the other|another)(?= (?:[,.;)]|1|router|switch|is|as)|$)
# After "one router", this picks it out from among several.
singled_out: (?:is|has)(?! (?:enough|fine|plenty|all|ok|okay|sufficient))|isnt|doesnt|cant|wont|never|keeps
totals_before: so|thats|making|total of|in all|altogether|total
totals_after: total|in total|in all|altogether|overall|all told
# A number after one of these is a name, not a count.
labels: >-
  as|asn|vlans?|areas?|ports?|process|layer|level|lab|week|chapter|module|unit|year|grade|version|native|group|priority|cost|type|
  cisco|ccna|day|part|step|question|id|and as
# Only the shapes that have a fixed number of corners.
corners: {triangle: 3, square: 4, diamond: 4, pentagon: 5}
# Said in place of a number of minutes.
durations:
  (an |1 )?hours and a half: 90
  (3 quarters of an) hours: 45
  (a )?quarter (of an )?hours: 15
  half (an |a )?(hours|hr): 30
  (an|a full|the|a whole|about an) (hours|hr)|hours long: 60
ports:
  {http: 80, www: 80, web traffic: 80, https: 443, ssh: 22, telnet: 23, ftp: 21, smtp: 25, dns: 53, rdp: 3389, mysql: 3306}
forward: forward\w*|publish\w*|expos\w+
permit: permit\w*|allow\w*|may|can|let|lets|accept\w*|only|open
deny: den(?:y|ies|ied|ying)|block\w*|drop\w*|cant|cannot|not|no|stop\w*|prevent\w*|forbid\w*|shouldnt|mustnt|reject\w*
# Words that follow "named", "password" or "VLAN 10" in a sentence and are not themselves a name.
not_names: >-
  a an the and or but for with without on in at to of from by is are be as so that which then it its them they their this these should
  must will can cant cannot may not no only plus using use vs versus after before each all both across over between through via if when
  gets get has have needs need i we you my our lab labs password passwords secret encryption recovery protection policy config
  configuration set setup line lines login local vty console enable ssh telnet acl acls access standard extended router routers switch
  switches vlan vlans trunk trunks trunking native allowed root port ports beginner beginners intermediate advanced easy hard minutes min
  mins ospf rip bgp dhcp nat stp static please etc also too just traffic hosts pcs users talk reach ping into keep goes carries
  hsrp vrrp eigrp ibgp ebgp isis ospfv3 ospfv2 ripv2 pat pe ce dr bdr abr asbr ipv4 ipv6 cisco
  refused rejected accepted wrong required needed encrypted hidden stored shown visible correct asked checked weak strong
  authentication security basics stuff prompt prompts length hashing practice exercise mismatch missing works isnt doesnt type
# Places that have a router each.
sites: sites|offices|branches|cities|towns|locations|campuses|stores|shops|gateways
outlying: branch(?:es)?|remote|stores|shops
centre: hq|head office|headquarters|main (?:office|site)|hub|central|data cent(?:er|re)
# Numbers of hosts size LANs in a request about subnetting, and so do large ones in a request about LANs.
subnetting: vlsm|flsm|subnetting|usable|carve|carving|subnet (?:a|the|it|@prefix)|(?:room|space|enough|sized?|big enough) (?:for|to)|must (?:hold|fit|support)
machines: pcs|computers
lans: lans?|subnets?|networks?|vlans?|needs?|@prefix
sizes: >-
  (\d{1,6}(?: (?:, and|,|and) \d{1,6}){0,30}) (?:usable )?(?:hosts?|users|addresses|ips|devices|seats|people|staff|clients|pcs|computers)
more_sizes: (?:,|and) (?:\w+ )?(?:@groups|it|admin|lab|office|branch|other|another|second|third|lan [a-d]|warehouse) (?:needs? |has |with |of |for )?(\d{1,5})(?= (?:[,.;)]|and)|$)
lan_count: >-
  (?<!vlan )([2-9]|[1-9]\d{1,3}) (?:(?:equal|sized?|separate|different|user|small) ){0,2}(?:lans|subnets)|@prefix into ([2-9]|\d\d)(?= (?:[,.;]|equal)|$)
# A block given by its size alone.
bare_block: >-
  (?:an?|1|single) /([89]|[12]\d|30) (?:(?:block|network) )?(?:for|into|to cover|across|among|between) (?:\d+ (?:\w+ ){0,2}(?:lans|subnets|departments|vlans|hosts)|lans|subnets)|(?:subnet|carve|split|divide|vlsm)(?: up)? (?:an?|1)(?: single)? /([89]|[12]\d|30)|(?:lans|subnets) (?:in|from|out of|inside) (?:an?|1)(?: single)? /([89]|[12]\d|30)
