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
INSERT INTO "games" VALUES('rtvz27',1456074443980800065,1456074443980800068,'closed',34,'{"table":{"id":"rtvz27","guild_id":1456074443980800065,"channel_id":1456074443980800068,"channel_name":"cards","host_id":1456074443980800070,"players":[{"user_id":1456074443980800070,"name":"Ann","level":null,"preferences":{"hand":"dm","sort":"rank","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800072,"name":"Bob","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800074,"name":"Cy","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null}],"rules":{"preset":"kids","deal":null,"draws":1,"free_draw":false,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":[],"reverses":[],"twos":false,"spade_queen":false,"penalties":"passed-on","play_after_penalty":false,"starter_counts":false,"several":false,"last_card":"no-call","last_card_penalty":2,"jokers":false,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"8","wild_on_itself":true,"penalty_cards":[],"clearing_cards":[],"again":[],"no_going_out":[]},"rules_name":"kids","pace":"live","seal":"dad9fdfda9263092b25004f4315b8798","deadline":1767225663.85,"moved_at":1767225603.96,"casual":false,"season_rules":null,"ready":[],"stop_votes":[],"ending":"finished","stopped_by":null,"open_seed":"ad610e289590cc4d485e3d0e75dbdd47","gains":[{"user_id":1456074443980800070,"points":2520,"rating":1014,"change":14,"provisional":true},{"user_id":1456074443980800072,"points":7560,"rating":1057,"change":57,"provisional":true},{"user_id":1456074443980800074,"points":0,"rating":928,"change":-72,"provisional":true}]},"seed":"ad610e289590cc4d485e3d0e75dbdd47","state":{"rules":{"preset":"kids","deal":null,"draws":1,"free_draw":false,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":[],"reverses":[],"twos":false,"spade_queen":false,"penalties":"passed-on","play_after_penalty":false,"starter_counts":false,"several":false,"last_card":"no-call","last_card_penalty":2,"jokers":false,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"8","wild_on_itself":true,"penalty_cards":[],"clearing_cards":[],"again":[],"no_going_out":[]},"seed":"ad610e289590cc4d485e3d0e75dbdd47","hands":[["KC"],[],["7S","6H","6C"]],"totals":[10,0,19],"levels":[8,8,8],"dealer":2,"turn":{"seat":1,"number":26,"drawn":0,"may_draw":true},"stock":["7D","QD","KH","AD","KD","9D","8C","8H","JD","3D","JC","JH","KS","2D","8S","4C","3C","AC","QS","3H","QC","AS","2S","TC","6D","2H"],"pile":["9H","AH","7H","TH","QH","8D","2C","7C","5C","9C","9S","3S","4S","TS","TD","5D","4D","4H","5H","5S","JS","6S"],"suit":"S","wild_on_top":false,"direction":1,"penalty":0,"run":0,"called":[],"owes_call":null,"decision":36,"moves":36,"shuffles":1,"phase":"over","round":1,"leavers":[],"yet_to_move":[],"showdown":{"winner":1,"hands":[["KC"],[],["7S","6H","6C"]],"costs":[10,0,19]}},"events":[{"seat":1,"count":1,"why":"turn","cards":["TH"],"kind":"drew"},{"seat":1,"cards":["TH"],"suit":null,"kind":"played"},{"seat":2,"cards":["QH"],"suit":null,"kind":"played"},{"seat":0,"count":1,"why":"turn","cards":["8D"],"kind":"drew"},{"seat":0,"cards":["8D"],"suit":"C","kind":"played"},{"seat":1,"cards":["2C"],"suit":null,"kind":"played"},{"seat":2,"cards":["7C"],"suit":null,"kind":"played"},{"seat":0,"cards":["5C"],"suit":null,"kind":"played"},{"seat":1,"cards":["9C"],"suit":null,"kind":"played"},{"seat":2,"count":1,"why":"turn","cards":["5S"],"kind":"drew"},{"seat":2,"kind":"passed"},{"seat":0,"cards":["9S"],"suit":null,"kind":"played"},{"seat":1,"cards":["3S"],"suit":null,"kind":"played"},{"seat":2,"cards":["4S"],"suit":null,"kind":"played"},{"seat":0,"cards":["TS"],"suit":null,"kind":"played"},{"seat":1,"cards":["TD"],"suit":null,"kind":"played"},{"seat":2,"count":1,"why":"turn","cards":["6H"],"kind":"drew"},{"seat":2,"kind":"passed"},{"seat":0,"cards":["5D"],"suit":null,"kind":"played"},{"seat":1,"cards":["4D"],"suit":null,"kind":"played"},{"seat":2,"count":1,"why":"turn","cards":["6C"],"kind":"drew"},{"seat":2,"kind":"passed"},{"seat":0,"count":1,"why":"turn","cards":["4H"],"kind":"drew"},{"seat":0,"cards":["4H"],"suit":null,"kind":"played"},{"seat":1,"count":1,"why":"turn","cards":["5H"],"kind":"drew"},{"seat":1,"cards":["5H"],"suit":null,"kind":"played"},{"seat":2,"cards":["5S"],"suit":null,"kind":"played"},{"seat":0,"count":1,"why":"turn","cards":["JS"],"kind":"drew"},{"seat":0,"cards":["JS"],"suit":null,"kind":"played"},{"seat":1,"cards":["6S"],"suit":null,"kind":"played"}],"moves":"0:AH 1:draw 1:pass 2:7H 0:draw 0:pass 1:draw 1:TH 2:QH 0:draw 0:8D>C 1:2C 2:7C 0:5C 1:9C 2:draw 2:pass 0:9S 1:3S 2:4S 0:TS 1:TD 2:draw 2:pass 0:5D 1:4D 2:draw 2:pass 0:draw 0:4H 1:draw 1:5H 2:5S 0:draw 0:JS 1:6S ","version":34}');
INSERT INTO "games" VALUES('v2mvav',1456074443980800065,1456074443980800068,'closed',26,'{"table":{"id":"v2mvav","guild_id":1456074443980800065,"channel_id":1456074443980800068,"channel_name":"cards","host_id":1456074443980800070,"players":[{"user_id":1456074443980800070,"name":"Ann","level":null,"preferences":{"hand":"dm","sort":"rank","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800072,"name":"Bob","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800074,"name":"Cy","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null}],"rules":{"preset":"switch","deal":7,"draws":1,"free_draw":true,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":["8"],"reverses":["K"],"twos":true,"spade_queen":false,"penalties":"passed-on","play_after_penalty":false,"starter_counts":false,"several":true,"last_card":"if-caught","last_card_penalty":2,"jokers":false,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"A","wild_on_itself":true,"penalty_cards":[["JC",5],["JS",5]],"clearing_cards":["JD","JH"],"again":[],"no_going_out":[]},"rules_name":"switch","pace":"live","seal":"cf1be1a16372958637cd435d75987c50","deadline":1767225667.15,"moved_at":1767225607.26,"casual":false,"season_rules":null,"ready":[],"stop_votes":[],"ending":"finished","stopped_by":null,"open_seed":"a282e8c41a5f663498bc15089652c975","gains":[{"user_id":1456074443980800070,"points":7560,"rating":1057,"change":57,"provisional":true},{"user_id":1456074443980800072,"points":0,"rating":928,"change":-72,"provisional":true},{"user_id":1456074443980800074,"points":2520,"rating":1014,"change":14,"provisional":true}]},"seed":"a282e8c41a5f663498bc15089652c975","state":{"rules":{"preset":"switch","deal":7,"draws":1,"free_draw":true,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":["8"],"reverses":["K"],"twos":true,"spade_queen":false,"penalties":"passed-on","play_after_penalty":false,"starter_counts":false,"several":true,"last_card":"if-caught","last_card_penalty":2,"jokers":false,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"A","wild_on_itself":true,"penalty_cards":[["JC",5],["JS",5]],"clearing_cards":["JD","JH"],"again":[],"no_going_out":[]},"seed":"a282e8c41a5f663498bc15089652c975","hands":[[],["3D","5H","4H","8S","TD","4D","7H","KD","QS","2H","JS","7S"],["TH","KS","7D"]],"totals":[0,80,27],"levels":[8,8,8],"dealer":0,"turn":{"seat":0,"number":21,"drawn":0,"may_draw":true},"stock":["6C","KC","TC","2D","JD","2S","9D","KH","TS","JH","6S","8D","6H","3S","8C","8H","4C","9H","9S"],"pile":["4S","5S","5C","AC","2C","JC","7C","AD","3C","3H","AS","9C","AH","QC","QH","QD","5D","6D"],"suit":"D","wild_on_top":false,"direction":1,"penalty":0,"run":0,"called":[],"owes_call":null,"decision":25,"moves":25,"shuffles":1,"phase":"over","round":1,"leavers":[],"yet_to_move":[],"showdown":{"winner":0,"hands":[[],["3D","5H","4H","8S","TD","4D","7H","KD","QS","2H","JS","7S"],["TH","KS","7D"]],"costs":[0,80,27]}},"events":[{"dealer":0,"starter":"4S","buried":["2D"],"kind":"dealt"},{"seat":1,"cards":["5S"],"suit":null,"kind":"played"},{"seat":2,"cards":["5C"],"suit":null,"kind":"played"},{"seat":0,"cards":["AC"],"suit":"C","kind":"played"},{"seat":1,"count":1,"why":"turn","cards":["4D"],"kind":"drew"},{"seat":1,"kind":"passed"},{"seat":2,"cards":["2C"],"suit":null,"kind":"played"},{"seat":0,"cards":["JC"],"suit":null,"kind":"played"},{"seat":1,"count":7,"why":"penalty","cards":["7H","KD","3C","QS","9C","2H","JS"],"kind":"drew"},{"seat":2,"cards":["7C"],"suit":null,"kind":"played"},{"seat":0,"cards":["AD"],"suit":"C","kind":"played"},{"seat":1,"cards":["3C"],"suit":null,"kind":"played"},{"seat":2,"cards":["3H"],"suit":null,"kind":"played"},{"seat":0,"cards":["AS"],"suit":"C","kind":"played"},{"seat":1,"cards":["9C"],"suit":null,"kind":"played"},{"seat":2,"count":1,"why":"turn","cards":["7D"],"kind":"drew"},{"seat":2,"kind":"passed"},{"seat":0,"cards":["AH"],"suit":"C","kind":"played"},{"seat":1,"count":1,"why":"turn","cards":["7S"],"kind":"drew"},{"seat":1,"kind":"passed"},{"seat":2,"count":1,"why":"turn","cards":["QC"],"kind":"drew"},{"seat":2,"cards":["QC"],"suit":null,"kind":"played"},{"seat":0,"kind":"called"},{"seat":0,"cards":["QH"],"suit":null,"kind":"played"},{"seat":1,"cards":["QD"],"suit":null,"kind":"played"},{"seat":2,"cards":["5D"],"suit":null,"kind":"played"},{"seat":0,"cards":["6D"],"suit":null,"kind":"played"}],"moves":"1:5S 2:5C 0:AC>C 1:draw 1:pass 2:2C 0:JC 1:draw 2:7C 0:AD>C 1:3C 2:3H 0:AS>C 1:9C 2:draw 2:pass 0:AH>C 1:draw 1:pass 2:draw 2:QC 0:call 0:QH 1:QD 2:5D 0:6D ","version":26}');
INSERT INTO "games" VALUES('w85jgn',1456074443980800065,1456074443980800068,'closed',147,'{"table":{"id":"w85jgn","guild_id":1456074443980800065,"channel_id":1456074443980800068,"channel_name":"cards","host_id":1456074443980800070,"players":[{"user_id":1456074443980800070,"name":"Ann","level":null,"preferences":{"hand":"dm","sort":"rank","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800072,"name":"Bob","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800074,"name":"Cy","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null}],"rules":{"preset":"pesten","deal":7,"draws":1,"free_draw":true,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":["8"],"reverses":["A"],"twos":true,"spade_queen":false,"penalties":"passed-on","play_after_penalty":true,"starter_counts":false,"several":false,"last_card":"if-caught","last_card_penalty":2,"jokers":true,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"J","wild_on_itself":true,"penalty_cards":[],"clearing_cards":[],"again":["7"],"no_going_out":["2","7","8","J","A","X"]},"rules_name":"pesten","pace":"live","seal":"5048ca76876cb251e2ce075490f05931","deadline":1767225684.42,"moved_at":1767225624.53,"casual":false,"season_rules":null,"ready":[],"stop_votes":[],"ending":"finished","stopped_by":null,"open_seed":"531e2ae9f40fc270759cac69580b2e86","gains":[{"user_id":1456074443980800070,"points":2520,"rating":1058,"change":1,"provisional":true},{"user_id":1456074443980800072,"points":0,"rating":874,"change":-54,"provisional":true},{"user_id":1456074443980800074,"points":7560,"rating":1068,"change":54,"provisional":true}]},"seed":"531e2ae9f40fc270759cac69580b2e86","state":{"rules":{"preset":"pesten","deal":7,"draws":1,"free_draw":true,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":["8"],"reverses":["A"],"twos":true,"spade_queen":false,"penalties":"passed-on","play_after_penalty":true,"starter_counts":false,"several":false,"last_card":"if-caught","last_card_penalty":2,"jokers":true,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"J","wild_on_itself":true,"penalty_cards":[],"clearing_cards":[],"again":["7"],"no_going_out":["2","7","8","J","A","X"]},"seed":"531e2ae9f40fc270759cac69580b2e86","hands":[["KD","QD","QH","9S"],["7H","TD","8D","9D","7C"],[]],"totals":[39,41,0],"levels":[8,8,8],"dealer":1,"turn":{"seat":2,"number":111,"drawn":0,"may_draw":true},"stock":["XX","9H","6S","5H"],"pile":["XX","9C","2C","3C","KC","6C","JH","4C","4D","5D","6D","2D","JD","TC","TS","8S","8H","TH","2H","JC","5C","JS","8C","QC","AC","AS","2S","7S","7D","AD","3D","3S","4S","QS","5S","KS","KH","6H","3H","AH","4H"],"suit":"H","wild_on_top":false,"direction":1,"penalty":0,"run":0,"called":[],"owes_call":null,"decision":166,"moves":166,"shuffles":2,"phase":"over","round":1,"leavers":[],"yet_to_move":[],"showdown":{"winner":2,"hands":[["KD","QD","QH","9S"],["7H","TD","8D","9D","7C"],[]],"costs":[39,41,0]}},"events":[{"seat":1,"count":1,"why":"turn","cards":["AC"],"kind":"drew"},{"seat":1,"cards":["AC"],"suit":null,"kind":"played"},{"kind":"reversed"},{"seat":0,"count":1,"why":"turn","cards":["4S"],"kind":"drew"},{"seat":0,"kind":"passed"},{"seat":2,"cards":["AS"],"suit":null,"kind":"played"},{"kind":"reversed"},{"seat":0,"cards":["2S"],"suit":null,"kind":"played"},{"seat":1,"count":2,"why":"penalty","cards":["8D","7S"],"kind":"drew"},{"seat":1,"cards":["7S"],"suit":null,"kind":"played"},{"seat":1,"cards":["7D"],"suit":null,"kind":"played"},{"seat":1,"cards":["AD"],"suit":null,"kind":"played"},{"kind":"reversed"},{"seat":0,"cards":["3D"],"suit":null,"kind":"played"},{"seat":2,"cards":["3S"],"suit":null,"kind":"played"},{"seat":1,"count":1,"why":"turn","cards":["9D"],"kind":"drew"},{"seat":1,"kind":"passed"},{"seat":0,"cards":["4S"],"suit":null,"kind":"played"},{"seat":2,"cards":["QS"],"suit":null,"kind":"played"},{"seat":1,"count":1,"why":"turn","cards":["7C"],"kind":"drew"},{"seat":1,"kind":"passed"},{"seat":0,"cards":["5S"],"suit":null,"kind":"played"},{"seat":2,"cards":["KS"],"suit":null,"kind":"played"},{"seat":1,"cards":["KH"],"suit":null,"kind":"played"},{"seat":0,"cards":["6H"],"suit":null,"kind":"played"},{"seat":2,"kind":"called"},{"seat":2,"cards":["3H"],"suit":null,"kind":"played"},{"seat":1,"cards":["AH"],"suit":null,"kind":"played"},{"kind":"reversed"},{"seat":2,"cards":["4H"],"suit":null,"kind":"played"}],"moves":"2:TC 0:3C 1:8C 0:JC>C 1:draw 1:pass 2:6C 0:draw 0:pass 1:6H 2:JD>C 0:draw 0:pass 1:draw 1:QC 2:XX>C 0:draw 0:4C 1:4H 2:draw 2:3H 0:3S 1:2S 2:draw 2:2C 0:draw 0:5C 1:5H 2:draw 2:pass 0:8H 2:8S 1:TS 2:QS 0:AS 2:KS 1:draw 1:pass 0:4S 2:draw 2:pass 1:draw 1:pass 0:4D 2:3D 1:8D 2:call 2:9D 1:9H 0:KH 2:draw 2:call 2:AH 0:draw 0:AD 2:draw 2:call 2:JS>C 1:call 1:AC 2:draw 2:call 2:JH>C 0:7C 0:7D 0:7S 0:6S 1:draw 1:pass 2:draw 2:call 2:9S 0:draw 0:pass 1:draw 1:pass 2:draw 2:call 2:XX>C 0:draw 0:9C 1:draw 1:2C 2:draw 2:3C 0:KC 1:draw 1:6C 2:draw 2:pass 0:draw 0:JH>C 1:draw 1:pass 2:draw 2:pass 0:draw 0:4C 1:draw 1:pass 2:4D 0:5D 1:6D 2:2D 0:draw 0:JD>C 1:draw 1:pass 2:draw 2:pass 0:draw 0:TC 1:TS 2:8S 1:8H 0:TH 1:2H 2:draw 2:JC>C 0:draw 0:5C 1:draw 1:pass 2:JS>C 0:draw 0:8C 2:draw 2:pass 0:draw 0:pass 1:draw 1:pass 2:draw 2:pass 0:draw 0:pass 1:draw 1:pass 2:draw 2:pass 0:draw 0:pass 1:draw 1:pass 2:draw 2:pass 0:draw 0:QC 1:draw 1:AC 0:draw 0:pass 2:AS 0:2S 1:draw 1:7S 1:7D 1:AD 0:3D 2:3S 1:draw 1:pass 0:4S 2:QS 1:draw 1:pass 0:5S 2:KS 1:KH 0:6H 2:call 2:3H 1:AH 2:4H ","version":147}');
INSERT INTO "games" VALUES('2kcjg3',1456074443980800065,1456074443980800068,'open',12,'{"table":{"id":"2kcjg3","guild_id":1456074443980800065,"channel_id":1456074443980800068,"channel_name":"cards","host_id":1456074443980800070,"players":[{"user_id":1456074443980800070,"name":"Ann","level":null,"preferences":{"hand":"dm","sort":"rank","reminders":"late"},"missed":0,"departure":null},{"user_id":null,"name":"Otto","level":"medium","preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800072,"name":"Bob","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null},{"user_id":1456074443980800074,"name":"Cy","level":null,"preferences":{"hand":"dm","sort":"suit","reminders":"late"},"missed":0,"departure":null}],"rules":{"preset":"family","deal":7,"draws":1,"free_draw":false,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":[],"reverses":[],"twos":true,"spade_queen":true,"penalties":"paid-first","play_after_penalty":true,"starter_counts":true,"several":false,"last_card":"if-caught","last_card_penalty":7,"jokers":false,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"8","wild_on_itself":true,"penalty_cards":[],"clearing_cards":[],"again":[],"no_going_out":[]},"rules_name":"family","pace":"slow","seal":"b75a48958fce47868cd1394a7774b6a4","deadline":1767312030.941,"moved_at":1767225630.941,"casual":false,"season_rules":null,"ready":[],"stop_votes":[],"ending":null,"stopped_by":null,"open_seed":null,"gains":[]},"seed":"12dbdaf16adda6850112753878701f5d","state":{"rules":{"preset":"family","deal":7,"draws":1,"free_draw":false,"drawn_waits":false,"reshuffle":true,"name_suit":true,"skips":[],"reverses":[],"twos":true,"spade_queen":true,"penalties":"paid-first","play_after_penalty":true,"starter_counts":true,"several":false,"last_card":"if-caught","last_card_penalty":7,"jokers":false,"length":"round","target":100,"ranks":["A","2","3","4","5","6","7","8","9","T","J","Q","K"],"wild":"8","wild_on_itself":true,"penalty_cards":[],"clearing_cards":[],"again":[],"no_going_out":[]},"seed":"12dbdaf16adda6850112753878701f5d","hands":[["9H","4C","8C","KH","6H"],["AD","TH","JC","4H"],["5C","QD","9C","TC","JD"],["7S","7C","8H","3D","TS"]],"totals":[0,0,0,0],"levels":[8,8,8,8],"dealer":0,"turn":{"seat":2,"number":10,"drawn":0,"may_draw":true},"stock":["7D","2C","KC","QC","6C","JH","3H","AS","JS","QS","QH","8D","KD","6D","2S","7H","2H","8S","6S","2D","5S","TD","4S"],"pile":["5H","AH","AC","3C","3S","KS","9S","9D","5D","4D"],"suit":"D","wild_on_top":false,"direction":1,"penalty":0,"run":0,"called":[],"owes_call":null,"decision":9,"moves":9,"shuffles":1,"phase":"playing","round":1,"leavers":[],"yet_to_move":[],"showdown":null},"events":[{"dealer":0,"starter":"5H","buried":["8D"],"kind":"dealt"},{"seat":1,"cards":["AH"],"suit":null,"kind":"played"},{"seat":2,"cards":["AC"],"suit":null,"kind":"played"},{"seat":3,"cards":["3C"],"suit":null,"kind":"played"},{"seat":0,"cards":["3S"],"suit":null,"kind":"played"},{"seat":1,"cards":["KS"],"suit":null,"kind":"played"},{"seat":2,"cards":["9S"],"suit":null,"kind":"played"},{"seat":3,"cards":["9D"],"suit":null,"kind":"played"},{"seat":0,"cards":["5D"],"suit":null,"kind":"played"},{"seat":1,"cards":["4D"],"suit":null,"kind":"played"}],"moves":"1:AH 2:AC 3:3C 0:3S 1:KS 2:9S 3:9D 0:5D 1:4D ","version":12}');
CREATE TABLE league_log (
    number INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    at REAL NOT NULL,
    action TEXT NOT NULL,
    user_id INTEGER, -- NULL: the calendar
    subject TEXT NOT NULL,
    reason TEXT NOT NULL
);
INSERT INTO "league_log" VALUES(1,1456074443980800065,1767225603.96,'voided',1456074443980800070,'rtvz27','A practice game');
INSERT INTO "league_log" VALUES(2,1456074443980800065,1767225624.75,'ended_season',1456074443980800070,'Season 1','');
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
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    kind TEXT NOT NULL,
    user_id INTEGER NOT NULL, -- 0 for the table
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    ephemeral INTEGER NOT NULL,
    turn INTEGER NOT NULL,    -- which turn a reminder is for
    PRIMARY KEY (game_id, kind, user_id)
);
INSERT INTO "messages" VALUES('2kcjg3','table',0,1456074443980800068,1456074547789824003,0,0);
INSERT INTO "messages" VALUES('2kcjg3','hand',1456074443980800072,1456074444903546880,1456074549173944321,0,0);
INSERT INTO "messages" VALUES('2kcjg3','hand',1456074443980800074,1456074445364920320,1456074549173944322,0,0);
INSERT INTO "messages" VALUES('2kcjg3','hand',1456074443980800070,1456074444442173440,1456074549173944323,0,0);
INSERT INTO "messages" VALUES('2kcjg3','reminder',1456074443980800072,1456074444903546880,1456074573756760064,0,10);
CREATE TABLE named_in_game (
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (game_id, user_id)
);
INSERT INTO "named_in_game" VALUES('rtvz27',1456074443980800072);
INSERT INTO "named_in_game" VALUES('rtvz27',1456074443980800074);
INSERT INTO "named_in_game" VALUES('rtvz27',1456074443980800070);
INSERT INTO "named_in_game" VALUES('v2mvav',1456074443980800072);
INSERT INTO "named_in_game" VALUES('v2mvav',1456074443980800074);
INSERT INTO "named_in_game" VALUES('v2mvav',1456074443980800070);
INSERT INTO "named_in_game" VALUES('w85jgn',1456074443980800072);
INSERT INTO "named_in_game" VALUES('w85jgn',1456074443980800074);
INSERT INTO "named_in_game" VALUES('w85jgn',1456074443980800070);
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
INSERT INTO "places" VALUES(1,1456074443980800065,1456074443980800072,1,7560,1,0,1,NULL,NULL);
INSERT INTO "places" VALUES(1,1456074443980800065,1456074443980800074,3,0,0,0,1,NULL,NULL);
INSERT INTO "places" VALUES(2,1456074443980800065,1456074443980800070,1,7560,1,0,1,2.78690486807494259831e+01,8.20524337739799314306e+00);
INSERT INTO "places" VALUES(2,1456074443980800065,1456074443980800072,3,0,0,0,1,2.14136891490632166315e+01,8.0582242228023783781e+00);
INSERT INTO "places" VALUES(2,1456074443980800065,1456074443980800074,2,2520,0,0,1,2.57172621701873573831e+01,8.0582242228023783781e+00);
INSERT INTO "places" VALUES(3,1456074443980800065,1456074443980800070,2,2520,0,0,1,2.7890476710845206298e+01,7.92523149221220446491e+00);
INSERT INTO "places" VALUES(3,1456074443980800065,1456074443980800072,3,0,0,0,1,1.86946414726488363555e+01,7.82317331485713207683e+00);
INSERT INTO "places" VALUES(3,1456074443980800065,1456074443980800074,1,7560,1,0,1,2.84156427410441310144e+01,7.93685121325874565201e+00);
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
    players INTEGER NOT NULL,
    void INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "results" VALUES(1,'rtvz27',1456074443980800065,1,1767225603.96,'ranked','kids',3,1);
INSERT INTO "results" VALUES(2,'v2mvav',1456074443980800065,1,1767225607.26,'ranked','switch',3,0);
INSERT INTO "results" VALUES(3,'w85jgn',1456074443980800065,1,1767225624.53,'ranked','pesten',3,0);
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
INSERT INTO "seasons" VALUES(1456074443980800065,1,'Season 1',1767225600.11,1767225624.75,NULL,NULL,NULL);
INSERT INTO "seasons" VALUES(1456074443980800065,2,'Season 2',1767225624.75,NULL,NULL,NULL,NULL);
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
INSERT INTO "standings" VALUES(1456074443980800065,0,1456074443980800070,10080,1,2,2.7890476710845206298e+01);
INSERT INTO "standings" VALUES(1456074443980800065,0,1456074443980800072,0,0,2,1.86946414726488363555e+01);
INSERT INTO "standings" VALUES(1456074443980800065,0,1456074443980800074,10080,1,2,2.84156427410441310144e+01);
INSERT INTO "standings" VALUES(1456074443980800065,1,1456074443980800070,10080,1,2,NULL);
INSERT INTO "standings" VALUES(1456074443980800065,1,1456074443980800072,0,0,2,NULL);
INSERT INTO "standings" VALUES(1456074443980800065,1,1456074443980800074,10080,1,2,NULL);
CREATE TABLE synced_commands (
    application_id INTEGER PRIMARY KEY,
    fingerprint TEXT NOT NULL
);
INSERT INTO "synced_commands" VALUES(1456074443980800000,'7a77170ca3ecf8d73c2713d9de6b898bd3564be1e8be5aa78d9eb73be7f0ebea');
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
