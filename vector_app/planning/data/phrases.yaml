# Everything but the subjects themselves: how English negates, counts, and names a level or a kind of lab.
terms:
  all_can_talk: (both|the|all|all the|the 2|the different) (sides|halves|ends|networks|sites|offices|lans|domains|departments|groups|companies) can (talk|communicate|reach each other)( to each other| with each other)?
  acl: acls?|access (?:control )?lists?
  prefix: /\d+|[\d.]+/\d+
  filter: block|blocks|blocking|deny|denies|denying|permit|permits|permitting|allow|allows|allowing|filter|filters|filtering|drop|drops
  faults: faults?|errors?|mistakes?|bugs?|problems?|issues?|misconfig\w*|breaks|tickets?|things (?:wrong|broken|to fix|to find)
  padding: >-
    a|an|any|the|some|all|of|on|about|with|for|to|do|doing|use|using|uses|include|including|need|want|cover|covering|covered|touch|touching|
    add|adding|configure|configuring|run|running|involve|mention|teach|taught|get into|go into|bother|more|other|extra|real|fancy|plain|yet|
    even|please|them|me|it|put|bring|introduce|throw|mix|drag|sneak|give|show|go near|worry|in|learned|learnt|done|seen|reached|got|ready|separate|specific|additional|kind|set up
  hosts: pcs?|hosts?|clients?|computers?|laptops?|workstations?|users?|devices?|machines?|desktops?|phones?|everyone|everybody
  addresses: address\w*|ips?|ip settings|network settings
  links: links?|cables?|uplinks?|circuits?|lines?|connections?|paths?|leads?|wires?|fib(?:re|er)s?|wans?
  fails: fails?|failure|failing|dies|die|died|dead|down|cut|drops?|breaks?|unplug\w*|pull\w*|lost|lose|loses|crash\w*|outage|kill\w*|shut|offline
  groups: departments?|teams?|sales|hr|finance|accounting|accounts|engineering|marketing|guests?|staff|teachers|payroll|visitors|groups
  outside: internet|online|isps?|provider|outside|public|upstream|world
  talk: talk\w*|reach\w*|communicat\w+|ping\w*|access\w*|get(?:ting)? (?:to|into|at)|see|seeing|connect\w*|touch\w*
  stop: stop\w*|block\w*|prevent\w*|den(?:y|ies|ied)|keep|keeps|restrict\w*|ban|bar|forbid\w*|must not|mustnt|shouldnt|should not|not allowed|lock\w* out
  earlier: last (?:week|time|lesson|class|term|semester|lab|session|month|year)|yesterday|previous (?:lab|lesson|week|class)|previously|earlier
  groundwork: and (?:addressing|addresses|ips|routing|cabling|connectivity|the rest|everything else)|sessions?|peerings?|neighbors?|up|links?|pools?|there|between \w+ \w+|on (?:all|both|every|the) \w+|done|set up|configured|routing|config\w*|itself|underneath|underlay|network|is|are|all|can|should|must|will|to|be|been|has|have|comes?|both|fully|\(|as the igp
  ports: https?|www|web|brows\w+|ftp|dns|smtp|icmp|tcp|udp|telnet|ssh|ping|rdp|80|443|22|23|53|ports? \d+
  igp: rip\w{0,2}|ospf(?:v2)?|isis|is is|eigrp
  learners: students?|learners?|class|pupils?|trainees?|apprentices?|they|we|i|kids|group|theyve|weve|ive

phrases:
  # Claims words that would otherwise be taken for a subject.
  decoys: |
    (on|in|interface) vlan 1
    (per|each|every|management|guest) vlan(?! routing)|(in|on) (different|separate) vlans(?= (cant|cannot|need|can|to talk|should be able))|for vlans? \d+|(for|with) \d+ vlans(?! (and|,) (a )?trunk)
    ((?<=ospf )|(?<=md5 )|(?<=bgp )|(?<=neighbor )|(?<=authentication ))passwords?
    (user ?names?|users?|accounts?) (and|/|with) (a )?passwords?|(?<=no )passwords?(?= (may|should|must|can|is|are|in|shorter|under|left|readable|visible))
    floating (ip|address|point|gateway)
    extended (family|time|deadline|version|lab|session|period)
    (static|fixed) (ip )?(address\w*|ips?)
    ssh (to|into) (it|them|the (\w+ )?server)
    (tree|elephant|swim\w*|car) trunks?
    med (level|difficulty|school)
    (mr|mrs|ms|dr|prof|im|name is|this is|colleague|thanks|thank you|regards|cheers|best|sincerely|wishes)( [,.])? (pat|nat)(?= [,.]| here|$)
    area \d+ (routers?|switch\w*|minutes?|min|hours?|students?|pcs?|hosts?)
    host ?names? (,|and) (ip |a )?domain( name)?(?=.{0,80}(rsa|ssh|keys?))
    (ospf|rip|bgp|eigrp) (style|like)|(unlike|compared (to|with)|similar to|just like) (@igp|bgp|static rout\w+)
    (not|isnt) (a|an) \w+ (problem|issue|fault)
    (standard|extended) (lab|class|stuff|ccna|topology|setup|exercise|format|length|level|difficulty|practice|session|hours)
    (passwords?|ssh) (to|for) (the )?(portal|lms|moodle|canvas|website)
    can (telnet|ping)
    (wi ?fi|wireless|vpn) (users|clients|guests|subnet|vlan)|(mpls|vpn) (circuit|line|link)s?|(ntp|syslog|radius|snmp) servers?(?= (subnet|lan|vlan))
    (port|link|uplink) (is )?not (a )?trunk(ing)?|(no|missing) login local|vlan( \d+)?( is)? not allowed
  negation: |
    (no|not|without|never|dont|doesnt|didnt|wont|wouldnt|shouldnt|mustnt|neednt|cannot use|cant use|havent|hasnt|nothing|neither|nor|non|minus|sans|zero)( (@padding))*
    (skip|skipping|omit|omitting|exclude|excluding|except|avoid|avoiding|forget|leave out|leaving out|leave off|ditch|scrap|lose)( (@padding))*
    (instead of|rather than|in place of|as opposed to|other than|anything but|everything but|stay away from|steer clear of|hold off|no need)( (@padding))*
    (drop|remove|take out|cut out|get rid of)( the)?
    (not allowed|forbidden) to( (@padding))*
    (must|should|may) not (have|contain) any
  double_negation: |
    (dont|do not|never|not|cant|cannot|mustnt|without|no|shouldnt|wont) (\w+ ){0,2}(skip\w*|omit\w*|exclud\w+|forget\w*|leav\w+ out|drop\w*|remov\w+|avoid\w*|without)( (@padding))*
    not (just|only)( (@padding))*
    (has|gets?|getting|receives?|shows?|sees?|showing|learns?) no
    (can|could) (\w+ ){1,5}but (not|cant|cannot)|(not|never) (\w+ )?(good|great|sure|confident|comfortable|clear)( (at|with|on|about))?
    never (done|used|seen|touched|configured|learned|learnt|covered|set up)( (@padding))*
    (always|keep|they|students) forget\w*( (@padding))*
  # "No OSPF neighbors" is a symptom, and "no VLAN names" rules out a detail.
  not_the_subject: |
    neighbor\w*|adjacenc\w+|leases?|offers?|address(es)?|translations?|routes (in|are|show|appear)|experience|knowledge|background|names?|auth\w*|costs?|timers?|hellos?|relay|priorit\w+|virtual|route to|entry|entries|bindings?
  # In "a lab on VLANs next week", the time is the lab's.
  lab_on: |
    (labs?|exercises?|practicals?|lessons?|class|activity|exam|test|something|session) (on|about|for|covering|with)( (the|basic|some))?
    (need|want|make|build|create|give|prepare)( (me|us))?( (a|an|some))?|(im|am) teaching
  postponed: |
    (for )?(next \w+|later)
  for_now: |
    (just )?yet|for now|for the moment|this time|at this (stage|point)
  negated_after: |
    ((stuff|part|bit|ones?|routing|which|,|\() )*(is|are|comes?|thats|will come|will be|can come) (for )?(next|later|after|in a later|a (later|separate|different))
    ((and|or) \w+ )(is|are|comes?) (for )?(next|later)
    ((which|that|,|\() )*(we|they|i) (havent|have not|dont|do not) (covered|done|reached|know|cover|taught)( (it|that|them))?(?= (yet|[,.;)])|$)
    ((stuff|part|bit|ones?|routing|that|thats|which|is|are|will|be|comes?|can|we|well|do|for|,|\() )*(next (week|term|time|lesson|class|month|semester|session|unit)|later|another (day|time|lab)|wait)(?! (on )?(we|i|they|add|so|and)\b)(?= [,.;)]|$)
    ((stuff|ones?|is|are|should|must|be|\() )*(not|isnt|arent|shouldnt|mustnt) (be )?(needed|required|allowed|wanted|included|necessary|covered|used|permitted|yet|in scope|on the (syllabus|exam))
    ((is|are) )?(off limits|out of scope|banned|forbidden|excluded|off the table|unnecessary|too (hard|advanced|much))
    ((ones|just|only|would|will|still) )*confuses? (them|my|the)
  negated_around: |
    (leave|keep|leaving|take|save)( (the|any|all))?( other)?
  negated_around_end: |
    out(?! of (?!it|this))|alone|aside|off|for (later|next|another)
  joined: |
    (, )?(or|nor|and|/)( (a|an|any|the))?
  asked_after: |
    only|instead|please|is fine|are fine
  # What joins the subjects of one list, of which a marker below is then said.
  listed: |
    ((routing|config\w*|\d+|,) )*(and|or|/|plus)( (a|an|the|some|basic|their))?
  asking: |
    (configur(e|es|ing)|set up|build|add|write|do|practi[cs]e|want|need|troubleshoot|fix)( (a|an|the|some))?
  copula: |
    is|are|should|can|will
  known_before: |
    (@learners) (?:(?!dont|not|never|havent|to|should|must|will|can|so|barely|hardly|want|need)\w+ ){0,3}(know|knows|covered|finished|mastered|learned|learnt|did|done|understand|studied|seen|passed|aced|nailed|completed|taught|wrapped up|went (over|through)|looked at)( (the|about|basic|some|their|a|bit|of|them|up|with|unit|lab|on|how|to|do|configure|our))*
    (?<!not )(?<!arent )(?<!get )(?<!getting )(?<!become )(comfortable|familiar|fine|good|ok|happy|done|confident|solid|bored|finished) (with|on|at|of)( (the|basic))?
    (@earlier) (, )?(was|we|they|i|covered|on)( (was|were|did|had|on|about|all|covered|built|configured|set up|used|practi[cs]ed|spent|the|a))*
    (follow(s|ing)? (up |on )*(to|from)|sequel to|(builds?|building) on|mov(e|ing) (on|up) from|step up from|graduat\w+ from|having (done|covered|finished|learned)|already (did|done|know|covered)|just (finished|did|covered))( (the|our|my|their|@earlier))*
    after (learning|doing|finishing|covering|(our|my|their|@earlier))|(@earlier)s|replac(e|es|ing)( (\d+|the|their|all|those|our|my))*|(sick|tired) of( (typing|writing|maintaining|all|the))*
  known_after: |
    ((lab|unit|routing|was|were|is|are|already|\() )*(@earlier)
    ((lab|unit|routing) )?(went (well|fine|ok|great|down well)|(was|were) (fine|easy|a hit|covered)|(is|are) behind us|(they|we|i) (already )?(know|have down|did|covered))
  given_before: |
    pre ?(configured?|built?|load(ed)?|staged?)( (the|all|with|:))*|(?<=, )given|assum(e|es|ing)( (that|the|a|working))*
    (an?|the|with|their|our|has|have|on|of) (existing|working|functioning|ready made)( (\d+ routers?|single area))?
    already (has|have|got|runs?|running|uses?|using|speaks?|does|set up|configured)( (a|an|the|working|with|for))*
    (you|please) (can |should )?(provide|supply|take care of|handle)( the)?|(starts?|starting|comes?|arrives?) with working
  given_after: |
    ((@groundwork) )*(pre ?(configured|built|loaded|done|set|staged|addressed)|already(?! (know|cover|learn|taught))|in place|(done|set up|configured) (for (them|me|us|you)|beforehand|in advance|ahead|at the start)|up and running|taken care of|ready (made|to go|built)|from the (start|outset|beginning)|out of the way|as (a )?given|in the (starting|initial|base) config\w*)
    ((routing|config\w*|itself|underneath|underlay|sessions?|peerings?|part|side|\(|all) )*(is|are|will be|can be|should be|comes?|looks?) (all )?(fine|ok|okay|good|correct|done|given|provided|supplied|working|running|sorted|healthy|there|up|set up|configured)(?= ([,.;)]|and|but|so|underneath|everywhere|fine|on|between)|$)
    ((routing|itself|all) )*works?( fine| ok| already)?(?= [,.;)]| but|$)|\( (given|provided|done) \)
  # What was set up and does not work is the lesson after all.
  given_but_failing: |
    (\w+ ){1,7}(, )?(but|yet|except|though|however)
  again: |
    again|another|same|more practice|revis\w+|review|recap|refresher|redo|repeat|struggl\w+|reinforce\w*|(on|of|for|troubleshoot|break) (it|that|them|those)|harder|easier|version
  undecided: |
    (cant|cannot|help me) (decide|choose|pick)|(not sure|dont know|no idea|unsure|idk|dunno) which|or maybe|whichever (1 )?(is|you)|which (1 )?(should|would) (i|we)
  moving_on: |
    what(s)? (\w+ ){0,3}(next|now)|something (new|else|different)|suggest\w*|next step
  unwanted_before: |
    (next (week|term|time|lesson|class|month|semester)|later( on)?) (, )?(is|we|well|ill|they|theyll|i|comes)( (will|do|cover|get|to|onto|start|add|learn|teach|on|be|doing))*
    (well|ill|will) (get|come|move on) to|(we|they|i) (havent|have not|hasnt) (got|gotten|come|been) (to|taught|introduced to)
    before (we|they|i) (touch|start|do|get to|move (on )?to|learn|cover|meet|introduce|go near|teach)( on)?|before (moving|getting) (on )?to|(too (early|soon)|not ready) for|(well|long) before
  unwanted_after: |
    (, )?(so )?(keep|leave) (both|them|those|it|that) out|(yet )?(, )?so (avoid|skip|no|leave out) (those|them|that|it|both)
    (is|are) (not|out)(?= [,.;)]|$)|(can|should|must|will have to) (wait|stay out|be left out)|(hasnt|havent|has not|have not) been (covered|taught)
    (after|in) (easter|christmas|half term|the (break|holidays|midterm|spring|autumn|fall|new year))|(in|until) (a later|another|the next) \w+|(later|next week|next time)(?= [,.;)]|$)
    (, )?(but|and|so) (please )?(dont|do not) (use|include|want|put) (it|that|them)
    (is|are) (beyond|over the heads|above|overkill|cheating|a step too far)|(isnt|arent|is not|are not) (the (answer|point|focus|goal|topic|problem|issue)|part of|an option|what)
  # A subject that `serves` another is only its tool beside these, unless it is also beside the `own` ones.
  tool_before: |
    (for|between|among|in|of|from|to|across|over|via|through|with|using|by|into|per|inside|carr(y|ies|ying)|allow\w*|permit\w*|only|serv(es?|ing)|prun\w+|match\w*|so( that)?|because|wrong|bad|missing|incorrect|(backs?|backing) up)( (the|a|an|each|every|all|both|their|its|those|only|just|several|multiple|different|separate|same|other|odd|even|some|\d+|@groups|and|user|data|voice|local|wrong|existing))*
    vlan \d+ (and|,|to|or|/)|(ports?|pcs?|hosts?|users?|clients?|root|active|gateway|dhcp|hsrp|svis?) on|on (the|each|every|an?|both|all)( \w+)?|(the|each|every|its|both|which|other|odd|even)( (server|admin|user|data|voice|student|@groups))?|\(
    our|my|convert\w*( the| a)?|migrat\w+( the| a)?
    (has|gets?|getting|receives?|sees?) (no|only|just)( a)?|accept\w*( only)?( a)?
  # Makes it a tool even before the subject that it serves is named.
  place: |
    (in|from|to|into|on|inside) (the|each|every|that|this|our|their)( \w+)?
  tool_after: |
    (\d+ )?(hosts?|users?|pcs?|clients?|traffic|gateways?|subnets?|works?|cant|cannot|doesnt|dont|isnt|arent|wont|never|gets?|missing|mismatch\w*|ids?|tags?|numbers?|sub ?interfaces?|learned|learnt|(is|are) (missing|not|blocking|wrong)|(does|do) not|changed|misses)
    to (match|select|define|pick|identify|choose|say)|(that|which) (matches|selects|defines|picks|identifies)|(matching|selecting|defining)|blocks (1|half|the (second|other|spare))
    (has|is) (got|grown|gotten|getting|too)|(network|design) (has|is)|(to|into) multi
    (\d+ (and|,) )*\d+ (across|over|through)|\d+ (get|are|have|receive)
  own_before: |
    (put|puts|putting|assign\w*|plac(e|es|ing)|mov(e|es|ing)|split\w*|sort|separate) (\w+ ){0,4}(in|into|to)( (the|their|\d+|separate|different|own|right))*
    (configur(e|es|ing)|creat(e|es|ing)|set up|setting up|build|add|make|define|write)( (a|an|the|some|\d+))*
  own_after: |
    (that |which |to )(@stop|@filter)|blocking (?!1|half)\w+|on the vty
  filtering: |
    @filter|@stop|reach|accepts?|cant (\w+ ){1,3}(or|and)|but (cant|cannot|not)|only|can|may|limit\w*|who
  filtered: |
    traffic|packets|(is|are|should be|must be|gets?) (blocked|denied|allowed|permitted|dropped)
  configuring: |
    configur\w+|enable|set up|setup|then|plus
  # The words that `lab.kind` accounts for.
  kind_words: |
    trouble ?shoot\w*|debug\w*|diagnos\w+|repair\w*|fix|fixes|fixing|broken|faulty|faults?|break|break (/ |and )?fix|(trouble |helpdesk |help desk )?tickets?
    (find|spot|hunt|track|locate|identify|plant|inject|hide)\w*( down| out)?( and fix)?( the| all| them| it| some)*( (@faults|cause))?|@faults|fault ?find\w*
  # A lab with both tasks and tickets. Each topic goes with the last of these two before it.
  to_build: |
    configure|build|implement|set up|deploy|write|add|create
  to_repair: |
    trouble ?shoot\w*|debug|diagnose|repair|fix|(find|locate) (the |all )?(\w+ ){0,2}(@faults)|there (is|are|will be|should be) (\w+ ){0,4}(@faults)
    (plus|also|and) (\d+|some|a|a few) (\w+ ){0,2}(@faults)|(\d+|some|a few) (\w+ ){0,2}(@faults)(?= (\w+ ){0,5}to (find|fix|repair))
  before_object: |
    the|a|an|some|basic|simple|new|named|numbered|single area
  lab_nouns: |
    labs?|exercises?|scenarios?|networks?|topology|trouble ?shoot\w*|@faults
  is_faulty: |
    ((is|are) (already )?(pre ?)?(configured|running|set up|in place) (, )?(but|and) )?(already )?(has|have|contains?) (\w+ ){0,2}(@faults)|(is|are) (already )?(broken|faulty|misconfigured)|@faults
  faults_beside: |
    (@faults) (\w+ ){0,3}in (what is|whats|the) (already )?(preconfigured|pre configured|configured|existing|starting|initial|base|given)( (network|config\w*))?
    also (find|fix|repair|trouble ?shoot)|(there (is|are) also|plus) (\w+ ){0,2}(@faults|tickets?)|tasks and tickets
  bare_addressing: |
    addressing|(?<=in the )(ip )?addresses
  then_repair: |
    then (\w+ ){0,2}(trouble ?shoot|debug|diagnose|repair|fix|find)
  plainly_troubleshoot: |
    trouble ?shoot\w*|diagnos\w+|broken|faulty|faults?|misconfig\w*|sabotag\w+|break (/ |and )?fix|tickets?|(find|spot|locate|identify) (and|,) (fix|correct|repair)
    (plant|inject|hid|hide|hidden|seed|deliberate|intentional|introduc|find|fix)\w* (\w+ ){0,2}(@faults)|\d+ (\w+ )?(@faults)|break (it|\d+ things?)|(find|figure|work) out (why|whats wrong)
  policies: |
    @acl|(^|(?<=[.,;] )|(?<=and ))(do not|dont)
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
    break (it|something|anything|the \w+|\d+ things?)|gone wrong|went wrong|fault ?find\w*|whats (broken|missing)|on purpose|deliberately|(why|how come) ~ (cant|cannot|wont|doesnt|isnt|arent|dont|not|fails?|down)
    (they|students|learners|i|me|them) (\w+ ){0,2}(investigate|correct (it|them|the)|restore|sort out|put (it )?right|get it working again)|tshoot\w*|stopped \w+ing|(messed|tampered|fiddled) with
    (somebody|someone|intern|junior|colleague|contractor|previous (admin|engineer)|last (admin|guy)|new (guy|hire)) (\w+ )?(renamed|wiped|changed|deleted|removed|broke|left|typed|mistyped|pasted|shut)|put (it|things) back
    (wont|doesnt|fails? to|refuses? to) (start|load|peer|bundle|form|trunk|translate|negotiate|preempt|install)|since the (new|last|change|upgrade)|ever since
    (has|have|with|contains?|containing|full of) (some |a few |several |a couple of )?(errors|mistakes|problems|issues)|(is|are) (acting up|playing up|misbehaving|a mess)
    (somebody|someone) (\w+ )?(put|applied|configured|set|added|turned|disabled|swapped)(?! (in )?(a|their|an) (own|laptop|hub))
  # These describe a fault, unless the request is one to build something that behaves so.
  denials: |
    (cant|cannot|can not|unable to|no longer|wont|doesnt|dont|didnt|isnt|arent|not) (\w+ )?(@talk|take back|summari[sz]ing|sending|forward\w*|blocking|filtering|installed|reflect\w*|redistribut\w+|prefer\w*|ask\w*|seen|visible|get|gets|getting|log ?in|come back|accepted|make it (across|to|through)|pass\w*|show\w*|appear\w*|learn\w*|advertis\w+|take over|kick in|fail ?over|ssh|telnet|go|going|happening|become|peer|agree|elect\w*|match\w*|hit|hits|load|receiv\w+|respond\w*|answer\w*|hand\w*)(?<!dont get)
    refus\w+|reject\w+|locked out|unreachable|err ?disabled|dropping|no longer|nobody can|no 1 can
  aims: |
    so|should|must|may|make sure|ensure|if|only|shouldnt|mustnt|separate|isolat\w+|keep|put|split|block|stop|want|rules?|policy|that (shuts|blocks|stops|drops|locks|disables)|goal|aim|where|may|@acl :
  conditions: |
    ports? (should|must|will) (shut|go) down|(if|when|whenever|unless|until|once|should|in case|after|survives?) (\w+ ){0,5}?(@fails|failed|offline|missing|wrong|unreachable|disappear\w*)|(link|router|gateway|isp) failures?
    (not|arent|isnt) (directly )?(connected|cabled|linked) (directly|together|to (each other|1 another))|(not|arent|isnt) directly (connected|cabled|linked)
  # How many take the lab, unless the request has `sizing` words, beside which it may be the size of a LAN.
  class_sizes: |
    (class|cohort) of \d+( (students|learners|pupils|adults|apprentices|trainees))?
    (for|have|teach) (my |our |about )?\d+ (students|learners|pupils|apprentices|trainees)(?= [,.;!)]|$)
  sizing: |
    vlsm|subnet\w*|hosts|pools?|(lans?|vlans?|networks?|room|space|addresses) (\w+ )?for (\w+ )?\d+|each with|(1|a pc) each
  # Complaints that any ticket bears out. One that names a symptom is reported, since the tickets may show another.
  general_symptoms: |
    (thats |that is |is |somethings |something is )(subtly |slightly |a bit )?wrong(?= [,.;!?)]| so | and |$)|(find|figure|work) out why
  symptoms: |
    never (\w+ )?(comes?|kicks?|shows?|hits?|appears?|arrives?|matches|gets?|takes?)
    bad(?! (hosts?|guys?|actors?|traffic|users?|people|idea|habits?))|dodgy|sneaky|caused by|routing loops?|connection refused|fail(s|ing|ed)|empty|intermittent\w*|keeps (dropping|going)|missing|fat finger\w*|typos?|swapped|backwards|reversed|incorrect\w*|wrong|duplicate|overlapping|forgot|forgotten|(went|is|are|gone|keeps going) err ?disabled|times? out|black ?hol\w+|(is|are|went|stays?) down|lost (connectivity|access|the|their|its)|no (connectivity|internet)|complain\w*
    (adjacenc\w+|neighbors?|sessions?|peerings?|links?|ports?|interfaces?) (is |are )?(down|dropped|gone|dead)|is off|(is|are) not (set|there|in)|nothing (beyond|past|gets|works|shows)|both (think|claim|are active)|only (1|some|half) (of \w+ )?(way|direction|can|get|work)\w*|(blocks?|filters?|drops?|allows?|lets through) too (much|many|little)|(still|anyway) (can|gets?)|even though|supposed to|by mistake|accidentally|(pings|packets|routes) (are|get) lost|disappear\w*|vanish\w*|suspended|inconsisten\w+|conflicts?
    (is|are) (being|still) (used|on|blocked|dropped|running)|all the time|timing out|time out|loops? (between|back)|(on|at) both (ends|sides) so|misses|ignor(es|ed|ing)
    blank|(get|gets|shows?|sees?|returns?) nothing|no (ospf |isis |bgp )?(neighbors?|adjacenc\w+|translations|leases?|output|hits|matches)|keeps (logging|showing|saying|resetting)|(something|its) (is )?off|(should|ought to) \w+ but|but (it |they )?(didnt|doesnt|dont|wont|isnt|arent)(?! (use|want|include|need|make|give|print|show))
    exhausted|keeps? \w+ing (down|off|out)|only the first|legit\w*|1 (end|side) (is|has|says) ~ the other|out of order|shadow\w+|locks? (out|me out|everyone)|tripp(ing|ed)|suboptimal|any ?more|slow path|half the (subnet|pings|packets|hosts|pcs|users|routes)
    nothing (resolves|loads|happens|comes|pings|arrives|matches)
    (?<!we )(?<!i )(has|have|gets?) no (route|address|ip|lease|gateway|neighbor)\w*|(was|were|got|has been|have been) (\w+ )?(deleted|removed|changed|disabled|wiped|shut|overwritten|moved)|inactive|(configured|set up|running|enabled) (\w+ ){0,5}(but|yet) (?!(no|not|dont|without|keep|with|make|i|we|they)\b)\w+
    apipa|(on|at) 1 (\w+ )?(and|but) not (on |at )?the other|(?<!branch )(?<!site )(?<!office )(?<!router )(?<!class )only (has|shows|sees|gets|learns)|since (we|i|they|someone|the) (\w+ )?(moved|changed|added|replaced|upgraded|rebooted|swapped)
    (works?|working|(is|are) (up|fine|there|ok|full|established)|should be (in|on|1|up|able|the)|gets? an? \w+) ~ (but|yet|although|though) (?!(no|dont|without|keep|with|make|i|we|please|only|nothing|just|leave|skip|harder|easier)\b)\w+
    absent|offline|keeps (climbing|rising|growing|changing|going)|stand ?alone
  designs: |
    learn(?! (any|the|routes))|teach|intro\w*|explain|show me|understand|from scratch|how to
    configur(e|es|ing)|(?<!is )(?<!are )(?<!already )(?<!was )set up|(?<!the )(?<!my )setup|write|build|create|implement|add|apply|assign|enable(?! (secret|password))|make sure|ensure|prevent|protect
  not_troubleshoot: |
    (?<=\d )(are|is) (not|never) (handed|given|leased|assigned)
    (must|should|may|shall) (never \w+|(still |now )?fail)|(?<=[,.;] )\w+ (\d )?gets nothing(?= [,.;]|$)
    (failed|bad|wrong|incorrect) (login |ssh |password |authentication )?(attempts?|logins?|tries|guesses)|\d+ (wrong|bad|incorrect) passwords|(look\w* up|resolv\w+|lookups? (on|of|for)) typos
    (sessions?|lines?|console|vtys?|should|must|never|to) (\w+ )?times? out|times? out (after|in|at|of) \d+|(idle|inactive) (\w+ )?(sessions?|users?)|ssh time out|locks? out (\w+ )?(logins?|users?|for|after)|lock out after
    trouble ?shoot\w* (if|as|where) (necessary|needed|required)|(and|then|them) recover( \w+){1,4}|err ?disable (recovery|the port)|no faults
    (@learners) (still |just |really )?(dont|do not|cant|never|didnt) (?!ping|reach|log|ssh|telnet|access)\w+|(dont|do not|not) (go|show|give)|(im|am|are) (bad|missing)|wrong password (\w+ )?(refused|rejected)|fault toleran\w+|common (mistakes|errors|faults)|fix(ed)? (ip|address)\w*|broken (down|into|up)|wrong password
    (explain|understand|see|show|learn|teach)\w* (me |them )?why|without break\w*|(shut|shuts|shutting|take|takes|pull|cut)\w* (down )?(the|a) (\w+ )?link (deliberately|on purpose)|fix(es|ing)? (it|that|this) (with|using|by)
    (bad|rubbish|terrible|weak|shaky) (at|with|on)|(i|they|ive|theyve|we) (have |always |keep )?(forgot|forgotten|forget\w*) (how|what|all|everything|most)
  build: |
    from scratch|(build|config\w*) (lab|exercise|1)|(make it|just|only) (a )?build|build instead
  exam: |
    exams?|examinations?|quiz|quizzes|assessments?|mid ?terms?|sba|re ?sit|skills? (check|checkoff|evaluation|demonstration)|(practical|summative|graded) evaluation
    (?<=\ba )(final|test)(?= (on|about|covering|for|over|of|in) |$| [,.;:])|(?<=\btheir )final(?= (on|covering|for) |$| [,.;:])
    (skills?|practical|unit|class|chapter|module|term|final|mock|practice|timed|graded|lab|hands on|placement|entry|competency|aptitude|interview|closed book|beginners?|intermediate|advanced|minutes?|hour) tests?
    (test|assess|examine|evaluate)(?= (me|my (\w+ )?(students?|class|learners|trainees|apprentices|knowledge|skills)|(the |our )?(students|learners|trainees|candidates?)|them on|their (\w+ )?(knowledge|skills|understanding))\b)
    (?<![,.;:] )(?<!^)(?<!\band )(?<!\bthen )(?<!\bto )(?<!\bthey )(?<!\bmust )(?<!\bshould )(?<!\bstudents )test(?= (on|about|covering|for|over|where|in which) |$| [,.;:])
    ^test(?= (:|(on|about|covering) ))
  not_an_exam: |
    (prep|prepar\w+|revis\w+|review\w*|study\w*|practi[cs]\w+|ready|training|warm up|cram\w*) (\w+ ){0,3}(for|before) (\w+ ){0,4}(exams?|examinations?|tests?|quiz|assessments?|mid ?terms?|final)
    (before|ahead of|after|failed|passed|pass|taking|sitting|have|has) (a|an|the|my|their|our) (\w+ ){0,2}(exams?|tests?|quiz|assessments?|mid ?terms?|final)
    (exams?|tests?) (prep\w*|revision|review|practice|topics?|objectives?|blueprint|is|are)|quiz questions?
    (pings?|connectivity|reachability|failover|fail over|traceroute|link|cable|loopback|speed|end to end|telnet|login|quick) tests?|(as|with|by|run|do|for) a (\w+ )?(final )?test(?= (of|for) )
    (named|called|name|password|secret|user|username|vlan \d+|pool|domain|hostname) (test|exams?|quiz)|(security|risk|vulnerability) assessments?
  subnetting: |
    subnetting|vlsm|flsm|variable length subnet\w*
    (subnet|carve|carving|split|splitting|divide|chop|cut|slice|break)(?= (up )?(a |the |an |1 )?(single )?(@prefix|class [abc]|address (block|space|range)))
    (subnet|carve|split|divide|chop|cut|slice)(?= (it|that|this) (up )?(into|for|in))
  withheld_plan: |
    (dont|do not|never|without) (show|give|giving|print|reveal|list)\w* (them )?(the )?(addresses|subnets|addressing( table)?)( in the (handout|guide|table))?
    (work out|calculate|figure out|design) (the |their own )?(subnets|addresses|addressing|masks)( themselves)?|(students|they|learners) (must |should )?subnet(?! masks?)
  given_plan: |
    (give|show|tell) (them |students |learners )(the |an )(addresses|subnets|addressing (table|plan))|(addresses|subnets) (are )?(already )?(given|worked out|provided)
  largest_first: |
    ((allocate|assign|allocated|assigned) )?(the )?(largest|biggest)( subnets?| lans?)? (first|to smallest)|(with )?no gaps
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
    module \d+|week \d+|first years?|second years?|security|secur(e|ing)|redundan\w+|fail ?over|resilien\w+|high availability|dynamic|console|terminal|devices?|scenarios?|challenges?|drills?|assessments?|finals?|midterms?|mock|warm up|sub(stitute)? teacher|noc|sysadmin|it (job|support|career)|200 301|itn|srwe|ensa
    ^(something|anything)|finishers|extra credit|keep (them|the \w+) busy
    (expert|easy|hard|any|entry) level|(impress|surprise|challenge|test|quiz|teach) me|commands
    puzzles?|(fix|break|troubleshoot)\w* (things|stuff|something)
  # Has labs, classes and exams too.
  other_subjects: |
    chemistry|biology|physics|dinner|lunch|eat|watch on|birthday|gift|maths?|mathematics|algebra|calculus|history|geography|poetry|poem|essay|recipes?|cook\w*|bak(e|ing)|sql|java|javascript|react|excel|woodwork\w*|yoga
  small_talk: |
    ((hi|hello|hey|yo|there|good|morning|afternoon|help|me|please|i|im|need|want|some|something|anything|stuff|thing|test|start|new|make|build|create|give|a|an|1|what|can|could|you|do|how|does|this|work|thanks|ok|not|sure|no|idea|dont|know|where|to|fun|cool|interesting|quick|short|bored|lost|for|today|tomorrow|on|about|with|really|level|\d+|minutes|hours|half|your|ur|u|got|show|send|gimme|as|so|but|now|and|or|let|lets|it|that|them|my|our|us|we|in|of|at|is|be|will|would|like|just|any|else|more|next|new|fills?|takes?|lasts?|long|around|under|an|pick|choose|random|useful|real|realistic|try|learn|get|got|have|better|should|which|best|bit|little|nothing|too|big|small|tonight|monday|tuesday|wednesday|thursday|friday|[,.;!?])( |$))*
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
  - {value: intermediate, says: "medium(?! (size|business|office|company|network))|moderate\\w*|mid level|middle|middling|med level|some experience|mid difficulty|normal difficulty|not too hard not too easy|average|in between"}
  - {value: advanced, says: "(?<!it )hard(?! (cod|time|to|set|wir|for me))|make it hard|difficult|tough|challenging|brutal|nasty|fiendish|hardest|ccnp|ccie|encor|tricky|demanding|stretch (my|them|me)|evil|hardcore|high difficulty|(dont|do not) go easy|professional level|enarsi|senior|experienced|seasoned|(top|best|strongest) students"}
  - value: beginner
    says: |
      easy|ez|easiest|simple|simplest|gentle|intro|introduct\w+|starter|first (year|years|week|day|lab|time|timers|ever|semester|term|steps)|(my|their) (very )?first(?! (hop|router|switch|address|\d))|straightforward|elementary|foundation\w*|low difficulty|total novice|rookies?|newcomers?|green|freshm[ae]n|101 level|basic level|very basic|from zero|(brand|totally|completely) new(?! (router|switch|device|network|office|site))
      (im|are|theyre|brand|totally|completely) new (to|at)|(im|am|theyre|are) (all |still |pretty |very )?new(?= [,.;)]|$)|never (\w+ )?(touched|used|seen|done|configured)|(no|zero) (\w+ ){0,2}experience|just start\w+|(for|4) dummies|basics?|eli5
guidance:
  - {value: requirements, says: "(no|without( any)?) (hints|hand holding)|(requirements|objectives|goals) only|(only|just) (the |give (them )?(the )?)?(requirements|objectives)|exam style|skills (exam|test|assessment)|(dont|do not|never) (\\w+ ){1,2}(any )?hints"}
  - {value: hints, says: "(dont|do not|never|without) (show|give|giving|print|reveal)\\w* (them |away )?(the |any )?(answers|solutions?)( in the (handout|guide))?|(dont|do not|never) (\\w+ ){1,2}(any |the )?commands|(no|without( the| any)?) (config\\w* |cli |ios )?commands|hints only|(only|just|with|give (them )?) ?hints|hints (but )?not( (the )?commands)?|(dont|do not|never|without) (tell|show|say|reveal)\\w* (them |the students |students )?(where|what) the (@faults) are|(only|just) ((get|see|give them|give) )?(the )?symptoms|symptoms only"}
  - {value: commands, says: "step by step|(every|all the|exact|full) commands?|(give|show|with|include|print) (me |them )?the commands|walk (me|them) through|walkthrough|hold my hand"}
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
