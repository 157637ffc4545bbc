# Lists of words for the built-in reader.

# Says nothing by itself, and so need not be in any quote.
filler: >-
  change changes
  call w
  a an the and or but so then also too plus with of on in at to for from by as into onto over across via is are be been being was were am it its
  them they their this that these those there here which who where i we you me us my our your he she do does did done have has had having get gets
  getting got give gives given giving make makes made making use uses used using need needs needed needing want wants wanted would like will should
  must shall can could may might please just some any all both each every everywhere up out about around lab labs exercise exercises activity practical practice practise
  practising practicing configure configures configured configuring configuration configurations config configs set sets setting setup settings create creates
  creating build builds building add adds adding put puts run runs running enable enables enabled enabling turn turned implement implements implementation apply applied assign assigned
  assigns include includes including cover covers covering students student learners learner pupils trainees named called name names let lets
  topology network networks scenario task tasks step steps part parts requirement requirements objective objectives following follows below
  above well etc e.g i.e eg ie respectively sure ensure basically really something thing things stuff one ones itself themselves own same
  generate design teach teaching learn learning finally next first last lastly now again after afterwards together level difficulty time duration long total
  roughly approximately approx take takes taking lasting able go goes going simple small plain standard usual normal appropriate correct correctly proper properly
  topic topics focus focused style type kind x ok okay cisco ios verify verifies verifying verification check test confirm work works working
  connectivity acting acts act serves serve sits sit lives live located while whose uses follow define defined write new id ids number numbers value
  device devices version between shown listed table according im id ive keep hands way through throughout when how what if than via using says
# Never `context`.
terms: >-
  router routers switch switches pc pcs host hosts server servers laptop laptops printer printers phone phones lan lans wan wans vlan vlans subnet subnets subnetting
  address addresses addressing ip ips ipv4 ipv6 mask masks wildcard prefix prefixes gateway gateways route routes routing routed switching port ports interface interfaces
  link links uplink uplinks cable cables trunk trunks trunking access ping pings pinging traceroute packet packets traffic frame frames mac arp tcp udp icmp http https ftp tftp dns
  telnet ssh dhcp nat pat acl acls ospf ospfv2 ospfv3 rip ripv2 bgp ebgp ibgp eigrp isis hsrp vrrp glbp stp rstp pvst lacp pagp dtp vtp cdp lldp ntp snmp syslog aaa etherchannel
  svi svis loopback loopbacks subinterface subinterfaces area areas neighbor neighbors adjacency metric cost priority distance timer timers hello dead lease leases pool pools
  password passwords secret secrets encryption encrypt encrypted banner motd hostname hostnames console vty login username privilege key keys rsa domain timeout
  authentication security secure sticky violation root bridge portfast bpdu guard native allowed static dynamic default floating summary summarize passive preempt
  relay helper overload translation inside outside inbound outbound permit deny block filter internet isp provider duplex speed bandwidth mtu serial ethernet multicast broadcast
  shutdown shut failover backup redundancy redundant fault faults protocol protocols cli mode modes command commands show debug clock description descriptions management
  slaac eui unicast tunnel vpn firewall wireless voice poe core distribution spanning tree channel bundle advertise advertises redistribute hop length minimum maximum
  line lines local dr bdr abr asbr md5 process vlsm roas stick layer l2 l3 multilayer stack reach unused policy log logging
# Talk about the occasion. A stretch of these alone is `context`.
chatter: >-
  love great glad hoped keen wondering wondered possible prepping preparing planning plan coming upcoming afternoon weeknight lovely brilliant kindly sir folks mate second third freshmen
  campus
  hi hello hey dear morning afternoon evening good thanks thank cheers regards appreciate appreciated advance much lot great awesome nice cool sorry
  monday tuesday wednesday thursday friday saturday sunday today tomorrow tonight week weeks weekend term semester year years class classes course cohort group
  lesson lessons session school college university high community evening night homework assignment unit module chapter ccna ccst itn srwe ensa netacad intro introduction
  networking quick short little bit pretty very quite maybe perhaps ideally probably hopefully kids folks guys team hoping hope looking think thinking
  instructor teacher end final review revision prep exam assessment skills challenge capstone mega enterprise real realistic whip knock throw fine anyway asap soon
# Asks for something, though it is not about networks.
asking: >-
  question questions answer answers points marks hint hints handout guide explain predict record document screenshot submit report print hide hidden withhold
  tell reveal ask observe watch see compare calculate work save reload erase rubric grade graded diagram must should only never without no not plug unplug fail break find
# Starts what is said of a subject.
verbs: >-
  is are has have gets get uses use must should will can may needs need connects connect runs run acts serves becomes advertises relays goes sits does takes
  plugs links hangs belongs owns wins stays each both
# May stand between a cue and its value.
linking: >-
  is are be of to at as = : ( - -- the a an set should must will value values number named called name with it them being equal just only use using
  now becomes changed that reads reading says saying text message id ids
never_names: >-
  radius tacacs ldap scp smtp proxy
  missing wrong absent deleted removed exists
  beginner beginners intermediate advanced easy hard basics basic configuration setup troubleshooting troubleshoot fundamentals initial each every both vs minutes hours
  catalyst isr ccna note goal question add-on only no not please single multi rapid extended connected dual two three edge-case gigabit fast hardening
# Terms that are also what people call devices and VLANs.
also_names: >-
  core distribution access isp internet provider gateway server servers management native voice guest wireless backup inside outside printer printers phones
  hosts pcs default unused security bridge root firewall laptop

devices:
  router: r\d{1,3}[a-z]?|(?:rtr|router|rt|isp|br|branch|edge|gw|pe|ce|wan|hq|border|spoke)-?\d{1,2}|(?-i:R-?[A-D]|(?:Router|ISP|RTR)-?[A-D])
  switch: (?:s|sw|switch|asw|dsw|csw|als|dls|mls|acc|access|dist|core|ds|cs|l3sw|msw)-?\d{1,2}|(?-i:(?:SW|Switch)-?[A-F]|[DA]\d|MLS)
  host: pc-?\d{1,3}|pc-[a-z]|(?-i:PC[A-F]|(?:Host|Server)-?[A-F]|SRV)|(?:srv|server|host|h|laptop|client|web)-?\d{1,2}
# A part of a name, such as HQ-SW1, that shows its kind.
name_parts:
  router: (?:r|rtr|rt|router|gw|isp)\d*
  switch: (?:sw|switch|asw|dsw)\d*|s\d+
  host: (?:pc|srv|server|host|laptop)\d*
nouns:
  routers: router routers rtrs
  switches: switch switches sw
  pcs: pc pcs computer computers workstation workstations laptop laptops desktop desktops client clients
  servers: server servers
  hosts: host hosts endpoint endpoints
  devices: device devices
  providers: isp isps provider providers
  branches: spoke spokes
models: {routers: 1841 1941 2811 2901 2911 4221 4321 4331, switches: 2950 2960 9200, multilayer: 3560 3650 3850 9300}
# What a word before the noun makes of it.
roles:
  routers: {edge: edge, border: edge, boundary: edge, perimeter: edge, isp: providers, provider: providers, upstream: providers, internet: edge,
            hub: hub, head: hub, hq: hub, headquarters: hub, central: hub, branch: branches, spoke: branches, remote: branches}
  switches: {core: core, distribution: distribution, dist: distribution, distro: distribution, aggregation: distribution, access: access,
             multilayer: multilayer, l3: multilayer}
# May stand between a count and its noun.
adjectives: >-
  hsrp vrrp
  guest teacher
  head main
  x cisco ios new small little connected directly different separate identical managed redundant single shared ospf bgp rip linux end user catalyst isr layer
  l2 internal inside web file mail test admin office site company more other extra additional student staff windows public outside external
# After these, the noun is not a device: "router ID", "host route".
not_devices_before: id ids route routes ospf bgp rip isis bit bits portion name names basics security advertisement advertisements role mode virtual settings setup management hardening administration
# Nor after these: "designated router".
not_devices_after: designated default virtual dhcp dns ntp syslog radius tacacs vtp name active standby root reflector rr
sites: site sites office offices building buildings campuses location locations
organisations: >-
  clinic hospital hotel bank cafe shop store library firm factory airport restaurant bakery museum farm company business dentist practice warehouse
  startup agency charity retailer brewery garage studio surgery gym district
# Names of topics that may stand just before the lab's own prefix: "OSPF using 10.0.0.0/16".
topic_words: vlsm subnetting ospf ospfv2 ospfv3 rip ripv2 isis bgp ebgp ibgp dhcp hsrp vrrp routing routes stick trunks ssh nat acl acls
# Ordinary words that are common passwords and user names.
usual_values: cisco class student admin
# A cue of one word brings in its topic only if it is one of these.
distinctive: banner motd secret username domain portfast bpduguard preempt sticky nonegotiate lldp hostname hostnames description descriptions modulus save
# Beside something that was read, these add nothing: "passive on the LAN interfaces".
generic: >-
  management violation switching addressed ethernet
  plug plugs plugged rather equipment
  hang off cabling wiring connections addressing
  cabled mapping vty cores
  joined bundled bundle connect connects
  counting including included tuning facing internet toward towards taken packets comparing remote point pointing points-to local
  interface interfaces port ports link links lan lans address addresses ip ipv4 vlan vlans subnet subnets routing route routes line lines mode protocol basic traffic
  access connected other cable cables side sides end ends command commands secure key keys switching layer user users existing
# In a headline, these ask for nothing in particular.
broad: >-
  router routers switch switches redundancy redundant security gateway gateways edge wan internet isp provider failover policy protocols cli dynamic static
  fault faults core filter
# A line of a request that starts with one of these is tried as an IOS line.
ios_starts: >-
  ip ipv6 switchport spanning-tree standby vrrp channel-group service crypto exec-timeout router-id passive-interface auto-cost default-information
  transport logging hostname security no
# A sentence that starts with one of these, and has nothing technical in it, tells of the occasion.
speakers: i im ive we my our hi hello hey dear thanks thank cheers regards best sorry hope last this
# Before a prefix, these are no name of a LAN.
route_verbs: announce exclude allow summarise filter match translate prefer originate aggregate reserve public pool
# Verbs and nouns for a cable.
joining: connect connection cable link uplink join attach plug wire trunk homed hang patch bundle etherchannel channel lacp
# May stand with a device's name where it is introduced.
introducing: >-
  left right middle customer campus shop shops store stores till printer hostname hostnames
# A device after one of these is not what its sentence is about.
before_objects: >-
  to into toward towards off behind via through from between facing faces ping pings reach reaches joins connects - -- > =
# A link between the only two routers or switches.
between_the_two: [between switches, between routers, between 2 switches, between 2 routers, between them, inter switch,
                  switches ... joined, switches ... connected, switches ... linked, routers ... joined, routers ... connected, routers ... linked]
# May stand between a device and its address.
address_words: >-
  ip ipv4 ipv6 address addresses addressed interface interfaces port nic svi vlan static management mgmt lan wan link side end
  managed reachable configured numbered
  facing toward towards subinterface global unicast mask subnet usable host sub loopback
# Describe a cable.
cable_words: >-
  802.1q dot1q
  share faces facing direct cross
  directly dual single off routed ethernet crossover point straight other redundant parallel vlan bundle bundled etherchannel
# A number after one of these is no count.
labels: >-
  as area layer lab week chapter module unit year version group max maximum process priority id level part
# What follows one of these is no device, even if it is called SERVER-POLICY.
other_things: >-
  password secret key pool acl list user username group class map standard extended
# What the size of a LAN is counted in.
sized: >-
  hosts host users addresses devices pcs people clients seats staff computers
# May stand around a prefix.
address_plan: >-
  lan lans subnet subnets segment link links wan wans point transit p2p block range space supernet carve carved split divide
  address addresses addressing addressed ip ipv4 ipv6 prefix prefixes vlan vlans within inside internal private behind subnetted
  hangs off interface interfaces share shares sharing come comes cut allocate plan scheme mask masks global shared
# May stand between a cue and its value, and is quoted with the value.
before_values: >-
  manually explicitly statically always exactly also all both get gets has have needs need up down raised lowered increased reduced bumped
  configured fixed hard coded hardcoded forced like e.g respectively link links interface interfaces port ports side end ends everywhere
# May follow a value: "1024 bits".
units: >-
  bit bits character characters chars mbps mb kbps address addresses mac macs attempts tries retries times timer timers interval
  intervals long
# May follow a cue: "hello interval".
attributes: >-
  timer timers interval intervals time size length limit address addresses ip level string word
# May stand between a port and its VLAN.
membership: >-
  vlan vlans port ports access member members belongs belong interface interfaces range mode place move placed switchport
# May stand between a VLAN and what it is for.
near_vlan_uses: >-
  vlan ( ) = : - svi svis address addresses ip interface move park ports trunk trunks change ought changed moved becomes else traffic frames belong belongs rides link links ends sides parked placed place
# May stand between a number and "faults".
fault_adjectives: >-
  deliberately intentionally independent unrelated small little tricky nasty realistic common typical classic random obvious seeded
  hidden planted deliberate injected different separate configuration config trouble subtle x sneaky intentional simple easy hard
  distinct
