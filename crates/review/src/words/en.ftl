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
who = { $who ->
        [you] You
        [B] Black
       *[W] White
    }
taken = { who } played { $best } at move { $number }.
taken-late = Nobody played { $best } before move { $number }.
found = { who } found { $best } at move { $number }.
came-off = { $count ->
        [one] The stone was
       *[other] The stones were
    } taken at move { $number }.
unpunished = { player }'s { $move } had just allowed this, and goes unpunished.
next-time = Next time: { $cue }.
next-time-again = Once more: { $cue }.
gloss = { $term }: { $gloss }
praise = Well played: move { $number }, { player } { $move }, { $claim }. It is about { points } better than the obvious move.
habit = The habit that cost { $who ->
        [you] you
        [B] Black
       *[W] White
    } most was { $habit }: about { points }, at moves { $numbers }.
never-taken = Nobody played { $best } in the game.

class-missed-threat = leaving stones in danger
class-missed-chance = letting the opponent's weak stones off
class-failed-attack = starting attacks that cannot succeed
    .cue = before you attack, read the best answer, and do not start what cannot succeed
class-needless-defence = spending moves where all was settled
    .cue = before you add a stone, ask what the opponent could really do there if you did not
class-adds-to-dead-stones = adding to stones that were lost
    .cue = before you add to stones, find their two eyes or their way out, and if there is none, leave them
class-saves-the-wrong-stones = saving the wrong stones
    .cue = before you save stones, count what they are worth, and what you lose elsewhere by saving them
class-too-small = playing small moves while larger ones were open

term-ko = ko
    .gloss = a stone that each side can take back in turn, but only after a move elsewhere
term-seki = seki
    .gloss = life without two eyes, where neither side can approach the other
term-sente = sente
    .gloss = a move that must be answered, so that its player keeps the initiative

## Diagrams

line-rest = { $rest ->
        [0] .
       *[1] , and so on.
    }
line-key = Better line, { player } first: { $line }{ line-rest }
played-line-key = After the move played, { player } first: { $line }{ line-rest }
played-key = The move played is circled.
better-key = The better move, { $best }, has the letter a.
marked-key = { $stones ->
        [0] The area at stake is marked.
        [one] The stone at stake is marked.
       *[other] The stones at stake are marked.
    }

## Stones and places

whose = { $owner ->
        [you] your
        [same] the
        [B] Black's
       *[W] White's
    }
stones = { $whose } { $count ->
        [1] stone
        [2] two stones
        [3] three stones
        [4] four stones
        [5] five stones
        [6] six stones
       *[other] { $count } stones
    } at { $point }
stones-around = { $whose } stones around { $point }
group = { $whose } group at { $point }
corner-group = { $whose } corner group at { $point }
brief = { $count ->
        [one] the stone
       *[other] the stones
    }
brief-corner = the corner
brief-other = others
place = { $ninth ->
        [0] in the upper left
        [1] on the upper side
        [2] in the upper right
        [3] on the left side
       *[4] in the centre
        [5] on the right side
        [6] in the lower left
        [7] on the lower side
        [8] in the lower right
    }
place-around = around { $point }

## Plans

aim = { $goal } { $how }
means = { $first } { $last }
by-rule = by the rule "{ $title }"
my-plan = I play { $move } to { $aim }.
unnamed = move
intent = This { $name } aims to { $goal }.
intent-works = This { $name } { $basis ->
        [read] manages
       *[estimate] should manage
    } to { $goal }.
intent-fails = This { $name } tries to { $goal }, and { $basis ->
        [read] fails
       *[estimate] seems to fail
    }.
intent-forcing = This { $name } threatens to { $goal }, but { player } answers at { $answer }.
intent-broken = This { $name } tries to { $aim }, but that runs into { $breaker }.

## Claims follow a move. What was proved is said plainly, and an estimate with "should" or "about".

claim-captures = { $basis ->
        [read] captures { $it }
        [ko] starts a ko to capture { $it }
        [likely-ko] should start a ko to capture { $it }
       *[estimate] should capture { $it }
    } { $how }
claim-saves = { $basis ->
        [read] saves { $it }
        [ko] gets a ko for { $it }
        [likely-ko] should get a ko for { $it }
       *[estimate] should save { $it }
    } { $how }
claim-kills = { $basis ->
        [read] kills { $it }
        [ko] starts a ko to kill { $it }
        [likely-ko] should start a ko to kill { $it }
       *[estimate] should kill { $it }
    } { $how }
claim-lives = { $basis ->
        [read] makes { $it } live
        [seki] makes { $it } live, in seki at least
        [likely-seki] should make { $it } live in seki
        [ko] gets a ko for the life of { $it }
        [likely-ko] should get a ko for the life of { $it }
       *[estimate] should make { $it } live
    } { $how }
claim-cuts = { $basis ->
        [ko] starts a ko to cut
        [likely-ko] should start a ko to cut
        [read] cuts
       *[estimate] should cut
    } { $it } off from { $other } { $how }
claim-connects = { $basis ->
        [ko] gets a ko to connect
        [likely-ko] should get a ko to connect
        [read] connects
       *[estimate] should connect
    } { $it } to { $other } { $how }
claim-wins-race = { $basis ->
        [read] wins the capturing race against { $it }
        [ko] turns the capturing race against { $it } into a ko
        [likely-ko] should turn the capturing race against { $it } into a ko
       *[estimate] should win the capturing race against { $it }
    } { $how }
claim-double-threat = threatens both { $it } and { $other } { $how }, and { $basis ->
        [ko] gets a ko for one of them
        [likely-ko] should get a ko for one of them
        [read] captures one of them
       *[estimate] should capture one of them
    }
claim-attacks = should put { $it } in trouble { $how }
claim-defends = { $basis ->
        [read] keeps { $it } ahead in the capturing race
        [ko] turns the capturing race of { $it } into a ko
        [likely-ko] should turn the capturing race of { $it } into a ko
       *[estimate] should make { $it } much safer
    } { $how }
claim-ko = fights the ko that seems to decide the fate of { $it }
claim-territory = aims to { $aim }, and should be worth about { points } there
claim-influence = aims to { $aim }, and should be worth about { points } towards the centre
claim-shape = aims to { $aim }

reason-played = { $move } { $claim }.
reason-better = Better was { $move }, which { $claim }.
reason-reply = After { $move ->
        [pass] the pass
       *[point] { $move }
    }, { player } has { $reply }, which { $claim }.
reason-too = That move also { $claim }.
urgent = The urgent place was around { $it }.
give-up = It was better to give that up.
same-goal = do the same
hangs-on-it = The fate of { $count } stones seems to hang on that.
cut-off = { $count ->
        [one] That stone matters because it cuts
       *[other] Those stones matter because they cut
    } off { $group }.
no-reason = No simple reason found.
remedy = Better was { $best }, to { $aim }.
remedy-first = Better was to get to { $best } first, and { $aim }.
bare-remedy = Better was { $best ->
        [pass] to pass
       *[point] { $best }
    }.
wasted-defence = { $move } defends { $it }, which { $basis ->
        [read] could not be killed
       *[estimate] seemed safe already
    }.
wasted-rescue = { $move } is spent on { $it }, which { $basis ->
        [read] could not be saved
       *[estimate] seemed lost already
    }.
wasted-attack = { $move } attacks { $it }, which { $basis ->
        [read] could not be killed
       *[estimate] seemed too strong for that
    }.
wasted-capture = { $move } is spent on capturing { $it }, which { $basis ->
        [read] could not get away
       *[estimate] seemed dead already
    }.

## One move explained

explained = { player } { $move }{ $name ->
        [none] {""}
       *[name] {" "}({ $name })
    }{ $verdict ->
        [best] {" "}is the engine's choice.
        [fine] {" "}is about as good as the engine's choice, { $best }.
       *[worse] {" "}loses about { points } against { $best }.
    }
plan = Plan: { $outline }
plan-title = The plan behind { $move }
judgment-size = Size: about { points } more than a pass.
judgment-influential = Influential: it gains about { points } in the centre.
judgment-attack-and-defence = It combines attack and defence: it helps the stones of one side and harms those of the other.
judgment-initiative = It keeps the initiative (sente): it threatens { $other }, worth about { points }.
judgment-key-point = It is the opponent's key point: they would play here too.
judgment-too-bold = Too bold: it is deeper in the opponent's sphere than { $other }, and should not get out.
judgment-too-timid = Too timid: it stays on ground that was safe, where { $other } does not.
judgment-too-close = Too close to the opponent: { $other } keeps its distance.
judgment-too-far = Too far from the opponent: { $other } comes closer.
ko-stake = The ko at { $point } has about { points } at stake, and a swing of about { $swing }.
ko-threats = { player }'s threats: { $list }.
ko-no-threats = { player } has no threat worth the name.
ko-verdict = { $threat ->
        [none] { player } faces no threat, and should fill the ko.
       *[point] Against { $threat }, worth about { points }, { player } should { $verdict ->
                [fill] fill the ko
               *[answer] answer the threat
            }.
    }

## Pages and exercises

page-title = Review by Tewari
chart-title = Black's lead through the game
exercise = { player } to play, at move { $number } of the game. { $task ->
        [own] Look after the marked stones.
        [their] Go after the marked stones.
       *[area] Find the most valuable move.
    }
exercise-right = { $move } works too.
exercise-wrong = This was played in the game.
attempt-best = { $move } is right.
attempt-not-teachers = { $move } is not the move that your teacher has in mind.
attempt-wrong = { $move } loses about { points }.
attempt-repeated = { $move } is the move from the game, and loses about { points }.
attempt-answer = { player } { $reply ->
        [pass] need not even answer
       *[point] answers at { $reply }
    }.
variation-title = { $kind ->
        [better] Better: { $move }
        [read] { $move }, read out
       *[played] After { $move }
    }
weakness = { $fate ->
        [dead] Probably dead
       *[weak] Weak
    }: { $it }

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
        [seki] the group lives, in seki at least
        [ko] it is ko, and { player } needs the first threat
        [captured] the stones are captured
        [partly-captured] one of the chains is captured
        [trapped] the stones cannot escape
        [safe] the stones get away
        [connected] the stones connect
       *[cut] the stones are cut
    }
likely-fate = { $status ->
        [alive] the group should live
        [dead] the group should die
        [seki] it should be seki
        [ko] it should be ko, with { player } needing the first threat
        [captured] the stones should be captured
        [partly-captured] one of the chains should be captured
        [trapped] the stones should not escape
        [safe] the stones should get away
        [connected] the stones should connect
       *[cut] the stones should be cut
    }
succeeds = { $move ->
        [pass] { $basis ->
                [read] No move is needed
               *[estimate] No move seems to be needed
            }: { $fate }.
       *[point] { $move }, and { $fate }.
    }
fails = { $basis ->
        [read] There is no way
       *[estimate] There seems to be no way
    }: whatever { player } plays, { $fate }.
settled = The group { $basis ->
        [read] is
       *[estimate] seems to be
    } already { $status ->
        [alive] alive
        [seki] alive, in seki at least
       *[dead] dead
    }, whoever plays first.
estimate = No proof came in time. The search prefers { $move }; this is an estimate.
also-works = { $moves } { $basis ->
        [read] { $count ->
                [one] works
               *[other] work
            }
       *[estimate] should work
    } too.
wrong-try = { $move } { $basis ->
        [read] fails
       *[estimate] seems to fail
    }{ $line ->
        [none] {""}
       *[line] {" "}to { $line }
    }: { $fate }.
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
resistance-solved = Solved: { $fate }.
resistance-failed = { $basis ->
        [read] That fails{ $move ->
                [pass] {""}
               *[point] {" "}to { $move }
            }: { $fate }.
       *[estimate] { $move ->
                [pass] After that, { $fate }.
               *[point] That is answered at { $move }, and { $fate }.
            }
    }
try-right = Answer: { $move }
try-wrong = Why not { $move }
answer-key = { player } first: { $line }

bounds-none = every defence on the whole board was read
bounds-walls = every defence was read, taking the walls that face the empty board to be safe
bounds-escape = the stones count as safe at { $liberties } liberties
bounds-arena = play stays within { $from } to { $to }, and the stones around that are safe
bounds-points = play stays within the { $count } points around the stones, and the stones around those are safe
bounds-corridor = the connection must be a short one, and a cutting stone is safe at { $liberties } liberties
evidence = { $basis ->
        [read] Proved: { $bounds }.
       *[estimate] This is an estimate. It was read only on the terms that { $bounds }.
    }
