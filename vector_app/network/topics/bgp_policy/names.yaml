title: BGP policy
nearest: [ebgp, ospf]
names: |
  bgp (route |path |routing )?(polic(y|ies)|filter\w*|attributes?|selection|manipulation|best path|traffic engineering|communit(y|ies)|weight)
  local ?pref\w*|(as ?path )?prepend\w*|as ?path (filter\w*|access lists?|acls?|manipulation|regex\w*)|med|multi exit discriminator
  (route|prefix) filter\w* (in|with|for|on) bgp|locpre?f|(inbound|outbound) (route )?polic(y|ies)|no export
goals: |
  e?bgp ~ (prefix lists?|route maps?|filter\w*|prefer\w*|influenc\w+|polic(y|ies)|weight|communit(y|ies))
  (prefix lists?|route maps?|filter\w*|prefer\w*|influenc\w+) ~ (e?bgp|peers?|upstreams?)
  (multi ?homed|dual homed|2 (isps|providers|upstreams)) ~ (prefer\w*|influenc\w+|steer\w*|inbound)
  (not|avoid|stop|never) (\w+ ){0,2}transit
  prefix lists?|route maps?|(only|dont|never) (accept|advertise|announce)|path selection|best path|steer\w*|(preferred|primary) (exit|path|isp|upstream) & [ei]?bgp
  (inbound|outbound|incoming|outgoing|return) traffic ~ (isp|provider|upstream|carrier)s? & prefer\w*|longer|steer\w*|influenc\w+|come in|leave|enter|exit|cheap\w*|primary
  path (look|appear|seem)s? (longer|worse)|(longer|pad\w*) (the |our )?(as )?path
  [ei]?bgp & filter\w*|only (\d+|some|certain) of|(drop|reject|block|deny|suppress)\w* (\w+ ){0,3}(prefix\w*|routes)|attributes?|manipulat\w+
yields_to: [redistribution, floating-static]
hints: |
  prefix lists?|route maps?
  prefer\w*|favou?r\w*|steer\w*|influenc\w+ & isps?|providers?|upstreams? & inbound|outbound|traffic|exit|paths?
  (longer|shorter) path|primary (isp|provider)|cheap\w* (isp|provider|transit)|bogons?|transit as
  as ?path & longer|shorter|influenc\w+|change|filter\w*
details: |
  communit\w+|weight|med|multi exit|no export|local ?pref\w*|prepend\w*|as ?path
