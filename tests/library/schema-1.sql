-- A library as schema 1 wrote it. Every later version must open this, so never edit it.
PRAGMA application_id = 1148544364;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE campaigns (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            revision INTEGER NOT NULL DEFAULT 1,
            title TEXT NOT NULL,
            created REAL NOT NULL,
            updated REAL NOT NULL,
            deleted INTEGER NOT NULL DEFAULT 0,
            seconds REAL NOT NULL DEFAULT 0,
            imported INTEGER NOT NULL,
            options TEXT NOT NULL,
            size INTEGER NOT NULL,
            moves INTEGER NOT NULL,
            phase TEXT NOT NULL,
            ending TEXT,
            winner TEXT,
            margin REAL,
            white TEXT NOT NULL,
            white_level TEXT,
            black TEXT NOT NULL,
            black_level TEXT,
            hints INTEGER NOT NULL,
            undos INTEGER NOT NULL,
            overruled INTEGER NOT NULL,
            handicap INTEGER NOT NULL,
            set_up INTEGER NOT NULL,
            komi REAL NOT NULL,
            suggested_side INTEGER,
            board TEXT NOT NULL
        );
INSERT INTO "campaigns" VALUES(1,2,'Primeira',1798175256.70359,1.79817525709795236589e+09,0,3.9436244964599609375e-01,0,'{"table":true,"real_dice":false,"coach":true}',5,2,'playing',NULL,NULL,NULL,'Ana',NULL,'Oráculo','aprendiz',0,0,0,0,0,6.5,8,'............W....B.......');
INSERT INTO "campaigns" VALUES(2,1,'',1.79817525710161232955e+09,1.79817525710161232955e+09,0,0.0,1,'{"table":false,"real_dice":false,"coach":false}',5,2,'playing',NULL,NULL,NULL,'',NULL,'',NULL,0,0,0,0,0,6.5,NULL,'......W.....B............');
CREATE TABLE events (
            campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
            place INTEGER NOT NULL,
            event TEXT NOT NULL,
            PRIMARY KEY (campaign, place)
        ) WITHOUT ROWID;
INSERT INTO "events" VALUES(1,0,'{"color":"white","move":"C3"}');
INSERT INTO "events" VALUES(1,1,'{"color":"black","move":"C2","rolled":["agua","agua","terra","terra","N","O","O","O","SE","NO","SO","SO","1","2","1","4"],"paid":["agua","N","SE","1"],"step":"exact","reason":{"code":"presses","stone":"C3","liberties":3},"candidates":["C2","B3","D3","C4"]}');
INSERT INTO "events" VALUES(2,0,'{"color":"black","move":"C3"}');
INSERT INTO "events" VALUES(2,1,'{"color":"white","move":"B4"}');
CREATE TABLE notes (
            person TEXT NOT NULL,
            key TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (person, key)
        ) WITHOUT ROWID;
INSERT INTO "notes" VALUES('Ana','lesson','3');
CREATE TABLE records (
            campaign INTEGER PRIMARY KEY REFERENCES campaigns ON DELETE CASCADE,
            header TEXT NOT NULL,
            source TEXT
        );
INSERT INTO "records" VALUES(1,'{"format":1,"seed":7,"rules":{"size":5,"first":"white","komi":6.5,"komi_to":"white","stock":200,"dead_stones":"agreed","handicap":0,"handicap_to":"black","human_dice":"none","pool":"growing","precision_faces":[0,1,2,3,4,6],"elements":{"terra":"expansao","fogo":"conexao","ar":"bloqueio","agua":"captura"},"reach_from":"any","leaning":true,"hunt_turns":3,"bonus":"narrative","level_sizes":{"aprendiz":8,"iniciado":10,"iluminado":13,"mestre":16,"mago":20}},"seats":{"white":{"kind":"person","name":"Ana"},"black":{"kind":"oracle","level":"aprendiz","dice":true}},"setup":null,"weights":["2f959847faf4"],"hints":0,"undos":0,"rolled":[]}',NULL);
INSERT INTO "records" VALUES(2,'{"format":1,"seed":0,"rules":{"size":5,"first":"black","komi":0.5,"komi_to":"white","stock":0,"dead_stones":"agreed","handicap":0,"handicap_to":"black","human_dice":"none","pool":"growing","precision_faces":[0,1,2,3,4,6],"elements":{"terra":"expansao","fogo":"conexao","ar":"bloqueio","agua":"captura"},"reach_from":"any","leaning":true,"hunt_turns":3,"bonus":"narrative","level_sizes":{"aprendiz":8,"iniciado":10,"iluminado":13,"mestre":16,"mago":20}},"seats":{"white":{"kind":"person","name":""},"black":{"kind":"person","name":""}},"setup":null,"weights":[],"hints":0,"undos":0,"rolled":[]}','(;CA[UTF-8]GM[1]KM[0.5]SZ[5];B[cc]C[a comment];W[bb])
');
CREATE INDEX campaigns_by_time ON campaigns (deleted, updated);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('campaigns',2);
COMMIT;
