### Beside each move, such as $played, a message gets $played-passes, which is "yes" if that move is a pass.

## A lesson's headline names its stake, and gives no answer away. What is proved ($basis is "read") is said plainly.

headline = Move { $number }: { $gist }.
head-loses = { our } { $played } loses about { points }
head-own-atari = { $it } { was } in atari
head-own-capture = { $basis ->
        [read] { $it } could be captured
       *[estimate] { $it } { was } in danger
    }
head-own-life = { $basis ->
        [read] { $it } { was } not alive yet
       *[estimate] { $it } { was } in danger
    }
head-own-race = { $it } { was } in a capturing race
head-own-weak = { $it } needed help
head-own-harm = { $played } put { $it } in danger
head-their-capture = { $basis ->
        [read] { us } could have captured { $it }
       *[estimate] { us } had a chance to capture { $it }
    }
head-their-life = { $basis ->
        [read] { us } could have killed { $it }
       *[estimate] { us } had a chance to kill { $it }
    }
head-their-race = { us } had a chance to win the capturing race against { $it }
head-their-weak = { us } had a chance to attack { $it }
head-ko = { $turn ->
        [end] { us } should have ended the ko { $place }
        [take] { us } should have taken the ko { $place }
       *[threaten] { us } needed a bigger threat for the ko { $place }
    }
head-pivot = { $it } { was } the key to { $area }
head-ground = { $ground ->
        [local] { us } had a better move { $place }
        [own] { our } area { $place } was still open
        [theirs] { us } had a chance to reduce { them }'s area { $place }
       *[open] { us } missed an important move { $place }
    }

## What the move itself does. $far is "yes" if the stake is elsewhere.

flaw-pass = It was too early to pass.
flaw-self-atari = { $played } leaves { $it } with only one liberty.
flaw-vain-rescue = { $played } tries to get out of atari, but there seems to be no escape that way.
flaw-wasted-defence = { $played } defends { $it }, which { $basis ->
        [read] { was } already alive
       *[estimate] already looked safe
    }.
flaw-wasted-rescue = { $played } tries to help { $it }, which { $basis ->
        [read] could not be saved
       *[estimate] already looked dead
    }.
flaw-wasted-attack = { $played } does no harm to { $it }, which { $basis ->
        [read] { was } already alive
       *[estimate] already looked safe
    }.
flaw-wasted-capture = { $played } is spent on { $it }, which { $basis ->
        [read] could not get away anyway
       *[estimate] already looked dead
    }.
flaw-broken-ladder = { $played } chases { $it } in a ladder, but that runs into { $breaker }.
flaw-parried = { $played } threatens { $it }, but { them } { $reply ->
        [none] has an answer
       *[point] simply answers at { $reply }
    }.
flaw-doomed = A stone at { $played } has little chance to survive.
flaw-takes-ko = { $played } takes a ko{ $far ->
        [yes] , but there was more at stake elsewhere.
       *[no] .
    }
flaw-fills-ko = { $played } fills a ko{ $far ->
        [yes] , but there was more at stake elsewhere.
       *[no] .
    }
flaw-captures = { $played } captures { $it }{ $far ->
        [yes] , but that is the smaller prize.
       *[no] .
    }
flaw-rescues = { $played } gets { $it } out of atari{ $far ->
        [yes] , but that matters less.
       *[no] .
    }
flaw-worthless = { $played } gains almost nothing.
# $does is what a move does on the face of it, or "none".
move-does = { $actor } { $does }.
can-wait = { $does ->
        [none] { $actor } could have waited.
       *[other] { $actor } { $does }, but that could have waited.
    }

# For an idea that has no words of its own.
plain-idea = { $better ->
        [yes] It follows the idea "{ $title }".
       *[no] { $played } is a case of "{ $title }".
    }
plain-offence = is plainly bad

## Ko

ko-decides = The ko decides the fate of { $it }.
ko-decides-ground = Much of { $area } hangs on it.
ko-answered = { Us } answered the threat at { $threat }, but the ko is worth more.
ko-ignores = { them } ignores { $played } and ends the ko at { $reply }.
ko-ends = { $actor } { $fills ->
        [yes] fills the ko
       *[no] ends the ko
    }.
ko-takes = { $actor } takes the ko{ $threat ->
        [none] .
       *[point] , and { them } needs a threat such as { $threat }.
    }
ko-threatens = { them } has to answer that threat, and then { us } can take the ko back.

## Who does it. These begin the sentences of claims and of rules.

actor-reply = After { $played-passes ->
        [yes] the pass
       *[no] { $played }
    }, { them } can play { $move }, which
actor-then = { them } can now play { $move }, which
actor-but = But { them } can then play { $move }, which
actor-unnamed = { them } now has a move that
actor-it = It
actor-connects = It connects, and
actor-cuts = It cuts, and
actor-that = That

advice = { $move-passes ->
        [yes] It was better to pass.
       *[no] { $who ->
                [you] Play { $move } { $same ->
                        [yes] yourself.
                       *[no] instead.
                    }
               *[other] { $same ->
                        [yes] { Us } needs to play { $move } first.
                       *[no] The move for { us } is { $move }.
                    }
            }
    }
advice-better-still = Better still is { $move }.
otherwise = { $does ->
        [same] Otherwise { them } takes that point.
        [none] Otherwise { them } gets there first with { $reply }.
       *[other] Otherwise { them } plays { $reply }, which { $does }.
    }
detour-leave = It was better to leave that place alone, and play { $move }.
detour-forcing = That is a forcing move, after which { us } can come back to { $next }.
detour-ladder = It stands in the path of the ladder.
bigger-there = There is more to gain { $place }.
key-point = { $actor } takes the key point for both sides.

## Why stones are in danger. These follow the headline, which has named them.

they-had = { $noun ->
        [stones] They had
       *[other] It had
    }
liberties = { $count ->
        [one] one liberty
       *[other] { number } liberties
    }
plight-liberties = { $cutting ->
        [yes] { $noun ->
                [stone] It was an important cutting stone, with only { $own }.
               *[stones] They were important cutting stones, with only { $own }.
            }
       *[no] { they-had } only { $own }.
    }
plight-race = { they-had } { $own }, in a capturing race with { $rival-stones }, which had { $theirs }.
plight-level-race = { they-had } { $own }, in a capturing race with { $rival-stones }, which had just as many.
plight-shut-in = { they-had } little room, and no sure way to make two eyes.
plight-loose = { $noun ->
        [stones] They did
       *[other] It did
    } not have two sure eyes yet.

## What a move is for

purpose-link = { $actor } { $hostile ->
        [yes] comes between { $it } and { $other }
       *[no] links { $it } with { $other }
    }.
purpose-joint = { $actor } { $hostile ->
        [yes] splits { $it } in two
       *[no] holds { $it } together
    }.
purpose-eyes = { $actor } { $hostile ->
        [yes] takes away room for eyes
       *[no] makes room for eyes
    }.
purpose-exit = { $actor } { $hostile ->
        [yes] blocks the way out
       *[no] heads out into the open
    }.

## Claims. $it is their stones, and $other the stones that those are joined to or cut from. $reply is "yes" where the
## claim is about the opponent's move.

how = { $tactic ->
        [ladder] {" "}in a ladder
        [net] {" "}in a net
        [snapback] {" "}with a snapback
        [squeeze] {" "}with a squeeze
        [throw-in] {" "}with a throw-in
        [edge-capture] {" "}against the edge
        [under-the-stones] {" "}with a play under the stones
       *[none] {""}
    }
claim-ko = { $actor } { $basis ->
        [read] starts
       *[estimate] probably starts
    } a ko for { $it }.
claim-captures = { $actor } { $basis ->
        [read] captures
       *[estimate] probably captures
    } { $it }{ how }.
claim-catches = { $actor } { $basis ->
        [read] traps
       *[estimate] probably traps
    } { $it }{ how }.
claim-saves = { $actor } { $basis ->
        [read] saves
       *[estimate] probably saves
    } { $it }.
claim-kills = { $actor } { $basis ->
        [read] kills
       *[estimate] probably kills
    } { $it }.
claim-traps = { $actor } probably traps { $it }.
claim-lives = { $actor } { $basis ->
        [read] makes { $it } live
       *[estimate] probably saves { $it }
    }.
claim-seki = { $actor } { $basis ->
        [read] makes
       *[estimate] probably makes
    } { $it } live, in seki at least.
claim-cuts = { $actor } { $basis ->
        [estimate] { $other ->
                [none] threatens to cut { $it } in two
               *[stones] aims to keep { $it } apart from { $other }
            }
       *[read] { $other ->
                [none] cuts { $it } in two
               *[stones] cuts { $it } off from { $other }
            }
    }.
claim-connects = { $actor } { $basis ->
        [estimate] { $other ->
                [none] holds { $it } together
               *[stones] links { $it } with { $other }
            }
       *[read] { $other ->
                [none] guards the cutting point
               *[stones] connects { $it } to { $other }
            }
    }.
claim-wins-race = { $actor } { $basis ->
        [read] wins
       *[estimate] probably wins
    } the capturing race against { $it }.
wins-the-race = { Us } should then win the race.
claim-double-threat = { $actor } threatens both { $it } and { $other }.
claim-attacks = { $actor } { $prospect ->
        [safe] puts pressure on { $it }
       *[doubtful] puts { $it } in real danger
    }.
claim-shuts-in = { $actor } shuts { $it } in.
claim-defends = { $actor } { $prospect ->
        [safe] strengthens { $it }
       *[doubtful] gives { $it } much better chances
    }.
claim-gets-out = { $actor } gets { $it } out into the open.
claim-ground = { $actor } { $ground ->
        [own] secures { $reply ->
                [yes] { them }'s
               *[no] { our }
            } area { $place }
        [theirs] reduces { $reply ->
                [yes] { our }
               *[no] { them }'s
            } area { $place }
       *[open] takes the larger share of the open space { $place }
    }.
claim-that-ground = { $actor } { $ground ->
        [own] { $closed ->
                [yes] turns the area into { $reply ->
                        [yes] { them }'s
                       *[no] { our }
                    } territory
               *[no] gives { $reply ->
                        [yes] { them }
                       *[no] { us }
                    } a much firmer hold on the area
            }
        [theirs] { $reply ->
                [yes] breaks in
               *[no] takes a share of the area before { them } can close it off
            }
       *[open] gives { $reply ->
                [yes] { them }
               *[no] { us }
            } the larger share of the open space there
    }.
deed-double-atari = { $actor } is a double atari.
deed-atari = { $actor } puts { $it } in atari.
deed-connects = { $actor } connects at a cutting point { $place }.
deed-cuts = { $actor } cuts { them }'s stones apart { $place }.
deed-rescues = { $actor } gets { $it } out of atari.
deed-takes-ko = { $actor } takes the ko.

## What it costs, and what came of it

cost = The difference is about { points }.
cost-at = The difference is about { points }, { $most ->
        [yes] most
       *[no] part
    } of it { $place }.
cost-worths = { $better } is worth about { points }, and { $played } { $played-worth ->
        [0] next to nothing
       *[other] only about { $played-worth }
    }.
cost-place = { $most ->
        [yes] Most
       *[no] Part
    } of the difference lies { $place }.
cost-of-game = The difference is about { points }, and { us } lost by { margin }.
numbers-alone = { $best-passes ->
        [yes] Better was to pass
       *[no] Better was { $best }
    }: then { $lead-with-best }. After the game's move, { $lead-with-played }.
no-reason = The difference lies in the fight that follows, and has no simple reason.
began = The danger had been there since move { $number }.
chances = { $count ->
        [one] one more chance
        [2] two more chances
        [3] three more chances
       *[other] several more chances
    }
sequel-taken = { $count ->
        [0] In the game, { them } played { $move } { $next ->
                [yes] at once
               *[no] at move { $number }
            }.
       *[other] { Us } had { chances } before { them } played { $move } at move { $number }.
    }
sequel-mended = { $count ->
        [0] { Us } came back to { $move } at move { $number }.
       *[other] { Us } missed { chances } before playing { $move } at move { $number }.
    }
sequel-missed = { Us } had { chances }, { $count ->
        [one] at
       *[other] up to
    } move { $number }.
sequel-captured = { CAP($it) } { was } captured at move { $number }.
recurs = The same kind of mistake at { $count ->
        [one] move
       *[other] moves
    } { $numbers } cost about { points } more.
next-time = Next time: { $cue }.

## The advice for each topic of a fight. It follows "Next time:".

topic-own-atari = after every move, check whether any of your stones have only one liberty
    .strong = before you leave your stones in atari, count what their capture would change
topic-own-liberties = before you play, count the liberties of your stones in the fight
topic-own-life = when your group is being surrounded, find its two eyes or its way out first
topic-own-connection = find your cutting points, and ask what happens if your opponent plays there
topic-own-weak-group = ask which of your groups is weakest, and help it before you take points
topic-counter = when your stones are in trouble, count the liberties of the stones that surround them
topic-counter-cut = when your stones are in trouble, look for a cut in the stones that surround them
topic-attackers = when you attack, check that the stones on the outside cannot be cut off or caught
topic-their-atari = before every move, check whether any of your opponent's stones have only one liberty
    .strong = before you put off a capture, count what those stones could still do
topic-their-liberties = when your opponent's stones have few liberties, read out whether you can catch them
topic-their-life = when your opponent's group is surrounded, check whether it really has two eyes
topic-their-connection = look for cutting points between your opponent's stones, and read the cut
topic-their-weak-group = when your opponent has a weak group, try to cut it, take its base or shut it in
topic-race = in a capturing race, count both sides' liberties before every move
topic-ko = count what hangs on a ko, and compare it with each threat
topic-self-atari = before you place a stone, count the liberties that it will have
topic-ladder = follow a ladder to the edge before you start it, and look for a stone in its path
topic-failed-attack = before you attack, picture your opponent's best answer, and ask what you have gained
topic-needless-defence = before you defend, ask what your opponent could really do there if you did not
topic-needless-capture = when stones cannot escape, leave them on the board and play elsewhere
topic-dead-stones = before you try to save stones, make sure that they can get out or make two eyes
topic-small-stones = before you capture or save a few stones, look around for something bigger
topic-big-point = before you play, look over the whole board for the largest area that is still undecided
topic-open-border = walk along your borders, and find the gap through which you can lose most
topic-reduction = walk along your opponent's borders, and find the gap through which you can gain most
topic-local-choice = in a close fight, compare two or three moves, each with your opponent's best answer

## Diagrams

figure-outcome = What happens
figure-better = What should happen
figure-move = { $number } { $move }
figure-key = { player } first: { $line }{ $rest ->
        [yes] , and so on.
       *[no] .
    }
figure-captures = { $number } captures the marked { $count ->
        [one] stone
       *[other] stones
    }.
figure-marked = { $count ->
        [0] The area at stake is marked.
        [one] The stone at stake is marked.
       *[other] The stones at stake are marked.
    }
figure-marked-both = The { $count ->
        [one] stone
       *[other] stones
    } and the area at stake are marked.
figure-named = The marked { $count ->
        [one] stone is the one
       *[other] stones are those
    } that the lesson speaks of.
figure-circled = The move played is circled.

## Second tries. They give no answer away.

exercise = { player } to play, at move { $number } of the game. { $task ->
        [own] Look after the marked stones.
        [their] Go after the marked stones.
        [local] Find the best move in this fight.
       *[area] Find the most valuable move.
    }
exercise-right = { $move } works too.
exercise-wrong = This was played in the game.
attempt-best = { $move } is right.
attempt-nearly = { $move } works too, though it is about { points } worse than the best move.
attempt-not-teachers = { $move } is not the move that your teacher has in mind.
attempt-wrong = { $move } loses about { points }.
attempt-repeated = { $move } is the move from the game, and loses about { points }.
attempt-answer = { them } { $reply-passes ->
        [yes] need not even answer
       *[no] answers at { $reply }
    }.
attempt-elsewhere = There is a bigger move in another part of the board.
attempt-nearby = It is the right part of the board, but there is a better point.
attempt-own = It does too little for { $it }.
attempt-theirs = It lets { $it } off too lightly.
