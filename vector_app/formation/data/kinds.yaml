# Kinds of product, and their other names. Any form of a word matches. The first Russian name is the usual one.
laptop:
  en: [notebook, ultrabook, laptop computer, notebook computer]
  ru: [ноутбук, ноут, лэптоп, лаптоп, ультрабук]
desktop:
  en: [desktop computer, desktop pc, pc, computer, workstation]
  ru: [компьютер, комп, пк, системный блок, рабочая станция]
tablet:
  en: [tablet computer]
  ru: [планшет]
phone:
  en: [smartphone, mobile phone, cell phone]
  ru: [телефон, смартфон]
server:
  en: [rack server]
  ru: [сервер]
monitor:
  en: [computer monitor]
  ru: [монитор]
tv:
  en: [television]
  ru: [телевизор]
projector:
  en: [beamer]
  ru: [проектор]
printer:
  en: [mfp]
  ru: [принтер, мфу]
camera:
  en: [webcam, web camera]
  ru: [камера, веб-камера, фотоаппарат]
keyboard:
  en: []
  ru: [клавиатура, клава]
mouse:
  en: [mice]
  ru: [мышь, мышка, мышек]
headphones:
  en: [headset, earphones, earbuds]
  ru: [наушники, гарнитура]
speaker:
  en: [loudspeaker]
  ru: [колонка, колонок, акустика]
router:
  en: []
  ru: [маршрутизатор, роутер]
switch:
  en: [network switch, ethernet switch]
  ru: [коммутатор, свитч, свич]
access point:
  en: [ap, aps, wireless access point, wifi access point, wi-fi access point]
  ru: [точка доступа, точек доступа]
firewall:
  en: []
  ru: [межсетевой экран, файрвол, фаервол, брандмауэр]
network card:
  en: [nic, network adapter, network interface card, ethernet card, ethernet adapter, lan card]
  ru: [сетевая карта, сетевой адаптер, сетевуха]
cable:
  en: [cord, patch cord, patch lead]
  ru: [кабель, патч-корд, шнур]
transceiver:
  en: [sfp module]
  ru: [трансивер]
rack:
  en: [rack cabinet]
  ru: [стойка, стоек, серверный шкаф]
ups:
  en: [uninterruptible power supply]
  ru: [ибп, бесперебойник, источник бесперебойного питания]
processor:
  en: [cpu, cpus]
  ru: [процессор, проц]
graphics card:
  en: [video card, gpu, gpus, videocard]
  ru: [видеокарта, видюха, графическая карта]
motherboard:
  en: [mainboard, mobo]
  ru: [материнская плата, материнка]
memory:
  en: [memory module, ram module, ram stick]
  ru: [оперативная память, оперативка, модуль памяти]
drive:
  en: [hard drive, hard disk, storage, disk]
  ru: [накопитель, жесткий диск, диск]
power supply:
  en: [psu, power supply unit]
  ru: [блок питания]
case:
  en: [chassis, computer case, pc case]
  ru: [корпус]
cooler:
  en: [cpu cooler, fan, case fan]
  ru: [кулер, вентилятор]
sound card:
  en: []
  ru: [звуковая карта]
