## Headlines. A gist is a whole sentence without its full stop.

headline = { $number }수째: { $gist }.
head-loses = { our } { JOSA($played, "은") } 약 { points } 손해였습니다
head-own-atari = { JOSA($it, "이") } 단수에 몰려 있었습니다
head-own-capture = { $basis ->
        [read] { JOSA($it, "이") } 잡히는 수가 있었습니다
       *[estimate] { JOSA($it, "이") } 위험했습니다
    }
head-own-life = { $basis ->
        [read] { JOSA($it, "은") } 아직 미생이었습니다
       *[estimate] { JOSA($it, "이") } 위험했습니다
    }
head-own-race = { JOSA($it, "이") } 수상전에 걸려 있었습니다
head-own-weak = { JOSA($it, "은") } 보강이 필요했습니다
head-own-harm = { $played } 때문에 { JOSA($it, "이") } 위험해졌습니다
head-their-capture = { $basis ->
        [read] { JOSA($it, "을") } 잡을 수 있었습니다
       *[estimate] { JOSA($it, "을") } 잡으러 갈 기회였습니다
    }
head-their-life = { $basis ->
        [read] { JOSA($it, "을") } 잡는 수가 있었습니다
       *[estimate] { $it }의 사활을 추궁할 기회였습니다
    }
head-their-race = { JOSA($it, "과") }의 수상전에서 이길 기회였습니다
head-their-weak = { JOSA($it, "을") } 공격할 기회였습니다
head-ko = { $turn ->
        [end] { JOSA(us, "은") } { $place }의 패를 해소해야 했습니다
        [take] { JOSA(us, "은") } { $place }의 패를 따내야 했습니다
       *[threaten] { $place }의 패싸움에서 { JOSA(us, "은") } 더 큰 팻감을 써야 했습니다
    }
head-pivot = { JOSA($it, "이") } { $area }의 요석이었습니다
head-ground = { $ground ->
        [local] { $place }에서 { us }에게 더 좋은 수가 있었습니다
        [own] { $place } { us } 진영이 아직 열려 있었습니다
        [theirs] { $place } { them } 진영을 삭감할 기회였습니다
       *[open] { JOSA(us, "이") } { $place }의 요처를 놓쳤습니다
    }

## What the move itself does

flaw-pass = 패스하기에는 아직 일렀습니다.
flaw-self-atari = { JOSA($played, "은") } 자충수여서, { $it }에 활로가 하나만 남습니다.
flaw-vain-rescue = { JOSA($played, "은") } 단수에서 벗어나려는 수이지만, 그쪽으로는 달아날 길이 없어 보입니다.
flaw-wasted-defence = { JOSA($played, "은") } { $basis ->
        [read] 이미 살아 있는
       *[estimate] 이미 안전해 보이는
    } { $it }에 가일수한 것입니다.
flaw-wasted-rescue = { JOSA($played, "은") } { $basis ->
        [read] 살릴 수 없는
       *[estimate] 이미 죽은 것으로 보이는
    } { JOSA($it, "을") } 살리려는 수입니다.
flaw-wasted-attack = { JOSA($it, "은") } { $basis ->
        [read] 이미 살아 있어
       *[estimate] 이미 안전해 보여
    }, { JOSA($played, "은") } 아무런 타격이 되지 않습니다.
flaw-wasted-capture = { JOSA($played, "은") } { $basis ->
        [read] 어차피 달아날 수 없는
       *[estimate] 이미 죽은 것으로 보이는
    } { $it }에 한 수를 더 들인 것입니다.
flaw-broken-ladder = { JOSA($played, "은") } { JOSA($it, "을") } 축으로 모는 수이지만, { JOSA($breaker, "이") } 축머리가 됩니다.
flaw-parried = { JOSA($played, "은") } { JOSA($it, "을") } 노린 수이지만, { $reply ->
        [none] { them }에게 받는 수가 있습니다
       *[point] { JOSA(them, "이") } { JOSA($reply, "으로") } 받으면 그만입니다
    }.
flaw-doomed = { $played }에 둔 돌은 살아남기 어렵습니다.
flaw-takes-ko = { JOSA($played, "은") } 패를 따내는 { $far ->
        [yes] 수이지만, 다른 곳이 더 컸습니다.
       *[no] 수입니다.
    }
flaw-fills-ko = { JOSA($played, "은") } 패를 잇는 { $far ->
        [yes] 수이지만, 다른 곳이 더 컸습니다.
       *[no] 수입니다.
    }
flaw-captures = { JOSA($played, "은") } { JOSA($it, "을") } 잡는 { $far ->
        [yes] 수이지만, 더 큰 곳이 있었습니다.
       *[no] 수입니다.
    }
flaw-rescues = { JOSA($played, "은") } 단수에 몰린 { JOSA($it, "을") } 살리는 { $far ->
        [yes] 수이지만, 더 중요한 곳이 있었습니다.
       *[no] 수입니다.
    }
flaw-worthless = { JOSA($played, "은") } 얻는 것이 거의 없는 수입니다.
# $does is an adnominal clause (-는), which a noun must follow. This is said only of a better move or of the best reply.
move-does = { JOSA($actor, "이") } { $does } 호착입니다.
can-wait = { $does ->
        [none] { JOSA($actor, "은") } 급한 곳이 아니었습니다.
       *[other] { JOSA($actor, "은") } { $does } 수이지만, 급하지는 않았습니다.
    }

plain-idea = { $better ->
        [yes] ‘{ $title }’의 이치에 맞는 수입니다.
       *[no] { JOSA($played, "은") } ‘{ $title }’에 해당합니다.
    }
plain-offence = 한눈에 보아도 나쁜

## Ko

ko-decides = { $it }의 생사가 걸린 패입니다.
ko-decides-ground = { $area }의 상당 부분이 걸린 패입니다.
ko-answered = { JOSA(us, "은") } { $threat }의 팻감을 받아 주었지만, 패가 더 큽니다.
ko-ignores = { JOSA(them, "은") } { JOSA($played, "을") } 불청하고 { JOSA($reply, "으로") } 패를 해소합니다.
ko-ends = { JOSA($actor, "으로") } { $fills ->
        [yes] 패를 잇습니다
       *[no] 패를 해소합니다
    }.
ko-takes = { JOSA($actor, "으로") } 패를 { $threat ->
        [none] 따냅니다.
       *[point] 따내면, { JOSA(them, "은") } { $threat } 같은 팻감을 써야 합니다.
    }
ko-threatens = 이 { JOSA(rule-ko-threat.title, "은") } { JOSA(them, "이") } 받아야 하므로, 그때 { JOSA(us, "이") } 패를 되따낼 수 있습니다.

## An actor ends in a noun for a move, as a bare point does, and the sentence adds the particle. Most add 으로/로 and
## make the stones their subject, as Go books do: "D4에 두면 백 E5" + "로 흑 두 점이 잡힙니다".

actor-reply = { $played-passes ->
        [yes] 패스하면
       *[no] { $played }에 두면
    } { them } { $move }
actor-then = { JOSA(us, "이") } 이렇게 두면 { them } { $move }
actor-but = 하지만 그러면 { them } { $move }
actor-unnamed = 이렇게 두면 { them }의 다음 한 수
actor-it = 이 수
actor-connects = 이렇게 잇는 수
actor-cuts = 이렇게 끊는 수
actor-that = 이것

advice = { $move-passes ->
        [yes] 패스하는 편이 나았습니다.
       *[no] { $same ->
                [yes] { JOSA(us, "이") } 먼저 { $move }에 두어야 합니다.
               *[no] { JOSA(us, "은") } { $move }에 두어야 합니다.
            }
    }
advice-better-still = 그보다 더 좋은 수는 { $move }입니다.
otherwise = { $does ->
        [same] 놓치면 그 자리는 { JOSA(them, "이") } 차지합니다.
        [none] 놓치면 { JOSA(them, "이") } 먼저 { $reply }에 둡니다.
       *[other] 놓치면 { $does } { them } { JOSA($reply, "을") } 허용합니다.
    }
detour-leave = 그곳은 건드리지 말고 { $move }에 두는 편이 나았습니다.
detour-forcing = 이 수는 선수로 듣기 때문에, 그다음 { JOSA(us, "은") } { JOSA($next, "으로") } 돌아올 수 있습니다.
detour-ladder = 축머리가 되는 자리입니다.
bigger-there = { $place } 쪽이 더 큽니다.
key-point = { JOSA($actor, "으로") } 쌍방의 급소를 차지합니다.

## Why stones are in danger. The headline has named them. $own and $theirs are numerals without a counter.

they-had = {""}
liberties = { number }
plight-liberties = { $cutting ->
        [yes] 상대를 끊고 있는 요석인데, 활로가 { $own } 개뿐이었습니다.
       *[no] 활로가 { $own } 개뿐이었습니다.
    }
# With 대, the two counts read well whether or not they are equal.
plight-race = 이 돌은 { JOSA($rival-stones, "과") } { $own } 수 대 { $theirs } 수로 수상전 중이었습니다.
plight-level-race = 이 돌은 { JOSA($rival-stones, "과") } 수상전 중이었고, 양쪽 모두 { $own } 수였습니다.
plight-shut-in = 이 돌은 궁도가 좁아 두 눈이 난다는 보장이 없었습니다.
plight-loose = 이 돌은 아직 두 눈이 확실하지 않았습니다.

## What a move is for. A hostile one may be the opponent's, so what suffers is the subject. Nor may a verb follow its
## actor at once: "백 N5로 달아날 길을" would read as White running away by N5.

purpose-link = { JOSA($actor, "으로") } { $hostile ->
        [yes] { JOSA($it, "과") } { $other } 사이가 갈라집니다
       *[no] { JOSA($it, "을") } { JOSA($other, "과") } 연결합니다
    }.
purpose-joint = { JOSA($actor, "으로") } { $hostile ->
        [yes] { JOSA($it, "이") } 둘로 갈라집니다
       *[no] { JOSA($it, "이") } 끊기지 않게 합니다
    }.
purpose-eyes = { JOSA($actor, "으로") } { $hostile ->
        [yes] 눈 모양이 무너집니다
       *[no] 눈을 낼 자리를 마련합니다
    }.
purpose-exit = { JOSA($actor, "으로") } { $hostile ->
        [yes] 퇴로가 막힙니다
       *[no] 넓은 곳을 향해 머리를 내밉니다
    }.

## Claims. What is only estimated ends in 것으로 보입니다.

# It stands before a verb, and brings its own space.
how = { $tactic ->
        [ladder] { rule-ladder.title }에 걸려{" "}
        [net] { rule-net.title }에 걸려{" "}
        [snapback] { rule-snapback.title }에 걸려{" "}
        [squeeze] { rule-squeeze.title }에 걸려{" "}
        [throw-in] { rule-throw-in.title }에 걸려{" "}
        [edge-capture] 가장자리에 몰려{" "}
        [under-the-stones] 후절수에 걸려{" "}
       *[none] {""}
    }
claim-ko = { JOSA($actor, "으로") } { $it }의 생사가 걸린 패가 { $basis ->
        [read] 납니다
       *[estimate] 날 것으로 보입니다
    }.
claim-captures = { JOSA($actor, "으로") } { JOSA($it, "이") } { how }{ $basis ->
        [read] 잡힙니다
       *[estimate] 잡힐 것으로 보입니다
    }.
claim-catches = { JOSA($actor, "으로") } { JOSA($it, "은") } { how }{ $basis ->
        [read] 달아날 수 없게 됩니다
       *[estimate] 달아나기 어려워질 것으로 보입니다
    }.
claim-saves = { JOSA($actor, "으로") } { JOSA($it, "이") } { $basis ->
        [read] 살아납니다
       *[estimate] 살아날 것으로 보입니다
    }.
claim-kills = { JOSA($actor, "으로") } { JOSA($it, "이") } { $basis ->
        [read] 죽습니다
       *[estimate] 죽을 것으로 보입니다
    }.
claim-traps = { JOSA($actor, "으로") } { JOSA($it, "은") } 달아나기 어려워질 것으로 보입니다.
claim-lives = { JOSA($actor, "으로") } { JOSA($it, "이") } { $basis ->
        [read] 삽니다
       *[estimate] 살 수 있을 것으로 보입니다
    }.
claim-seki = { JOSA($actor, "으로") } { JOSA($it, "은") } 적어도 빅으로 { $basis ->
        [read] 삽니다
       *[estimate] 살 것으로 보입니다
    }.
claim-cuts = { JOSA($actor, "으로") } { $basis ->
        [estimate] { $other ->
                [none] { JOSA($it, "을") } 둘로 끊으러
               *[stones] { JOSA($it, "과") } { $other } 사이를 차단하러
            } { $reply ->
                [yes] 옵니다
               *[no] 갑니다
            }
       *[read] { $other ->
                [none] { JOSA($it, "이") } 둘로 끊어집니다
               *[stones] { JOSA($it, "과") } { $other } 사이가 끊어집니다
            }
    }.
claim-connects = { JOSA($actor, "으로") } { $basis ->
        [estimate] { $other ->
                [none] { $it }의 연결을 보강합니다
               *[stones] { JOSA($it, "이") } { JOSA($other, "과") } 이어지는 모양입니다
            }
       *[read] { $other ->
                [none] 단점이 보강됩니다
               *[stones] { JOSA($it, "이") } { JOSA($other, "과") } 연결됩니다
            }
    }.
claim-wins-race = { JOSA($actor, "으로") } { JOSA($it, "이") } 수상전에서 { $basis ->
        [read] 잡힙니다
       *[estimate] 잡힐 것으로 보입니다
    }.
# It is said of either player's move, so the winner cannot be named by colour.
wins-the-race = 그러면 수상전은 { JOSA(us, "이") } 이길 것으로 보입니다.
claim-double-threat = { JOSA($actor, "으로") } { JOSA($it, "과") } { JOSA($other, "을") } 동시에 노립니다.
claim-attacks = { JOSA($actor, "으로") } { JOSA($it, "이") } { $prospect ->
        [safe] 압박을 받습니다
       *[doubtful] 매우 위험해집니다
    }.
claim-shuts-in = { JOSA($actor, "으로") } { JOSA($it, "이") } 봉쇄됩니다.
claim-defends = { JOSA($actor, "으로") } { JOSA($it, "이") } { $prospect ->
        [safe] 튼튼해집니다
       *[doubtful] 살 가능성이 훨씬 커집니다
    }.
claim-gets-out = { JOSA($actor, "으로") } { JOSA($it, "이") } 넓은 곳으로 빠져나갑니다.
# The player who makes the move of a claim on ground.
claimant = { $reply ->
        [yes] { them }
       *[no] { us }
    }
claim-ground = { JOSA($actor, "으로") } { $ground ->
        [own] { $place } { claimant } 진영이 굳어집니다
        [theirs] { $place } { $reply ->
                [yes] { us }
               *[no] { them }
            } 진영이 줄어듭니다
       *[open] { JOSA(claimant, "이") } { $place }의 빈 곳을 더 많이 차지합니다
    }.
claim-that-ground = { JOSA($actor, "으로") } { $ground ->
        [own] { $closed ->
                [yes] 그 일대가 { claimant }집이 됩니다
               *[no] 그 일대의 { claimant } 진영이 훨씬 단단해집니다
            }
        [theirs] { $reply ->
                [yes] { us } 진영이 뚫립니다
               *[no] { JOSA(them, "이") } 문을 닫기 전에 그 일대를 나누어 가집니다
            }
       *[open] { JOSA(claimant, "이") } 그 일대의 빈 곳을 더 많이 차지합니다
    }.
deed-double-atari = { JOSA($actor, "이") } 양단수입니다.
deed-atari = { JOSA($actor, "으로") } { JOSA($it, "이") } 단수에 몰립니다.
deed-connects = { JOSA($actor, "으로") } { $place }의 단점을 잇습니다.
deed-cuts = { JOSA($actor, "으로") } { $place } { them }돌을 끊습니다.
deed-rescues = { JOSA($actor, "으로") } { JOSA($it, "이") } 단수에서 벗어납니다.
deed-takes-ko = { JOSA($actor, "으로") } 패를 따냅니다.

## What it costs, and what came of it

cost = 약 { points } 차이입니다.
cost-at = 약 { points } 차이이며, { $most ->
        [yes] 그 대부분이
       *[no] 그중 일부는
    } { $place }에서 생깁니다.
cost-worths = { JOSA($better, "은") } 약 { points }의 가치가 있지만, { JOSA($played, "은") } { $played-worth ->
        [0] 가치가 거의 없습니다
       *[other] 약 { $played-worth }집에 그칩니다
    }.
cost-place = 차이의 { $most ->
        [yes] 대부분은
       *[no] 일부는
    } { $place }에서 생깁니다.
cost-of-game = 약 { points } 차이인데, 이 바둑에서 { JOSA(us, "은") } { JOSA(margin, "을") } 졌습니다.
numbers-alone = { $best-passes ->
        [yes] 패스하는 편이 나았습니다
       *[no] { $best }에 두는 편이 나았습니다
    }. 그랬다면 형세는 { $lead-with-best }인데, 실전은 { $lead-with-played }입니다.
no-reason = 차이는 이후의 싸움에서 생기며, 한마디로 설명하기는 어렵습니다.
began = 이 { us }돌은 { $number }수째부터 이미 위험한 상태였습니다.
# A number of times, which 더 follows.
chances = { $count ->
        [1] 한 번
        [2] 두 번
        [3] 세 번
       *[other] 여러 번
    }
sequel-taken = { $count ->
        [0] 실전에서는 { JOSA(them, "이") } { $next ->
                [yes] 곧바로
               *[no] { $number }수째에
            } { JOSA($move, "을") } 차지했습니다.
       *[other] { JOSA(them, "이") } { $number }수째에 { JOSA($move, "을") } 차지하기까지 { us }에게는 기회가 { chances } 더 있었습니다.
    }
sequel-mended = { $count ->
        [0] { JOSA(us, "은") } { $number }수째에 { JOSA($move, "으로") } 손을 돌렸습니다.
       *[other] { JOSA(us, "은") } 기회를 { chances } 더 놓친 뒤 { $number }수째에야 { $move }에 두었습니다.
    }
sequel-missed = { us }에게는 { $number }{ $count ->
        [1] 수째에
       *[other] 수째까지
    } 기회가 { chances } 더 있었습니다.
sequel-captured = { JOSA($it, "은") } { $number }수째에 잡혔습니다.
recurs = { $numbers }수째에도 같은 종류의 실수로 약 { JOSA(points, "을") } 더 손해 보았습니다.
# A cue is a request in -십시오, without its full stop.
next-time = 실전 요령: { $cue }.

## The advice for each topic of a fight

topic-own-atari = 한 수가 놓일 때마다 내 돌 가운데 활로가 하나뿐인 것이 없는지 확인하십시오
    .strong = 단수에 몰린 돌을 두고 손을 빼기 전에, 그 돌이 잡히면 무엇이 달라지는지 따져 보십시오
topic-own-liberties = 접전에서는 두기 전에 내 돌의 활로부터 세어 보십시오
topic-own-life = 내 돌이 포위되어 갈 때는 두 눈을 낼 자리나 달아날 길부터 찾으십시오
topic-own-connection = 내 돌의 단점을 찾아, 상대가 그곳에 두면 어떻게 되는지 읽어 보십시오
topic-own-weak-group = 내 돌 가운데 가장 약한 돌을 찾아, 집을 챙기기 전에 먼저 돌보십시오
topic-counter = 내 돌이 위험할 때는 에워싼 상대 돌의 활로를 세어 보십시오
topic-counter-cut = 내 돌이 위험할 때는 상대 포위망에 끊을 곳이 없는지 찾아보십시오
topic-attackers = 공격할 때는 포위망을 이루는 내 돌이 끊기거나 잡히지 않는지 확인하십시오
topic-their-atari = 둘 때마다 상대 돌 가운데 활로가 하나뿐인 것이 없는지 먼저 확인하십시오
    .strong = 따내기를 미루기 전에, 그 돌이 아직 어떤 구실을 할 수 있는지 따져 보십시오
topic-their-liberties = 상대 돌의 활로가 적을 때는 잡을 수 있는지 끝까지 읽어 보십시오
topic-their-life = 상대 돌이 포위되어 있으면 정말 두 눈이 나는지 확인하십시오
topic-their-connection = 상대 돌 사이에서 끊을 곳을 찾아, 끊은 뒤의 변화를 읽어 보십시오
topic-their-weak-group = 상대에게 약한 돌이 있으면 끊거나, 근거를 빼앗거나, 봉쇄하는 수를 찾아보십시오
topic-race = 수상전에서는 한 수를 둘 때마다 먼저 양쪽의 수를 세어 보십시오
topic-ko = 패의 크기를 계산해 팻감 하나하나와 비교해 보십시오
topic-self-atari = 돌을 놓기 전에 그 돌의 활로가 몇 개가 될지 세어 보십시오
topic-ladder = 축은 몰기 전에 끝까지 따라가 보고, 축머리가 없는지 확인하십시오
topic-failed-attack = 공격하기 전에 상대가 가장 잘 받는 수를 그려 보고, 무엇을 얻는지 따져 보십시오
topic-needless-defence = 지키기 전에, 손을 빼면 상대에게 정말 수가 있는지 읽어 보십시오
topic-needless-capture = 달아날 수 없는 돌은 그대로 두고 다른 곳에 두십시오
topic-dead-stones = 돌을 살리러 가기 전에 달아나거나 두 눈을 낼 수 있는지부터 확인하십시오
topic-small-stones = 몇 점을 잡거나 살리기 전에 더 큰 곳이 없는지 둘러보십시오
topic-big-point = 두기 전에 판 전체를 보고, 아직 임자가 없는 가장 넓은 곳을 찾으십시오
topic-open-border = 내 집의 경계를 따라가며, 뚫리면 손해가 가장 큰 곳을 찾으십시오
topic-reduction = 상대 집의 경계를 따라가며, 들어가면 이득이 가장 큰 곳을 찾으십시오
topic-local-choice = 접전에서는 두세 가지 수를 떠올리고, 상대가 가장 잘 받는 수까지 읽어서 비교하십시오

## Diagrams

figure-outcome = 실패도
figure-better = 정해도
figure-move = { $number } { $move }
figure-key = { player }선: { $line }{ $rest ->
        [yes] {" "}이하 생략.
       *[no] .
    }
figure-captures = { $number ->
        [1] 1에 두면
       *[other] { $number }까지 진행되면
    } 표시된 돌이 잡힙니다.
figure-marked = { $count ->
        [0] 표시된 곳에 주목하십시오.
       *[other] 표시된 돌에 주목하십시오.
    }
figure-marked-both = 표시된 돌과 그 일대에 주목하십시오.
figure-named = 해설에서 말한 돌을 표시했습니다.
figure-circled = 동그라미가 실전의 수입니다.

## Second tries

exercise = 실전 { $number }수째, { player } 차례입니다. { $task ->
        [own] 표시된 돌을 수습하십시오.
        [their] 표시된 돌을 공략하십시오.
        [local] 이 싸움에서 최선의 수를 찾으십시오.
       *[area] 가장 큰 곳을 찾으십시오.
    }
exercise-right = { $move }도 좋습니다.
exercise-wrong = 실전에서 둔 수입니다.
attempt-best = { JOSA($move, "이") } 정답입니다.
attempt-nearly = { $move }도 되지만, 최선의 수보다 약 { points } 손해입니다.
attempt-not-teachers = { JOSA($move, "은") } 선생님이 생각한 수가 아닙니다.
attempt-wrong = { JOSA($move, "은") } 약 { points } 손해입니다.
attempt-repeated = { JOSA($move, "은") } 실전에서 둔 수로, 약 { points } 손해입니다.
attempt-answer = { JOSA(them, "은") } { $reply-passes ->
        [yes] 받을 필요조차 없습니다
       *[no] { JOSA($reply, "으로") } 응수합니다
    }.
attempt-elsewhere = 다른 쪽에 더 큰 곳이 있습니다.
attempt-nearby = 방향은 맞지만, 근처에 더 좋은 자리가 있습니다.
attempt-own = { JOSA($it, "을") } 수습하기에는 부족한 수입니다.
attempt-theirs = { JOSA($it, "을") } 너무 쉽게 놓아주는 수입니다.
