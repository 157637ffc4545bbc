# What the built-in Agent 1 reads, in English and Russian. Each value is regular expressions, one a line, that match whole
# words of a query in lower case, with ё as е and no punctuation. `@name` is one of the terms. In a table, the first match wins.
terms:
  figure: \d{1,12}(?:\.\d{1,2})?
  count: \d{1,3}|one|two|three|four|five|six|seven|eight|nine|ten|a couple of|один|одн[уао]|дв[аеу]х?|пар[уа]|тр[ие]х?|четыр\w+|пят[ьи]|шест[ьи]|сем[ьи]|восемь|девят[ьи]|десят[ьи]
  currency: '[$€£₽₫¥₹đ]|usd|eur|gbp|rub|vnd|dollars?|bucks?|euros?|pounds?|quid|ro?ubles?|р|руб|рубл\w+|доллар\w*|бакс\w*|евро'
  scale: k|к|т\.р|тр|тыс|тысяч\w*|thousand|grand|hundred|mln|million|млн|миллион\w*
  unit: '[kmgt]b|[kmg]hz|[mg]bps|[mg]bit|gigabit|[гтм]б|ггц|гц|hz|w|watts?|вт|inch\w*|дюйм\w*|ports?|порт\w*|cores?|яд[ер]\w+|kg|кг|mm|cm|m|м|met(?:er|re)s?|метр\w*|hours?|час\w*|years?'
  money: (?:@currency )?(?:@figure(?:[ ]?@scale)?|(?:a |@count )?(?:thousand|grand|hundred|тысяч\w*))(?:[ ]?@currency)?(?! @unit\b)
  duration: (?:@figure|@count)[ -]?(?:min|mins|minutes?|h|hrs?|hours?|мин|минут\w*|ч|час(?:а|ов)?)
  between: between|from|от|между|с|in the range(?:[ ]of)?|в (?:диапазоне|пределах|районе)(?:[ ]от)?
  until: to|and|до|и
  about: about|around|roughly|approximately|около|примерно(?:[ ]за)?|в районе|порядка
  not_above: (?:no|not|nothing) (?:more than|over|above|longer than|exceeding|pricier than|more expensive than)|(?:dont|doesnt|not) (?:cost|take) more than|не (?:дороже|больше|более|выше|дольше|длиннее)(?:[ ]чем)?
  not_below: (?:no|not|nothing) (?:less than|under|below|cheaper than|shorter than)|не (?:дешевле|меньше|менее|ниже|короче)(?:[ ]чем)?
  below: |
    under|below|sub|(?:less|cheaper|shorter|lower) than|up to|upto|at most|max|maximum(?:[ ]of)?|within|budget(?:[ ]is| of)?|<=?|(?:for|in)(?= (?:@currency|@duration|@figure ?@currency)(?!\S))
    до|(?:дешевле|меньше|менее|ниже|короче)(?:[ ]чем)?|максимум|в пределах|бюджет\w*|за
  above: over|above|upwards of|north of|exceeding|(?:more|pricier|more expensive|longer|higher) than|at least|min|minimum(?:[ ]of)?|from|starting (?:at|from)|>=?|от|(?:дороже|больше|более|выше|дольше|длиннее)(?:[ ]чем)?|свыше|минимум
  or_less: (?:or|and) (?:less|under|below|cheaper|shorter)|max|tops|at most|budget|(?:и|или) (?:дешевле|меньше|ниже)|максимум
  or_more: (?:or|and) (?:more|over|above|up|higher|better|longer)|plus|(?:и|или) (?:дороже|больше|выше)
  stars: '[0-5](?:\.\d)?\+?'
  rating: |
    (?:(?:rated|rating(?:[ ]of)?|рейтинг\w*|оценк\w+) )(?:(?:@not_below|@above) )?@stars(?:[ ](?:stars?|звезд\w*))?(?:[ ]@or_more)?
    (?:(?:@not_below|@above) )?@stars[ -](?:stars?|звезд\w*)(?:[ ]@or_more)?
  battery: batter\w+|аккумулятор\w*|батаре\w+|автономн\w+|ups|ибп
  top: top|топ|top-\d+|топ-\d+
  superlative: \w{2,}est|most|least|сам\w+|лучш\w+|дешев\w+|недорог\w+
  how_many: |
    (?:top|first|топ|перв\w+)[ -]@count(?! @unit\b)
    (?<!wi-fi )(?<!wifi )@count(?= @superlative\b)
    (?:^|(?<=show )|(?<=\bme )|(?<=find )|(?<=list )|(?<=just )|(?<=only )|(?<=next )|(?<=compare )|(?<=покажи )|(?<=найди )|(?<=сравни )|(?<=мне )|(?<=еще )|(?<=следующие ))(?:\d|10|(?!\d)@count)(?! @unit\b)
  the_one: the (?:\w+est|most expensive)(?:[ -]rated)? (?:\S+ )?(?!first|rated)[a-z]+[^s\W]$|сам(?:ый|ая|ую|ое)
  picks: compare|versus|vs|difference|details?|more (?:about|on)|open|сравн\w+|разниц\w+|подробн\w+|открой
  ordinal: first|second|third|fourth|fifth|sixth|last|\d(?:st|nd|rd|th)|(?:перв|втор|трет|четверт|пят|шест|последн)(?:ый|ой|ий|ая|ую|ое|ья|ью|юю|яя)
  places: (?:(?:show|me|just|only|the|покажи|только) )*(?:@ordinal(?:[ ]and (?:the )?@ordinal| и @ordinal)?(?:[ ]ones?)?|@last_few|(?:number|#|номер) \d{1,3})
  first_few: (?:first|top|перв\w+) @count(?<!one)|@count перв\w+
  last_few: (?:last|последн\w+) @count(?<!one)|@count последн\w+
  numbered: (?:numbers?|#|items?|номер\w*) \d{1,3}(?:[ ](?:and |и |with |с )?(?:# )?\d{1,3}){0,11}|\d{1,2}(?:[ ]\d{1,2}){0,11} (?:and|и|with|с|vs) \d{1,2}
  only: only|just|только|лишь
  refers_back: |
    (?:narrow|filter|limit|restrict)(?:[ ]it| them| that| these)?(?:[ ]down)?(?:[ ]to| by)|отфильтруй\w*|сузь
    @only|ones|those|these|them|instead|(?:what|how) about|^now|^and|^but|same
    из них|их|эти[хм]?|^а|^теперь|такие же|оставь
  in_stock: in[ -]stock|available(?:[ ]now)?|on hand|(?:есть )?в наличии|на складе
  not: not|dont|no|non|nor|neither|except|excluding|exclude|without|(?:other|rather) than|apart from|(?:(?<=thing )|(?<=\ball ))but|кроме|без|не|ни|исключая|за исключением
  except: '@not(?! @in_stock)(?:[ ](?:a|an|the|any|for|from|made|by|want|need|like|show|me|too|very|от|хочу|надо|нуж\w+|показывай|очень))*'
  or: or|nor|and|или|ни|и
  labs: labs?|exercises?|lessons?|practicals?|tutorials?|лаб(?:а|ы|у|е|ам|ах|ами|ой)?|лабораторн\w+(?:[ ]работ\w*)?|лабораторк\w+|упражнени\w+|задани[еяйю]|практикум\w*|заняти[еяй]
  labs_after_all: (?:looking|look|search|searching) for (?:a |an |the |some )?labs?
  for_a_lab: (?:for|in) (?:a|the|my|our) (?:\w+ )?lab|lab(?= (?:equipment|gear|kit|hardware))|для лаборатории|для лабы
  lab_filler: level|long|length|lasting|takes?|taking|cover(?:s|ing)?|teach\w*|learn\w*|practi[cs]\w+|topics?|config\w*|students?|class|assigned|network\w*|no|not|without|except|уровн\w+|уровень|тем[аеуы]|настройк\w+|длительност\w+|студент\w*
  products: products?|items?|goods|equipment|gear|hardware|everything|catalog(?:ue)?|товар\w*|оборудовани\w+|техник[ауи]|каталог\w*
  for: for|для
  versus: vs|versus
  all: all|все|всех
  and: and|with|vs|versus|to|и|с|со
  as: (?:as|in|into|to) (?:a |an |the )?|в виде |как |в
  page: pages?|страниц\w+
  by: (?:(?:sort|order|rank)\w* (?:them |these |it )?)?by|(?:(?:от)?сортир\w+ )?по

scales:
  1000: k|к|т\.р|тр|тыс|тысяч\w*|thousand|grand
  100: hundred
  1000000: mln|million|млн|миллион\w*
  60: h|hrs?|hours?|ч|час(?:а|ов)?
numbers:
  2: two|couple|дв[аеу]х?|пар[уа]
  3: three|тр[ие]х?
  4: four|четыр\w+
  5: five|пят[ьи]
  6: six|шест[ьи]
  7: seven|сем[ьи]
  8: eight|восемь
  9: nine|девят[ьи]
  10: ten|десят[ьи]
lengths:
  half an hour|half hour|half-hour|полчаса|получаса: 30
  an hour and a half|полтора часа|полутора часов: 90
  an hour|(?<!\d )(?<!два )(?<!три )(?<!двух )(?<!трех )(?<!один )часа?: 60
ordinals:
  1: first|1st|перв\w+
  2: second|2nd|втор\w+
  3: third|3rd|трет\w+
  4: fourth|4th|четверт\w+
  5: fifth|5th|пят(?:ый|ого|ом|ым|ая|ую)
  6: sixth|6th|шест(?:ой|ого|ом|ым|ая|ую)
  -1: last|последн\w+

moves:
  previous_page: (?:previous|prev|предыдущ\w+) @page|back a page|@page назад
  back: (?:(?:go|take me|step) back|return|revert|back) to(?:[ ]the)? (?:previous|last|earlier)(?:[ ]\w+)?|(?:назад|верни\w*) к (?:предыдущ|прошл)\w+(?:[ ]\w+)?|(?:go|take me|step) back|^back$|undo(?:[ ]that)?|^previous(?:[ ]results?| search| view)?$|назад|верни\w*(?:[ ](?:назад|обратно|как было))?|вернуться(?:[ ]назад)?|обратно|отмен[аи]
  next_page: (?:next|следующ\w+)(?:[ ]@page)?|^(?:(?:show|me|see|load|give|any|some) )*more(?:[ ]results| please| of them)?$|^(?:(?:покажи|давай|а) )?(?:еще|больше)$|дальше|далее
  cheaper: cheaper|less (?:expensive|pricey|costly)|more affordable|lower[ -]priced?|too (?:expensive|pricey)|(?:по)?дешевле|более дешев\w+|слишком дорого
  dearer: more expensive|pricier|dearer|higher[ -](?:priced?|end)|(?:по)?дороже|более дорог\w+
  shorter: shorter|quicker|(?:по)?короче
  longer: longer|(?:по)?длиннее|(?:по)?дольше
  easier: easier|simpler|(?:по)?проще|(?:по)?легче
  harder: harder|tougher|more (?:difficult|advanced|challenging)|(?:по)?сложнее|(?:по)?труднее
sorts:
  price_desc: |
    от дорог\w+ к дешев\w+|(?:most )?expensive to cheap(?:est)?
    (?:@by )?price (?:descending|desc|high(?:est)? to low(?:est)?)|(?:@by )?(?:убыванию цены|цене по убыванию)
    (?:(?<!to )most |(?<!least )(?<!not )(?<!too )(?<!to )(?<!most ))expensive|priciest|dearest|highest[ -]priced?|(?<!не )(?<!очень )дорог(?:ой|ие|ая|ую|ое|их|ого)
  price_asc: |
    от дешев\w+ к дорог\w+|cheap(?:est)? to (?:most )?expensive
    (?:@by )?price (?:ascending|asc|low(?:est)? to high(?:est)?)|@by (?:price|cost|цене|стоимости|возрастанию цены)(?:[ ]по возрастанию)?
    cheapest|cheap|(?:least|not|not too) expensive|lowest[ -]priced?|low[ -]cost|inexpensive|affordable|budget|дешев\w+|не ?(?:очень )?дорог\w+|бюджетн\w+
  rating: |
    (?:best|top|highest|highly|well|good|great|high)[ -](?:rated|ratings?|reviewed|reviews)|@by (?:ratings?|reviews|stars|рейтингу|оценк\w+|отзывам)
    (?:лучш|высок|хорош)\w+ (?:рейтинг|оценк|отзыв)\w*|best|popular|лучш\w+|популярн\w+
  name: '@by (?:name|title|названию|имени|алфавиту)|alphabetical\w*(?:[ ]order)?|a-z|a to z'
  newest: newest|latest|recent|recently (?:added|made)|@by (?:date|дате)|новейш\w+|свеж\w+|новинки
  shortest: shortest|quickest|quick|short|@by (?:length|duration|длительности)|коротк\w+
  longest: longest|длинн(?:ые|ая|ую)
hints:
  comparison: compar(?:e|ison)|side[ -]by[ -]side|difference(?:[ ]between)?|@as ?table|сравн\w+|разниц\w+(?:[ ]между)?|таблиц\w+
  compact: (?:compact|price|one-line) list|compact view|names only|(?:only|just) (?:the )?names|прайс(?:-лист\w*)?|кратко|компактно|только названия
  list: '@as ?list(?:[ ]view| form)?(?! of)|list (?:view|them|these|it)|^list$|списком|(?:в виде |в )спис\w+|^список$'
  carousel: carousel|slider|карусел\w+|слайдер\w*
  gallery: gallery|pictures|photos|images|галере\w+|фото|фотографи\w+|картинк\w+
  tiny: tiny(?:[ ]cards| tiles)?|thumbnails|миниатюр\w*
  small: small(?:er)? (?:cards|tiles)|(?:маленьк|мелк)\w+ карточк\w+|помельче
  large: (?:large|big)(?:r|ger)? (?:cards|tiles)|(?:больш|крупн)\w+ карточк\w+|крупно|покрупнее
  grid: grid|tiles|@as ?cards|сетк(?:ой|а|у|и)|плитк\w+|карточками
  text: '@as ?(?:plain )?text|text only|descriptions|текстом|описания'
  details: details?|detailed|@as ?single|more (?:about|on)|подробн\w+

filler: >-
  a all an and any anything are as at be but buy by can cost costing costs could decent display do does find first from get give go
  good got great has have hello hey hi i id im in is it kind kinds let like list look looking made make me model models most my need needs nice
  now of offer on one open options or our out please pls price priced prices range really recommend results search see sell show some something
  sort sorted stuff suggest tell than thank thanks that the there thing things to type types u us very view want we what whats which with
  would you your about brand carry right much vs versus how least where browse pull up
  а бы в вас варианты виде во все всех всю вы выведи дай дайте давай есть же за и из или именно имеется интересуют ищу к как какая какие какие-нибудь
  какие-то какой какой-нибудь ко которые который купить ли мне мной можно мои моих на надо найди найдите найти нам нас нибудь нужен нужна нужно нужны
  о об от отобрази по подбери подскажи пожалуйста поищи покажи покажите показать посмотреть посоветуй привет про с самая самое самые самый самую самых
  сначала со список спасибо стоимостью стоит стоят там у хороший хорошие хорошую хотел хотела хочу цена цене ценой цены что что-нибудь что-то это я
  бренда марки фирмы модели производителя штук штуки сделай

# Words that are left out in any of their forms.
asking: >-
  after also actually again am anyone arrange been bring check choice choose currently either fetch few guess had help here hope hunt ideally if
  interested keep know lay maybe might much ok okay ones perhaps pick possible prefer preferably present purchase put quite rather recommendation
  require seek several shop should so support somewhere sorry spend still such suggestion suitable sure their then they think this try use want was well
  were when who will wish wonder yes
  поддержка поддерживает подскажи подскажите посоветуй посоветуйте порекомендуй порекомендуйте подбери подберите подобрать поищи поищите выведите выбрать выбери
  искать ищем хотим хочется хотелось надо требуется необходим нужен купить куплю покупка приобрести взять глянуть смотреть увидеть узнать
  можешь можете можно предложи предложите предложение вариант желательно примерно вообще просто пока сейчас тоже также ладно окей здравствуйте
  несколько какой любой подходящий нормальный приличный неплохой меня тебя наш ваш результат

# Brands as they are written in Cyrillic.
brands:
  acer: асер эйсер
  amd: амд
  apple: эпл эппл
  asus: асус
  cisco: циско циска сиско
  dell: делл
  gigabyte: гигабайт
  huawei: хуавей
  intel: интел
  lenovo: леново
  logitech: логитек
  mikrotik: микротик
  nvidia: нвидиа
  samsung: самсунг
  sony: сони
  tp-link: тп-линк тплинк
  xiaomi: сяоми ксиаоми

# What a catalogue in English is likely to call a thing, for when the word that was typed finds nothing.
in_a_catalogue:
  memory: ram|озу|(?:оперативн\w+ )?памят\w+|оперативк\w+
  gb: гб|гигабайт\w+
  ports: порт(?:а|ов|ы|ами)?
  inch: дюйм\w*
  screen: экран\w*
  wireless: wi-?fi(?! \d)|вай-?фай\w*|беспроводн\w+
  wired: проводн\w+
  managed: управляем\w+
  unmanaged: неуправляем\w+

# A search for the first topic also finds labs on the others, whose specs do not list it.
also_taught_by:
  vlan: [trunk, inter-vlan]

# Russian words for labs, put into English for the Planner's vocabulary.
in_english:
  inter-vlan routing: маршрутизаци\w+ между (?:vlan|влан\w*)
  floating static routes: плавающ\w+ (?:статическ\w+ )?маршрут\w*
  static routing: статическ\w+ маршрут\w*|статик\w+
  default route: маршрут\w* по умолчанию
  dynamic routing: динамическ\w+ маршрут\w*
  redistribution: редистрибу\w+|перераспределени\w+(?:[ ]маршрутов)?
  routing: маршрутизаци\w+
  switching: коммутаци\w+
  acl: спис\w+ (?:контроля )?доступа
  vlan: влан\w*|вилан\w*
  trunk: транк\w*
  nat: трансляци\w+ адресов|нат
  spanning tree: (?:остовн|связующ)\w+ дерев\w+
  etherchannel: агрегаци\w+(?:[ ]каналов)?|агрегировани\w+(?:[ ]каналов)?
  port security: (?:безопасност|защит)\w+ порт\w+
  security: безопасност\w+
  redundancy: резервировани\w+|отказоустойчив\w+
  passwords: парол\w+
  subnetting: подсет\w+|адресаци\w+
  troubleshooting: (?:(?:поиск|устранени)\w* )?(?:неисправност|неполад|ошиб)\w+|траблшут\w+|диагностик\w+|отладк\w+
  beginner: начинающ\w+|новичк\w+|начальн\w+|прост(?:ые|ая|ую|ых)|легк(?:ие|ая|ую|их)|базов\w+|несложн\w+
  intermediate: средн\w+(?:[ ]сложности)?
  advanced: продвинут\w+|сложн(?:ые|ая|ую|ых)|опытн\w+
