BEGIN TRANSACTION;
CREATE TABLE children (
    id TEXT PRIMARY KEY, class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE, name TEXT, code TEXT UNIQUE, token TEXT UNIQUE, is_present INT, last_game TEXT
);
INSERT INTO "children" VALUES('ef2915be6b4f4f7d','461890283cf8a54d','Ann','28FHA8FV','sample-token-1',1,'d69a5f941d4538fb');
INSERT INTO "children" VALUES('9b8a55d8fb71100b','461890283cf8a54d','Zoë','SHNEWQHZ','sample-token-2',1,NULL);
INSERT INTO "children" VALUES('8a0ee578494955a9','461890283cf8a54d','小明','EFE4UG6F','sample-token-3',1,NULL);
INSERT INTO "children" VALUES('3c445f7e269f52c5','461890283cf8a54d','Di','SJ4FR7H7','sample-token-4',1,'d69a5f941d4538fb');
INSERT INTO "children" VALUES('e2a5f31cdaf21e39','461890283cf8a54d','Eve','JTX6393B','sample-token-5',1,NULL);
CREATE TABLE classes (
    id TEXT PRIMARY KEY, name TEXT, language TEXT, rules TEXT, allows_challenges INT, is_paused INT
);
INSERT INTO "classes" VALUES('461890283cf8a54d','4B','en','first-board',1,0);
CREATE TABLE games (
    id TEXT PRIMARY KEY, class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE, x TEXT, o TEXT, record TEXT, level INT, tournament TEXT, round INT,
    x_has_left INT, o_has_left INT, is_stopped INT
);
INSERT INTO "games" VALUES('d69a5f941d4538fb','461890283cf8a54d','3c445f7e269f52c5','ef2915be6b4f4f7d','[Format "uttt 1"]
[Rules "first-board"]
[TimeControl "300"]
[Date "2027-01-01"]
[Event "Spring cup"]
[Round "1"]
[XClock "0:04:59.995483"]
[OClock "0:04:59.994097"]
[Result "1-0"]

1. C/NW {[%clk 0:05:00] [%emt 0:00:00]} NW/C
{[%clk 0:04:59.996605] [%emt 0:00:00.003395]} 2. C/NE
{[%clk 0:04:59.99766] [%emt 0:00:00.00234]} NE/C
{[%clk 0:04:59.994097] [%emt 0:00:00.002508]} 3. C/N
{[%clk 0:04:59.995483] [%emt 0:00:00.002177]} 1-0
',NULL,'5d7173a87cecd6bc',1,0,0,0);
INSERT INTO "games" VALUES('407fef038b54bd98','461890283cf8a54d','8a0ee578494955a9','e2a5f31cdaf21e39','[Format "uttt 1"]
[Rules "first-board"]
[TimeControl "300"]
[Date "2027-01-01"]
[Event "Spring cup"]
[Round "1"]
[XClock "0:05:00"]
[OClock "0:04:59.997354"]
[Now "1798802025.953539"]
[Result "*"]

1. C/C {[%clk 0:05:00] [%emt 0:00:00]} C/N
{[%clk 0:04:59.997354] [%emt 0:00:00.002646]} *
',NULL,'5d7173a87cecd6bc',1,0,0,0);
CREATE TABLE questions (id TEXT PRIMARY KEY, class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE, record TEXT, kind TEXT, stage TEXT, answers_text TEXT);
INSERT INTO "questions" VALUES('ae668fd6382cf5c9','461890283cf8a54d','[Format "uttt 1"]
[Rules "first-board"]
[Puzzle "block"]
[Result "*"]

1. W/C C/NE 2. NE/W W/N 3. N/E E/E 4. E/N N/SE 5. SE/C C/E 6. E/NE NE/NE
7. NE/SW SW/SE 8. SE/SW SW/SW *
','block','closed','{"ef2915be6b4f4f7d": 54, "9b8a55d8fb71100b": 54, "8a0ee578494955a9": 54, "3c445f7e269f52c5": 54, "e2a5f31cdaf21e39": 54}');
CREATE TABLE teacher (secret TEXT NOT NULL);
INSERT INTO "teacher" VALUES('sample-secret');
CREATE TABLE tournaments (id TEXT PRIMARY KEY, class_id TEXT NOT NULL REFERENCES classes ON DELETE CASCADE, minutes INT, text TEXT, is_open INT);
INSERT INTO "tournaments" VALUES('5d7173a87cecd6bc','461890283cf8a54d',5,'{
 "format": "uttt-swiss 1",
 "name": "Spring cup",
 "seed": "1413654061",
 "players": [
  {
   "name": "ef2915be6b4f4f7d",
   "present": true
  },
  {
   "name": "9b8a55d8fb71100b",
   "present": true
  },
  {
   "name": "8a0ee578494955a9",
   "present": true
  },
  {
   "name": "3c445f7e269f52c5",
   "present": true
  },
  {
   "name": "e2a5f31cdaf21e39",
   "present": true
  }
 ],
 "rounds": [
  [
   {
    "x": "3c445f7e269f52c5",
    "o": "ef2915be6b4f4f7d",
    "result": "X"
   },
   {
    "x": "8a0ee578494955a9",
    "o": "e2a5f31cdaf21e39",
    "result": "ongoing"
   },
   {
    "x": "9b8a55d8fb71100b",
    "o": null,
    "result": "X"
   }
  ]
 ]
}
',1);
CREATE INDEX games_by_class ON games (class_id);
COMMIT;
PRAGMA application_id = 1970566260;
PRAGMA user_version = 1;
