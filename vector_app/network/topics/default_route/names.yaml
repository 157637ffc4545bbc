title: default routes
serves: [ospf-multi-area, bgp-policy]
nearest: [static-routing]
names: |
  (static )?default (static )?rout(e|es|ing)|(gateway|route) of last resort|quad (zero|0)( routes?)?|default statics?
  (ip route )?0\.0\.0\.0(/0| 0\.0\.0\.0)(?! area)|default information originate|default originate
  default(?= (and|/|,) (floating )?static)|(?<=static and )defaults?|(?<=statics and )defaults?
  (a|the|static) default(?= (to|toward|towards|pointing|out|via|into|up|from) )|catch all route
  :: ?/0|all (zeros|zeroes) route|0 / 0 route|default static route|default gateway (on|for) the router
  (have|has|get|gets|use|uses|need|needs|with|just|only) (a|1) default(?= ([,.;)]|and|each|back)|$)
  static default(?! gateway)|(?<=primary )default|(?<=main )default|default(?= (goes|points) (via|to|at|out|through))
  (?<!it )(?<!which )(?<!that )(?<!gateway )defaults(?= (via|towards?|pointing|to (\d+\.\d+\.\d+\.\d+|r\d+|the isp|isp\w*|the hub))( |$))
goals: |
  (use|uses|get|gets|have|need) (only |just )?defaults & statics?|routes?
  (everything|anything|all|traffic) (else|unknown|other traffic|non local|it doesnt know) ~ (isp|provider|upstream|internet)
  unknown (destinations?|traffic|networks?) ~ (isp|provider|upstream|internet|out)
  (inject|originat|advertis|propagat)\w+ (a |the )?default
yields_to: [acl, acl-standard, acl-extended]
hints: |
  (1|single) way out|stub (router|network|site)|last resort
  send\w*|point\w*|forward\w*|goes|go|throw\w* & everything|anything|whatever|unknown|all (other |the )?traffic|the rest|non local & @outside|hq|hub|head office|next hop
  (1|single) route & everything|all|@outside
  doesnt (know|have|recogni[sz]e)|no (better|specific|other) (match|route)|unknown destinations? & send\w*|forward\w*|goes|go|hand\w*|toward\w*
details: |
  originate
