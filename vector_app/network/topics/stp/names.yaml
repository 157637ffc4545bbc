title: spanning tree
serves: [etherchannel]
nearest: [floating-static]
names: |
  (per vlan |rapid )?spanning ?tree( vlan)?|r?stp|(rapid )?r?pvst|802\.1 [dw]|root (bridges?|switch|primary|secondary)|port ?fast|bpdus?( ?guard)?
  bridge (priorit(y|ies)|ids?)|(root|designated|alternate) ports?
  (is|as|be|becomes?) (the )?(primary |secondary )?root(?! (cause|user|password|account|of the problem))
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
details: |
  guard|port ?fast|bpdus?|bpduguard|path cost|rapid|rstp|secondary
restates: |
  (chang|set|adjust|lower)\w* (the )?(bridge )?priorit(y|ies)( to (move|choose|pick|change) the root)?
  (see|find|identify|work out|find out) which ports? (blocks?|(is|are) block\w+)
  (?<=portfast )on (the )?edge( ports)?
