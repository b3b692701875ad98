; Life and death.

(package (kill ?g) (for (group ?g) (theirs ?g)) (when (shut-in ?g) (size ?g >= 3)) (claims kills))

(rule nakade (goal (kill ?g))
  (do (play (vital-point (eye-of ?g)))) (cue vital-point)
  (example side "XO.*.OX/XOOOOOX/XXXXXXX") (near-miss side "XO.*..OX/XOOOOOOX/XXXXXXXX"))

(rule hane-to-kill (goal (kill ?g))
  (if (liberty ?p ?g) (low ?p) (hane-round ?p ?x) (point-of ?x ?g) (breath ?p >= 1))
  (do (play ?p)) (cue eye-space)
  (example side ".*....../XOOOOOOX/XXXXXXXX") (near-miss side "..*...../XOOOOOOX/XXXXXXXX"))

(rule throw-in-for-a-false-eye (goal (kill ?g))
  (if (string-of ?s ?g) (line ?s = 1)) (do (fit (throw-in ?s))) (cue false-eyes)
  (example side ".O*.O.OX/XXOOOOOX/.XXXXXXX") (near-miss side ".O*.O.OX/XOOOOOOX/XXXXXXXX"))

(rule spoil-the-eye (goal (kill ?g))
  (if (their-eye-point ?eye ?g) (diagonal-to ?p ?eye) (playable ?p) (touches-theirs ?p) (steps-from-ours ?p <= 2))
  (do (play ?p)) (cue false-eyes) (vague)
  (example side ".O.O.OX/X*OOOOX/XXXXXXX") (near-miss side "..OO.OX/X*OOOOX/XXXXXXX"))

(rule placement (goal (kill ?g))
  (if (not (open ?g))) (do (fit (placement ?g))) (cue vital-point)
  (example corner "....OX/.*.OOX/OOOOXX/XXXXX.") (near-miss corner "....O./.*.OO./OOOO../......"))

(rule monkey-jump-to-kill (goal (kill ?g))
  (if (our-string-by ?s ?g) (line ?s = 2)) (do (fit (monkey-jump ?s))) (cue eye-space)
  (example side "...*..../X.....OX/XOOOOOOX/XXXXXXXX") (near-miss side "...*..../......OX/XOOOOOOX/XXXXXXXX"))

(rule shrink-the-eye-space (goal (kill ?g))
  (if (not (open ?g)) (liberty ?p ?g) (touches-ours ?p) (breath ?p >= 1) (liberty ?inner ?p) (not (touches-ours ?inner)))
  (do (play ?p)) (cue eye-space)
  (example side "......../X*....OX/XOOOOOOX/XXXXXXXX") (near-miss side "......../X*....O./XOOOOOO./........"))

(rule strike-where-they-would-make-an-eye (goal (kill ?g))
  (if (not (open ?g)) (their-eye-point ?eye ?g) (liberty ?p ?eye) (breath ?p >= 1))
  (do (play ?p)) (cue vital-point) (vague)
  (example side "XO.*..OX/XOOOOOOX/XXXXXXXX") (near-miss side ".O.*..O./.OOOOOO."))

(rule capture-the-eye-stones (goal (kill ?g))
  (if (string-of ?s ?g) (liberties ?s <= 2)) (do (capture ?s)) (cue count-liberties)
  (example side "*O.O..OX/XXOOOOOX/.XXXXXXX") (near-miss side "*O.O..OX/XOOOOOOX/XXXXXXXX"))

(rule shut-the-door (goal (kill ?g))
  (if (half-eyes ?g <= 3) (outlook ?g <= 4)) (do (seal-in ?g) (kill ?g)) (cue count-eyes)
  (example side "XO..OX/XOOOOX/XXX*XX") (near-miss side "XO.O.O.OX/XOOOOOOOX/XXX*XXXXX"))

(rule cut-off-from-help (goal (kill ?g))
  (if (half-eyes ?g <= 4) (string-of ?s ?g) (linkage ?link ?s ?friend)) (do (cut ?s ?friend) (kill ?g)) (cue count-eyes)
  (example side "XO..OX../XOOOO*O./XXXXXX..") (near-miss side "XO..OX../XOOOO*../XXXXXX.."))

(package (live ?g) (for (group ?g) (ours ?g)) (when (shut-in ?g) (size ?g >= 3)) (claims lives))

(rule take-the-vital-point (goal (live ?g))
  (do (play (vital-point (eye-of ?g)))) (cue vital-point)
  (example side "OX.*.XO/OXXXXXO/OOOOOOO") (near-miss side "OX*..XO/OXXXXXO/OOOOOOO"))

(rule finish-an-eye (goal (live ?g))
  (if (not (open ?g)) (eye-point ?eye ?g) (liberty ?p ?eye) (playable ?p)) (do (play ?p)) (cue count-eyes) (vague)
  (example side "OX.*..XO/OXXXXXXO/OOOOOOOO") (near-miss side ".X.*..X./.XXXXXX."))

(rule keep-the-eye-real (goal (live ?g))
  (if (eye-point ?eye ?g) (diagonal-to ?p ?eye) (playable ?p) (touches-ours ?p) (near-theirs ?p))
  (do (play ?p)) (cue false-eyes) (vague)
  (example side ".X.X.XO/O*XXXXO/OOOOOOO") (near-miss side "..XX.XO/O*XXXXO/OOOOOOO"))

(rule widen-the-eye-space (goal (live ?g))
  (if (not (open ?g)) (or (liberty ?p ?g) (diagonal-step ?p ?g)) (line ?p <= 3) (near-theirs ?p) (playable ?p)
      (liberty ?inner ?p))
  (do (play ?p)) (cue eye-space) (vague)
  (example side ".*....../OXXXXXXO/OOOOOOOO") (near-miss side ".*....../OXXXXXX./........"))

(rule divide-the-eye-space (goal (live ?g))
  (if (not (open ?g)) (reach ?p ?g 2) (line ?p <= 2) (steps-from-theirs ?p >= 3) (count (our-stone-by ?p) <= 1))
  (do (play ?p)) (cue vital-point) (vague)
  (example corner ".*..XO/...XXO/XXXXOO/OOOOO.") (near-miss corner ".*..X./...XX./XXXX../......"))

(rule capture-for-an-eye (goal (live ?g))
  (if (their-string-by ?t ?g) (liberties ?t <= 2)) (do (capture ?t)) (cue look-at-the-attackers)
  (example side "OX.XO*./OXXXXX./OOOOOOO") (near-miss side "OX.X.*O/OXXXXXO/OOOOOOO"))

(rule hold-the-group-together (goal (live ?g))
  (if (string-of ?s ?g) (linkage ?link ?s ?friend)) (do (connect ?s ?friend)) (cue check-cutting-points)
  (example side "OX..XO../OXXXX*X./OOOOOO..") (near-miss side "OX..XO../OXXXX*../OOOOOO.."))

(rule break-out (goal (live ?g))
  (if (half-eyes ?g <= 3) (outlook ?g <= 4)) (do (escape ?g)) (cue count-eyes)
  (example side "OX..XO/OXXXXO/OOO*OO") (near-miss side "OX.X.X.XO/OXXXXXXXO/OOO*OOOOO"))
