## Looking at a position

safe-points = Points that look safe: { $points }.
line-after = After { $point }
move-ends-game = { $player } { $point } ends the game.
move-loses-by-force = { $step } loses by force. { $win }
move-allows-capture = { $player } { $point } lets { $other } capture by force.
move-is-safe = { $player } { $point } is safe: no run of ataris captures after it.
why-needs-two = moves are explained only in games for two
outlook-best = { $wins ->
        [yes] { $point } wins by force.
       *[no] { $point } looks best.
    }
line-better = Better: { $point }

## Lessons in first-capture Go and in Go-Moku

forced-key = { $title }. The move played is circled, and the better one is { $best }.
forced-headline = Move { $number }, { $player } { $played }, loses by force.
forced-task-hold = { $player } to play, at move { $number } of the game. Find a move that holds.
forced-task-win = { $player } to play and win by force, at move { $number } of the game.
forced-task-try = { $player } to play, at move { $number } of the game. Find the best try.
first-capture-body = { $player } { $count ->
        [one] takes stones
       *[other] captures with a run of ataris that starts
    } at { $point }. Better was { $best }.
rank-faulty = the rank: { $why }
first-capture-story = A move is a mistake here if it lets the opponent capture by force.
review-needs-two = only games for two can be reviewed
lesson-without-answer = the lesson has no answer
pass-is-no-answer = a pass is no answer
lessons-need-two = only games for two have lessons
try-works = { $point } works.
try-is-best = { $point } is the best try, but even that fails to { $reply }.
try-fails = { $point } fails to { $reply }.

## Problems and drills

lesson-without-move = the lesson has no move
problem-has-no-stones = the problem has no stones
answer-cancelled = the answer was cancelled
problem-to-play = { $player } to play.
first-move-right = { $point } is right.
first-move-unread = { $point } is not the answer, though it could not be read out.
file-lacks-move = The file's answer does not have that move.
file-calls-solved = Solved, as the file has it.
file-calls-wrong = The file calls that wrong.
problem-off-board = the problem's stones are not on the board
search-gives-up = The search has nothing more to try here.
search-answers = No proof came in time, so the search answers.

## The end of a game, and its terms

both-have-passed = Both have passed.
position-repeats = The position has come back, so nobody wins.
first-capture-won = { $winner } captures first, and wins.
terms-first-capture = { $board }, first capture wins
terms-gomoku = Go-Moku, { $board }, { $rules } rules
terms-party = { $board }, { $count } players
column-points = Points
how-to-rule-on-page = click the stones to rule on them
party-not-over = The game is not over: this is the board as it stands.
party-shared = The win is shared: { $sides }.
party-won = { $side } { $count ->
        [one] wins
       *[other] win
    }.
party-comment = Go for { $count } players, which Tewari can open

## A report on a player's habits. $name is a theme as a habit.

report-costliest = Over { $count } games, what costs { $player } most is { $name }: about { $loss } points a game.
report-too-few = There are too few games to tell. It takes { $fewest_games } reviewed games and { $fewest_mistakes } mistakes with a reason. So far { $player } has { $games ->
        [one] 1 game
       *[other] { $games } games
    } and { $mistakes ->
        [one] 1 mistake
       *[other] { $mistakes } mistakes
    }.

## Captions of diagrams

caption-moves = Moves { $first } to { $last } ({ $player } first)
caption-one-move = { $player } { $number }
caption-passes = { $number } passes
caption-at = { $number } at { $point }
picture-after-move = After move { $after }
picture-of-moves = Moves { $first } to { $last }
