title: multi-area OSPF
nearest: [ospf]
absorbs: [ospf]
unless: ^(?!.*ospf).*(isis|is is)
names: |
  (multi ?|multiple |several |inter ?)areas?( ospf(v2)?)?|([2-9]|\d\d) (ospf )?areas|(?<!ospf )(?<!process )(?<!id )(?<!pid )[2-9] area(?! \d)( ospf)?|abrs?|area border routers?
  (totally )?(stub|stubby|nssa) (areas?|flags?)|totally stub\w*|nssa|not so stubby|area range|virtual links?|type 3 lsas?
  areas? [1-9]\d*|areas 0|area 0\.0\.0\.[1-9]\d*|(second|another|non backbone|more than 1) area|(into|between|across) (\w+ )?areas
  (\d+ )?(other|more|extra|additional|different|separate) areas|areas (\w+ )?(off|around) (the|a) backbone|backbone (and|plus) (\w+ ){0,2}areas?
  (?<=ospf )((with|in|across|over) (?!wrong|mismatched)(\w+ )?)?areas(?! (dont|do not|mismatch))|inter area( routes?| summar\w+)?|backbone area(?= (and|plus|with))|o ia|area [1-9]\d* range
goals: |
  ospf(v2)? & (?<!wrong )(?<!mismatched )areas(?! (dont|do not|are (wrong|different|mismatched)|mismatch))|stub(?! (router|network|lan|site))|stubby|o ia
  ospf(v2)? & (shrink|smaller|reduce|too (big|large))\w* ~ (lsdb|database)|hierarch\w+|type [3457] lsas?|lsa types?
details: |
  stub\w*|nssa|range|virtual links?|summar\w+
restates: |
  @all_can_talk
