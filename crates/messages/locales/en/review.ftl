## The heading. $who is a player's name, with the rank if that is known.

heading-player = { $player }: { $who }
heading-name-and-rank = { $name } ({ $rank })
# A rank as the record has it, such as 2k. If it $is_known, it is also given in words, as $rank.
heading-rank = { $written }
heading-unknown = unknown
heading-rules = { $rules } rules{ assumed }
heading-komi = komi { $komi }{ assumed }
assumed = { $is_assumed ->
        [yes] {" "}(assumed)
       *[no] {""}
    }
heading-handicap = handicap { $stones }
# $result is as the record has it, such as B+R or W+2.5. Where that can be read, $color is the winner's letter, $way is
# as in the message "won", and a count has a $margin of $whole points and perhaps a $half. Otherwise $way is "none".
heading-result = result { $result }
# Between the facts of a heading.
heading-facts = { $one }, { $other }

## The story. Here $who is the player whom a sentence is about.

no-moves = There are no moves to review.
stopped = The review stops after { $count } of { $total } moves: { $fault }.
story-throughout = { $cause ->
        [start] { Us } started ahead, and never gave up the lead.
        [mistake] { Us } led for most of the game, by up to { points }. One gain came at move { $number }, when { $episode }.
       *[gains] { Us } led for most of the game, by up to { points }.
    }
story-led = { $cause ->
        [start] { Us } started ahead, and led by up to { points }.
        [mistake] { Us } led by up to { points }, helped by move { $number }, when { $episode }.
       *[gains] { Us } led by up to { points }.
    }
story-close = The game was close up to move { $number }.
story-turn = The game turned { our } way at move { $number }, when { $episode }.
story-helped = { Us } caught up over many moves, helped most by move { $number }, when { $episode }.
story-caught-up = { Us } then took the lead, and stayed ahead from move { $number }.
story-ahead-again = { Us } pulled ahead once more, and kept the lead from move { $number }.
story-even = The game was close throughout.
story-even-again = { Us } led by up to { points }, but the game became close again.

# What a player did at a turning point.
episode-own = { $who ->
        [you] you left { $it } in danger
       *[other] { $it } { was } left in danger
    }
episode-theirs = { us } missed a chance against { $it }
episode-ko = { us } misjudged the ko { $place }
episode-ground = { $local ->
        [yes] { us } went wrong { $place }
       *[no] { us } missed a big move { $place }
    }
episode-plain = { our } { $played } lost about { points }

won = { Us } won{ $way ->
        [count] {" "}by { margin }
        [resignation] {" "}by resignation
        [time] {" "}on time
        [forfeit] {" "}by forfeit
       *[unknown] {""}
    }
story-won = { won }{ $ahead ->
        [yes] , about { points } ahead on the board.
        [even] , though the game was still close.
       *[no] .
    }
story-won-against = { $way ->
        [count] The record says that { us } won by { margin }, but the last position favours { $leader } by about { points }. The players may have judged some group differently, or the record may stop early.
       *[other] { won }, although the last position favours { $leader } by about { points }.
    }
story-ends-ahead = At the end, { us } { $who ->
        [you] lead
       *[other] leads
    } by about { points }.
story-ends-even = At the end it is too close to call.
story-focus = { $who ->
        [you] The thing to work on is { $topic }.
       *[other] { Us } should work on { $topic }.
    }
story-focus-both = { $same ->
        [yes] Both players should work on { $black }.
       *[no] Black should work on { $black }, and White on { $white }.
    }

## The opening. $name is that of a corner's sequence in the book, or "none".

opening-gained = { Us } had the better of the opening, gaining about { points } by move { $number }.
opening-even = The opening was even: neither side had gained much by move { $number }.
corner-named = { $area }{ $name ->
        [none] {""}
       *[name] {" "}({ $name })
    }
corner-followed = In { corner-named }, both players followed the joseki to its end at move { $until }.
corner-followed-too = The joseki in { corner-named } was played out too, by move { $until }.
corner-favoured = { Us } gained about { points } by it.
corner-left = In { corner-named }, { us } left the joseki with { $played } at move { $number }.
corner-unfinished = In { corner-named }, { us } left the joseki unfinished at move { $number }.
corner-usual = Professionals play { $usual }{ $mattered ->
        [yes] , and { $played } lost about { points }.
       *[no] , but { $played } did little harm.
    }
corner-gained = When that sequence ended at move { $until }, { us } had gained about { points }.
corner-even = Later moves made up for it, and the sequence ended even at move { $until }.

## The summary

mean-loss = Points lost a move
opening = Opening
middle = Middle game
endgame = Endgame
drift = { Us } drifted from move { $from } to move { $to }: no single bad move, but about { points } lost in all.
no-lessons = No move loses enough to make a lesson.
praise = Well played: move { $number }, { our } { $move }.
praise-margin = That is about { points } better than { $obvious ->
        [none] the obvious move
       *[move] the obvious { $obvious }
    }.
praise-choice = It was tempting to answer at { $answer }, but this is about { points } better.
habit = One habit of { $who ->
        [you] yours
       *[other] { our }
    } was { $habit }: about { points }, at moves { $numbers }.
# The second player's, where it is the same as the first's.
habit-shared = { CAP($habit) } cost { us } too: about { points }, at moves { $numbers }.

## Pages, and notes in a record

page-title = Review by Tewari
chart-title = Black's lead through the game
summary-note = Review by Tewari.
same-note = { player } { $move } misses the same thing as move { $number }, and loses about { points }. Better was { $best }.
variation-note = Tewari's line: { $lead }.

## Grades

grade-brilliant = Brilliant
grade-best = Best
grade-good = Good
grade-slack = Slack
grade-mistake = Mistake
grade-blunder = Blunder

## The page that is sent. In its captions, the script puts the point for POINT and the count for NUMBER.

sent-story = The story
sent-lessons = Lessons
sent-players = How each side played
sent-board = Board. The arrow keys choose a point, and Enter plays it.
sent-start = To the start
sent-back = Back
sent-forward = Forward
sent-end = To the end
sent-at-start = The start of the game
sent-at-move = Move NUMBER: POINT
sent-try = Try it
sent-try-prompt = Choose a point on the board.
sent-show-answer = Show the answer
sent-play-out = Play it out
sent-next = Next lesson
sent-right = Right.
sent-wrong = Not yet.
sent-not-looked-at = POINT was not looked at. This page knows only the likeliest moves.
