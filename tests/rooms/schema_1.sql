-- A data file as schema 1 writes it. Every later release must open it: never edit it.
BEGIN TRANSACTION;
CREATE TABLE changes (
    code TEXT NOT NULL,
    version INTEGER NOT NULL,
    number INTEGER NOT NULL,
    time INTEGER NOT NULL,
    receipt TEXT,
    steps TEXT,
    undo INTEGER NOT NULL,
    PRIMARY KEY (code, version)
) WITHOUT ROWID;
INSERT INTO "changes" VALUES('KEPT',1,1,1798205896,NULL,NULL,0);
INSERT INTO "changes" VALUES('KEPT',2,1,1798205896,'0:first','[{"at":0,"seat":0,"move":{"do":"roll"},"chance":[5]}]',0);
INSERT INTO "changes" VALUES('KEPT',3,1,1798205896,'1:id1','[{"at":0,"seat":1,"move":{"do":"roll"},"chance":[4]}]',0);
INSERT INTO "changes" VALUES('KEPT',4,1,1798205896,'1:id2','[{"at":0,"seat":1,"move":{"do":"move","dinosaur":"stegosaurus","direction":1}}]',0);
INSERT INTO "changes" VALUES('KEPT',5,1,1798205896,'host:id3',NULL,1);
INSERT INTO "changes" VALUES('KEPT',6,1,1798205896,'1:id4','[{"at":0,"seat":1,"move":{"do":"move","dinosaur":"stegosaurus","direction":1}}]',0);
INSERT INTO "changes" VALUES('KEPT',7,1,1798205896,'1:id5','[{"at":0,"seat":1,"move":{"do":"flip","fern":0}}]',0);
INSERT INTO "changes" VALUES('KEPT',8,1,1798205896,'0:id6','[{"at":0,"seat":0,"move":{"do":"roll"},"chance":[5]}]',0);
INSERT INTO "changes" VALUES('KEPT',9,1,1798205896,'1:id7','[{"at":0,"seat":1,"move":{"do":"roll"},"chance":[5]}]',0);
INSERT INTO "changes" VALUES('KEPT',10,1,1798205896,'0:id8','[{"at":0,"seat":0,"move":{"do":"roll"},"chance":[5]}]',0);
INSERT INTO "changes" VALUES('KEPT',11,1,1798205896,'1:id9','[{"at":0,"seat":1,"move":{"do":"roll"},"chance":[5]}]',0);
INSERT INTO "changes" VALUES('KEPT',12,2,1798205896,'host:id10',NULL,0);
INSERT INTO "changes" VALUES('KEPT',13,2,1798205896,'0:id11','[{"at":900,"seat":0,"move":{"do":"start"},"chance":[2,4,5,5,0]}]',0);
CREATE TABLE games (
    code TEXT NOT NULL, number INTEGER NOT NULL, opening TEXT NOT NULL, PRIMARY KEY (code, number)
);
INSERT INTO "games" VALUES('KEPT',1,'{"record":{"format":1,"game":"dinosaur-escape","revision":1,"players":2,"options":{"level":"standard"},"components":{"die":[1,2,2,3,4,"volcano"],"hard_die":[1,2,3,4,"volcano","volcano"],"volcano_pieces":5,"path":["desert","desert","forest","forest","forest","forest","desert","desert","mountains","mountains","mountains","mountains","desert","desert","canyon","canyon","canyon","canyon"],"starts":[0,6,12],"ferns":["forest","forest","forest","forest","mountains","mountains","mountains","mountains","canyon","canyon","canyon","canyon"],"tokens":["stegosaurus","triceratops","brachiosaurus","t-rex","rock","bones","footprints","eggs","lizard","feather","dragonfly","shell"]},"seed":1355,"chance":[0,10,5,2,6,3,5,4,3,1,0,0],"steps":[],"now":0,"winners":null},"lineup":[[0],[1]]}');
INSERT INTO "games" VALUES('KEPT',2,'{"record":{"format":1,"game":"temple-run","revision":1,"players":2,"options":{"level":["easy","off"],"resurrects":[1,3]},"components":{"die":[0,0,1,1,2,"monkey"],"dice":5,"bank":10,"throw_seconds":0.9,"tiles":[["@.......",".X.B..X."],["1234..B.","R..X.M.X"],[".X..B.X.","..XX.R.."],[".X.R..X.",".XM.X..B"],["M..X.BX.",".B.X..X."]],"timer":{"easy":{"first":12.0,"step":0.5,"floor":3.0},"medium":{"first":9.0,"step":0.4,"floor":2.5},"hard":{"first":6.0,"step":0.25,"floor":2.0}}},"seed":1355,"chance":[0,0,0],"steps":[],"now":0,"winners":null},"lineup":[[0],[1]]}');
CREATE TABLE rooms (code TEXT PRIMARY KEY, sheet TEXT NOT NULL);
INSERT INTO "rooms" VALUES('KEPT','{"host":"9483db92b4056a9c65bec9fbb353eda0","invite":"929a8cb88364","game":"temple-run","number":2,"lobby":false,"players":[{"id":0,"name":"Zoë","character":"fox","holders":["27c35e6e9373877f29e562464e46497e","52b2e55e22db7942d7d33ec5cb8e7f05"]},{"id":1,"name":"Bo","age":"little","holders":["96172b4c53372cd10faddc821bfe0318","52b2e55e22db7942d7d33ec5cb8e7f05"]}],"next_id":2,"starters":{"dinosaur-escape":0,"temple-run":0},"options":{"dinosaur-escape":{}}}');
COMMIT;
PRAGMA user_version = 1;
