; Keeping stones on the board.

(package (save ?s) (for (string ?s) (ours ?s)) (when (short-of-breath ?s)) (claims saves))

(rule capture-cutting-stones (goal (save ?s))
  (if (cut ?cutter (linkage ?s ?friend)) (theirs ?cutter) (liberties ?cutter <= 3))
  (do (capture ?cutter)) (cue cutting-stones)
  (example centre "..O./.XO./*OX./.X..") (near-miss centre "..../.X../*OX./...."))

(rule capture-the-attacker (goal (save ?s))
  (if (liberties ?s = ?ours) (their-string-by ?t ?s) (liberties ?t <= 3) (liberties ?t <= ?ours))
  (do (capture ?t)) (cue look-at-the-attackers)
  (example centre "..O./.OX./..OX/..*." ) (near-miss centre "..O./.OX./..O./..*."))

(rule connect-out-of-atari (goal (save ?s))
  (if (liberties ?s = 1) (liberty ?p ?s) (joins ?p) (playable ?p)) (do (play ?p)) (cue see-atari)
  (example centre ".O../OX*X/.O..") (near-miss centre ".O../OX*./.O.."))

(rule run-out-of-atari (goal (save ?s))
  (if (liberties ?s = 1) (liberty ?p ?s) (not (joins ?p)) (playable ?p)) (do (play ?p)) (cue see-atari)
  (example centre ".O./OX*/.O.") (near-miss centre ".OO./OX*O/.O.."))

(rule join-a-stronger-string (goal (save ?s))
  (if (liberties ?s >= 2) (liberties ?s <= 4) (liberty ?p ?s) (joins ?p) (breath ?p >= 3))
  (do (play ?p)) (cue count-liberties)
  (example centre ".O../OX*X") (near-miss centre ".O../OX*."))

(rule descent (goal (save ?s))
  (if (liberties ?s >= 2) (liberties ?s <= 4) (their-string-by ?t ?s)) (do (fit (descent ?s))) (cue watch-the-edge) (vague)
  (example side ".*./OX./.O.") (near-miss side ".../.../.*./OX./.O."))

(rule gain-liberties (goal (save ?s))
  (if (liberties ?s = ?now) (liberties ?s >= 2) (liberties ?s <= 4) (liberty ?p ?s) (not (joins ?p)) (breath ?p > ?now))
  (do (play ?p)) (cue count-liberties)
  (example centre ".O./OX*") (near-miss centre ".OO./OX*O"))

(rule protect-a-liberty (goal (save ?s))
  (if (liberties ?s >= 2) (liberties ?s <= 3) (liberty ?mouth ?s) (protects ?p ?mouth))
  (do (play ?p)) (cue count-liberties) (vague)
  (example centre ".O../OX.*/.OX." ) (near-miss centre ".O../OX.*/.O.."))

(rule step-out-ahead (goal (save ?s))
  (if (liberties ?s >= 2) (liberties ?s <= 3) (liberty ?way ?s) (liberty ?p ?way) (not (liberty ?p ?s)) (breath ?p >= 3))
  (do (play ?p)) (cue look-for-nets) (vague)
  (example centre ".OO./OX../O.*.") (near-miss centre ".OO./OX../O..*"))

(rule counter-atari (goal (save ?s))
  (if (liberties ?s <= 3) (liberty ?way ?s) (their-string-by ?t ?way) (liberties ?t <= 2) (liberty ?p ?t) (playable ?p))
  (do (play ?p)) (cue look-at-the-attackers) (vague)
  (example centre ".O.X./OX.O*/.O.X.") (near-miss centre ".O.../OX.O*/.O.X."))
