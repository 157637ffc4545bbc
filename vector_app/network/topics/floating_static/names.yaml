title: floating static routes
nearest: [static-routing]
names: |
  floating( static| statics)?( backup)?( rout(e|es|ing))?|floaters?|floating( static)?(?= default)
  (backup|fallback|standby|secondary|failover) (static rout(e|es|ing)|statics?|routes?)|backup(?= default rout)
  static (backup|fallback)( routes?)?|static routes? (as (a |the )?(backup|fallback)|with (a )?(higher|worse) (ad|admin\w* distance))
  floating (static )?default( static)?( routes?)?(?= (to|via|over|as|for|through|toward\w*) )|(static|statics) (as|for) (a |the )?(backup|fallback|failover)
goals: |
  backup ~ (via|through) ~ (ad|distance) (of )?\d+
  (higher|worse|bigger|larger|raised) (ad|admin\w* distance)
  (route|static) ~ (only|takes? over|kicks? in|appears?) ~ (primary|main|first) ~ (fails?|dies|down|drops|cut)
  statics?|static rout\w+ & (idle|unused|dormant|in reserve|standby) (until|unless)|only (be )?(used? )?(when|if) the|(backup|spare) (@links|isp)|(fails?|falls?) (over|back)|failover
  (static|route|routes) ~ (ad|admin\w* distance) (of )?([2-9]|\d\d+)
  (route|static) ~ (hidden|out of the (routing )?table|dormant|waits?|sits?) ~ (until|unless)
  @links & emergenc\w+|last resort only|only as (a )?(backup|fallback)|in reserve|standby & primary|main & routes?|static\w*
yields_to: [redistribution, fhrp, bgp, ebgp, bgp-policy]
hints: |
  admin\w* distances?|(backup|spare|secondary|second) (link|path|circuit|line|wan|isp) ~ (takes? over|kicks? in|fails?|dies|down|drops)
  (primary|main) (link|path|circuit|line|wan) ~ (backup|spare|secondary)|fail\w* ?over to (a|the) (backup|second\w*)
  backup|spare|second\w*|slow\w*|standby|reserve|alternat\w+|fall ?back|2|other & @links|routes? & @fails|takes? over|kicks? in
  backup|fall ?back & routes?|routing|static
restates: |
  (main|primary|backup) (circuit|line|path)
