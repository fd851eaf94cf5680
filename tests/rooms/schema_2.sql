-- A data file as schema 2 writes it. Every later release must open it: never edit it.
BEGIN TRANSACTION;
CREATE TABLE backups (key TEXT PRIMARY KEY, used INTEGER NOT NULL, content BLOB NOT NULL);
INSERT INTO "backups" VALUES('a key',1798235701,X'7B7D');
CREATE TABLE changes (
        code TEXT NOT NULL,
        version INTEGER NOT NULL,
        number INTEGER NOT NULL,
        time INTEGER NOT NULL,
        receipt TEXT,
        steps TEXT,
        undo INTEGER NOT NULL, sitters TEXT,
        PRIMARY KEY (code, version)
    ) WITHOUT ROWID;
INSERT INTO "changes" VALUES('KEPT',1,1,1798235701,NULL,NULL,0,'[[{"id":0,"person":"zoe-0000","name":"Zoë"}],[{"id":1,"person":"bo-00000","name":"Bo"}]]');
INSERT INTO "changes" VALUES('KEPT',2,1,1798235701,'0:id0','[{"at":0,"seat":0,"move":{"do":"roll"},"chance":[1]}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',3,1,1798235701,'0:id1','[{"at":0,"seat":0,"move":{"do":"move","dinosaur":"stegosaurus","direction":1}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',4,1,1798235701,'0:id2','[{"at":0,"seat":0,"move":{"do":"flip","fern":0}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',5,1,1798235701,'host:id3',NULL,0,NULL);
INSERT INTO "changes" VALUES('KEPT',6,1,1798235701,'c441f3f36c91:id4',NULL,0,'[[{"id":2,"person":"cy-00000","name":"Cy"}],[{"id":1,"person":"bo-00000","name":"Bo"}]]');
INSERT INTO "changes" VALUES('KEPT',7,1,1798235701,'1:id5','[{"at":0,"seat":1,"move":{"do":"roll"},"chance":[0]}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',8,1,1798235701,'1:id6','[{"at":0,"seat":1,"move":{"do":"move","dinosaur":"stegosaurus","direction":1}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',9,1,1798235701,'1:id7','[{"at":0,"seat":1,"move":{"do":"flip","fern":0}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',10,1,1798235701,'0:id8','[{"at":0,"seat":0,"move":{"do":"roll"},"chance":[3]}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',11,1,1798235701,'0:id9','[{"at":0,"seat":0,"move":{"do":"move","dinosaur":"stegosaurus","direction":1}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',12,1,1798235701,'0:id10','[{"at":0,"seat":0,"move":{"do":"flip","fern":0}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',13,1,1798235701,'1:id11','[{"at":0,"seat":1,"move":{"do":"roll"},"chance":[5]}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',14,1,1798235701,'0:id12','[{"at":0,"seat":0,"move":{"do":"roll"},"chance":[1]}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',15,1,1798235701,'0:id13','[{"at":0,"seat":0,"move":{"do":"move","dinosaur":"stegosaurus","direction":1}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',16,1,1798235701,'0:id14','[{"at":0,"seat":0,"move":{"do":"flip","fern":0}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',17,1,1798235701,'1:id15','[{"at":0,"seat":1,"move":{"do":"roll"},"chance":[3]}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',18,1,1798235701,'1:id16','[{"at":0,"seat":1,"move":{"do":"move","dinosaur":"stegosaurus","direction":1}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',19,1,1798235701,'1:id17','[{"at":0,"seat":1,"move":{"do":"flip","fern":0}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',20,1,1798235701,'0:id18','[{"at":0,"seat":0,"move":{"do":"roll"},"chance":[5]}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',21,1,1798235701,'1:id19','[{"at":0,"seat":1,"move":{"do":"roll"},"chance":[0]}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',22,1,1798235701,'1:id20','[{"at":0,"seat":1,"move":{"do":"move","dinosaur":"stegosaurus","direction":1}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',23,1,1798235701,'1:id21','[{"at":0,"seat":1,"move":{"do":"flip","fern":0}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',24,1,1798235701,'0:id22','[{"at":0,"seat":0,"move":{"do":"roll"},"chance":[1]}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',25,1,1798235701,'0:id23','[{"at":0,"seat":0,"move":{"do":"move","dinosaur":"stegosaurus","direction":1}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',26,1,1798235701,'0:id24','[{"at":0,"seat":0,"move":{"do":"flip","fern":0}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',27,1,1798235701,'1:id25','[{"at":0,"seat":1,"move":{"do":"roll"},"chance":[4]}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',28,1,1798235701,'1:id26','[{"at":0,"seat":1,"move":{"do":"move","dinosaur":"stegosaurus","direction":1}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',29,1,1798235701,'1:id27','[{"at":0,"seat":1,"move":{"do":"flip","fern":0}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',30,1,1798235701,'0:id28','[{"at":0,"seat":0,"move":{"do":"roll"},"chance":[4]}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',31,1,1798235701,'0:id29','[{"at":0,"seat":0,"move":{"do":"move","dinosaur":"stegosaurus","direction":1}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',32,1,1798235701,'0:id30','[{"at":0,"seat":0,"move":{"do":"flip","fern":0}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',33,1,1798235701,'1:id31','[{"at":0,"seat":1,"move":{"do":"roll"},"chance":[5]}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',34,1,1798235701,'0:id32','[{"at":0,"seat":0,"move":{"do":"roll"},"chance":[0]}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',35,1,1798235701,'0:id33','[{"at":0,"seat":0,"move":{"do":"move","dinosaur":"stegosaurus","direction":1}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',36,1,1798235701,'0:id34','[{"at":0,"seat":0,"move":{"do":"flip","fern":0}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',37,1,1798235701,'1:id35','[{"at":0,"seat":1,"move":{"do":"roll"},"chance":[0]}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',38,1,1798235701,'1:id36','[{"at":0,"seat":1,"move":{"do":"move","dinosaur":"stegosaurus","direction":1}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',39,1,1798235701,'1:id37','[{"at":0,"seat":1,"move":{"do":"flip","fern":0}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',40,1,1798235701,'0:id38','[{"at":0,"seat":0,"move":{"do":"roll"},"chance":[3]}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',41,1,1798235701,'0:id39','[{"at":0,"seat":0,"move":{"do":"move","dinosaur":"stegosaurus","direction":1}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',42,1,1798235701,'0:id40','[{"at":0,"seat":0,"move":{"do":"flip","fern":0}}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',43,1,1798235701,'1:id41','[{"at":0,"seat":1,"move":{"do":"roll"},"chance":[5]}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',44,1,1798235701,'0:id42','[{"at":0,"seat":0,"move":{"do":"roll"},"chance":[5]}]',0,NULL);
INSERT INTO "changes" VALUES('KEPT',45,1,1798235701,'c441f3f36c91:id43',NULL,0,NULL);
INSERT INTO "changes" VALUES('KEPT',46,2,1798235701,'c441f3f36c91:id44',NULL,0,'[[{"id":2,"person":"cy-00000","name":"Cy"}],[{"id":1,"person":"bo-00000","name":"Bo"}]]');
INSERT INTO "changes" VALUES('KEPT',47,2,1798235701,'c441f3f36c91:id45',NULL,0,'[[{"id":2,"person":"cy-00000","name":"Cy"}],[{"id":1,"person":"bo-00000","name":"Bo","away":true}]]');
INSERT INTO "changes" VALUES('KEPT',48,2,1798235701,'60cbbfa7d0b0:id46',NULL,0,NULL);
CREATE TABLE games (
        code TEXT NOT NULL,
        number INTEGER NOT NULL,
        opening TEXT NOT NULL, version INTEGER NOT NULL DEFAULT 1,
        PRIMARY KEY (code, number)
    );
INSERT INTO "games" VALUES('KEPT',1,'{"record":{"format":1,"game":"dinosaur-escape","revision":1,"players":2,"options":{"level":"standard"},"components":{"die":[1,2,2,3,4,"volcano"],"hard_die":[1,2,3,4,"volcano","volcano"],"volcano_pieces":5,"path":["desert","desert","forest","forest","forest","forest","desert","desert","mountains","mountains","mountains","mountains","desert","desert","canyon","canyon","canyon","canyon"],"starts":[0,6,12],"ferns":["forest","forest","forest","forest","mountains","mountains","mountains","mountains","canyon","canyon","canyon","canyon"],"tokens":["stegosaurus","triceratops","brachiosaurus","t-rex","rock","bones","footprints","eggs","lizard","feather","dragonfly","shell"]},"seed":8528184557102645,"chance":[2,1,3,3,3,2,4,1,1,2,1,0],"steps":[],"now":0,"winners":null},"lineup":[[0],[1]]}',1);
INSERT INTO "games" VALUES('KEPT',2,'{"record":{"format":1,"game":"dinosaur-escape","revision":1,"players":2,"options":{"level":"standard"},"components":{"die":[1,2,2,3,4,"volcano"],"hard_die":[1,2,3,4,"volcano","volcano"],"volcano_pieces":5,"path":["desert","desert","forest","forest","forest","forest","desert","desert","mountains","mountains","mountains","mountains","desert","desert","canyon","canyon","canyon","canyon"],"starts":[0,6,12],"ferns":["forest","forest","forest","forest","mountains","mountains","mountains","mountains","canyon","canyon","canyon","canyon"],"tokens":["stegosaurus","triceratops","brachiosaurus","t-rex","rock","bones","footprints","eggs","lizard","feather","dragonfly","shell"]},"seed":4165561351187722,"chance":[5,2,3,0,1,2,4,3,2,1,1,0],"steps":[],"now":0,"winners":null},"lineup":[[2],[1]]}',46);
CREATE TABLE rooms (code TEXT PRIMARY KEY, sheet TEXT NOT NULL);
INSERT INTO "rooms" VALUES('KEPT','{"host":"ae93afbbee9f3c291f45b83181622978","invite":"5c47d79e3d1e","game":"dinosaur-escape","other_hosts":["c441f3f36c91b241790e4d1c41b7b5ff"],"number":2,"lobby":false,"players":[{"id":2,"person":"cy-00000","name":"Cy","holders":["c441f3f36c91b241790e4d1c41b7b5ff"]},{"id":1,"person":"bo-00000","name":"Bo","age":"grown-up","holders":["495d03411808eddd2cf38f8ec122c1e8"]}],"waiting":[{"id":3,"name":"Di","holders":["60cbbfa7d0b00326c21bc69666bd5260"]}],"covers":{"1":"c441f3f36c91b241790e4d1c41b7b5ff"},"next_id":4,"starters":{"dinosaur-escape":2},"options":{"dinosaur-escape":{}},"guests":["710fcc34b2ebfbeb96d7b73d604067de"],"retired":["710fcc34b2ebfbeb96d7b73d604067de"]}');
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT);
INSERT INTO "settings" VALUES('checked','1798235701.113033');
INSERT INTO "settings" VALUES('a name','a value');
CREATE INDEX backups_by_use ON backups (used);
COMMIT;
PRAGMA user_version = 2;
