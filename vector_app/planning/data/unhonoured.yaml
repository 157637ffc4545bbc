# Details that people ask for and that no lab from the built-in rules will have. Each note goes in the assumptions,
# if the lab has a topic of `only_with`, where that is given, and none of `except_with`.
- says: serial( (links?|interfaces?|cables?|connections?|wans?|lines?))?(?! (number|console))|clock rate|dce|dte|t1|leased lines?
  note: Every link is Ethernet, so the lab has no serial links or clock rates.
- says: ([2-9]|dual|both|second|backup|multiple|several) (different )?(isps?|providers?|upstreams?|internet (links|connections))|(dual|multi) ?hom\w+
  except_with: [ebgp, ibgp, bgp-policy]
  note: Outside the BGP topics a lab has one provider at most, so it has no second ISP.
- says: (?<!vlan )(?<!as )(?<!port )(?<!native )(c|isr ?)?(1841|19[24]1|28[01]1|29[0-25]1|29[56]0|3560|3650|3750|3850|43[23]1|7200|9[235]00)( ?[sx])?|catalysts?|csr ?1000 ?v?|iosv|ios xe
  note: The devices are generic, with an IOS-style console, and not the model that was named.
- says: packet tracer|pkt|pka|gns3|eve ng|netsim|boson|netlab|real (gear|hardware|kit|equipment)
  note: The lab is proven on the built-in emulator, not on the simulator or hardware that was named. Its downloads include configs to paste there.
- says: (?<!mask )(?<!wildcard )(?!255\.|0\.)\d+\.\d+\.\d+\.\d+(?! (/|mask|255\.|0\.))(?<!\.0)|\d+\.\d+\.\d+\.(1|10|254)/(\d|1\d|2[0-4])|\d+\.\d+\.\d+\.\d+/3[12]|(first|last) usable
  note: Single addresses are chosen by the lab, so those in the request may differ. Subnets and address blocks are kept.
- says: (g|gi|gig|f|fa|e|eth|s|se|te|(fast|gigabit) ?ethernet|ethernet) ?\d / \d+|(fast|gigabit) ?ethernet
  note: Interfaces are chosen by the lab, so their names may differ from those in the request.
- says: |
    (different|unique|own|individual|random\w*) (\w+ ){1,3}(per|for each|for every) (student|learner|pupil|group|pair)|variants?
    (each|every) (student|learner|pupil) (\w+ ){1,3}(different|unique|own)|per student|(cant|cannot|stop them|stop) copy\w*
  note: This is one lab. For a variant for each student, assign it to a class with variants, or generate it again with another `seed`.
- says: worksheets?|(on|pen and) paper|multiple choice|quiz questions|flash ?cards|slides|(subnetting|practice|written|theory|review|reflection) (questions|problems|drills?)|binary
  note: The lab is hands-on tasks at a console. It has no worksheet, slides or written questions.
- says: |
    story|storyline|narrative|back ?story|role ?play|themed?|pretend (we|they|i|its|youre)|set (it )?in an?
    (an?|our|my) (\w+ )?(dentists?|dental|hospital|clinic|hotel|bank|cafe|coffee shop|library|law firm|factory|airport|restaurant|bakery|museum|farm|spaceship)
  note: The guide tells the topic's own story. Only Claude can write one to order.
- says: (\d+|out of \d+) (points|marks)|rubric|weight(ed|ing) (the )?(tasks|marks)|pass mark
  note: The lab sets its own points for each task.
- says: (wi ?fi|wireless|vpn) (users|clients|guests|subnet|vlan)|(mpls|vpn|dsl|lte|[45] g|satellite) (circuit|line|link|backup)s?
  note: Every host and link is wired Ethernet, which stands in for the wireless, VPN or carrier service that was named.
- says: voice vlans?|ip phones?
  note: The lab has no phones, so it has no voice VLAN.
- says: (route )?tags? (to|for) (stop|prevent|avoid)\w*|route tag\w*|(2|dual|both) (boundary|border) routers|(2|dual) asbrs
  only_with: [redistribution]
  note: The redistribution lesson decides its own boundary routers, and does not use route tags.
- says: virtual links?
  note: The lab has no OSPF virtual links.
- says: communit(y|ies)|med|multi exit discriminator|weight|confederations?
  only_with: [ebgp, ibgp, bgp-policy]
  note: The BGP lessons do not set communities, MED, weight or confederations.
- says: time (based|ranges?)|reflexive|(office|business|working) hours
  only_with: [acl-standard, acl-extended]
  note: The lab has no time-based or reflexive ACLs.
- says: (interface|object|uplink|wan) tracking|track(s|ing)? (the |an |its )?(interface|uplink|wan|object)
  only_with: [fhrp]
  note: The gateways do not track interfaces or objects.
- says: lease (time|length|duration|of)|\d+ (days?|hours|minutes) leases?|reservations?|option \d+
  only_with: [dhcp]
  note: The lab chooses its own DHCP lease times and options, and has no reservations.
- says: (banner|motd) (that )?(says?|saying|reads?|reading|text)|(512|768|1024|4096) bits?
  note: The lab chooses its own banner text and key size.
- says: domain( name)? (of |is )?\w+ \. (com|local|net|org|lab)
  note: A lab has one domain name, so any other in the request is left out.
- says: (priority|cost|distance|ad|preference|pref|group|maximum|max) (of |to )?(?!0)\d+(?! (routers?|switch\w*|minutes|hours|m|h|students?|pcs?|hosts?|faults?|devices))
  note: The lab chooses its own priorities, costs, distances and limits, and has one gateway group, so other such numbers in the request may differ.
- says: |
    (@acl|pools?|route maps?|prefix lists?) (named|called) (?!(and|or|vs|acls?)(?!\S))\w+
    (@acl|pools?|route maps?|prefix lists?) ~ (name|call) (it|them) \w+
  note: A name for a list, pool or route map was not understood, so the lab's may differ. Write it as in "an ACL named WEB-ONLY".
- says: (asn|as|autonomous system)( number)? \d{3,}(?! (routers?|minutes|m|students?|pcs?|hosts?))
  except_with: [ebgp, ibgp, bgp-policy]
  note: Only the BGP topics use an AS number, so that part of the request is left out.
- says: (areas?|net) \d\d\.\d+|system ids?
  only_with: [isis]
  note: The lab has one IS-IS area and chooses its own system IDs, so a NET or several areas in the request may differ.
- says: (tcp|udp|eq) (ports? )?\d+|ports? \d\d+
  only_with: [acl-standard]
  except_with: [acl-extended, nat]
  note: A standard ACL matches only the source address, so it filters no ports. Ask for an extended ACL to do that.
- says: ports? \d+ (\w+ ){0,3}(to|as) (\w+ ){0,3}port \d+|port \d+ to \d+(?! (routers?|servers?|hosts?|pcs?))
  only_with: [nat]
  note: A forwarded port has the same number inside as outside.
- says: pings?|pinging|icmp|udp
  only_with: [acl-extended]
  note: The policy is about TCP ports. If it permits some, all else to the server is blocked, ping included. If it only denies some, all else passes.
