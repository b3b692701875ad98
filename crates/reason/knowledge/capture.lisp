; Taking stones off the board.

(package (capture ?s) (for (string ?s) (theirs ?s)) (when (short-of-breath ?s)) (claims captures))

(rule take-the-stones (goal (capture ?s))
  (if (liberties ?s = 1)) (do (play (liberty ?s))) (cue see-atari) (vague)
  (example centre ".X./XO*/.X.") (near-miss centre ".X./XO*/..."))

(define (has-a-strong-friend ?s) (liberties (linked-to ?s) > 3))

(rule two-stone-edge-squeeze (goal (capture ?s))
  (if (size ?s = 2) (line ?s = 3) (liberties ?s = 3) (diagonal ?link ?s ?t) (cut ?p ?link) (empty ?p)
      ; Brown's three: no strong friend, room to descend from the second line, and an unprotected cut.
      (not (has-a-strong-friend ?s))
      (line ?p = 2) (empty (below ?p))
      (playable ?p))
  (do (fit (two-stone-edge-squeeze ?s ?t ?p))) (cue look-for-sacrifice)
  (example corner "......../.XOO*.../.XXXO..X/OOOXO.X./..OOXXX./...O..../..O.....")
  (near-miss corner "......../.XOO*O../.XXXO..X/OOOXO.X./..OOXXX./...O..../..O....."))

(rule snapback (goal (capture ?s))
  (if (liberties ?s = 2) (size ?s >= 2)) (do (fit (snapback ?s))) (cue look-for-sacrifice)
  (example side "XO*.X/XOOOX/.XXX.") (near-miss side "XO*../XOOOX/.XXX."))

(rule cranes-nest (goal (capture ?s))
  (if (liberties ?s = 3) (size ?s >= 3)) (do (fit (cranes-nest ?s))) (cue look-for-sacrifice)
  (example centre "..O../X.*.X/XOOOX/.XXX.") (near-miss centre "..O../..*../XOOOX/.XXX."))

(rule connect-and-die (goal (capture ?s))
  (if (liberties ?s = 2)) (do (fit (connect-and-die ?s))) (cue count-liberties)
  (example side "*OO.OO./XXXXXXX") (near-miss side "*OO.OO./XXXXX.."))

(rule net (goal (capture ?s))
  (if (liberties ?s = 2)) (do (fit (net ?s))) (cue look-for-nets)
  (example centre ".XX./XO../X.*.") (near-miss centre ".X../XO../..*."))

(define (ladder-shape ?s) (liberties ?s = 2) (line ?s >= 3) (not (liberty ?q ?s) (as-them (breath ?q <= 2))))

(rule ladder (goal (capture ?s))
  (if (ladder-shape ?s)) (do (fit (ladder ?s))) (cue read-ladders)
  (example centre ".X./XO*/X..") (near-miss centre ".X..../XO*.../X...../....../....../....O."))

(rule broken-ladder (goal (capture ?s))
  (if (ladder-shape ?s)) (do (fit (broken-ladder ?s))) (cue read-ladders) (vague)
  (example centre ".X..../XO*.../X...../....../....../....O.") (near-miss centre ".X./XO*/X.."))

(rule drive-to-the-edge (goal (capture ?s))
  (if (liberties ?s = 2) (liberty ?p ?s) (liberty ?way ?s) (line ?way = 1) (line ?p >= 2) (playable ?p))
  (do (play ?p)) (cue watch-the-edge) (vague)
  (example side ".../XO*/.X.") (near-miss side ".*./XO./.X."))

(rule squeeze (goal (capture ?s))
  (if (liberties ?s = 2)) (do (fit (squeeze ?s))) (cue look-for-sacrifice)
  (example centre "..XX./.*OO./.XOXO/..X../.....") (near-miss centre "..XX./.*OO./.XOX./..X.."))

(rule throw-in (goal (capture ?s))
  (if (liberties ?s <= 3)) (do (fit (throw-in ?s))) (cue look-for-sacrifice)
  (example side ".O*../XXOO./.XXX.") (near-miss side "..*../XXOO./.XXX."))

(rule clamp (goal (capture ?s))
  (if (size ?s = 1) (liberties ?s = 3)) (do (fit (clamp ?s))) (cue count-liberties)
  (example side ".../XO*") (near-miss side ".../XO./.*."))

(rule nose-attachment (goal (capture ?s))
  (if (liberties ?s >= 3) (liberties ?s <= 4)) (do (fit (nose-attachment ?s))) (cue count-liberties)
  (example centre ".X../XOO*/.X..") (near-miss centre ".X*./XOO./.X.."))

(rule cut-off-the-retreat (goal (capture ?s))
  (if (liberties ?s <= 4) (linkage ?link ?s ?friend) (cut ?p ?link) (empty ?p))
  (do (cut ?s ?friend) (capture ?s)) (cue look-for-cuts)
  (example centre ".X../XO*./.XO.") (near-miss centre ".X../XO*./.X.."))

(rule atari (goal (capture ?s))
  (if (liberties ?s = 2) (liberty ?p ?s) (playable ?p)) (do (play ?p)) (cue count-liberties) (vague)
  (example centre ".X./XO*") (near-miss centre ".X./.O*"))

(rule take-a-liberty (goal (capture ?s))
  (if (liberties ?s >= 3) (liberties ?s <= 4) (liberty ?p ?s) (playable ?p) (our-string-by ?guard ?s))
  (do (play ?p)) (cue count-liberties) (vague)
  (example centre ".XX./XOO*") (near-miss centre "..../XOO*"))

(rule loose-net (goal (capture ?s))
  (if (liberties ?s >= 2) (liberties ?s <= 3) (liberty ?way ?s) (as-them (breath ?way >= 3))
      (liberty ?p ?way) (not (touches-theirs ?p)) (steps-from-ours ?p <= 3))
  (do (play ?p)) (cue look-for-nets) (vague)
  (example centre ".XX../XOO.*/.X...") (near-miss centre "...../XOO.*/....."))

(rule secure-the-attacker (goal (capture ?s))
  (if (liberties ?s >= 2) (liberties ?s <= 3) (our-string-by ?guard ?s) (liberties ?guard <= 2))
  (need (not (capturable ?guard)) (save ?guard))
  (do (capture ?s)) (cue count-liberties)
  (example centre "..O../.OX*./XXOX./.....") (near-miss centre "...../..X*./XXOX./....."))

(package (threaten-both ?a ?b)
  (for (string ?a) (theirs ?a) (liberties ?a <= 3) (their-string-by ?b (liberty ?a)) (liberties ?b <= 3))
  (when (liberties ?a = 2)) (claims double-threat))

(rule double-atari (goal (threaten-both ?a ?b))
  (if (liberties ?a = 2) (liberties ?b = 2) (liberty ?p ?a) (liberty ?p ?b) (playable ?p))
  (do (play ?p)) (cue look-for-double-threats)
  (example centre ".X../XO*./..OX/..X.") (near-miss centre ".X../XO*./..OX/...."))

(rule atari-with-a-second-threat (goal (threaten-both ?a ?b))
  (if (liberties ?a = 2) (liberties ?b = 3) (liberty ?p ?a) (liberty ?p ?b) (playable ?p))
  (do (play ?p)) (cue look-for-double-threats) (vague)
  (example centre ".X../XO*./..OX/....") (near-miss centre ".X../XO*./..O./...."))

(package (win-the-race ?t ?s) (for (race ?t ?s) (theirs ?t)) (claims wins-race))

(rule fill-outside-liberties (goal (win-the-race ?t ?s))
  (if (liberty ?p ?t) (not (liberty ?p ?s)) (playable ?p)) (do (play ?p)) (cue count-the-race)
  (example side ".*....../XOOOXXXO/XXXXOOOO") (near-miss side "XOO*XXO/X.OOX.O/XXXXOOO"))

(rule fill-shared-liberties (goal (win-the-race ?t ?s))
  (if (not (liberty ?outside ?t) (not (liberty ?outside ?s)) (playable ?outside))
      (liberty ?p ?t) (liberty ?p ?s) (playable ?p))
  (do (play ?p)) (cue count-the-race)
  (example side "XO.*X..O/XOOOXXXO/XXXXOOOO") (near-miss side "X.O*X..O/XOOOXXXO/XXXXOOOO"))

(rule gain-liberties-first (goal (win-the-race ?t ?s))
  (if (liberties ?s = ?now) (liberty ?p ?s) (breath ?p > ?now)) (do (play ?p)) (cue count-the-race)
  (example side "......../XOOOXX*./XXXXOO..") (near-miss side "......*./XOOOXXXO/XXXXOOOO"))

(rule one-eye-beats-none (goal (win-the-race ?t ?s))
  (if (eye-point ?eye ?s) (liberty ?p ?eye) (count (liberty ?eye) = 1) (playable ?p))
  (do (play ?p)) (cue count-the-race)
  (example corner ".*....X/XXXOOOX/OOOXXXX") (near-miss corner "..*...X/XXXOOOX/OOOXXXX"))
