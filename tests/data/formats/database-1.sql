PRAGMA application_id = 943208504; PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('open', 'closed', 'never dealt', 'unreadable')),
    version INTEGER NOT NULL,
    snapshot TEXT NOT NULL
);
INSERT INTO "games" VALUES('2dvc3d',1456074443980800065,1456074443980800068,'closed',20,'{"table":{"id":"2dvc3d","guild_id":1456074443980800065,"channel_id":1456074443980800068,"channel_name":"cards","host_id":1456074443980800070,"players":[{"user_id":1456074443980800070,"name":"Ann","level":null,"preferences":{"hand":"dm","sort":"rank","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800072,"name":"Bob","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800074,"name":"Cy","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null}],"rules":{"preset":"kids","deal":null,"draws":1,"free_draw":false,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":[],"reverses":[],"twos":false,"spade_queen":false,"penalties":"passed-on","play_after_penalty":false,"starter_counts":false,"several":false,"last_card":"no-call","last_card_penalty":2,"jokers":false,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"8","wild_on_itself":true,"penalty_cards":[],"clearing_cards":[],"again":[],"no_going_out":[]},"rules_name":"kids","pace":"live","seal":"241a7e76a74baa0acefcc3990a162fab","deadline":1767225662.42,"moved_at":1767225602.53,"casual":false,"season_rules":null,"ready":[],"stop_votes":[],"played_on":null,"voted_at":0.0,"last_showdown":null,"ending":"finished","stopped_by":null,"open_seed":"1d9b2206cd275f52d7b96fcb3a912a83","gains":[{"user_id":1456074443980800070,"points":7560,"rating":1057,"change":57,"provisional":true},{"user_id":1456074443980800072,"points":0,"rating":928,"change":-72,"provisional":true},{"user_id":1456074443980800074,"points":2520,"rating":1014,"change":14,"provisional":true}]},"seed":"1d9b2206cd275f52d7b96fcb3a912a83","state":{"rules":{"preset":"kids","deal":null,"draws":1,"free_draw":false,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":[],"reverses":[],"twos":false,"spade_queen":false,"penalties":"passed-on","play_after_penalty":false,"starter_counts":false,"several":false,"last_card":"no-call","last_card_penalty":2,"jokers":false,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"8","wild_on_itself":true,"penalty_cards":[],"clearing_cards":[],"again":[],"no_going_out":[]},"seed":"1d9b2206cd275f52d7b96fcb3a912a83","hands":[[],["TS","3H","JS","5D"],["TH","9H"]],"totals":[0,28,19],"levels":[8,8,8],"dealer":1,"turn":{"seat":0,"number":14,"drawn":0,"may_draw":true},"stock":["5H","QD","QC","4C","2C","KD","6S","7H","9C","TD","4D","JC","5S","9S","JH","KH","AH","KS","3D","9D","QS","QH","8S","6C","4H","7D","AS","AC","2H","8D","3S","6H"],"pile":["JD","6D","AD","2D","2S","8C","KC","7C","7S","4S","8H","3C","5C","TC"],"suit":"C","wild_on_top":false,"direction":1,"penalty":0,"run":0,"called":[],"owes_call":null,"decision":18,"moves":18,"shuffles":1,"phase":"over","round":1,"leavers":[],"yet_to_move":[],"showdown":{"winner":0,"hands":[[],["TS","3H","JS","5D"],["TH","9H"]],"costs":[0,28,19]}},"events":[{"seat":1,"cards":["2D"],"suit":null,"kind":"played"},{"seat":2,"count":1,"why":"turn","cards":["2S"],"kind":"drew"},{"seat":2,"cards":["2S"],"suit":null,"kind":"played"},{"seat":0,"cards":["8C"],"suit":"C","kind":"played"},{"seat":1,"count":1,"why":"turn","cards":["5D"],"kind":"drew"},{"seat":1,"kind":"passed"},{"seat":2,"cards":["KC"],"suit":null,"kind":"played"},{"seat":0,"cards":["7C"],"suit":null,"kind":"played"},{"seat":1,"cards":["7S"],"suit":null,"kind":"played"},{"seat":2,"cards":["4S"],"suit":null,"kind":"played"},{"seat":0,"cards":["8H"],"suit":"C","kind":"played"},{"seat":1,"count":1,"why":"turn","cards":["3C"],"kind":"drew"},{"seat":1,"cards":["3C"],"suit":null,"kind":"played"},{"seat":2,"count":1,"why":"turn","cards":["5C"],"kind":"drew"},{"seat":2,"cards":["5C"],"suit":null,"kind":"played"},{"seat":0,"cards":["TC"],"suit":null,"kind":"played"}],"moves":"2:6D 0:AD 1:2D 2:draw 2:2S 0:8C>C 1:draw 1:pass 2:KC 0:7C 1:7S 2:4S 0:8H>C 1:draw 1:3C 2:draw 2:5C 0:TC ","version":20}');
INSERT INTO "games" VALUES('79zsn6',1456074443980800065,1456074443980800068,'closed',39,'{"table":{"id":"79zsn6","guild_id":1456074443980800065,"channel_id":1456074443980800068,"channel_name":"cards","host_id":1456074443980800070,"players":[{"user_id":1456074443980800070,"name":"Ann","level":null,"preferences":{"hand":"dm","sort":"rank","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800072,"name":"Bob","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800074,"name":"Cy","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null}],"rules":{"preset":"switch","deal":7,"draws":1,"free_draw":true,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":["8"],"reverses":["K"],"twos":true,"spade_queen":false,"penalties":"passed-on","play_after_penalty":false,"starter_counts":false,"several":true,"last_card":"if-caught","last_card_penalty":2,"jokers":false,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"A","wild_on_itself":true,"penalty_cards":[["JC",5],["JS",5]],"clearing_cards":["JD","JH"],"again":[],"no_going_out":[]},"rules_name":"switch","pace":"live","seal":"53a5bec706e6dccfd1a52abb1d3eafa2","deadline":1767225666.82,"moved_at":1767225606.93,"casual":false,"season_rules":null,"ready":[],"stop_votes":[],"played_on":null,"voted_at":0.0,"last_showdown":null,"ending":"finished","stopped_by":null,"open_seed":"2e1143abc5f31c9a1186b6f23e573471","gains":[{"user_id":1456074443980800070,"points":2520,"rating":1014,"change":14,"provisional":true},{"user_id":1456074443980800072,"points":7560,"rating":1057,"change":57,"provisional":true},{"user_id":1456074443980800074,"points":0,"rating":928,"change":-72,"provisional":true}]},"seed":"2e1143abc5f31c9a1186b6f23e573471","state":{"rules":{"preset":"switch","deal":7,"draws":1,"free_draw":true,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":["8"],"reverses":["K"],"twos":true,"spade_queen":false,"penalties":"passed-on","play_after_penalty":false,"starter_counts":false,"several":true,"last_card":"if-caught","last_card_penalty":2,"jokers":false,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"A","wild_on_itself":true,"penalty_cards":[["JC",5],["JS",5]],"clearing_cards":["JD","JH"],"again":[],"no_going_out":[]},"seed":"2e1143abc5f31c9a1186b6f23e573471","hands":[["TS"],[],["6H","8H","4H","7H"]],"totals":[10,0,25],"levels":[8,8,8],"dealer":0,"turn":{"seat":1,"number":31,"drawn":0,"may_draw":true},"stock":["8C","4C","8D","AS","3H","AC","TH","5D","4D","2D","9D","QS","4S","QD","2C","JS","TD","9S","KC","AD","5C"],"pile":["QH","5H","AH","TC","6C","9C","9H","JH","2H","2S","6S","5S","3S","3D","JD","6D","7D","KD","KH","KS","8S","7S","7C","3C","QC","JC"],"suit":"C","wild_on_top":false,"direction":-1,"penalty":0,"run":0,"called":[0],"owes_call":null,"decision":36,"moves":36,"shuffles":1,"phase":"over","round":1,"leavers":[],"yet_to_move":[],"showdown":{"winner":1,"hands":[["TS"],[],["6H","8H","4H","7H"]],"costs":[10,0,25]}},"events":[{"seat":1,"kind":"called"},{"seat":1,"cards":["8S"],"suit":null,"kind":"played"},{"seat":0,"kind":"skipped"},{"seat":2,"cards":["7S"],"suit":null,"kind":"played"},{"seat":1,"count":1,"why":"turn","cards":["JC"],"kind":"drew"},{"seat":1,"kind":"passed"},{"seat":0,"cards":["7C"],"suit":null,"kind":"played"},{"seat":2,"count":1,"why":"turn","cards":["4H"],"kind":"drew"},{"seat":2,"kind":"passed"},{"seat":1,"kind":"called"},{"seat":1,"cards":["3C"],"suit":null,"kind":"played"},{"seat":0,"kind":"called"},{"seat":0,"cards":["QC"],"suit":null,"kind":"played"},{"seat":2,"count":1,"why":"turn","cards":["7H"],"kind":"drew"},{"seat":2,"kind":"passed"},{"seat":1,"cards":["JC"],"suit":null,"kind":"played"}],"moves":"1:5H 2:AH>C 0:TC 1:6C 2:9C 0:9H 1:JH 2:2H 0:draw 1:draw 1:2S 2:draw 0:6S 1:5S 2:3S 0:3D 1:JD 2:6D 0:7D 1:call 1:KD 0:KH 1:draw 1:pass 2:KS 1:call 1:8S 2:7S 1:draw 1:pass 0:7C 2:draw 2:pass 1:call 1:3C 0:call 0:QC 2:draw 2:pass 1:JC ","version":39}');
INSERT INTO "games" VALUES('p726fh',1456074443980800065,1456074443980800068,'closed',39,'{"table":{"id":"p726fh","guild_id":1456074443980800065,"channel_id":1456074443980800068,"channel_name":"cards","host_id":1456074443980800070,"players":[{"user_id":1456074443980800070,"name":"Ann","level":null,"preferences":{"hand":"dm","sort":"rank","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800072,"name":"Bob","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800074,"name":"Cy","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null}],"rules":{"preset":"pesten","deal":7,"draws":1,"free_draw":true,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":["8"],"reverses":["A"],"twos":true,"spade_queen":false,"penalties":"passed-on","play_after_penalty":true,"starter_counts":false,"several":false,"last_card":"if-caught","last_card_penalty":2,"jokers":true,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"J","wild_on_itself":true,"penalty_cards":[],"clearing_cards":[],"again":["7"],"no_going_out":["2","7","8","J","A","X"]},"rules_name":"pesten","pace":"live","seal":"b7d03517d24463897c4d2a8e727dea0b","deadline":1767225671.33,"moved_at":1767225611.44,"casual":false,"season_rules":null,"ready":[],"stop_votes":[],"played_on":null,"voted_at":0.0,"last_showdown":null,"ending":"finished","stopped_by":null,"open_seed":"c345bc5973c60031cc73e5de6c48ca40","gains":[{"user_id":1456074443980800070,"points":0,"rating":948,"change":-66,"provisional":true},{"user_id":1456074443980800072,"points":2520,"rating":1064,"change":7,"provisional":true},{"user_id":1456074443980800074,"points":7560,"rating":989,"change":61,"provisional":true}]},"seed":"c345bc5973c60031cc73e5de6c48ca40","state":{"rules":{"preset":"pesten","deal":7,"draws":1,"free_draw":true,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":["8"],"reverses":["A"],"twos":true,"spade_queen":false,"penalties":"passed-on","play_after_penalty":true,"starter_counts":false,"several":false,"last_card":"if-caught","last_card_penalty":2,"jokers":true,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"J","wild_on_itself":true,"penalty_cards":[],"clearing_cards":[],"again":["7"],"no_going_out":["2","7","8","J","A","X"]},"seed":"c345bc5973c60031cc73e5de6c48ca40","hands":[["TD","TH","KS","TS","QD","3S","7S"],["2S","4H","6H","QH","5S"],[]],"totals":[60,27,0],"levels":[8,8,8],"dealer":0,"turn":{"seat":2,"number":28,"drawn":0,"may_draw":true},"stock":["3H","2H","JH","JC","XX","AD","3D","8S","9S","7H","4C","AH","5H","XX","8H","4S","KH","AC"],"pile":["9H","9D","9C","5C","TC","2C","JS","QC","3C","KC","JD","7C","7D","4D","2D","6D","5D","KD","8D","8C","6C","6S","AS","QS"],"suit":"S","wild_on_top":false,"direction":-1,"penalty":0,"run":0,"called":[],"owes_call":null,"decision":40,"moves":40,"shuffles":1,"phase":"over","round":1,"leavers":[],"yet_to_move":[],"showdown":{"winner":2,"hands":[["TD","TH","KS","TS","QD","3S","7S"],["2S","4H","6H","QH","5S"],[]],"costs":[60,27,0]}},"events":[{"seat":0,"count":2,"why":"penalty","cards":["7S","6D"],"kind":"drew"},{"seat":0,"cards":["6D"],"suit":null,"kind":"played"},{"seat":1,"cards":["5D"],"suit":null,"kind":"played"},{"seat":2,"cards":["KD"],"suit":null,"kind":"played"},{"seat":0,"cards":["8D"],"suit":null,"kind":"played"},{"seat":1,"kind":"skipped"},{"seat":2,"count":1,"why":"turn","cards":["8C"],"kind":"drew"},{"seat":2,"cards":["8C"],"suit":null,"kind":"played"},{"seat":0,"kind":"skipped"},{"seat":1,"count":1,"why":"turn","cards":["6C"],"kind":"drew"},{"seat":1,"cards":["6C"],"suit":null,"kind":"played"},{"seat":2,"kind":"called"},{"seat":2,"cards":["6S"],"suit":null,"kind":"played"},{"seat":0,"cards":["AS"],"suit":null,"kind":"played"},{"kind":"reversed"},{"seat":2,"cards":["QS"],"suit":null,"kind":"played"}],"moves":"1:9D 2:9C 0:5C 1:TC 2:2C 0:draw 0:JS>C 1:draw 1:QC 2:3C 0:KC 1:draw 1:pass 2:JD>C 0:draw 0:pass 1:draw 1:pass 2:draw 2:pass 0:draw 0:pass 1:draw 1:7C 1:draw 1:7D 1:4D 2:2D 0:draw 0:6D 1:5D 2:KD 0:8D 2:draw 2:8C 1:draw 1:6C 2:call 2:6S 0:AS 2:QS ","version":39}');
INSERT INTO "games" VALUES('2u99c2',1456074443980800065,1456074443980800068,'open',12,'{"table":{"id":"2u99c2","guild_id":1456074443980800065,"channel_id":1456074443980800068,"channel_name":"cards","host_id":1456074443980800070,"players":[{"user_id":1456074443980800070,"name":"Ann","level":null,"preferences":{"hand":"dm","sort":"rank","reminders":"late"},"missed":0,"departure":null},{"user_id":null,"name":"Otto","level":"medium","preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800072,"name":"Bob","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800074,"name":"Cy","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null}],"rules":{"preset":"family","deal":7,"draws":1,"free_draw":false,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":[],"reverses":[],"twos":true,"spade_queen":true,"penalties":"paid-first","play_after_penalty":true,"starter_counts":true,"several":false,"last_card":"if-caught","last_card_penalty":7,"jokers":false,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"8","wild_on_itself":true,"penalty_cards":[],"clearing_cards":[],"again":[],"no_going_out":[]},"rules_name":"family","pace":"slow","seal":"7a7706f5d3c59032bb1462afcf690ce9","deadline":1767312016.98,"moved_at":1767225616.98,"casual":false,"season_rules":null,"ready":[],"stop_votes":[],"played_on":null,"voted_at":0.0,"last_showdown":null,"ending":null,"stopped_by":null,"open_seed":null,"gains":[]},"seed":"6943574f1a7049d7e05aaf5ff7465112","state":{"rules":{"preset":"family","deal":7,"draws":1,"free_draw":false,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":[],"reverses":[],"twos":true,"spade_queen":true,"penalties":"paid-first","play_after_penalty":true,"starter_counts":true,"several":false,"last_card":"if-caught","last_card_penalty":7,"jokers":false,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"8","wild_on_itself":true,"penalty_cards":[],"clearing_cards":[],"again":[],"no_going_out":[]},"seed":"6943574f1a7049d7e05aaf5ff7465112","hands":[["JC","KS","3D","TH"],["5D","3H","7D","4S","6C"],["2H","6H","3C","9H","6D"],["KH","TS","9S","KC","8S","5H","7S"]],"totals":[0,0,0,0],"levels":[8,8,8,8],"dealer":3,"turn":{"seat":1,"number":10,"drawn":0,"may_draw":true},"stock":["6S","3S","AD","JD","AS","8D","4D","JH","TD","5C","QD","KD","2D","7H","9C","QS","2S","5S","JS","9D","QC"],"pile":["TC","AC","7C","2C","4C","4H","QH","AH","8C","8H"],"suit":"C","wild_on_top":true,"direction":1,"penalty":0,"run":0,"called":[],"owes_call":null,"decision":9,"moves":9,"shuffles":1,"phase":"playing","round":1,"leavers":[],"yet_to_move":[],"showdown":null},"events":[{"dealer":3,"starter":"TC","buried":[],"kind":"dealt"},{"seat":0,"cards":["AC"],"suit":null,"kind":"played"},{"seat":1,"cards":["7C"],"suit":null,"kind":"played"},{"seat":2,"cards":["2C"],"suit":null,"kind":"played"},{"seat":3,"count":2,"why":"penalty","cards":["7S","4C"],"kind":"drew"},{"seat":3,"cards":["4C"],"suit":null,"kind":"played"},{"seat":0,"cards":["4H"],"suit":null,"kind":"played"},{"seat":1,"cards":["QH"],"suit":null,"kind":"played"},{"seat":2,"cards":["AH"],"suit":null,"kind":"played"},{"seat":3,"cards":["8C"],"suit":"C","kind":"played"},{"seat":0,"cards":["8H"],"suit":"C","kind":"played"}],"moves":"0:AC 1:7C 2:2C 3:4C 0:4H 1:QH 2:AH 3:8C>C 0:8H>C ","version":12}');
CREATE TABLE league_log (
    number INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    at REAL NOT NULL,
    action TEXT NOT NULL,
    user_id INTEGER, -- NULL: the calendar
    subject TEXT NOT NULL,
    reason TEXT NOT NULL,
    player_id INTEGER -- who was removed
);
INSERT INTO "league_log" VALUES(1,1456074443980800065,1767225602.53,'voided',1456074443980800070,'2dvc3d','A practice game',NULL);
INSERT INTO "league_log" VALUES(2,1456074443980800065,1767225611.66,'ended_season',1456074443980800070,'Season 1','',NULL);
CREATE TABLE members (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "members" VALUES(1456074443980800065,1456074443980800070,'Ann');
INSERT INTO "members" VALUES(1456074443980800065,1456074443980800072,'Bob');
INSERT INTO "members" VALUES(1456074443980800065,1456074443980800074,'Cy');
CREATE TABLE messages (
    number INTEGER PRIMARY KEY, -- of several for one purpose, the highest is the live one
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    kind TEXT NOT NULL,
    user_id INTEGER NOT NULL, -- 0 for the table
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    ephemeral INTEGER NOT NULL,
    turn INTEGER NOT NULL,    -- which turn a reminder is for
    UNIQUE (game_id, kind, user_id, message_id)
);
INSERT INTO "messages" VALUES(1,'2u99c2','table',0,1456074443980800068,1456074492886384643,0,0);
INSERT INTO "messages" VALUES(2,'2u99c2','hand',1456074443980800070,1456074444442173440,1456074494270504961,0,0);
INSERT INTO "messages" VALUES(3,'2u99c2','hand',1456074443980800072,1456074444903546880,1456074494270504962,0,0);
INSERT INTO "messages" VALUES(4,'2u99c2','hand',1456074443980800074,1456074445364920320,1456074494270504963,0,0);
CREATE TABLE named_in_game (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, user_id)
);
INSERT INTO "named_in_game" VALUES('2dvc3d',1456074443980800072);
INSERT INTO "named_in_game" VALUES('2dvc3d',1456074443980800074);
INSERT INTO "named_in_game" VALUES('2dvc3d',1456074443980800070);
INSERT INTO "named_in_game" VALUES('79zsn6',1456074443980800072);
INSERT INTO "named_in_game" VALUES('79zsn6',1456074443980800074);
INSERT INTO "named_in_game" VALUES('79zsn6',1456074443980800070);
INSERT INTO "named_in_game" VALUES('p726fh',1456074443980800072);
INSERT INTO "named_in_game" VALUES('p726fh',1456074443980800074);
INSERT INTO "named_in_game" VALUES('p726fh',1456074443980800070);
CREATE TABLE places (
    result INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    place INTEGER NOT NULL,
    points INTEGER NOT NULL,     -- in 2520ths, so that any shared win is exact
    won INTEGER NOT NULL,
    left_early INTEGER NOT NULL,
    counts INTEGER NOT NULL,     -- 0 for those who stayed in a game that was stopped
    mu REAL,                     -- the rating after this game, if it was rated
    sigma REAL,
    PRIMARY KEY (result, user_id)
);
INSERT INTO "places" VALUES(1,1456074443980800065,1456074443980800070,1,7560,1,0,1,NULL,NULL);
INSERT INTO "places" VALUES(1,1456074443980800065,1456074443980800072,3,0,0,0,1,NULL,NULL);
INSERT INTO "places" VALUES(1,1456074443980800065,1456074443980800074,2,2520,0,0,1,NULL,NULL);
INSERT INTO "places" VALUES(2,1456074443980800065,1456074443980800070,2,2520,0,0,1,2.57172621701873573831e+01,8.0582242228023783781e+00);
INSERT INTO "places" VALUES(2,1456074443980800065,1456074443980800072,1,7560,1,0,1,2.78690486807494259831e+01,8.20524337739799314306e+00);
INSERT INTO "places" VALUES(2,1456074443980800065,1456074443980800074,3,0,0,0,1,2.14136891490632166315e+01,8.0582242228023783781e+00);
INSERT INTO "places" VALUES(3,1456074443980800065,1456074443980800070,3,0,0,0,1,2.23859863025834080483e+01,7.80032142744935885758e+00);
INSERT INTO "places" VALUES(3,1456074443980800065,1456074443980800072,2,2520,0,0,1,2.8175315175909783961e+01,7.91985986680586684371e+00);
INSERT INTO "places" VALUES(3,1456074443980800065,1456074443980800074,1,7560,1,0,1,2.44495742618500031548e+01,7.95442491443045);
CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    preferences TEXT NOT NULL
);
INSERT INTO "preferences" VALUES(1456074443980800070,'{"hand":"dm","sort":"rank","reminders":"late"}');
CREATE TABLE results (
    number INTEGER PRIMARY KEY AUTOINCREMENT, -- the order in which games are rated
    game_id TEXT NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    season INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('ranked', 'computer', 'casual')),
    rules_name TEXT NOT NULL,
    length TEXT NOT NULL,
    house_rules TEXT NOT NULL, -- the other settings that differ from the preset
    ending TEXT NOT NULL,
    weight INTEGER NOT NULL,   -- what the points were multiplied by
    players INTEGER NOT NULL,
    void INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "results" VALUES(1,'2dvc3d',1456074443980800065,1,1767225602.53,'ranked','kids','round','','finished',1,3,1);
INSERT INTO "results" VALUES(2,'79zsn6',1456074443980800065,1,1767225606.93,'ranked','switch','round','','finished',1,3,0);
INSERT INTO "results" VALUES(3,'p726fh',1456074443980800065,1,1767225611.44,'ranked','pesten','round','','finished',1,3,0);
CREATE TABLE rule_sets (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    folded_name TEXT NOT NULL,
    name TEXT NOT NULL,
    rules TEXT NOT NULL,
    PRIMARY KEY (guild_id, folded_name)
);
INSERT INTO "rule_sets" VALUES(1456074443980800065,'ours','Ours','{"preset":"family","deal":7,"draws":1,"free_draw":false,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":[],"reverses":[],"twos":true,"spade_queen":true,"penalties":"paid-first","play_after_penalty":true,"starter_counts":true,"several":false,"last_card":"if-caught","last_card_penalty":7,"jokers":false,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"8","wild_on_itself":true,"penalty_cards":[],"clearing_cards":[],"again":[],"no_going_out":[]}');
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    started_at REAL NOT NULL,
    ended_at REAL,
    rules_name TEXT,
    rules TEXT,           -- if set, only these rules are ranked
    announce_in INTEGER,  -- the channel that still awaits the final standings
    PRIMARY KEY (guild_id, number)
);
INSERT INTO "seasons" VALUES(1456074443980800065,1,'Season 1',1767225600.11,1767225611.66,NULL,NULL,NULL);
INSERT INTO "seasons" VALUES(1456074443980800065,2,'Season 2',1767225611.66,NULL,NULL,NULL,NULL);
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    default_rules TEXT,      -- the name of a preset or a saved rule set
    monthly_channel INTEGER, -- set while seasons end each month, and announced there
    season_ends_at REAL,
    rerate_from INTEGER,     -- ratings from this result on are waiting to be recomputed
    removed_at REAL
);
INSERT INTO "servers" VALUES(1456074443980800065,NULL,1456074443980800068,1769904000.0,NULL,NULL);
CREATE TABLE standings (
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    board INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    points INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    games INTEGER NOT NULL,
    mu REAL, -- on the all-time board only
    PRIMARY KEY (user_id, guild_id, board)
);
INSERT INTO "standings" VALUES(1456074443980800065,0,1456074443980800070,2520,0,2,2.23859863025834080483e+01);
INSERT INTO "standings" VALUES(1456074443980800065,0,1456074443980800072,10080,1,2,2.8175315175909783961e+01);
INSERT INTO "standings" VALUES(1456074443980800065,0,1456074443980800074,7560,1,2,2.44495742618500031548e+01);
INSERT INTO "standings" VALUES(1456074443980800065,1,1456074443980800070,2520,0,2,NULL);
INSERT INTO "standings" VALUES(1456074443980800065,1,1456074443980800072,10080,1,2,NULL);
INSERT INTO "standings" VALUES(1456074443980800065,1,1456074443980800074,7560,1,2,NULL);
CREATE TABLE synced_commands (
    application_id INTEGER PRIMARY KEY,
    fingerprint TEXT NOT NULL
);
INSERT INTO "synced_commands" VALUES(1456074443980800000,'b0267e13a0f542a4a01851094e88f6964c34d1c6ff3731cfc254dfc8dccbe5d5');
CREATE INDEX members_by_user ON members (user_id);
CREATE UNIQUE INDEX one_game_per_channel ON games (channel_id) WHERE status = 'open';
CREATE INDEX games_by_server ON games (guild_id);
CREATE INDEX games_never_dealt ON games (id) WHERE status = 'never dealt';
CREATE INDEX games_unreadable ON games (id) WHERE status = 'unreadable';
CREATE INDEX named_in_game_by_user ON named_in_game (user_id);
CREATE UNIQUE INDEX one_season_at_a_time ON seasons (guild_id) WHERE ended_at IS NULL;
CREATE INDEX results_by_server ON results (guild_id, number);
CREATE INDEX places_by_user ON places (user_id, guild_id, result);
CREATE INDEX standings_by_points
    ON standings (guild_id, board, points DESC, wins DESC, games, user_id);
CREATE INDEX standings_by_rating
    ON standings (guild_id, board, mu DESC, user_id, games) WHERE mu IS NOT NULL;
CREATE INDEX league_log_by_server ON league_log (guild_id, number);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('results',3);
COMMIT;
