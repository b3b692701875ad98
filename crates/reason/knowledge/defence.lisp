; Looking after a group that is not yet in danger of death.

(package (escape ?g) (for (group ?g) (ours ?g)) (when (weak ?g)) (claims defends))

(rule push-out (goal (escape ?g))
  (if (liberty ?p ?g) (line ?p >= 2) (near-theirs ?p) (playable ?p) (count (our-stone-by ?p) = 1) (liberty ?on ?p))
  (do (play ?p)) (cue weak-groups-first) (vague)
  (example centre ".X./O*O") (near-miss centre ".X./.*."))

(rule jump-out (goal (escape ?g))
  (if (jump-from ?p ?g) (empty ?p) (not (touches-ours ?p)) (line ?p >= 3) (breath ?p >= 3) (steps-from-theirs ?p <= 4))
  (do (play ?p)) (cue weak-groups-first) (vague)
  (example side "...../...../O.X.O/...../..*..") (near-miss side "..*../...../O.X.O"))

(rule come-out-diagonally (goal (escape ?g))
  (if (diagonal-step ?p ?g) (line ?p >= 3) (breath ?p >= 3) (near-theirs ?p))
  (do (play ?p)) (cue weak-groups-first) (vague)
  (example side "...../...../O.X.O/...*./..O..") (near-miss side "...*./..X.O"))

(rule run-with-a-knights-move (goal (escape ?g))
  (if (knight-from ?p ?g) (lone ?p) (line ?p >= 4) (steps-from-theirs ?p <= 4) (steps-from-ours ?p = 3))
  (do (play ?p)) (cue weak-groups-first) (vague)
  (example side "...../...../O.X.O/...../...*.") (near-miss side "...../....*/O.X.O"))

(package (take-a-base ?g) (for (group ?g) (ours ?g)) (when (weak ?g) (line ?g <= 4)) (claims defends))

(rule two-space-extension (goal (take-a-base ?g))
  (if (long-leap ?p ?g) (on-the-side ?p) (steps-from-ours ?p >= 3) (line ?g <= 4))
  (do (play ?p)) (cue make-a-base)
  (example side "....../....../O.X..*") (near-miss side "......./......./O.X..*O"))

(rule slide (goal (take-a-base ?g))
  (if (leap ?p ?g) (line ?p = 2) (line ?g >= 2) (breath ?p >= 3) (steps-from-theirs ?p <= 3))
  (do (play ?p)) (cue make-a-base)
  (example corner "....../...*../.....X/...O..") (near-miss corner "....../...*../.....X"))

(rule block-for-a-base (goal (take-a-base ?g))
  (if (or (liberty ?p ?g) (diagonal-step ?p ?g)) (line ?p <= 3) (line ?p >= 2) (near-theirs ?p) (playable ?p))
  (do (play ?p)) (cue make-a-base) (vague)
  (example side "../.*/OX") (near-miss side "../.*/.X"))

(package (defend ?g) (for (group ?g) (ours ?g)) (when (weak ?g)) (claims defends))

(rule link-up (goal (defend ?g))
  (if (close-to ?p ?g) (near-theirs ?p) (playable ?p) (close-to-other ?p ?g)) (do (play ?p)) (cue stay-connected) (vague)
  (example centre "..O../X.*.X/...../..O..") (near-miss centre "..O../X.*../...../..O.."))

(define (close-to-other ?p ?g) (reach ?way ?p 1) (our-stone-by ?friend ?way) (not (point-of ?friend ?g)))

(rule mend-the-weak-point (goal (defend ?g))
  (if (string-of ?s ?g) (linkage ?link ?s ?t) (point-of ?gap ?link) (or (theirs ?gap) (near-theirs ?gap)))
  (do (connect ?s ?t)) (cue check-cutting-points)
  (example centre "X*/OX") (near-miss centre "X*/.X"))

(rule answer-contact-with-a-hane (goal (defend ?g))
  (if (diagonal-step ?p ?g) (hane-round ?p ?x) (playable ?p)) (do (play ?p)) (cue answer-contact) (vague)
  (example centre "XO/.*") (near-miss centre "X./.*"))

(rule make-shape (goal (defend ?g))
  (if (liberty ?mouth ?g) (protects ?p ?mouth) (steps-from-theirs ?p <= 3)) (do (play ?p)) (cue make-shape) (vague)
  (example centre "X.*/.X./..O") (near-miss centre "X.*/.../..O"))

(rule attach-to-settle (goal (defend ?g))
  (if (leap ?p ?g) (touches-theirs ?p) (line ?p >= 2) (breath ?p >= 3)) (do (play ?p)) (cue make-shape) (vague)
  (example centre "X.*O") (near-miss centre "X.*.O"))

(rule settle (goal (defend ?g))
  (if (half-eyes ?g <= 4)) (do (take-a-base ?g)) (cue make-a-base)
  (example side "....../....../O.X..*") (near-miss side "X.X.X.X..../XXXXXXX..../......X..*."))

(rule run (goal (defend ?g))
  (if (half-eyes ?g <= 4)) (do (escape ?g)) (cue weak-groups-first)
  (example side "...../...../O.X.O/...../..*..") (near-miss side "X.X.X.X/XXXXXXX/......./...*..O"))

(package (fight-the-ko ?s) (for (ko ?s ?p)) (claims ko))

(rule take-the-ko (goal (fight-the-ko ?s))
  (if (theirs ?s) (ko ?s ?p)) (do (play ?p)) (cue weigh-the-ko)
  (example centre ".XO./XO*O/.XO.") (near-miss centre ".XO./XO*./.XO."))

(rule fill-the-ko (goal (fight-the-ko ?s))
  (if (ours ?s) (ko ?s ?p) (playable ?p)) (do (play ?p)) (cue weigh-the-ko)
  (example centre ".OX./OX*X/.OX.") (near-miss centre "..X./OX*X/.OX."))

(rule end-the-ko-by-capturing (goal (fight-the-ko ?s))
  (if (ours ?s) (in-atari-beside ?t ?s)) (do (play (liberty ?t))) (cue weigh-the-ko)
  (example centre ".XOX./*OX.X/.XOX.") (near-miss centre "..OX./*OX.X/.XOX."))

(rule ko-threat (goal (fight-the-ko ?s))
  (if (theirs ?s) (last-move (point-of ?s)) (string ?t) (theirs ?t) (size ?t >= 2) (liberties ?t <= 2) (liberty ?p ?t))
  (do (play ?p)) (cue weigh-the-ko) (vague)
  (example centre ".XO...XX./X#.O.XOO*/.XO...X..") (near-miss centre ".XO...XX./XO.O.XOO*/.XO...X.."))
