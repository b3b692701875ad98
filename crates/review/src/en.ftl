player = { $color ->
        [B] Black
       *[W] White
    }
lead = { $leader ->
        [B] Black leads by { $margin }
        [W] White leads by { $margin }
       *[none] the game is even
    }
points = { $points ->
        [one] 1 point
       *[other] { $points } points
    }

## The whole game

no-moves = There are no moves to review.
ends-even = At the end the game is too close to call.
leads-throughout = { player } is never behind, and leads by about { points } at the end.
leads-from = { player } takes the lead for good at move { $number }, and leads by about { points } at the end.
stopped = The review stops after { $count } of { $total } moves: { $fault }.
drift = { player } drifts from move { $from } to move { $to }: no single bad move, but about { points } lost in all.

mean-loss = Points lost a move
opening = Opening
middle = Middle game
endgame = Endgame

## Lessons

no-lessons = No move loses enough to make a lesson.
mistake = Move { $number }, { player } { $move }, loses about { points }.
better = { $best ->
        [pass] Better was to pass
       *[point] Better was { $best }
    }: then { $lead-with-best }. After the game's move, { $lead-with-played }.
also = { $count ->
        [one] The same thing is missed again at move { $numbers }.
        [2] The same thing is missed again at moves { $numbers }.
        [3] The same thing is missed again at moves { $numbers }.
       *[other] The same thing is missed { $count } more times, up to move { $last }.
    }
taken = { player } played { $best } at move { $number }.
never-taken = Nobody played { $best } in the game.
played-key = ( ) marks the move played.
line-key = Better line, { player } first: { $line }

## Notes in a record

summary-note = Review by Tewari.
same-note = { player } { $move } misses the same thing as move { $number }, and loses about { points }. Better was { $best }.
variation-note = Tewari's line: { $lead }.

## Problems

task = { $aim ->
        [capture] capture { $stones }
        [save] save { $stones }
        [kill] kill the group at { $stones }
        [live] live with the group at { $stones }
        [spoil] keep the group at { $stones } from making two eyes
        [connect] connect { $stones }
       *[cut] cut { $stones } apart
    }
goal-given = { player } to play and { task }.
goal-assumed = { player } to play. The goal is taken to be: { task }.
goal-unknown = { player } to play. No stones are clearly at stake.
and = { $one } and { $other }
or = { $one } or { $other }

fate = { $status ->
        [alive] the group lives
        [dead] the group dies
        [seki] it is seki
        [ko] it is ko, and { player } needs the first threat
        [captured] the stones are captured
        [safe] the stones get away
        [connected] the stones connect
       *[cut] the stones are cut
    }
succeeds = { $move ->
        [pass] No move is needed: { fate }.
       *[point] { $move }, and { fate }.
    }
fails = There is no way: whatever { $mover ->
        [B] Black
       *[W] White
    } plays, { $fate }.
estimate = No proof came in time. The search prefers { $move }; this is an estimate.
also-works = { $count ->
        [one] { $moves } works too.
       *[other] { $moves } work too.
    }
wrong-try = { $move } fails{ $line ->
        [none] {""}
       *[line] {" "}to { $line }
    }: { fate }.
tactics = { $count ->
        [one] Tactic
       *[other] Tactics
    }: { $names }.
tactic = { $id ->
        [connect-and-die] connect-and-die
        [double-atari] double atari
        [edge-capture] edge capture
        [shortage-of-liberties] shortage of liberties
        [under-the-stones] under the stones
       *[other] { $id }
    }
answer-key = { player } first: { $line }

bounds-none = every defence on the whole board was read
bounds-escape = the stones count as safe at { $liberties } liberties
bounds-arena = play stays within { $from } to { $to }, and the stones around that are safe
bounds-corridor = the connection must be a short one, and a cutting stone is safe at { $liberties } liberties
proved = Proved: { $bounds }.
