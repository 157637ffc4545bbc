# Things that are understood, and that no lab from the built-in rules will have. If nothing else has read the words, they are
# `not_kept` with the note, provided that the lab has a topic of `only_with`, where that is given, and none of `except_with`.
- says: serial( (links?|interfaces?|cables?|connections?|wans?|lines?))?(?! (number|console))|clock rate( \d+)?|dce( end)?|dte|leased lines?
  note: Every link is Ethernet, so the lab has no serial links or clock rates.
- says: (?<!vlan )(?<!as )(?<!port )(?<!native )(c|isr ?)?(1841|19[24]1|28[01]1|29[0-25]1|29[56]0|3560|3650|3750|3850|43[23]1|4221|7200|9[235]00)( ?[sx])?|catalysts?|csr ?1000 ?v?|iosv|ios xe
  note: The devices are generic, with an IOS-style console, and not the model that was named.
- says: packet tracer|pkt|pka|gns3|eve ng|netsim|boson|real (gear|hardware|kit|equipment)
  note: The lab is proven on the built-in emulator, not on the simulator or hardware that was named. Its downloads include configs to paste there.
- says: |
    (different|unique|own|individual|random\w*) (\w+ ){1,3}(per|for each|for every) (student|learner|pupil|group|pair)|variants?
    (each|every) (student|learner|pupil) (\w+ ){1,3}(different|unique|own)|per student|(cant|cannot|stop them|stop) copy\w*
  note: This is one lab. For a variant for each student, assign it to a class with variants, or generate it again with another `seed`.
- says: (on|pen and) paper|flash ?cards|slides|(subnetting|practice|written|theory|review|quiz) (problems|drills?)
  note: The lab is tasks at a console, and questions. It has no slides or drills.
- says: rubric|weight(ed|ing) (the )?(tasks|marks)|pass mark
  note: A lab has points, and no rubric or pass mark. Say what it is worth, as in "out of 20" or "OSPF is worth 40".
- says: (wi ?fi|wireless|vpn) (users|clients|guests|subnet)|(mpls|vpn|dsl|lte|[45] g|satellite) (circuit|line|link|backup)s?
  note: Every host and link is wired Ethernet, which stands in for the wireless, VPN or carrier service that was named.
- says: voice vlans?( \d+)?|ip phones?
  note: The lab has no phones, so it has no voice VLAN.
- says: (route )?tags? (to|for) (stop|prevent|avoid)\w*|route tag\w*
  only_with: [redistribution]
  note: The redistribution lesson does not use route tags.
- says: virtual links?
  note: The lab has no OSPF virtual links.
- says: communit(y|ies)|confederations?
  only_with: [ebgp, ibgp, bgp-policy]
  note: The BGP lessons do not set communities or confederations.
- says: time (based|ranges?)|reflexive|(office|business|working) hours
  only_with: [acl-standard, acl-extended]
  note: The lab has no time-based or reflexive ACLs.
- says: (asn|autonomous system)( number)? \d{3,}
  except_with: [ebgp, ibgp, bgp-policy]
  note: Only the BGP topics use an AS number.
- says: (tcp|udp|eq) (ports? )?\d+
  only_with: [acl-standard]
  except_with: [acl-extended, nat]
  note: A standard ACL matches only the source address, so it filters no ports. Ask for an extended ACL to do that.
