; The opening, and frameworks.

(package (take-a-corner ?c) (for (corner ?c)) (when (not (within ?p ?c 8) (across ?p <= 5) (not (empty ?p)))) (claims territory))

(rule empty-corner (goal (take-a-corner ?c))
  (if (within ?p ?c 6) (line ?p >= 3) (across ?p <= 4) (steps-from-ours ?p >= 3) (steps-from-theirs ?p >= 3))
  (do (play ?p)) (cue corners-first)
  (example corner "..../..../..../...*") (near-miss corner "..../.*.."))

(define (corner-stone ?s) (size ?s = 1) (in-the-corner ?s))

(package (enclose ?s) (for (string ?s) (ours ?s) (corner-stone ?s)) (claims territory))

(rule corner-enclosure (goal (enclose ?s))
  (if (or (leap ?p ?s) (long-leap ?p ?s)) (on-the-side ?p) (across ?p >= 5) (steps-from-theirs ?p >= 3) (not (crowded ?s)))
  (do (play ?p)) (cue corners-first)
  (example corner "...../...../....*/..X..") (near-miss corner "...../...../....*/..X../...../..X.."))

(define (crowded ?s) (within ?q ?s 3) (not (empty ?q)))

(rule answer-the-approach (goal (enclose ?s))
  (if (reach ?way ?s 3) (their-stone-by ?x ?way) (close-to ?p ?s) (line ?p >= 3) (lone ?p))
  (do (play ?p)) (cue answer-contact) (vague)
  (example corner "....../....../.....O/...X../....../..*...") (near-miss corner "....../....../....../...X../....../..*..."))

(package (approach ?s) (for (string ?s) (theirs ?s) (corner-stone ?s)) (claims territory))

(rule corner-approach (goal (approach ?s))
  (if (or (leap ?p ?s) (long-leap ?p ?s)) (lone ?p) (on-the-side ?p) (across ?p >= 5) (not (within ?q ?s 3) (theirs ?q)))
  (do (play ?p)) (cue corners-first)
  (example corner "....../....../.....*/...O..") (near-miss corner "....../....../.....*/...O../....../..O..."))

(rule three-three-invasion (goal (approach ?s))
  (if (line ?s = 4) (reach ?p ?s 3) (line ?p = 3) (across ?p = 3) (lone ?p)) (do (play ?p)) (cue open-corners)
  (example corner "..../..../..*./...O") (near-miss corner "..../..../..*./..O."))

(rule attach-in-the-corner (goal (approach ?s))
  (if (liberty ?p ?s) (line ?p >= 2) (breath ?p >= 3) (steps-from-ours ?p <= 4)) (do (play ?p)) (cue open-corners) (vague)
  (example corner "...../...../..*.X/..O..") (near-miss corner "...../...../..*../..O.."))

(package (extend ?g) (for (group ?g) (ours ?g) (line ?g <= 4)) (when (open ?g)) (claims territory))

(define (along-the-side ?p ?g) (reach ?p ?g 6) (on-the-side ?p) (across ?p >= 6) (steps-from-ours ?p >= 3))

(rule checking-extension (goal (extend ?g))
  (if (along-the-side ?p ?g) (steps-from-theirs ?p >= 2) (steps-from-theirs ?p <= 3)) (do (play ?p)) (cue widest-side) (vague)
  (example side "......./......./X...*.O") (near-miss side "......./......./X...*.."))

(rule extend-along-the-side (goal (extend ?g))
  (if (along-the-side ?p ?g) (steps-from-theirs ?p >= 4)) (do (play ?p)) (cue widest-side)
  (example corner "........./........./........*/...X.....") (near-miss corner "........./........*/........./...X....."))

(package (invade ?g) (for (group ?g) (theirs ?g) (line ?g <= 4)) (when (room ?g >= 12)) (claims territory))

(rule split-the-side (goal (invade ?g))
  (if (reach ?p ?g 6) (line ?p = 3) (across ?p >= 7) (steps-from-theirs ?p >= 5) (steps-from-ours ?p >= 5))
  (do (play ?p)) (cue widest-side)
  (example corner "........./........./........*/...O.....") (near-miss corner "........./........./......*../...O....."))

(rule invade-the-side (goal (invade ?g))
  (if (reach ?p ?g 3) (on-the-side ?p) (lone ?p) (count (liberty ?p) = 4) (steps-from-ours ?p >= 4)
      (after ?p (pincer ?a ?b (string-of ?p))))
  (do (play ?p)) (cue thin-positions)
  (example side "...../...../O.*.O") (near-miss side "...../...../O.*.."))

(rule probe-the-corner (goal (invade ?g))
  (if (reach ?p ?g 2) (across ?p <= 4) (line ?p >= 2) (line ?p <= 3) (breath ?p >= 3) (steps-from-ours ?p >= 2))
  (do (play ?p)) (cue open-corners) (vague)
  (example corner "....../....../..*..O/...O..") (near-miss corner "..*.../....../.....O/...O.."))

(package (reduce ?g) (for (group ?g) (theirs ?g)) (when (influence ?g ?framework)) (claims territory))

(rule shoulder-hit (goal (reduce ?g))
  (if (point-of ?x ?g) (on-the-side ?x) (line ?x = ?n) (diagonal-to ?p ?x) (line ?p > ?n) (lone ?p))
  (do (play ?p)) (cue framework-borders)
  (example side "../../O./.*") (near-miss side "../.*/O."))

(rule cap-the-framework (goal (reduce ?g))
  (if (leap ?p ?g) (lone ?p) (line ?p >= 5) (steps-from-ours ?p >= 3) (steps-from-theirs ?p >= 2) (line ?g <= 4))
  (do (play ?p)) (cue framework-borders) (vague)
  (example side "./././O/./*") (near-miss side "./*/./O"))

(rule lean-on-the-framework (goal (reduce ?g))
  (if (string-of ?s ?g) (size ?s = 1) (liberties ?s = 4) (liberty ?p ?s) (line ?p >= 2) (breath ?p >= 3))
  (do (play ?p)) (cue framework-borders) (vague)
  (example side "././O/*") (near-miss side "../../OO/*."))

(rule step-into-the-framework (goal (reduce ?g))
  (if (reach ?p ?g 3) (line ?p >= 2) (steps-from-ours ?p = 2) (not (touches-theirs ?p)) (breath ?p >= 4))
  (do (play ?p)) (cue framework-borders) (vague)
  (example centre "O../..*/.../..X") (near-miss centre "O../..*/.../..."))

(package (enlarge ?g) (for (group ?g) (ours ?g)) (when (open ?g)) (claims influence))

(rule push-from-in-front (goal (enlarge ?g))
  (if (liberty ?p ?g) (line ?p >= 3) (breath ?p >= 3) (count (our-stone-by ?p) = 1)
      (or (touches-theirs ?p) (their-diagonal ?x ?p)))
  (do (play ?p)) (cue framework-borders) (vague)
  (example centre "OO./XX*") (near-miss centre ".../XX*"))

(rule hane-for-the-outside (goal (enlarge ?g))
  (if (diagonal-step ?p ?g) (line ?p >= 3) (hane-round ?p ?x) (playable ?p)) (do (play ?p)) (cue head-of-stones) (vague)
  (example centre "XO/.*") (near-miss centre "X./.*"))

(rule border-of-two-frameworks (goal (enlarge ?g))
  (if (leap ?p ?g) (line ?p >= 5) (lone ?p) (steps-from-theirs ?p <= 3)) (do (play ?p)) (cue framework-borders) (vague)
  (example centre "X.../..../.*.O") (near-miss centre "X.../..../.*.."))

(rule build-towards-the-centre (goal (enlarge ?g))
  (if (influence ?g ?framework) (leap ?p ?g) (line ?p >= 5) (lone ?p) (steps-from-theirs ?p >= 4))
  (do (play ?p)) (cue framework-borders)
  (example side "...../...../...../X...X/...../*....") (near-miss side "...../*..../...../X...X"))

(package (guard ?g) (for (group ?g) (ours ?g)) (when (influence ?g ?framework)) (claims territory))

(rule block-the-invader (goal (guard ?g))
  (if (liberty ?p ?g) (blocks ?p ?x) (playable ?p)) (do (play ?p)) (cue answer-contact) (vague)
  (example corner "..../..../..O*/...X") (near-miss corner "..../..../...*/...X"))

(rule close-the-side-door (goal (guard ?g))
  (if (or (diagonal-step ?p ?g) (leap ?p ?g)) (line ?p >= 2) (line ?p <= 3) (steps-from-theirs ?p <= 3) (breath ?p >= 3))
  (do (play ?p)) (cue open-corners) (vague)
  (example corner "....../....../..*..O/...X..") (near-miss corner "....../....../..*.../...X.."))
