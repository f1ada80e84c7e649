"""What Babel and the zone data lack: big cities, short names, and where a language is spoken."""

# The zones in which most players live, the likelier first, each with its other names. A name that
# stands under several reads several ways. People write EST all the year round, so a short name
# stands for a place and not for an offset.
PLACES = """
America/New_York: ET, EST, EDT, Eastern, US Eastern, East Coast, hora del este, heure de l'Est, NYC,
    NY, Boston, Philadelphia, Washington, Washington DC, DC, Atlanta, Miami, Orlando, Tampa,
    Charlotte, Pittsburgh, Baltimore, Cleveland, Columbus, Cincinnati, Raleigh, Jacksonville,
    Florida, Ohio, Virginia, Pennsylvania, New Jersey, Massachusetts, North Carolina, Georgia
America/Chicago: CT, CST, CDT, Central, US Central, hora central, Houston, Dallas, Austin,
    San Antonio, Minneapolis, St Louis, Saint Louis, Kansas City, Nashville, Memphis, New Orleans,
    Milwaukee, Oklahoma City, Omaha, Texas, Illinois, Minnesota, Wisconsin, Missouri
America/Los_Angeles: PT, PST, PDT, Pacific, US Pacific, West Coast, LA, SF, Seattle, San Francisco,
    San Diego, San Jose, Sacramento, Las Vegas, Portland, California, Oregon, Nevada, Washington
America/Denver: MT, MST, MDT, Mountain, US Mountain, Salt Lake City, Albuquerque, Colorado, Utah
Europe/London: BST, UK, GB, Britain, Great Britain, British, England, Scotland, Wales, Manchester,
    Birmingham, Liverpool, Leeds, Glasgow, Edinburgh, Bristol, Cardiff, Sheffield, Newcastle
Europe/Paris: CET, CEST, Central European, heure française, Lyon, Marseille, Toulouse, Bordeaux,
    Lille, Nantes, Strasbourg, Nice, Montpellier, Rennes
Europe/Berlin: MEZ, MESZ, German, deutsche Zeit, deutscher Zeit, Berliner Zeit, Munich, München,
    Muenchen, Múnich, Monachium, Mnichov, Мюнхен, Hamburg, Cologne, Köln, Koeln, Frankfurt,
    Stuttgart, Düsseldorf, Duesseldorf, Leipzig, Dortmund, Dresden, Bremen, Hannover, Nürnberg,
    Nuremberg, Bonn
America/Sao_Paulo: BRT, Brasília, Rio, Rio de Janeiro, Belo Horizonte, Curitiba, Porto Alegre,
    Salvador, Goiânia, Campinas, Florianópolis
Asia/Kolkata: IST, India, Indian, Mumbai, Bombay, Delhi, New Delhi, Bangalore, Bengaluru, Chennai,
    Hyderabad, Pune, Ahmedabad, Jaipur
Europe/Moscow: MSK, МСК, по Москве, московское время, по московскому времени, по московскому,
    Saint Petersburg, St Petersburg, Санкт-Петербург, Петербург, Питер, СПб, Kazan, Казань,
    Nizhny Novgorod, Нижний Новгород, Ростов-на-Дону, Краснодар, Воронеж, Сочи
Europe/Madrid: hora española, hora peninsular, Barcelona, Valencia, Sevilla, Seville, Zaragoza,
    Málaga, Bilbao, Murcia
Europe/Rome: ora italiana, Milan, Milano, Naples, Napoli, Turin, Torino, Florence, Firenze, Bologna,
    Palermo, Genova, Venice, Venezia
Europe/Amsterdam: Holland, Nederlandse tijd, Rotterdam, The Hague, Den Haag, Utrecht, Eindhoven,
    Groningen
Europe/Warsaw: czas polski, czasu polskiego, Kraków, Cracow, Łódź, Wrocław, Poznań, Gdańsk,
    Szczecin, Katowice, Lublin
Europe/Prague: SEČ, SELČ, Czech Republic, Česká republika, ČR, českého času, pražského času, Brno,
    Ostrava, Plzeň, Olomouc
America/Mexico_City: CST, hora central, hora del centro, CDMX, Guadalajara, Puebla
America/Toronto: Ottawa, Montréal, Québec, Ontario
Australia/Sydney: AEST, AEDT, AET, Canberra
Asia/Tokyo: JST, Osaka, Kyoto, Yokohama, Nagoya, Sapporo
Asia/Shanghai: CST, Beijing, Peking, Shenzhen, Guangzhou, Chengdu, Wuhan
Asia/Manila: PHT, Cebu, Davao, Quezon City
Asia/Singapore: SGT
Europe/Athens: EET, EEST, Eastern European, Thessaloniki
UTC: UTC, GMT, Z, Zulu, Greenwich Mean Time
America/Vancouver: British Columbia
America/Edmonton: Calgary, Alberta
America/Phoenix: MST, Arizona, Tucson
America/Halifax: AST, ADT, Atlantic, Nova Scotia
America/Anchorage: AKST, AKDT, Alaska
Pacific/Honolulu: HST, Hawaii
America/Argentina/Buenos_Aires: Córdoba
America/Bogota: Medellín, Cali, Barranquilla
America/Santiago: Valparaíso
America/Lima: Arequipa
America/Caracas: Maracaibo, Valencia
America/Guayaquil: Quito
America/Costa_Rica: San Jose
America/El_Salvador: San Salvador, Salvador
America/Puerto_Rico: AST, San Juan
Europe/Dublin: IST, Irish, Cork
Europe/Lisbon: Porto
Atlantic/Canary: Canary Islands, Canarias, hora canaria, Las Palmas, Tenerife
Europe/Brussels: Belgische tijd, Antwerp, Antwerpen, Ghent, Gent, Liège
Europe/Vienna: Graz, Linz, Salzburg, Innsbruck
Europe/Zurich: Geneva, Genève, Genf, Bern, Basel, Lausanne
Europe/Stockholm: Gothenburg, Göteborg, Malmö
Europe/Kyiv: по Киеву, Kharkiv, Харьков, Odesa, Odessa, Одесса, Lviv, Львов
Europe/Minsk: по Минску
Europe/Istanbul: Turkey, Ankara, Izmir
Asia/Yekaterinburg: ЕКБ, Челябинск, Пермь, Уфа, Тюмень
Asia/Novosibirsk: НСК
Asia/Almaty: Astana, Астана
Asia/Tbilisi: Georgia
Asia/Jerusalem: IST, Haifa
Asia/Dubai: UAE, Abu Dhabi
Asia/Riyadh: AST, KSA, Jeddah, Mecca
Asia/Karachi: PKT, Lahore, Islamabad
Asia/Jakarta: WIB, Surabaya, Bandung
Asia/Makassar: WITA, Bali
Asia/Ho_Chi_Minh: Hanoi, Ho Chi Minh City
Asia/Hong_Kong: HKT
Asia/Seoul: KST, Korea, Busan
Africa/Johannesburg: SAST, Cape Town, Durban, Pretoria
Africa/Lagos: Abuja
Africa/Casablanca: Rabat, Marrakesh
Australia/Brisbane: AEST, Gold Coast
Australia/Adelaide: ACST, ACDT
Australia/Perth: AWST
Pacific/Auckland: NZ, NZT, NZST, NZDT, Wellington, Christchurch
America/New_York: Portland, Norfolk
America/Chicago: Birmingham
America/Vancouver: Victoria
Europe/Madrid: Córdoba, Granada, Mérida, La Rioja
Australia/Sydney: Newcastle, Victoria
America/Mexico_City: Mérida
America/Argentina/Buenos_Aires: La Rioja
America/Grenada: Granada
Pacific/Norfolk: Norfolk
"""
COUNTRIES = {"US": "US, USA, America, United States of America, EEUU, EE UU, EUA, США", "RU": "РФ"}

# After a time, these may mean something else. So may any small island.
ALSO_WORDS = """
    turkey, jersey, jordan, georgia, virginia, charlotte, victoria, sofia, austin, orlando, chad,
    florence, regina, salvador, nice, cork, cologne, gent, bern, rio, porto, cali, la, island,
    dania, mecca, oral, darwin, irish, german, indian, british, zulu, north, south, west, act,
    center, liege, resolute, virgin, dawson, knox, nome, cayenne, gana, granada, grenade, belen,
    asuncion, assuncao, вена, чили, того, czyta, cita, ama, irã, soul, chili
"""

# The countries in which Discord's locales are used, the likelier first.
SPOKEN_IN = {
    "en-US": "US CA",
    "en-GB": "GB IE",
    "es-ES": "ES",
    "es-419": "MX AR CO CL PE VE",
    "pt-BR": "BR PT",
    "de": "DE AT CH",
    "fr": "FR BE CH",
    "nl": "NL BE",
    "cs": "CZ SK",
}
