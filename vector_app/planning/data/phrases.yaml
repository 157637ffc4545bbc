# Everything but the subjects themselves: how English negates, counts, and names a level or a kind of lab.
terms:
  acl: acls?|access (?:control )?lists?
  prefix: /\d+|[\d.]+/\d+
  filter: block|blocks|blocking|deny|denies|denying|permit|permits|permitting|allow|allows|allowing|filter|filters|filtering|drop|drops
  faults: faults?|errors?|mistakes?|bugs?|problems?|issues?|misconfig\w*|breaks|tickets?|things (?:wrong|broken|to fix|to find)
  padding: >-
    a|an|any|the|some|all|of|on|about|with|for|to|do|doing|use|using|uses|include|including|need|want|cover|covering|covered|touch|touching|
    add|adding|configure|configuring|run|running|involve|mention|teach|taught|get into|go into|bother|more|other|extra|real|fancy|plain|yet|
    even|please|them|me|it|put|in|learned|learnt|done|seen|reached|got|ready|separate|specific|additional|kind|set up
  hosts: pcs?|hosts?|clients?|computers?|laptops?|workstations?|users?|devices?|machines?|desktops?|phones?|everyone|everybody
  addresses: address\w*|ips?|ip settings|network settings
  links: links?|cables?|uplinks?|circuits?|lines?|connections?|paths?|leads?|wires?|fib(?:re|er)s?|wans?
  fails: fails?|failure|failing|dies|die|died|dead|down|cut|drops?|breaks?|unplug\w*|pull\w*|lost|lose|loses|crash\w*|outage|kill\w*|shut|offline
  groups: departments?|teams?|sales|hr|finance|accounting|accounts|engineering|marketing|guests?|staff|teachers|payroll|visitors|groups
  outside: internet|online|isps?|provider|outside|public|upstream|world
  talk: talk\w*|reach\w*|communicat\w+|ping\w*|access\w*|get(?:ting)? (?:to|into|at)|see|seeing|connect\w*|touch\w*
  stop: stop\w*|block\w*|prevent\w*|den(?:y|ies|ied)|keep|keeps|restrict\w*|ban|bar|forbid\w*|must not|mustnt|shouldnt|should not|not allowed|lock\w* out
  igp: rip\w{0,2}|ospf(?:v2)?|isis|is is|eigrp
  learners: students?|learners?|class|pupils?|trainees?|apprentices?|they|we|i|kids|group|theyve|weve|ive

phrases:
  # Claims words that would otherwise be taken for a subject.
  decoys: |
    (per|each|every|management|guest) vlan(?! routing)|(in|on) (different|separate) vlans(?= (cant|cannot|need|can|to talk|should be able))|for vlans? \d+|(for|with) \d+ vlans(?! (and|,) (a )?trunk)
    ((?<=ospf )|(?<=md5 )|(?<=bgp )|(?<=neighbor )|(?<=authentication ))passwords?
    (user ?names?|users?|accounts?) (and|/|with) (a )?passwords?
    floating (ip|address|point|gateway)
    extended (family|time|deadline|version|lab|session|period)
    (static|fixed) (ip )?(address\w*|ips?)
    ssh (to|into) (it|them|the (\w+ )?server)
    (tree|elephant|swim\w*|car) trunks?
    med (level|difficulty|school)
    (mr|mrs|ms|dr|im|name is|thanks ,?) (pat|nat)
    area \d+ (routers?|switch\w*|minutes?|min|hours?|students?|pcs?|hosts?)
  negation: |
    (no|not|without|never|dont|doesnt|didnt|wont|wouldnt|shouldnt|mustnt|neednt|cannot use|cant use|havent|hasnt|nothing|neither|nor|non|minus|sans|zero)( (@padding))*
    (skip|skipping|omit|omitting|exclude|excluding|except|avoid|avoiding|forget|leave out|leaving out|leave off|ditch|scrap|lose)( (@padding))*
    (instead of|rather than|in place of|as opposed to|other than|anything but|everything but|stay away from|steer clear of|hold off|no need)( (@padding))*
    (drop|remove|take out|cut out|get rid of)( the)?
    (not allowed|forbidden) to( (@padding))*
  double_negation: |
    (dont|do not|never|not|cant|cannot|mustnt|without|no|shouldnt|wont) (\w+ ){0,2}(skip\w*|omit\w*|exclud\w+|forget\w*|leav\w+ out|drop\w*|remov\w+|avoid\w*|without)( (@padding))*
    not (just|only)( (@padding))*
    (has|gets?|getting|receives?|shows?|sees?|showing|learns?) no
    never (done|used|seen|touched|configured|learned|learnt|covered|set up)( (@padding))*
    (always|keep|they|students) forget\w*( (@padding))*
  # "No OSPF neighbors" is a symptom, and "no VLAN names" rules out a detail.
  not_the_subject: |
    neighbor\w*|adjacenc\w+|leases?|offers?|address(es)?|translations?|routes (in|are|show|appear)|experience|knowledge|background|names?|auth\w*|costs?|timers?|hellos?|relay|priorit\w+
  negated_after: |
    ((stuff|part|bit|ones?|routing|which|,|\() )*(is|are|comes?|thats|will come|will be|can come) (for )?(next|later|after|in a later|a (later|separate|different))
    ((and|or) \w+ )(is|are|comes?) (for )?(next|later)
    ((which|that|,|\() )*(we|they|i) (havent|have not|dont|do not) (covered|done|reached|know|cover|taught)( (it|that|them))?(?= (yet|[,.;)])|$)
    ((stuff|part|bit|ones?|routing|that|thats|which|is|are|will|be|comes?|can|we|well|do|for|,|\() )*(next (week|term|time|lesson|class|month|semester|session|unit)|later|another (day|time|lab)|wait)(?! (on )?(we|i|they|add|so|and)\b)(?= [,.;)]|$)
    ((stuff|ones?|is|are|should|must|be|\() )*(not|isnt|arent|shouldnt|mustnt) (be )?(needed|required|allowed|wanted|included|necessary|covered|used|permitted|yet|in scope|on the (syllabus|exam))
    ((is|are) )?(off limits|out of scope|banned|forbidden|excluded|off the table|unnecessary|too (hard|advanced|much))
    ((ones|just|only|would|will|still) )*confuses? (them|my|the)
  negated_around: |
    (leave|keep|leaving|take|save)( (the|any|all))?
  negated_around_end: |
    out(?! of (?!it|this))|for (later|next|another)
  joined: |
    (, )?(or|nor|and|/)( (a|an|any|the))?
  asked_after: |
    only|instead|please|is fine|are fine
  known_already: |
    (@learners) (\w+ ){0,2}(know|knows|covered|finished|mastered|learned|learnt|did|done|understand)(?<!dont know)(?<!not know)(?<!dont understand)(?<!not understand)(?<!never done)( (the|about|basic|some|their))*
    (comfortable|familiar|fine|good|ok|happy|done) with
    last (week|time|lesson|class) (was|we did)
  preconfigured_after: |
    ((and \w+|is|are|all|can|should|be|comes?|already) )*(pre ?configured|pre ?built|pre ?loaded|already|in place|done for)
  preconfigured_before: |
    pre ?configure[d]?( the)?
  filtering: |
    @filter|reach|cant|cannot|but not
  configuring: |
    configur\w+|enable|set up|setup|then|plus
  # Marks a prefix as the block that subnets are cut from.
  block_before: |
    (block|range|space|supernet|use|using|from|within|subnet(ting)?(?<!the subnet)|vlsm|carve|carving|split|divide|given|addressing|addresses|addressed)( (out of|up|of|is|in|on|with|the|a|:))*
  block_after: |
    block|range|into|for everything
  troubleshoot: |
    trouble ?shoot\w*|debug\w*|diagnos\w+|repair\w*|fix|fixes|fixing|broken|busted|faulty|faults?|misconfig\w*|mismatch\w*|sabotag\w+|buggy|bugs?
    break (it|something|things|stuff|a few|some|the (network|config\w*|lab))|break (/ |and )?fix|(trouble|helpdesk|help desk|support) tickets?|tickets?|root cause
    (find|spot|hunt|track|locate|identify)\w* (down |out )?(the |all |a |my |\d+ )*(\w+ )?(@faults|cause|culprit)
    (find|figure|work|working|finding) (out )?(why|whats wrong|what is wrong|what broke|what went wrong)
    (plant|inject|hid|hide|hidden|seed|deliberate|intentional|introduc)\w* (\w+ ){0,2}(@faults)|\d+ (\w+ )?(errors|mistakes|things wrong)
    (subtly|something|somethings|whats|is|are|thats|set up|configured) wrong|wrong (\w+ )?(masks?|area|as|gateway|next hop|vlan|wildcard|direction|interface|address|order)
    (not|isnt|arent|wont|doesnt|dont|never|stopped|stops|fails? to) (work|working|form|forming|come up|coming up|establish\w*|converg\w+|bundl\w+|translating)
    (sort|track|hunt|figure|puzzle|work) (it|that|them|this) (out|down)|find (it|them|out what)|(is|are|its|got) broke|whats up with|why (it|they) (isnt|arent|doesnt|dont|wont)|used to work|worked (yesterday|before|until)|169\.254\S*|(only|half|partly) (works|working)|recover\w* (it|the port|from)
    (arent|isnt|not) (getting|receiving|learning|showing up)|stuck (in|at)|(messed|screwed|mucked) up|botched|outage|flapping|blocks (more|too much)
  # These describe a fault, unless the request is one to build something that behaves so.
  symptoms: |
    (cant|cannot|can not|unable to|no longer|wont|doesnt|dont|isnt|arent|not) (\w+ )?(@talk|get|gets|getting|log ?in|come back|accepted|make it (across|to|through)|pass\w*|show\w*|appear\w*|learn\w*|advertis\w+|take over|kick in|fail ?over|ssh|telnet|go|going|happening|become|peer|agree|elect\w*|match\w*|hit|hits|load|receiv\w+|respond\w*|answer\w*|hand\w*)(?<!dont get)
    never (\w+ )?(comes?|kicks?|shows?|hits?|appears?|arrives?|matches|gets?|takes?)
    bad|dodgy|sneaky|caused by|routing loops?|refus\w+|reject\w+|fail(s|ing|ed)|empty|intermittent\w*|keeps (dropping|going)|missing|unreachable|locked out|fat finger\w*|typos?|swapped|backwards|reversed|incorrect\w*|wrong|duplicate|overlapping|forgot|forgotten|err ?disabled|times? out|black ?hol\w+|(is|are|went|stays?) down|lost (connectivity|access)|no (connectivity|internet)|complain\w*
  designs: |
    learn(?! (any|the|routes))|teach|intro\w*|explain|show me|understand|from scratch|how to
    configur(e|es|ing)|set up|setup|write|build|create|implement|add|apply|assign|enable(?! (secret|password))|so|should|must|may|make sure|ensure|if|only|separate|isolat\w+|keep|put|split|block|stop
  not_troubleshoot: |
    (@learners) (still |just |really )?(dont|do not|cant|never|didnt) (?!ping|reach|log|ssh|telnet|access)\w+|(dont|do not|not) (go|show|give)|(im|am|are) (bad|missing)|wrong password (\w+ )?(refused|rejected)|fault toleran\w+|common (mistakes|errors|faults)|fix(ed)? (ip|address)\w*|broken (down|into|up)|wrong password
  build: |
    from scratch|(build|config\w*) (lab|exercise|1)|(make it|just|only) (a )?build|build instead
  replaces: |
    instead|actually|rather|change (it |that )?to|switch to|make (it|that)|scratch that|on second thoughts?|never mind|only|just
  adds: |
    also|add|adding|too|as well|plus|include|on top|and then|throw in|with
  networking: |
    network\w*|labs?|cisco|ios|ccna|ccnp|ccie|ccent|ccst|comptia|netacad|jncia|packet tracer|gns3|cml|eve ng|topolog\w+|routers?|routing|switch(es|ing)?
    ip|tcp|udp|lans?|wans?|ethernet|packets?|ping|cli|protocols?|layer \d|osi|arp|internet|config\w*|exam|practi[cs]e|practical|exercises?|hands on
    students?|learners?|class|lesson|trainees?|apprentices?|teach\w*|homework|assignment|syllabus|chapter|module|quiz|cert\w*|interview
    something (\w+ )?for (my|our|the|a)|year \d+|sims?|simulations?|simlets?|plug\w*|interfaces?|activity|worksheet|college|cohort|pupils|lecture
    (connect|link|join)\w* ~ (offices|sites|branches|buildings|computers)
    topics?|period|revision|revise|course|term|semester|workshop|classroom|ports?|jacks?|gateways?|subnets?|isps?|traffic|cabl\w+|uplinks?|pcs|hosts|mac|servers?
    trouble ?shoot\w*|whats available|what (have you got|do you (have|offer|support))|study\w*|training|scenario|technicians?|helpdesk|beginners?|intermediate|advanced
    last (week|time|1)s?|same as|another 1|harder|easier|suggest\w*|challenge|capstone|small office|campus|enterprise
  # Has labs, classes and exams too.
  other_subjects: |
    chemistry|biology|physics|maths?|mathematics|algebra|calculus|history|geography|poetry|poem|essay|recipes?|cook\w*|bak(e|ing)|sql|java|javascript|react|excel|woodwork\w*|yoga
  small_talk: |
    ((hi|hello|hey|yo|there|good|morning|afternoon|help|me|please|i|im|need|want|some|something|anything|stuff|thing|test|start|new|make|build|create|give|a|an|1|what|can|could|you|do|how|does|this|work|thanks|ok|not|sure|no|idea|dont|know|where|to|fun|cool|interesting|quick|short|bored|lost|for|today|tomorrow|on|about|with|really|level|\d+|minutes|hours|half|[,.;!?])( |$))*
  skip: |
    skip( (it|this|that|ahead|all|(the |this |all |all the )?questions?|the rest))?|no more questions|stop asking( questions)?|enough( questions)?|no questions
    (just )?(build|make|generate|create|do|start)( (it|the lab|something|1|building))( now| already| anyway)?|just (build|go|start|generate|pick( 1| something)?)|generate|build|start
    (you|u) (choose|decide|pick)( for me)?|(its )?up to you|your (choice|call)|whatever( you (think|like|want)( is best)?| works)?|surprise me|dealers choice
    (i )?(dont|do not) (care|mind|know)|(it )?doesnt matter|no preference|any|anything( is fine| works)?|either|idk|not sure|dunno
    (use|take|go with) (the |your )?(defaults|best judge?ment)|defaults|go ahead|proceed|go|lets go|get on with it|thats (all|enough|it)
  politeness: |
    please|pls|thanks|thank you|ok|okay|oh|well|nah|yeah|[,.;:!?()]
  agree: |
    yes|y|yeah|yep|yup|sure|ok|okay|fine|correct|right|thats (right|fine)|sounds good|(use |take |go with )?(the )?default( is fine)?|si|sim|oui|ja|да
  disagree: |
    no|n|nope|nah|no thanks|wrong|non|nein|nao|нет
  go_without: |
    (go on|continue|carry on|go ahead|do it|build it) without( \w+)?|(without|drop|leave|forget|ignore) (it|that|them|those)( out)?

# Within a request the first of these that matches decides, so a level's own name outranks a word that only suggests it.
levels:
  - {value: intermediate, says: "(beginner|easy) (to|/) intermediate|not too (easy|basic)|(not|no longer) (\\w+ )?beginners|(past|beyond) the basics"}
  - {value: beginner, says: "(nothing|not|dont make it|dont go) (too |very |that )(hard|difficult|advanced|tough|complicated|complex)|nothing (hard|advanced|fancy|complicated)"}
  - {value: intermediate, says: "intermediates?(?! (system|routers?|hops?|switch))"}
  - {value: beginner, says: "beginners?|novices?|newbies?|noobs?|entry level"}
  - {value: advanced, says: "advanced|experts?"}
  - {value: intermediate, says: "medium(?! (size|business|office|company|network))|moderate\\w*|mid level|middle|middling|med level|some experience|average|in between"}
  - {value: advanced, says: "(?<!it )hard(?! (cod|time|to|set|wir|for me))|make it hard|difficult|tough|challenging|brutal|nasty|fiendish|hardest|ccnp|ccie|encor|enarsi|senior|experienced|seasoned|(top|best|strongest) students"}
  - value: beginner
    says: |
      easy|ez|easiest|simple|gentle|intro|introduct\w+|starter|first (year|years|week|day|lab|time|timers|ever|semester)|freshm[ae]n|101 level|basic level|very basic|from zero|(brand|totally|completely) new(?! (router|switch|device|network|office|site))
      (im|are|theyre|brand|totally|completely) new to|never (\w+ )?(touched|used|seen|done|configured)|(no|zero) (\w+ ){0,2}experience|just start\w+|for dummies|basics?|eli5
guidance:
  - {value: requirements, says: "(no|without( any)?) (hints|hand holding)|(requirements|objectives|goals) only|(only|just) (the |give (them )?(the )?)?(requirements|objectives)|exam style|skills (exam|test|assessment)"}
  - {value: hints, says: "(dont|do not|never) (\\w+ ){1,2}(any |the )?commands|(no|without( the| any)?) commands|hints only|(only|just|with) hints|hints (but )?not"}
  - {value: commands, says: "step by step|(every|all the|exact|full) commands?|(give|show|with|include|print) (me |them )?the commands|walk (me|them) through|walkthrough|hold my hand"}
shapes:
  - {value: mesh, says: "(full |fully )?mesh(ed)?(?! (of )?ibgp)(?<!ibgp full mesh)(?<!ibgp mesh)|fully connected|every router (connected |linked )?to every other"}
  - {value: star, says: "star|hub (and |/ |n )?spokes?|spokes"}
  - {value: ring, says: "ring|triangle|square|circle|diamond|pentagon|in a loop"}
  - {value: line, says: "(in a|straight) (line|row|chain)|(line|chain|row|string) of|daisy chain\\w*|chain(ed)?|linear|line topology|in series|back to back"}
wishes:
  a diagram: diagrams?|drawing|picture|topology map
  a printable handout: handouts?|printable|print out|printout|pdf|worksheets?
  hints: hints?
  an answer key: answer key|solutions?|mark scheme|model answers?
  a variant for each student: (different|unique|own) (\w+ ){1,2}(per|for each|for every) student|variants?

# What a request with no topic is about, and the topics to offer for it. The first that matches is used.
themes:
  redundancy:
    says: redundan\w+|fail ?over|high availability|resilien\w+|backup|fault toleran\w+|ha
    topics: [floating-static, fhrp, stp, etherchannel, ospf]
  dynamic routing:
    says: dynamic|routing protocols?|igps?|(learn|share|exchange|discover)\w* (\w+ ){0,3}routes
    topics: [ospf, rip, isis, ebgp, ospf-multi-area]
  security:
    says: secur\w+|cyber\w*|lock\w* down|attacks?|protect\w*
    topics: [passwords, ssh, acl-standard, acl-extended, port-security]
  switching:
    says: switching|layer 2|l2|switch (stuff|labs?|things)|(on|about|with) switches|^switch(es)?|mac (address )?tables?|campus
    topics: [vlan, trunk, stp, inter-vlan, etherchannel]
  routing:
    says: routing|routes?|layer 3|l3|wans?|branch\w*|sites
    topics: [static-routing, ospf, default-route, floating-static, rip]
  network services:
    says: (ip|network) services|internet|small office|soho|home (network|router)
    topics: [dhcp, nat, default-route, ssh, ipv4-addressing]
  the basics:
    says: basics|fundamentals|beginners?|first|intro\w*|new to|freeze|getting started
    topics: [device-basics, ipv4-addressing, passwords, static-routing, vlan]
general_topics: [static-routing, ospf, vlan, device-basics, acl-standard, ipv4-addressing, passwords]
