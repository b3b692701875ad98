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
