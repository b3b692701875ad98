; Pressure on a group that need not die.

(package (seal-in ?g) (for (group ?g) (theirs ?g)) (when (weak ?g)) (claims attacks))

(rule block-the-way-out (goal (seal-in ?g))
  (if (liberty ?p ?g) (line ?p >= 2) (or (touches-ours ?p) (our-diagonal ?q ?p)) (playable ?p) (liberty ?outside ?p))
  (do (play ?p)) (cue chase-weak-groups) (vague)
  (example side ".../.../.O./X*X") (near-miss side ".../.../.O./.*."))

(rule cap (goal (seal-in ?g))
  (if (point-of ?x ?g) (above ?way ?x) (empty ?way) (beyond ?p ?x ?way) (lone ?p) (line ?p >= 5))
  (do (play ?p)) (cue chase-weak-groups)
  (example side "./././O/./*") (near-miss side "./*/./O"))

(rule attack-with-a-knights-move (goal (seal-in ?g))
  (if (reach ?p ?g 3) (line ?p >= 4) (not (touches-ours ?p)) (knight-from ?from ?p) (ours ?from) (breath ?p >= 3))
  (do (play ?p)) (cue chase-weak-groups) (vague)
  (example side ".../.../.../X.O/.../.*.") (near-miss side ".../.../.../..O/.../.*."))

(rule surround-loosely (goal (seal-in ?g))
  (if (reach ?p ?g 2) (line ?p >= 3) (not (touches-theirs ?p)) (steps-from-ours ?p <= 3))
  (do (play ?p)) (cue chase-weak-groups) (vague)
  (example side ".../.../..O/X*.") (near-miss side ".../.../..O/.*."))

(package (attack ?g) (for (group ?g) (theirs ?g)) (when (weak ?g)) (claims attacks))

(rule hane-at-the-head (goal (attack ?g))
  (if (string-of ?s ?g) (ahead-of ?p ?s) (hane-round ?p ?x) (point-of ?x ?s) (playable ?p))
  (do (play ?p)) (cue head-of-stones)
  (example centre "OO*/XX.") (near-miss centre "OO*/X.."))

(rule peep (goal (attack ?g))
  (if (string-of ?s ?g) (cut ?gap (linkage ?s ?t)) (empty ?gap) (not (touches-ours ?gap)) (liberty ?p ?gap)
      (line ?p >= 2) (count (their-string-by ?gap) >= 2) (breath ?p >= 3))
  (do (play ?p)) (cue look-for-cuts)
  (example centre "O.O/.*.") (near-miss centre "O../.*."))

(rule take-away-the-base (goal (attack ?g))
  (if (line ?g <= 4) (reach ?p ?g 3) (line ?p >= 2) (line ?p <= 3) (not (touches-theirs ?p)) (steps-from-ours ?p <= 4))
  (do (play ?p)) (cue take-the-base) (vague)
  (example side "....../....../X.*.O.") (near-miss side "....../....../..*.O."))

(rule kick (goal (attack ?g))
  (if (size ?g <= 2) (liberty ?p ?g) (on-the-side ?p) (not (touches-ours ?p)) (our-diagonal ?from ?p) (not (hane-round ?p ?x)))
  (do (play ?p)) (cue take-the-base) (vague)
  (example corner "....../....../....*O/...X..") (near-miss corner "....../....../....*O/......"))

(rule pincer (goal (attack ?g))
  (if (size ?g = 1) (point-of ?x ?g) (on-the-side ?x) (reach ?p ?x 5) (on-the-side ?p) (lone ?p) (steps-from-ours ?p >= 4)
      (string-of ?s ?g) (after ?p (pincer ?a ?b ?s) (or (point-of ?p ?a) (point-of ?p ?b))))
  (do (play ?p)) (cue take-the-base)
  (example corner "......../......../.....O.*/...X....") (near-miss corner "......../......../.....O.*"))

(rule press-in-contact (goal (attack ?g))
  (if (our-string-by ?s ?g) (liberty ?p ?s) (breath ?p >= 3) (distance ?p ?g <= 2))
  (do (play ?p)) (cue chase-weak-groups) (vague)
  (example centre "OO/X*") (near-miss centre "OO./X../.../*.."))

(rule attach-to-take-liberties (goal (attack ?g))
  (if (string-of ?s ?g) (liberties ?s <= 5) (liberty ?p ?s) (playable ?p) (steps-from-ours ?p <= 3))
  (do (play ?p)) (cue chase-weak-groups) (vague)
  (example centre "O*.X") (near-miss centre "O*.."))

(rule split-to-attack (goal (attack ?g))
  (if (string-of ?s ?g) (related ?link ?s ?t)) (do (cut ?s ?t)) (cue keep-them-apart)
  (example centre "O*/XO") (near-miss centre "O*/X."))

(rule strengthen-the-attackers (goal (attack ?g))
  (if (our-string-by ?s ?g) (cut ?gap (linkage ?s ?t)) (empty ?gap)) (do (connect ?s ?t) (attack ?g)) (cue check-cutting-points)
  (example centre "X*/OX") (near-miss centre "X*/O."))

(rule surround (goal (attack ?g))
  (if (half-eyes ?g <= 4)) (do (seal-in ?g)) (cue chase-weak-groups)
  (example side "./././O/./*") (near-miss side "O.O.O.O/OOOOOOO/......./......./...*..."))
