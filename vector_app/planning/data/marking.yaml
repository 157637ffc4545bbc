# Points and questions. These patterns read the message as it was typed, in any letter case. Each line of one is an alternative.
pronouns: {they: you, their: your, themselves: yourself}
terms:
  spelt: >-
    (?:a|one|two|three|four|five) hundred|(?:twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)(?:[\x20-]@digit)?|@digit|ten|eleven|twelve|
    (?:thir|four|fif|six|seven|eigh|nine)teen|zero|a dozen|a couple of
  digit: one|two|three|four|five|six|seven|eight|nine
  number: (?<![\w./])(?:(?:minus|negative) |[-−](?=\d))?(?:\d{1,3},\d{3}|\d{1,9}(?:[.,]\d{1,4})?|@spelt)(?![\d/]|[.,:]\d)
  unit: (?:points?|pts?|marks?)\b(?![\x20-]+(?:to|at|towards?)\b(?! (?:each|every)))
  ends: (?= ?(?:[,;.:!?)\]\r\n]|$|[-–—] |(?:and|with|but|please|on|for)\b))
  is: is|are|be|to be|should be|will be|must be
  worth: '(?:@is )?worth|counts?(?: for)?|carr(?:y|ies)|gets?|earns?'
  lab: lab|exam|test|quiz|practical|assessment|assignment|exercise|worksheet|activity|whole thing
  task: task|ticket|fault|step|fix
  who: (?:the |my )?(?:students?|learners?|class|them|pupils|trainees|candidates)
  wh: why|which|what|how|who|where|when|whether
  aux: is|are|was|were|does|do|did|can|could|will|would|should|must|has|have
  explain: explain|describe|predict|justify|compare|discuss|state|say|identify|name|list|record|write down|work out|calculate|determine|tell me
  order: ask|make|add|include|give|grade|mark|score|set|use|keep|put|have|print|show|configure|then
  choice: multiple[\x20-]choice|multi[\x20-]?choice|mcqs?
  written: written|free[\x20-](?:text|response)|short[\x20-]answer|open(?:[\x20-]ended)?|essay|reflect(?:ion|ive)|discussion
  adjective: >-
    review|quiz|theory|practice|comprehension|follow[\x20-]up|short|quick|graded|concept(?:ual)?|knowledge|lab|more|extra|further|additional|
    other|simple|following|these
patterns:
  any_cue: \?|\b(?:ask|quiz|counts?|questions?|q\d|points?|marks?|worth|out of|total|mcqs?|multi|multiple|explain|predict)|\dpts?\b|\bpts?\b

  # A request's own questions.
  heading: '[#*\x20]*(?:(?:part|section) \w{1,3} ?[:.-] ?)?(?:(?:then )?(?:answer|ask(?: @who)?|include|add)(?: the)? )?(?:(?:@adjective|@written|@choice) ){0,2}(?:questions?(?: to (?:answer|ask))?|reflection)(?: ?\((?P<n>@number) ?@unit(?P<each> each)?\))?[:*\x20]*(?=\r?$)'
  label: '(?:(?:and |then )?(?:add|include|ask|with|end with|finish with) (?:a|the|this|one) )?\b(?:(?:(?:@adjective|@written|@choice) )?question(?: \d{1,2})? ?:|q\d{1,2}[:.)]|question \d{1,2}[.)]) ?(?!@number ?@unit)'
  ask: |
    \b(?:(?:also|then|please|finally) )?ask(?: @who)?(?: (?:a|one|the|this) (?:@written )?question)?(?: about| on)?[:,]? (?:to (?=@explain\b)|(?=@wh\b|if\b|["“]))
    (?:^|(?<=[,.;]\x20)|(?<=\band\x20)|(?<=\bthen\x20))(?:ask(?: @who)? (?:for|about)|quiz @who on) (?=the \w)
    (?:(?:^|(?<=[.;]\x20))questions:|(?<=questions:)) (?=@wh\b|["“])
    \b(?:add|include|with|and) (?:a|one|another) (?:@written )?question(?: (?:on|about|asking(?: @who)?))?,? (?=@wh\b|["“])
    \b(?:have @who|get @who to|make @who|(?:students|learners|they) (?:must|should|have to|need to))(?: also| then)? (?=(?:explain|predict|justify|describe|say) @wh\b)
  denied: '\b(?:no|not|never|without|don[''’]?t|stop|skip|remove|drop|delete|any more|enough|the|of)(?: (?:need|want|any|to|all|those|these))* $'
  quoted: '["“](?P<words>[^"“”\n]{3,500})["”]'
  end_of_question: |
    [?;!\r\n]|\.(?!\w)|$
    ,(?! (?:and why\b(?! \w)|if|when|after|before|once|given|assuming|but|or|because|rather|even|although|now that)\b)
    (?<!,),? and (?=@order\b|@wh \w)| ?[(\[](?=(?:worth )?@number ?@unit|answer)| (?:for|worth) @number ?@unit| as an? (?:@written )?question
  another: ',?(?: and)? (?:(?:also )?ask(?: @who)? )?(?=(?:why|which|what|how|who|whether) \w|["“])'
  after_question: |
    \.? ?[(\[](?:worth )?(?P<n>@number) ?@unit[)\]]
    ,? (?:for|worth) (?P<n2>@number) ?@unit
    ,? ?[-–—,] (?P<n3>@number) ?@unit ?(?=\r?$)
    ,? as an? (?:@written )?question
    \.? ?[(\[](?:correct |model )?answer ?(?:is|[:=]) ?(?P<answer>[^)\]\n]{1,500})[)\]]
    \.?\s{0,9}(?:(?:(?:the )?(?:correct|right|model|expected) )?(?:answer|ans) ?[:=]|a:|the (?:correct |right )?answer is) ?(?P<answer2>\S(?:(?!\. (?-i:[A-Z]))[^\r\n]){0,499})
    [\x20\r]*\n ?(?:[-•] )?(?P<choice>\*?\(?[a-f][.)] [^\r\n?]{1,500})(?=\r?$)
    ,? (?P<choice2>\(?[a-f]\) (?:(?!,? \(?[a-f]\) |\.? answer|\.(?!\w))[^\r\n]){1,200})
  letter: '\(?[a-f][.)] '
  marked_right: '^ ?\*+| ?(?:\*+|[✓✔]|[(\[](?:correct|right|answer|correct answer)[)\]]|<-+.*) ?$'
  worth_at_end: ' ?(?:[(\[]|[-–—] )(?:worth )?@number ?@unit[)\]]? ?$|(?<=[?.]) ?[(\[]?(?:answer|ans) ?[:=].*'
  asks_directly: (?:^|(?<=[.:]\x20)) ?(?P<opening>(?:(?:in|on|from|to|at|for|by) )?@wh\b|@aux\b(?! (?:you|we|i) (?:also |please )?(?:@order|build|create|do|help)\b)|(?:if|after|before|once)\b(?=[^.]*\?))(?=[^.]*\?|[^.]*$|.*\?)
  explain: '@explain\b'
  students: \bthey (?:check|look|see|saw|chose|choose|used?|did|typed?|configured?|would|think|expect|know|found|observed?|tested)\b|\btheir (?:answer|choice|config\w*|own|reasoning)\b
  stands_alone: |
    (?:why|what|how|who|where|when|which) @aux\b
    who (?:becomes|wins)\b|what happens\b
    (?:which|what|how many) (?:(?:root|default|usable|ospf|ip|switch|mac) )?\w+ (?:@aux\b(?= \w)|blocks?\b|becomes\b|wins\b|of \w+ (?:blocks|is \w))

  # The topics' questions.
  some_questions: >-
    \b(?P<verb>(?:include|including|add|ask(?: @who)?|answer|with|plus|and|end with|finish with|followed by|give @who|write|set|make it) )?(?:(?P<n>@number|an?|another) |(?:some|a few|several) )?(?P<kind>(?:(?:@adjective|@written|@choice),? ){0,3})(?:questions?\b(?! ?(?:\d|marks?\b|@is\b|worth @number@ends))|(?<=choice\x20)(?=and @number)|mcqs\b)(?: at the end| to answer| for (?:them|students) to answer)?(?: (?:about|on|covering) (?P<about>(?:(?! and @order\b| and @number| worth| at the end)[^,.;:()\n]){1,80}))?(?:,? \(?(?:(?:worth|at|of|for) )?(?P<each>@number) ?@unit (?:each|apiece)\)?| each worth (?P<each2>@number) ?@unit)?(?: at the end)?:?
  kind_alone: '\b(?:(?:make (?:them|it|the questions)|all|as|use) )?@choice\b(?: format| only)?'
  quiz: '\b(?:with|add|include|plus|then|and|end with|followed by) a (?:short |quick |little )?quiz(?: at the end| afterwards)?@ends'
  kind_text: \b@written\b
  more: \b(?:add|another|more|extra|further|additional)\b
  no_subject: (?:what @who|what they|it|this|them|each step|the (?:lab|output|results?|topics?|material|concepts|network))\b.*

  # Points.
  not_a_worth: |
    \b(?:deduct|subtract|lose|loses|take off|dock|penalty of|bonus of|extra credit of)(?: \w+){0,2} @number ?@unit[^,.;\n]{0,60}
    @number (?:bonus|extra[\x20-]credit|penalty) @unit[^,.;\n]{0,60}
    \b(?:pass(?:ing)? (?:mark|score|grade)|to pass)(?: \w+){0,2}:? @number(?: ?(?:%|@unit))?(?: out of @number)?
    @number ?@unit (?:off|to pass|bonus|(?:per|for each|for every) (?!(?:correct )?@task|question))[^,.;\n]{0,60}
    (?:worth|counts? for) @number ?(?:%|percent)
  per_task: |
    (?:\b(?:give|award|worth) )?(?P<n>@number) ?@unit (?:per|for each|for every|to each|a|each) (?:correct )?@task\b(?: (?:found|fixed|solved))?
    \b(?:make |give )?(?:each|every|all) (?:the )?@task(?:e?s)? ?(?:@worth|@is|[:=])? ?(?P<n2>@number)(?: ?@unit|@ends)(?: each)?
    (?:(?<=faults)|(?<=tickets)|(?<=tasks)),? (?:@worth|@is) (?P<n3>@number)(?: ?@unit)? (?:each|apiece)
    (?:(?<=faults)|(?<=tickets)|(?<=tasks)),? \(?(?:at )?(?P<n4>@number) ?@unit (?:each|apiece)\)?
    (?:(?<=faults)|(?<=tickets)|(?<=tasks)),? each worth (?P<n5>@number)(?: ?@unit|@ends)
  ticket: \b(?:fault|ticket|fix)(?!.*\b(?:task|step))
  per_question: |
    (?:\b(?:give|award|worth) )?(?P<n>@number) ?@unit (?:per|for each|for every|to each|a|each) question\b
    \b(?:make |give )?(?:each|every|all) (?:the )?questions? ?(?:@worth|@is|[:=])? ?(?P<n2>@number)(?: ?@unit|@ends)(?: each)?
    \b(?:the )?questions (?:@worth|@is) (?P<n3>@number)(?: ?@unit)? (?:each|apiece)
  total: |
    (?:\b(?:make|mark|grade|score)\w{0,3} (?:it |this |the (?:@lab) )?|\bit (?:@is) )?(?<!\d\x20)\bout of (?P<n>@number)(?: ?@unit|@ends)(?: (?:in )?total)?
    \b(?:(?:for )?a )?(?:total(?:l?ing)?|max(?:imum)?)(?= ?(?:[:=]|points|marks|score|(?:of )?@number ?@unit))(?: (?:points|marks|score))? ?(?:of|is|[:=])? ?(?P<n2>@number)(?: ?@unit|@ends)
    (?:\b(?:make it )?worth )?(?P<n3>@number) ?@unit (?:(?:in )?total|in all|overall|altogether|possible|max(?:imum)?)\b
    (?P<n4>@number)[\x20-]?@unit(?= (?:[\w-]+ ){0,3}@lab\b)(?! (?:for|on|and)\b)
    ^ ?(?:points|marks) ?[:=] ?(?P<n5>@number)@ends
  print_points: '\b(?:print|show|list|put|display) (?:the |each \w+[''’]s |all the )?(?:points|marks|point values)(?: (?:for|of|beside|next to) each \w+)?(?: (?:in|on) the (?:handout|guide|worksheet|sheet))?'
  amount: |
    (?:\b(?:give|award) )?(?P<n>@number) ?@unit (?:for|on|go to) (?P<subject>(?:(?! and @number)[^,.;()\n]){2,120})
    [(\[](?:worth )?(?P<n2>@number) ?@unit[)\]]
    \b(?:@is )?worth (?P<n3>@number)(?: ?@unit|@ends)
    (?:\b(?:@worth|@is|for) )?(?P<n4>@number) ?@unit@ends
  next_for: '(?:,? and|[,;]) (?P<n>@number) (?:for|on) (?P<subject>(?:(?! and @number)[^,.;()\n]){2,120})'
  table: |
    ^[|\x20]*(?:task|part|topic|section|skill|criteri\w+|item)s? ?[|\t,] ?(?:points|marks|pts)[|\x20\r]*\n(?:[|\x20:-]{3,200}\r?\n)?
  row: '[|\x20]*(?P<subject>[^|\t\n]{2,120}?) ?[|\t,] ?(?P<n>@number)(?: ?@unit)?[|\x20\r]*(?:\n|\Z)'
  next_amount: '(?:,? and|[,;]) (?P<subject>[a-z][a-z\x20-]{1,40}?(?<!\bvlan)(?<!\barea)(?<!\bas)) (?:is )?(?P<n>@number)@ends'
  not_a_number: '\b(?:worth|out of) (?:[^\s,.;]+ ){1,3}@unit|\b(?:nan|infinite|infinity|[xn]|some|many|lots of) @unit(?: per \w+)?'
  of_a_part: '[(\[]|(?:@is|counts?|carr|gets?|earns?)'
  whole_lab: \b@lab\b|^\W*(?:it|this|everything|all|total|make it|that)?\W*$
  by_place: '^(?:the )?(?:(?P<noun>task|ticket|question) #?(?P<n>\d{1,2}|@digit)|(?P<nouns>task|ticket|question)s(?: together)?)$'
  boundary: '[,;:]|[.?!](?=\s)| (?:where|in which|with) (?=[^,]{1,30}$)'
  lead_in: ' ?[,;.]? ?(?:(?:and|then|but|also|actually|make|let|give) )*(?:the )?'
  end_of_name: '[,.;:(]| (?:(?:on|for|with|from|to|in|using|so|that|at) (?=the |each |.*\d)|(?=\d))'
