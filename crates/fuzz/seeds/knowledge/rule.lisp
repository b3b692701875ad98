(define (weak ?s) (or (liberties ?s <= 2) (not (count (liberty ?s) > 2))))
(package (poke ?s) (for (string ?s) (theirs ?s)) (when (weak ?s)) (claims captures))
(rule poke-it (goal (poke ?s)) (if (liberty ?p ?s) (after ?p (as-them (size ?s = ?n))) (within ?q ?p 1))
  (need (empty ?p) (capture ?s)) (do (play ?p)) (cue poke))
(name (prod ?p) (if (theirs (next-to ?p))) (example side "O*") (near-miss corner "#./.*"))
(trait (near ?p) (if (last-move ?m) (distance ?p ?m < 3)))
(weight rule poke-it 9.5)
# Phrases
goal-poke = poke { $one }
rule-poke-it = { $color ->
    [B] with { goal-poke }
   *[W] with a poke
  }
cue-poke = poke
    .own = mind { "pokes" }
