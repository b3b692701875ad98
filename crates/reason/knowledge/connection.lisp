; Connecting and cutting.

(define (related ?link ?a ?b) (or (linkage ?link ?a ?b) (support ?link ?a ?b)))

(package (connect ?a ?b) (for (related ?link ?a ?b) (ours ?a))
  (when (point-of ?p ?link) (or (theirs ?p) (steps-from-theirs ?p = 1))) (claims connects))

(rule solid-connection (goal (connect ?a ?b))
  (if (cut ?p (linkage ?a ?b)) (liberty ?p ?a) (liberty ?p ?b) (playable ?p)) (do (play ?p)) (cue check-cutting-points)
  (example centre "X*/OX") (near-miss centre "X*/.X"))

(rule hanging-connection (goal (connect ?a ?b))
  (if (cut ?mouth (diagonal ?a ?b)) (empty ?mouth) (protects ?p ?mouth)) (do (play ?p)) (cue check-cutting-points)
  (example centre "X.*/OX.") (near-miss centre ".O./X.*/OX."))

(rule bamboo-joint (goal (connect ?a ?b))
  (if (linkage ?link ?a ?b) (liberty ?p ?a) (distance ?p ?b = 2) (near-theirs ?p) (playable ?p)
      (after ?p (bamboo ?joint ?a ?b)))
  (do (play ?p)) (cue check-cutting-points)
  (example centre ".XX./O.../.X*.O") (near-miss centre ".X../O.../.X*.O"))

(rule capture-the-cutter (goal (connect ?a ?b))
  (if (cut ?cutter (linkage ?a ?b)) (theirs ?cutter) (liberties ?cutter <= 3)) (do (capture ?cutter)) (cue cutting-stones)
  (example centre "XO*/OX.") (near-miss centre "XOOO*/OX..."))

(rule close-the-gap (goal (connect ?a ?b))
  (if (related ?link ?a ?b) (point-of ?p ?link) (playable ?p) (near-theirs ?p)
      (distance ?a ?b >= 3))
  (do (play ?p)) (cue check-cutting-points) (vague)
  (example centre "X*./.OX") (near-miss centre "X*./..X"))

(rule connect-underneath (goal (connect ?a ?b))
  (if (line ?a <= 3) (line ?b <= 3) (close-to ?p ?a) (low ?p) (touches-theirs ?p) (close-to ?p ?b) (playable ?p))
  (do (play ?p)) (cue watch-the-edge) (vague)
  (example side ".*./XOX") (near-miss side ".../XOX/.*."))

(package (cut ?a ?b) (for (related ?link ?a ?b) (theirs ?a))
  (when (point-of ?p ?link) (or (ours ?p) (steps-from-ours ?p <= 2))) (claims cuts))

(rule cut-the-diagonal (goal (cut ?a ?b))
  (if (cut ?p (diagonal ?a ?b)) (playable ?p)) (do (play ?p)) (cue look-for-cuts)
  (example centre "O*/XO") (near-miss centre "O*O/XO."))

(rule wedge (goal (cut ?a ?b))
  (do (fit (wedge ?a ?b))) (cue look-for-cuts)
  (example centre "O*O/X..") (near-miss centre "O*O/O.O"))

(rule push-through (goal (cut ?a ?b))
  (if (cut ?p (linkage ?a ?b)) (not (diagonal ?tight ?a ?b)) (empty ?p) (touches-ours ?p) (playable ?p))
  (do (play ?p)) (cue look-for-cuts)
  (example centre "O*O/.X.") (near-miss centre "O*O/..."))

(rule strike-at-the-waist (goal (cut ?a ?b))
  (if (cut ?p (knight ?a ?b)) (playable ?p) (not (touches-ours ?p)) (steps-from-ours ?p <= 3))
  (do (play ?p)) (cue look-for-cuts)
  (example centre "O*../..O./.X..") (near-miss centre "O*../..O."))

(rule split (goal (cut ?a ?b))
  (if (related ?link ?a ?b) (distance ?a ?b >= 4) (point-of ?p ?link) (breath ?p >= 3) (line ?p >= 2) (steps-from-ours ?p <= 3))
  (do (play ?p)) (cue keep-them-apart) (vague)
  (example centre "O.*.O/...../..X..") (near-miss centre "O.*.O"))

(rule save-the-cutting-stones (goal (cut ?a ?b))
  (if (cut ?cutter (linkage ?a ?b)) (ours ?cutter) (liberties ?cutter <= 3)) (do (save ?cutter)) (cue cutting-stones)
  (example centre "OX*/XO.") (near-miss centre "OX*/.O."))
