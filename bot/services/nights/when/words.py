"""The words for times that Babel lacks. Each entry is a meaning, and the words that have it.

| Meaning | Is |
|---|---|
| `day` | Days from today |
| `weekday`, `month` | From Monday as 0, and from January as 1 |
| `period` | A part of the day, from `hours.PERIODS` |
| `clock` | Minutes into the day |
| `shift`, `after` | Minutes to add to the hour that follows, or to the one before |
| `amount`, `span` | How many of a unit; a whole wait in minutes |
| `about` | "Roughly" before `at`, though it is also short for a weekday |
| `word` | Nothing to do with time, but no zone either |
| `plus` | Between an hour and its minutes |
| `upto` | The end of a range, though "15 à 20h" may also be a date and a time |

The others are named by their English word, and `grammar` says where they may stand. `number` lists
one to twelve, with a slash between the forms of each. Two meanings joined by `+` are two words.
"""

import re

EVERYWHERE = """
half=am: am, a.m. | half=pm: pm, p.m. | at: @ | t: t | oclock: h | hours: h | minutes: m, min, mins
"""

WORDS = {
    "en": """
day=0: today | day=1: tomorrow, tmr, tmrw, tmw, tomorow, tommorow, tommorrow | day=-1: yesterday
day=7: a week from today
day=2: day after tomorrow | day=0+period=night: tonight, tonite | now: now, right now
weekday=0: mondays | weekday=1: tues, tuesdays | weekday=2: weds, wednesdays | month=9: sept
weekday=3: thur, thurs, thursdays | weekday=4: fridays | weekday=5: saturdays | weekday=6: sundays
this: this | coming: coming, this coming, upcoming | next: next | next_week: next week
this_week: this week | period=morning: morning | period=afternoon: afternoon
period=evening: evening | period=night: night | clock=720: noon, midday | clock=1440: midnight
at: at, around, about, starting, starting at | from: from, between | to: to, till, til, until
on: on, every | the: the | of: of | ordinal: st, nd, rd, th | and: and
oclock: o'clock, oclock, hrs, ish | half=pm: p | past: past, after | before: to
shift=30: half past | shift=30/-30: half | shift=15: quarter past, a quarter past, quarter after
shift=-15: quarter to, a quarter to | after=30: and a half, thirty
in: in, in about | from_now: from now, time | later: later | ago: ago | amount=1: a, an
amount=15: fifteen | amount=20: twenty | amount=25: twenty-five | amount=30: thirty
amount=40: forty | amount=45: forty-five
span=30: half an hour, half hour, a half hour | span=15: a quarter of an hour
minutes: minute, minutes | hours: hr, hrs, hour, hours | days: d, day, days | weeks: week, weeks
number: one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve
""",
    "cs": """
day=0: dnes, dneska | day=1: zítra, zejtra | day=2: pozítří | day=-1: včera | day=7: za týden
word: z | now: teď, hned | weekday=2: středu | weekday=5: sobotu | weekday=6: neděli
this: tento, tuto, tenhle, tuhle, ten, tu | coming: nejbližší | next: příští
next_week: příští týden | this_week: tento týden | period=morning: ráno, dopoledne
period=afternoon: odpoledne | period=evening: večer | period=late: noci
clock=720: poledne | clock=1440: půlnoc, půlnoci
at: v, ve, o, kolem, okolo, po | from: od | to: do, až | on: v, ve, dne, každý, každou | and: a
oclock: hod, hodin, hodiny | shift=-30: půl | shift=-45: čtvrt na
shift=-15: tři čtvrtě na, třičtvrtě na | after=30: a půl
in: za | earlier: před | amount=0.5: půl | span=60: hodinu | span=90: hodinu a půl
span=15: čtvrt hodiny | span=30: půlhodinu | minutes: minut, minuty, minutu
hours: hod, hodin, hodiny, hodinu | days: den, dny, dní, dnů | weeks: týden, týdny, týdnů
number: jedna/jednu/jedné, dva/dvě/druhé, tři/třetí, čtyři/čtvrté, pět/páté, šest/šesté, sedm/sedmé,
    osm/osmé, devět/deváté, deset/desáté, jedenáct/jedenácté, dvanáct/dvanácté
""",
    "de": """
day=0: heute, heut | day=1: morgen | day=2: übermorgen, uebermorgen | day=-1: gestern
day=0+period=morning: heute morgen | now: jetzt, sofort | weekday=5: sonnabend
month=1: jänner | month=3: mär, maerz, mrz | this: diesen, diesem, dieser
coming: kommenden, kommender | next: nächsten, nächster, naechsten
next_week: nächste woche, nächster woche, naechste woche, kommende woche | this_week: diese woche
period=morning: früh, morgens, am morgen, vormittag, vormittags
period=afternoon: mittag, mittags, nachmittag, nachmittags | period=evening: abend, abends
period=late: nacht, nachts | clock=1440: mitternacht
at: um, gegen, ca | about: so | from: ab, von, zwischen | to: bis | on: am, jeden
weekday=0: montags | weekday=1: dienstags | weekday=2: mittwochs | weekday=3: donnerstags
weekday=4: freitags | weekday=5: samstags | weekday=6: sonntags
the: den, dem, der | and: und | oclock: uhr | past: nach | before: vor
shift=-30: halb | shift=15: viertel nach | shift=-15: viertel vor, dreiviertel
in: in | earlier: vor | amount=1: einer, einem, eine | amount=1.5: anderthalb, eineinhalb
span=30: einer halben stunde, ner halben stunde
span=15: einer viertelstunde | span=45: einer dreiviertelstunde
minutes: minute, minuten | hours: std, stunde, stunden | days: tag, tagen | weeks: woche, wochen
number: eins/ein, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf
""",
    "es": """
day=0: hoy | day=1: mañana | day=2: pasado mañana | day=-1: ayer | now: ahora, ya
month=9: sep, setiembre | this: este, esta | next: próximo, que viene
next_week: próxima semana, semana que viene, semana próxima | this_week: esta semana
period=morning: la mañana | period=afternoon: tarde, mediodía | period=night: noche
period=late: madrugada | clock=720: mediodía, a mediodía | clock=1440: medianoche, a medianoche
at: a las, a la, al, las, la, sobre, hacia, como, tipo | from: de, desde, a partir de, entre
to: hasta | upto: a, a las, a la | on: por, en, para, cada, los, todos los
the: el, la, día, el día | of: de, del
ordinal: o, ro | and: y | plus: y, con | oclock: hs, hrs, hora, horas, en punto
after=30: y media | after=15: y cuarto | after=-15: menos cuarto
in: en, dentro de | earlier: hace | amount=1: un | amount=0.5: media | span=90: hora y media
span=15: un cuarto de hora | minutes: minuto, minutos | hours: hs, hrs, hora, horas
days: día, días | weeks: semana, semanas
number: una, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce
""",
    "fr": """
day=0: aujourd'hui, auj, ajd | day=1: demain | day=2: après-demain | day=-1: hier | now: maintenant
month=1: jan | month=2: fév | word: est
day=0+period=afternoon: cet après-midi, cet aprem | this: ce, cette | next: prochain
coming: qui vient
next_week: semaine prochaine | this_week: cette semaine | period=morning: matin
period=afternoon: après-midi, aprem | period=evening: soir, soirée | period=late: nuit
clock=720: midi | clock=1440: minuit
at: à, vers | from: de, dès, à partir de, entre | to: jusqu'à | upto: à
on: en, au, chaque, tous les | weekday=0: lundis | weekday=1: mardis | weekday=2: mercredis
weekday=3: jeudis | weekday=4: vendredis | weekday=5: samedis | weekday=6: dimanches
the: le, la, l' | of: de, du | ordinal: er | and: et | oclock: heure, heures
after=30: et demie, et demi | after=15: et quart | after=-15: moins le quart, moins quart
in: dans, dans environ, d'ici | earlier: il y a | amount=1: un | span=30: une demi-heure
span=15: un quart d'heure | span=45: trois quarts d'heure
minutes: mn, minute, minutes | hours: heure, heures
days: j, jour, jours | weeks: semaine, semaines
number: une, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze
""",
    "it": """
day=0: oggi | day=1: domani | day=2: dopodomani | day=-1: ieri | now: adesso, subito
day=0+period=evening: stasera | day=0+period=late: stanotte | day=1+period=morning: domattina
this: questo, questa | next: prossimo, prossima | this_week: questa settimana
next_week: prossima settimana, settimana prossima | period=morning: mattina, mattino
period=afternoon: pomeriggio | period=evening: sera | period=late: notte
clock=720: mezzogiorno | clock=1440: mezzanotte
at: a, alle, all', ore, h, le, verso, per | from: dalle | upto: alle | to: fino alle
on: nel, ogni | the: il, l', la | of: di, del, della | ordinal: o | and: e | plus: e
oclock: in punto
after=30: e mezza, e mezzo | after=15: e un quarto | after=-15: meno un quarto
in: tra, fra | ago: fa | amount=1: un | span=30: mezz'ora, mezzora | span=15: un quarto d'ora
minutes: minuto, minuti | hours: ora, ore | days: giorno, giorni | weeks: settimana, settimane
number: una, due, tre, quattro, cinque, sei, sette, otto, nove, dieci, undici, dodici
""",
    "nl": """
day=0: vandaag | day=1: morgen | day=2: overmorgen | day=-1: gisteren | now: nu
day=0+period=evening: vanavond | day=0+period=afternoon: vanmiddag | day=0+period=late: vannacht
this: deze | coming: komende, aanstaande, aankomende, a.s., as | next: volgende
next_week: volgende week | this_week: deze week | period=morning: ochtend, 's ochtends, 's morgens
period=afternoon: middag, 's middags, namiddag | period=evening: avond, 's avonds, savonds
period=late: nacht, 's nachts | clock=1440: middernacht
at: om, rond | about: zo | from: van, vanaf, tussen | to: tot | on: op, elke, iedere | the: de
ordinal: e, de, ste | and: en | oclock: u, uur | past: over | before: voor
shift=-30: half | shift=15: kwart over | shift=-15: kwart voor
in: over, in | ago: geleden | amount=1.5: anderhalf
span=30: een half uur, een halfuur, half uur, een half uurtje
span=15: een kwartier, een kwartiertje | minutes: minuut, minuten | hours: u, uur, uren, uurtje
days: dag, dagen | weeks: week, weken
number: een, twee, drie, vier, vijf, zes, zeven, acht, negen, tien, elf, twaalf
""",
    "pl": """
day=0: dziś, dzisiaj | day=1: jutro | day=2: pojutrze | day=-1: wczoraj | day=7: za tydzień
word: z | now: teraz | weekday=2: środę | weekday=5: sobotę, sb | weekday=6: niedzielę, nd, ndz
weekday=0: pn | this: ten, tę, tą | coming: najbliższy, najbliższą
next: przyszły, przyszłą, następny, następną | next_week: przyszłym tygodniu
this_week: tym tygodniu | period=morning: rano, przed południem | period=afternoon: po południu
period=evening: wieczorem, wieczór | period=late: nocy | clock=720: południe
clock=1440: północ, północy
at: o, w, na, około, ok, godz, godzina, godzinie, g | from: od | to: do | on: w, we, dnia
on: co, w każdy, w każdą
ordinal: go, ego | year: r, roku | and: i | shift=-30: wpół do, w pół do | shift=15: kwadrans po
in: za | ago: temu | amount=0.5: pół | amount=1.5: półtorej | span=60: godzinę | span=15: kwadrans
minutes: minut, minuty, minutę | hours: godz, godzin, godziny, godzinę | days: dzień, dni
weeks: tydzień, tygodnie, tygodni
number: pierwszej/jedną, drugiej/dwie/dwa, trzeciej/trzy, czwartej/cztery, piątej/pięć,
    szóstej/sześć, siódmej, ósmej, dziewiątej, dziesiątej/dziesięć, jedenastej, dwunastej
""",
    "pt": """
day=0: hoje, hj | day=1: amanhã | day=2: depois de amanhã | day=-1: ontem | now: agora
weekday=0: segunda | weekday=1: terça | weekday=2: quarta | weekday=3: quinta | weekday=4: sexta
this: este, esta, neste, nesta, esse, essa, nesse, nessa | next: próximo, próxima, que vem
next_week: próxima semana, semana que vem | this_week: esta semana, nesta semana
period=morning: manhã | period=afternoon: tarde | period=night: noite | period=late: madrugada
clock=720: meio-dia | clock=1440: meia-noite
at: às, à, ao, pelas, umas, por volta das | from: das, de, a partir das, entre | to: até
upto: às | on: na, no, em, pela, toda, todo | the: dia, o | of: de, da, do | ordinal: o | and: e
plus: e
oclock: hs, hr, hrs, hora, horas, em ponto | after=30: e meia
in: em, daqui, daqui a, dentro de | earlier: há | ago: atrás | amount=0.5: meia
minutes: minuto, minutos | hours: hs, hr, hrs, hora, horas | days: dia, dias
weeks: semana, semanas
number: uma/um, duas/dois, três, quatro, cinco, seis, sete, oito, nove, dez, onze, doze
""",
    "ru": """
day=0: сегодня | day=1: завтра | day=2: послезавтра | day=-1: вчера | day=7: через неделю
now: сейчас | weekday=2: среду | weekday=4: пятницу | weekday=5: субботу | month=2: фев
month=9: сен | month=11: ноя | this: этот, эту, это, этим | coming: ближайший, ближайшую, ближайшее
next: следующий, следующую, следующее | next_week: следующей неделе | this_week: этой неделе
period=morning: утра, утром | period=afternoon: дня, днём | period=evening: вечера, вечером
period=late: ночи, ночью | clock=720: полдень | clock=1440: полночь
at: в, к, около | from: с | to: до | on: в, во, на, каждый, каждую, каждое
ordinal: го, е, числа | year: г, года | and: и
oclock: ч, час, часа, часов, часам | shift=-30: пол, половине
in: через | ago: назад | amount=1.5: полтора | span=60: час | span=30: полчаса, пол часа
minutes: мин, минут, минуты, минуту | hours: ч, час, часа, часов | days: день, дня, дней
weeks: неделю, недели, недель
number: один/первого, два/две/второго, три/третьего, четыре/четвёртого, пять/пятого, шесть/шестого,
    семь/седьмого, восемь/восьмого, девять/девятого, десять/десятого,
    одиннадцать/одиннадцатого, двенадцать/двенадцатого
""",
}

# Today and tomorrow in Discord's other languages. Babel has their weekdays, months and waits.
_TWO_DAYS = """
bg: днес, утре | da: i dag, i morgen | el: σήμερα, αύριο | fi: tänään, huomenna | hi: आज, कल
hr: danas, sutra | hu: ma, holnap | id: hari ini, besok | ja: 今日, 明日 | ko: 오늘, 내일
lt: šiandien, rytoj | no: i dag, i morgen | ro: azi/astăzi, mâine | sv: i dag/idag, i morgon/imorgon
th: วันนี้, พรุ่งนี้ | tr: bugün, yarın | uk: сьогодні, завтра | vi: hôm nay, ngày mai | zh: 今天, 明天
"""
TWO_DAYS = {
    code: f"day=0: {today} | day=1: {tomorrow}"
    for code, today, tomorrow in re.findall(r"(\w\w): (.+?), ([^|\n]+)", _TWO_DAYS)
}
