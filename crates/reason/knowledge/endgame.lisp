; The borders of territories.

(package (gain-at-the-border ?s) (for (string ?s) (ours ?s)) (when (liberty ?p ?s) (steps-from-theirs ?p <= 3)) (claims territory))

(rule hane-and-connect (goal (gain-at-the-border ?s))
  (if (line ?s <= 3)) (do (fit (hane-and-connect ?s))) (cue edge-endgame) (vague)
  (example side ".*/XO/XO") (near-miss side ".*/X./XO"))

(rule monkey-jump (goal (gain-at-the-border ?s))
  (if (line ?s = 2)) (do (fit (monkey-jump ?s))) (cue edge-endgame)
  (example side "...*/X.../XOOO") (near-miss side "...*/..../XOOO"))

(rule descend-at-the-border (goal (gain-at-the-border ?s))
  (if (below ?p ?s) (low ?p) (playable ?p) (or (touches-theirs ?p) (their-diagonal ?x ?p))) (do (play ?p)) (cue edge-endgame) (vague)
  (example side "*./XO/XO") (near-miss side "*./X./XO"))

(rule second-line-diagonal (goal (gain-at-the-border ?s))
  (if (diagonal-step ?p ?s) (low ?p) (lone ?p) (near-theirs ?p)) (do (play ?p)) (cue edge-endgame) (vague)
  (example side ".../.*./X.O") (near-miss side ".../.*./X.."))

(rule jump-in-along-the-edge (goal (gain-at-the-border ?s))
  (if (line ?s <= 3) (leap ?p ?s) (low ?p) (playable ?p) (near-theirs ?p)) (do (play ?p)) (cue edge-endgame)
  (example side ".../X.*/XOO") (near-miss side ".../X.*/X.."))

(rule push-in (goal (gain-at-the-border ?s))
  (if (liberty ?p ?s) (touches-theirs ?p) (playable ?p) (liberty ?inner ?p) (not (touches-ours ?inner)))
  (do (play ?p)) (cue open-borders) (vague)
  (example centre "XO./X*./XO.") (near-miss centre "XO./X*O/XO."))

(rule close-the-border (goal (gain-at-the-border ?s))
  (if (liberty ?p ?s) (touches-theirs ?p) (playable ?p) (liberty ?inner ?p) (touches-ours ?inner) (not (touches-theirs ?inner)))
  (do (play ?p)) (cue open-borders)
  (example centre "OXX/O*./OXX") (near-miss centre ".XX/.*./.XX"))

(rule fence-in-points (goal (gain-at-the-border ?s))
  (if (or (liberty ?p ?s) (diagonal-step ?p ?s)) (playable ?p) (steps-from-theirs ?p <= 2) (count (our-stone-by ?p) <= 1)
      (not (open ?s)) (liberty ?inner ?p) (touches-ours ?inner))
  (do (play ?p)) (cue open-borders) (vague)
  (example side "OX....XO/OXX*.XXO/OOO..OOO/OOOOOOOO") (near-miss side ".X....X./.XX*.XX."))

(rule fill-a-neutral-point (goal (gain-at-the-border ?s))
  (if (liberty ?p ?s) (touches-theirs ?p) (playable ?p) (not (liberty ?q ?p) (not (touches-ours ?q) (touches-theirs ?q))))
  (do (play ?p)) (cue open-borders) (vague)
  (example centre "XXO/X*O/XOO") (near-miss centre "X../X*O/XOO"))
