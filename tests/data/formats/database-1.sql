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
INSERT INTO "games" VALUES('sgucfw',1456074443980800065,1456074443980800068,'closed',26,'{"table":{"id":"sgucfw","guild_id":1456074443980800065,"channel_id":1456074443980800068,"channel_name":"cards","host_id":1456074443980800070,"players":[{"user_id":1456074443980800070,"name":"Ann","level":null,"preferences":{"hand":"dm","sort":"rank","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800072,"name":"Bob","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800074,"name":"Cy","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null}],"rules":{"preset":"kids","deal":null,"draws":1,"free_draw":false,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":[],"reverses":[],"twos":false,"spade_queen":false,"penalties":"passed-on","play_after_penalty":false,"starter_counts":false,"several":false,"last_card":"no-call","last_card_penalty":2,"jokers":false,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"8","wild_on_itself":true,"penalty_cards":[],"clearing_cards":[],"again":[],"no_going_out":[]},"rules_name":"kids","pace":"live","seal":"46e812412d987d009163cc68d0693aaa","deadline":1767225663.08,"moved_at":1767225603.19,"casual":false,"season_rules":null,"ready":[],"stop_votes":[],"stop_asked_at":0.0,"last_showdown":null,"ending":"finished","stopped_by":null,"open_seed":"cfebbe61df0b3becf373ca1e5441cd95","gains":[{"user_id":1456074443980800070,"points":2520,"rating":1014,"change":14,"provisional":true},{"user_id":1456074443980800072,"points":0,"rating":928,"change":-72,"provisional":true},{"user_id":1456074443980800074,"points":7560,"rating":1057,"change":57,"provisional":true}]},"seed":"cfebbe61df0b3becf373ca1e5441cd95","state":{"rules":{"preset":"kids","deal":null,"draws":1,"free_draw":false,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":[],"reverses":[],"twos":false,"spade_queen":false,"penalties":"passed-on","play_after_penalty":false,"starter_counts":false,"several":false,"last_card":"no-call","last_card_penalty":2,"jokers":false,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"8","wild_on_itself":true,"penalty_cards":[],"clearing_cards":[],"again":[],"no_going_out":[]},"seed":"cfebbe61df0b3becf373ca1e5441cd95","hands":[["9D","2D"],["QH","TH"],[]],"totals":[11,20,0],"levels":[8,8,8],"dealer":0,"turn":{"seat":2,"number":20,"drawn":0,"may_draw":true},"stock":["QC","AS","JC","QS","5S","6S","7C","5C","7H","3H","TS","4D","4S","9H","8H","KS","2C","3D","TD","9C","9S","KC","AH","8D","KH","5H","AC","6H","JS","4C"],"pile":["KD","5D","8C","TC","8S","6C","3C","3S","7S","2S","2H","4H","JH","JD","7D","AD","6D","QD"],"suit":"D","wild_on_top":false,"direction":1,"penalty":0,"run":0,"called":[],"owes_call":null,"decision":26,"moves":26,"shuffles":1,"phase":"over","round":1,"leavers":[],"yet_to_move":[],"showdown":{"winner":2,"hands":[["9D","2D"],["QH","TH"],[]],"costs":[11,20,0]}},"events":[{"seat":2,"kind":"passed"},{"seat":0,"cards":["3S"],"suit":null,"kind":"played"},{"seat":1,"count":1,"why":"turn","cards":["JD"],"kind":"drew"},{"seat":1,"kind":"passed"},{"seat":2,"cards":["7S"],"suit":null,"kind":"played"},{"seat":0,"cards":["2S"],"suit":null,"kind":"played"},{"seat":1,"cards":["2H"],"suit":null,"kind":"played"},{"seat":2,"cards":["4H"],"suit":null,"kind":"played"},{"seat":0,"count":1,"why":"turn","cards":["JH"],"kind":"drew"},{"seat":0,"cards":["JH"],"suit":null,"kind":"played"},{"seat":1,"cards":["JD"],"suit":null,"kind":"played"},{"seat":2,"cards":["7D"],"suit":null,"kind":"played"},{"seat":0,"cards":["AD"],"suit":null,"kind":"played"},{"seat":1,"count":1,"why":"turn","cards":["6D"],"kind":"drew"},{"seat":1,"cards":["6D"],"suit":null,"kind":"played"},{"seat":2,"cards":["QD"],"suit":null,"kind":"played"}],"moves":"1:5D 2:8C>C 0:TC 1:8S>C 2:6C 0:draw 0:pass 1:draw 1:3C 2:draw 2:pass 0:3S 1:draw 1:pass 2:7S 0:2S 1:2H 2:4H 0:draw 0:JH 1:JD 2:7D 0:AD 1:draw 1:6D 2:QD ","version":26}');
INSERT INTO "games" VALUES('m5zr9w',1456074443980800065,1456074443980800068,'closed',59,'{"table":{"id":"m5zr9w","guild_id":1456074443980800065,"channel_id":1456074443980800068,"channel_name":"cards","host_id":1456074443980800070,"players":[{"user_id":1456074443980800070,"name":"Ann","level":null,"preferences":{"hand":"dm","sort":"rank","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800072,"name":"Bob","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800074,"name":"Cy","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null}],"rules":{"preset":"switch","deal":7,"draws":1,"free_draw":true,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":["8"],"reverses":["K"],"twos":true,"spade_queen":false,"penalties":"passed-on","play_after_penalty":false,"starter_counts":false,"several":true,"last_card":"if-caught","last_card_penalty":2,"jokers":false,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"A","wild_on_itself":true,"penalty_cards":[["JC",5],["JS",5]],"clearing_cards":["JD","JH"],"again":[],"no_going_out":[]},"rules_name":"switch","pace":"live","seal":"614014fd8cbd80c192143315fbf48bda","deadline":1767225669.9,"moved_at":1767225610.01,"casual":false,"season_rules":null,"ready":[],"stop_votes":[],"stop_asked_at":0.0,"last_showdown":null,"ending":"finished","stopped_by":null,"open_seed":"f1c2f697a236e899cadc3108e1e9e4a1","gains":[{"user_id":1456074443980800070,"points":7560,"rating":1057,"change":57,"provisional":true},{"user_id":1456074443980800072,"points":2520,"rating":1014,"change":14,"provisional":true},{"user_id":1456074443980800074,"points":0,"rating":928,"change":-72,"provisional":true}]},"seed":"f1c2f697a236e899cadc3108e1e9e4a1","state":{"rules":{"preset":"switch","deal":7,"draws":1,"free_draw":true,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":["8"],"reverses":["K"],"twos":true,"spade_queen":false,"penalties":"passed-on","play_after_penalty":false,"starter_counts":false,"several":true,"last_card":"if-caught","last_card_penalty":2,"jokers":false,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"A","wild_on_itself":true,"penalty_cards":[["JC",5],["JS",5]],"clearing_cards":["JD","JH"],"again":[],"no_going_out":[]},"seed":"f1c2f697a236e899cadc3108e1e9e4a1","hands":[[],["QD"],["TD","3S"]],"totals":[0,10,13],"levels":[8,8,8],"dealer":0,"turn":{"seat":0,"number":52,"drawn":0,"may_draw":true},"stock":["AS","QS","9D","8C","QH","6D","JC","5H","QC","7C"],"pile":["7H","7S","AD","3C","4C","9C","5C","5S","8S","2S","4S","9S","AC","KC","KS","6S","6H","9H","2H","2D","2C","AH","6C","TC","TS","JS","JH","4H","3H","TH","KH","8H","8D","4D","3D","5D","7D","JD","KD"],"suit":"D","wild_on_top":false,"direction":-1,"penalty":0,"run":0,"called":[1],"owes_call":null,"decision":64,"moves":64,"shuffles":1,"phase":"over","round":1,"leavers":[],"yet_to_move":[],"showdown":{"winner":0,"hands":[[],["QD"],["TD","3S"]],"costs":[0,10,13]}},"events":[{"seat":2,"cards":["8H"],"suit":null,"kind":"played"},{"seat":1,"kind":"skipped"},{"seat":0,"count":1,"why":"turn","cards":["KD"],"kind":"drew"},{"seat":0,"kind":"passed"},{"seat":2,"count":1,"why":"turn","cards":["3S"],"kind":"drew"},{"seat":2,"kind":"passed"},{"seat":1,"cards":["8D"],"suit":null,"kind":"played"},{"seat":0,"kind":"skipped"},{"seat":2,"cards":["4D"],"suit":null,"kind":"played"},{"seat":1,"cards":["3D"],"suit":null,"kind":"played"},{"seat":0,"kind":"called"},{"seat":0,"cards":["5D"],"suit":null,"kind":"played"},{"seat":2,"cards":["7D"],"suit":null,"kind":"played"},{"seat":1,"kind":"called"},{"seat":1,"cards":["JD"],"suit":null,"kind":"played"},{"seat":0,"cards":["KD"],"suit":null,"kind":"played"}],"moves":"1:7S 2:AD>C 0:draw 0:pass 1:3C 2:4C 0:draw 0:pass 1:9C 2:5C 0:5S 1:8S 0:2S 1:draw 2:4S 0:9S 1:AC>C 2:KC 1:draw 1:pass 0:KS 1:6S 2:draw 2:pass 0:6H 1:draw 1:pass 2:9H 0:2H 1:draw 2:draw 2:pass 0:2D 1:2C 2:draw 0:draw 0:pass 1:AH>C 2:6C 0:draw 0:pass 1:draw 1:pass 2:TC 0:TS 1:JS 2:JH 0:4H 1:3H 2:TH 0:call 0:KH 2:draw 2:8H 0:draw 0:pass 2:draw 2:pass 1:8D 2:4D 1:3D 0:call 0:5D 2:7D 1:call 1:JD 0:KD ","version":59}');
INSERT INTO "games" VALUES('h349nd',1456074443980800065,1456074443980800068,'closed',88,'{"table":{"id":"h349nd","guild_id":1456074443980800065,"channel_id":1456074443980800068,"channel_name":"cards","host_id":1456074443980800070,"players":[{"user_id":1456074443980800070,"name":"Ann","level":null,"preferences":{"hand":"dm","sort":"rank","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800072,"name":"Bob","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800074,"name":"Cy","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null}],"rules":{"preset":"pesten","deal":7,"draws":1,"free_draw":true,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":["8"],"reverses":["A"],"twos":true,"spade_queen":false,"penalties":"passed-on","play_after_penalty":true,"starter_counts":false,"several":false,"last_card":"if-caught","last_card_penalty":2,"jokers":true,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"J","wild_on_itself":true,"penalty_cards":[],"clearing_cards":[],"again":["7"],"no_going_out":["2","7","8","J","A","X"]},"rules_name":"pesten","pace":"live","seal":"065b70b338ec58610aa239cab7fb528a","deadline":1767225680.24,"moved_at":1767225620.35,"casual":false,"season_rules":null,"ready":[],"stop_votes":[],"stop_asked_at":0.0,"last_showdown":null,"ending":"finished","stopped_by":null,"open_seed":"b92e9dd83016b9736d86393e5c1205c3","gains":[{"user_id":1456074443980800070,"points":7560,"rating":1109,"change":52,"provisional":true},{"user_id":1456074443980800072,"points":2520,"rating":1022,"change":8,"provisional":true},{"user_id":1456074443980800074,"points":0,"rating":871,"change":-57,"provisional":true}]},"seed":"b92e9dd83016b9736d86393e5c1205c3","state":{"rules":{"preset":"pesten","deal":7,"draws":1,"free_draw":true,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":["8"],"reverses":["A"],"twos":true,"spade_queen":false,"penalties":"passed-on","play_after_penalty":true,"starter_counts":false,"several":false,"last_card":"if-caught","last_card_penalty":2,"jokers":true,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"J","wild_on_itself":true,"penalty_cards":[],"clearing_cards":[],"again":["7"],"no_going_out":["2","7","8","J","A","X"]},"seed":"b92e9dd83016b9736d86393e5c1205c3","hands":[[],["4S","6D","6S"],["9D","TC"]],"totals":[0,16,19],"levels":[8,8,8],"dealer":2,"turn":{"seat":0,"number":67,"drawn":0,"may_draw":true},"stock":["KC","JD","7S","9C","6H","JC","TD","4H","XX","QC","9S","JS","7D","XX","3D","7C","AH","8D","AC","5C","5S","6C","JH","TS","2D","2H","4C","AD","AS","8H","2C","2S","QS","TH"],"pile":["3S","8S","8C","3C","3H","5H","7H","QH","9H","KH","KS","KD","4D","5D","QD"],"suit":"D","wild_on_top":false,"direction":1,"penalty":0,"run":0,"called":[],"owes_call":null,"decision":93,"moves":93,"shuffles":2,"phase":"over","round":1,"leavers":[],"yet_to_move":[],"showdown":{"winner":0,"hands":[[],["4S","6D","6S"],["9D","TC"]],"costs":[0,16,19]}},"events":[{"seat":1,"cards":["3H"],"suit":null,"kind":"played"},{"seat":2,"cards":["5H"],"suit":null,"kind":"played"},{"seat":0,"cards":["7H"],"suit":null,"kind":"played"},{"seat":0,"cards":["QH"],"suit":null,"kind":"played"},{"seat":1,"count":1,"why":"turn","cards":["4D"],"kind":"drew"},{"seat":1,"kind":"passed"},{"seat":2,"cards":["9H"],"suit":null,"kind":"played"},{"seat":0,"cards":["KH"],"suit":null,"kind":"played"},{"seat":1,"cards":["KS"],"suit":null,"kind":"played"},{"seat":2,"count":1,"why":"turn","cards":["TC"],"kind":"drew"},{"seat":2,"kind":"passed"},{"seat":0,"kind":"called"},{"seat":0,"cards":["KD"],"suit":null,"kind":"played"},{"seat":1,"cards":["4D"],"suit":null,"kind":"played"},{"seat":2,"cards":["5D"],"suit":null,"kind":"played"},{"seat":0,"cards":["QD"],"suit":null,"kind":"played"}],"moves":"0:3C 1:KC 2:AC 1:JH>C 0:4C 2:7C 2:JD>C 1:XX>C 0:draw 0:6C 2:6H 1:7H 1:TH 0:AH 1:draw 1:2H 2:2D 0:draw 0:7D 0:8D 2:call 2:AD 1:draw 1:TD 0:TC 2:draw 2:call 2:XX>C 1:draw 1:2C 0:draw 0:9C 2:draw 2:pass 1:draw 1:8C 2:draw 2:8H 0:4H 2:call 2:4D 1:3D 0:JC>C 2:draw 2:pass 1:draw 1:pass 0:JS>C 2:draw 2:pass 1:draw 1:pass 0:QC 2:draw 2:pass 1:QS 0:5S 2:AS 0:8S 2:6S 0:9S 1:2S 2:draw 2:TS 0:draw 0:7S 0:draw 0:pass 1:3S 2:draw 2:pass 0:draw 0:8S 2:draw 2:8C 1:draw 1:pass 2:draw 2:3C 0:draw 0:pass 1:3H 2:5H 0:7H 0:QH 1:draw 1:pass 2:9H 0:KH 1:KS 2:draw 2:pass 0:call 0:KD 1:4D 2:5D 0:QD ","version":88}');
INSERT INTO "games" VALUES('ht7znu',1456074443980800065,1456074443980800068,'open',11,'{"table":{"id":"ht7znu","guild_id":1456074443980800065,"channel_id":1456074443980800068,"channel_name":"cards","host_id":1456074443980800070,"players":[{"user_id":1456074443980800070,"name":"Ann","level":null,"preferences":{"hand":"dm","sort":"rank","reminders":"late"},"missed":0,"departure":null},{"user_id":null,"name":"Otto","level":"medium","preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800072,"name":"Bob","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800074,"name":"Cy","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null}],"rules":{"preset":"family","deal":7,"draws":1,"free_draw":false,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":[],"reverses":[],"twos":true,"spade_queen":true,"penalties":"paid-first","play_after_penalty":true,"starter_counts":true,"several":false,"last_card":"if-caught","last_card_penalty":7,"jokers":false,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"8","wild_on_itself":true,"penalty_cards":[],"clearing_cards":[],"again":[],"no_going_out":[]},"rules_name":"family","pace":"slow","seal":"f8093bfed08eee112b321cf9678a51ca","deadline":1767312025.78,"moved_at":1767225625.78,"casual":false,"season_rules":null,"ready":[],"stop_votes":[],"stop_asked_at":0.0,"last_showdown":null,"ending":null,"stopped_by":null,"open_seed":null,"gains":[]},"seed":"0fcb69ff25f006e543eac9ff8221f8b5","state":{"rules":{"preset":"family","deal":7,"draws":1,"free_draw":false,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":[],"reverses":[],"twos":true,"spade_queen":true,"penalties":"paid-first","play_after_penalty":true,"starter_counts":true,"several":false,"last_card":"if-caught","last_card_penalty":7,"jokers":false,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"8","wild_on_itself":true,"penalty_cards":[],"clearing_cards":[],"again":[],"no_going_out":[]},"seed":"0fcb69ff25f006e543eac9ff8221f8b5","hands":[["5D","JD","AS","KH","JS","2H","6S"],["8S","2S","QH","2C","9C"],["6D","4D","TH","9D","2D"],["QD","4S","KD","KC","TD"]],"totals":[0,0,0,0],"levels":[8,8,8,8],"dealer":0,"turn":{"seat":1,"number":9,"drawn":0,"may_draw":true},"stock":["JH","QC","6C","3S","7H","AC","9S","6H","TS","AD","TC","9H","JC","3H","KS","8C","QS","3D","7D","AH","4H","5S"],"pile":["7S","7C","8H","4C","3C","5C","5H","8D"],"suit":"C","wild_on_top":true,"direction":1,"penalty":0,"run":0,"called":[],"owes_call":null,"decision":9,"moves":9,"shuffles":1,"phase":"playing","round":1,"leavers":[],"yet_to_move":[],"showdown":null},"events":[{"dealer":0,"starter":"7S","buried":[],"kind":"dealt"},{"seat":1,"cards":["7C"],"suit":null,"kind":"played"},{"seat":2,"cards":["8H"],"suit":"C","kind":"played"},{"seat":3,"cards":["4C"],"suit":null,"kind":"played"},{"seat":0,"cards":["3C"],"suit":null,"kind":"played"},{"seat":1,"cards":["5C"],"suit":null,"kind":"played"},{"seat":2,"cards":["5H"],"suit":null,"kind":"played"},{"seat":3,"cards":["8D"],"suit":"C","kind":"played"},{"seat":0,"count":1,"why":"turn","cards":["6S"],"kind":"drew"},{"seat":0,"kind":"passed"}],"moves":"1:7C 2:8H>C 3:4C 0:3C 1:5C 2:5H 3:8D>C 0:draw 0:pass ","version":11}');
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
INSERT INTO "league_log" VALUES(1,1456074443980800065,1767225603.19,'voided',1456074443980800070,'sgucfw','A practice game',NULL);
INSERT INTO "league_log" VALUES(2,1456074443980800065,1767225620.57,'ended_season',1456074443980800070,'Season 1','',NULL);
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
INSERT INTO "messages" VALUES(1,'ht7znu','table',0,1456074443980800068,1456074530257633283,0,0);
INSERT INTO "messages" VALUES(2,'ht7znu','hand',1456074443980800072,1456074444903546880,1456074531641753601,0,0);
INSERT INTO "messages" VALUES(3,'ht7znu','hand',1456074443980800074,1456074445364920320,1456074531641753602,0,0);
INSERT INTO "messages" VALUES(4,'ht7znu','hand',1456074443980800070,1456074444442173440,1456074531641753603,0,0);
CREATE TABLE named_in_game (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, user_id)
);
INSERT INTO "named_in_game" VALUES('sgucfw',1456074443980800072);
INSERT INTO "named_in_game" VALUES('sgucfw',1456074443980800074);
INSERT INTO "named_in_game" VALUES('sgucfw',1456074443980800070);
INSERT INTO "named_in_game" VALUES('m5zr9w',1456074443980800072);
INSERT INTO "named_in_game" VALUES('m5zr9w',1456074443980800074);
INSERT INTO "named_in_game" VALUES('m5zr9w',1456074443980800070);
INSERT INTO "named_in_game" VALUES('h349nd',1456074443980800072);
INSERT INTO "named_in_game" VALUES('h349nd',1456074443980800074);
INSERT INTO "named_in_game" VALUES('h349nd',1456074443980800070);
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
INSERT INTO "places" VALUES(1,1456074443980800065,1456074443980800070,2,2520,0,0,1,NULL,NULL);
INSERT INTO "places" VALUES(1,1456074443980800065,1456074443980800072,3,0,0,0,1,NULL,NULL);
INSERT INTO "places" VALUES(1,1456074443980800065,1456074443980800074,1,7560,1,0,1,NULL,NULL);
INSERT INTO "places" VALUES(2,1456074443980800065,1456074443980800070,1,7560,1,0,1,2.78690486807494259831e+01,8.20524337739799314306e+00);
INSERT INTO "places" VALUES(2,1456074443980800065,1456074443980800072,2,2520,0,0,1,2.57172621701873573831e+01,8.0582242228023783781e+00);
INSERT INTO "places" VALUES(2,1456074443980800065,1456074443980800074,3,0,0,0,1,2.14136891490632166315e+01,8.0582242228023783781e+00);
INSERT INTO "places" VALUES(3,1456074443980800065,1456074443980800070,1,7560,1,0,1,3.04526255065136055568e+01,8.0669718968242882795e+00);
INSERT INTO "places" VALUES(3,1456074443980800065,1456074443980800072,2,2520,0,0,1,2.60805736949813606875e+01,7.80221905642903390543e+00);
INSERT INTO "places" VALUES(3,1456074443980800065,1456074443980800074,3,0,0,0,1,1.85585454429820480015e+01,7.82009531542994640318e+00);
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
INSERT INTO "results" VALUES(1,'sgucfw',1456074443980800065,1,1767225603.19,'ranked','kids','round','','finished',1,3,1);
INSERT INTO "results" VALUES(2,'m5zr9w',1456074443980800065,1,1767225610.01,'ranked','switch','round','','finished',1,3,0);
INSERT INTO "results" VALUES(3,'h349nd',1456074443980800065,1,1767225620.35,'ranked','pesten','round','','finished',1,3,0);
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
INSERT INTO "seasons" VALUES(1456074443980800065,1,'Season 1',1767225600.11,1767225620.57,NULL,NULL,NULL);
INSERT INTO "seasons" VALUES(1456074443980800065,2,'Season 2',1767225620.57,NULL,NULL,NULL,NULL);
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
INSERT INTO "standings" VALUES(1456074443980800065,0,1456074443980800070,15120,2,2,3.04526255065136055568e+01);
INSERT INTO "standings" VALUES(1456074443980800065,0,1456074443980800072,5040,0,2,2.60805736949813606875e+01);
INSERT INTO "standings" VALUES(1456074443980800065,0,1456074443980800074,0,0,2,1.85585454429820480015e+01);
INSERT INTO "standings" VALUES(1456074443980800065,1,1456074443980800070,15120,2,2,NULL);
INSERT INTO "standings" VALUES(1456074443980800065,1,1456074443980800072,5040,0,2,NULL);
INSERT INTO "standings" VALUES(1456074443980800065,1,1456074443980800074,0,0,2,NULL);
CREATE TABLE synced_commands (
    application_id INTEGER PRIMARY KEY,
    fingerprint TEXT NOT NULL
);
INSERT INTO "synced_commands" VALUES(1456074443980800000,'6bc1697ffd3af6ea16a62ce47f9e3f3644bb755eb6ea72aaedb953c57fbd48ee');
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
