title: EtherChannel
nearest: [floating-static]
names: |
  ether ?channels?|port ?channels?|channel groups?|lacp|link (aggregation|bundl\w+|bonding)|802\.3 ad|lags|po\d
  ether chan\w*|channel protocol|(lacp|link) bundles?|nic teaming
goals: |
  (bundl|aggregat|bond|combin|team|merg)\w* (\w+ ){0,4}(links|cables|uplinks|ports)
  (links|cables|uplinks|ports) (\w+ ){0,6}(as|into|like) (1|a single) (\w+ )?(logical|link|pipe|channel)|1 logical link
  (\d+|both|parallel) (\w+ )?(links|cables|uplinks) ~ (act|behave|work|look|appear|treated)\w* (as|like) (1|a single)
  (use|using|want) (both|all (\d+|the))( of (them|the \w+))?( links| uplinks| cables)? (\w+ ){0,2}(as 1|at once|together|at the same time) & switch\w*
  (1|a) (fat|big|bigger|fatter) (pipe|link)|(double|more) (the )?bandwidth between (\w+ ){0,2}switches
  (bundl|aggregat|bond|team|channel)\w* (g|gi|fa|f|e|eth)\d+ / \d+
hints: |
  lag|bundles?
  parallel|both|2|4|several|multiple & @links|ports & bandwidth|throughput|pipe|capacity|as 1|into 1|at once|same time & switch\w*
  (member|bundled?) (ports?|links?|interfaces?)|mode (active|on|desirable)|active (/|and) passive|load balanc\w+ & switch\w*|links?
  channels?|stand ?alone & @links|ports & switch\w*
restates: |
  (into |as )?(1|a|a single) (fat|big|logical) (pipe|link)
  parallel (gig |gigabit )?links
