title: standard ACLs
serves: [nat, bgp-policy, redistribution]
nearest: [passwords]
names: |
  (standard|std) (named |numbered |ip |ipv4 )*@acl|@acl standard|access class|@acl [1-9]\d?(?! (routers?|minutes?|switch\w*|hours?))(?= (permit|deny))
  (standard|std)(?= (and|or|vs|versus|/|,|then) (an |1 )?(extended|ext))|(?<=extended and )standard|(?<=extended vs )standard|standard ones?
  (?<=not )standard|(?<=no )standard
  standard (named|numbered)(?= [,.;)]|$)|(named|numbered) standard|source (only|based) (@acl|filter\w*)
goals: |
  only ~ (admin\w*|management|it|noc|1|my|helpdesk|jump) ~ (log ?in|log into|logs in|telnet|manage|vty|ssh (in|into)|ssh to (the |a )?(router|switch))
  (restrict|limit)\w* ~ (vty|remote|telnet|ssh|management) (access|logins?|lines) to(?! (only |just )?ssh)
  (filter|block|deny|permit)\w* ~ (by|on) (the |their )?source( ip| address\w*)?(?! and)
  (filter|match|block|deny|permit)\w* ~ source (ip |address\w* )?(only|alone)|only (\w+ ){0,3}source (ip|address)\w*
  (restrict|limit|control|choose)\w* (who|which (\w+ )?(hosts?|pcs?|addresses|subnets?)) (can|may|is allowed to) (telnet|ssh|log ?in|manage|remote)
yields_to: [acl-extended]
hints: |
  source (ip|address)\w* & @filter|@stop
restates: |
  (by |on )?source address(es)? only
