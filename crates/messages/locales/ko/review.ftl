## The heading

heading-player = { $player }: { $who }
heading-name-and-rank = { $name }({ $rank })
heading-rank = { $is_known ->
        [yes] { $rank }
       *[no] { $written }
    }
heading-unknown = 미상
heading-rules = { $rules } 규칙{ assumed }
heading-komi = 덤 { $komi ->
        [0.5] 반집
        [4.5] 4집 반
        [5.5] 5집 반
        [6.5] 6집 반
        [7.5] 7집 반
       *[other] { $komi }집
    }{ assumed }
assumed = { $is_assumed ->
        [yes] (추정)
       *[no] {""}
    }
heading-handicap = 치석 { $stones }점
heading-result = { $way ->
        [none] 결과 { $result }
       *[other] { player } { victory }
    }
heading-facts = { $one }, { $other }

## The story. $episode is a past adnominal clause (-ㄴ) with its own subject, which 것 or 틈 follows.

no-moves = 복기할 수순이 없습니다.
stopped = 전체 { $total }수 가운데 { $count }수까지만 복기했습니다. { $fault }.
story-throughout = { $cause ->
        [start] { JOSA(us, "이") } 처음부터 앞서 나가 끝까지 우세를 지켰습니다.
        [mistake] { JOSA(us, "이") } 거의 내내 우세했고, 많게는 { points }까지 앞섰습니다. { $number }수째에 { $episode } 것도 한몫했습니다.
       *[gains] { JOSA(us, "이") } 거의 내내 우세했고, 많게는 { points }까지 앞섰습니다.
    }
story-led = { $cause ->
        [start] { JOSA(us, "이") } 처음부터 우세해 한때 { points }까지 앞섰습니다.
        [mistake] { $number }수째에 { $episode } 틈을 타, { JOSA(us, "이") } 한때 { points }까지 앞섰습니다.
       *[gains] { JOSA(us, "이") } 한때 { points }까지 앞섰습니다.
    }
story-close = { $number }수까지는 팽팽한 바둑이었습니다.
story-turn = 그러다 { $number }수째에 { $episode } 것을 계기로 형세가 { us } 쪽으로 기울었습니다.
story-helped = 이후 { JOSA(us, "이") } 여러 수에 걸쳐 따라붙었는데, 가장 큰 계기는 { $number }수째에 { $episode } 것이었습니다.
story-caught-up = 그 뒤 흐름이 { us } 쪽으로 기울었고, { $number }수째부터는 { JOSA(us, "이") } 줄곧 앞섰습니다.
story-ahead-again = 그 뒤 { JOSA(us, "이") } 다시 차이를 벌렸고, { $number }수째부터는 줄곧 앞섰습니다.
story-even = 처음부터 끝까지 팽팽한 바둑이었습니다.
story-even-again = { JOSA(us, "이") } 한때 { points }까지 앞섰지만, 형세는 다시 팽팽해졌습니다.

episode-own = { JOSA(us, "이") } { JOSA($it, "을") } 위험한 채로 내버려 둔
episode-theirs = { JOSA(us, "이") } { JOSA($it, "을") } 공략할 기회를 놓친
episode-ko = { JOSA(us, "이") } { $place }의 패를 잘못 판단한
episode-ground = { $local ->
        [yes] { JOSA(us, "이") } { $place }에서 실수한
       *[no] { JOSA(us, "이") } { $place }의 큰 곳을 놓친
    }
episode-plain = { JOSA(us, "이") } { JOSA($played, "으로") } 약 { JOSA(points, "을") } 손해 본

# Noun phrases.
won = { us }의 { victory }
victory = { $way ->
        [count] { margin } 승
        [resignation] 불계승
        [time] 시간승
        [forfeit] 몰수승
       *[unknown] 승리
    }
story-won = 결과는 { $ahead ->
        [yes] { won }입니다. 형세도 { JOSA(us, "이") } 약 { points } 앞서 있었습니다.
        [even] { won }이지만, 형세는 아직 미세했습니다.
       *[no] { won }입니다.
    }
story-won-against = { $way ->
        [count] 기보에는 { us }의 { margin } 승으로 적혀 있지만, 마지막 국면은 { JOSA($leader, "이") } 약 { points } 앞서 있습니다. 대국자들이 어떤 돌의 사활을 다르게 보았거나, 기보가 중간에 끝났을 수 있습니다.
       *[other] 결과는 { won }이지만, 마지막 국면은 { JOSA($leader, "이") } 약 { points } 앞서 있습니다.
    }
story-ends-ahead = 마지막 국면에서는 { JOSA(us, "이") } 약 { points } 앞서 있습니다.
story-ends-even = 마지막 국면은 승부를 가리기 어려울 만큼 미세합니다.
story-focus = { $who ->
        [you] 앞으로의 과제는
       *[other] { us }의 과제는
    } ‘{ $topic }’입니다.
story-focus-both = { $same ->
        [yes] 흑백 모두의 과제는 ‘{ $black }’입니다.
       *[no] 흑의 과제는 ‘{ $black }’, 백의 과제는 ‘{ $white }’입니다.
    }

## The opening

opening-gained = 포석은 { JOSA(us, "이") } 잘 풀어, { $number }수까지 약 { points } 이득을 보았습니다.
opening-even = 포석은 호각으로, { $number }수까지 어느 쪽도 큰 이득을 보지 못했습니다.
corner-named = { $area }{ $name ->
        [none] {""}
       *[name] ({ $name })
    }
corner-followed = { corner-named }에서는 쌍방이 정석대로 두어 { $until }수째에 일단락되었습니다.
corner-followed-too = { corner-named }에서도 { $until }수째까지 정석대로 진행되었습니다.
corner-favoured = 그 결과 { JOSA(us, "이") } 약 { points } 이득을 보았습니다.
corner-left = { corner-named }에서는 { JOSA(us, "이") } { $number }수째 { JOSA($played, "으로") } 정석을 벗어났습니다.
corner-unfinished = { corner-named }에서는 { JOSA(us, "이") } { $number }수째에 정석을 마무리하지 않고 손을 뺐습니다.
corner-usual = 프로들은 { $usual }에 { $mattered ->
        [yes] 두며, { JOSA($played, "은") } 약 { points } 손해였습니다.
       *[no] 두지만, { $played }도 큰 손해는 아니었습니다.
    }
corner-gained = { $until }수째에 일단락된 결과, { JOSA(us, "이") } 약 { points } 이득을 보았습니다.
corner-even = 그 손해는 이후의 수순에서 만회되어, { $until }수째까지의 결과는 호각입니다.

## The summary

mean-loss = 한 수당 손해(집)
opening = 포석
middle = 중반
endgame = 끝내기
drift = { JOSA(us, "은") } { $from }수째부터 { $to }수째까지 조금씩 밀렸습니다. 뚜렷한 악수는 없었지만 모두 합쳐 약 { JOSA(points, "을") } 손해 보았습니다.
no-lessons = 해설할 만큼 크게 손해 본 수가 없습니다.
praise = { $number }수째 { us } { JOSA($move, "은") } 좋은 수였습니다.
praise-margin = { $obvious ->
        [none] 언뜻 떠오르는 수
       *[move] 언뜻 떠오르는 { $obvious }
    }보다 약 { points } 이득입니다.
praise-choice = { JOSA($answer, "으로") } 받고 싶은 장면이었지만, 이쪽이 약 { points } 더 좋습니다.
habit = { $who ->
        [you] 이 판에서
       *[other] { JOSA(us, "이") }
    } 되풀이한 실수는 ‘{ $habit }’입니다. { $numbers }수째가 그런 수로, 손해를 합치면 약 { points }입니다.
habit-shared = { us }도 같은 실수인 ‘{ $habit }’에서 손해를 보았습니다. { $numbers }수째가 그런 수로, 합치면 약 { points }입니다.

## Pages, and notes in a record

page-title = Tewari의 복기
chart-title = 형세의 흐름(흑 기준)
summary-note = Tewari의 복기입니다.
same-note = { player } { $move }도 { $number }수째와 같은 것을 놓쳐 약 { points } 손해입니다. { JOSA($best, "이") } 더 좋았습니다.
variation-note = Tewari의 참고도: { $lead }.

## Grades

grade-brilliant = 묘수
grade-best = 최선
grade-good = 좋은 수
grade-slack = 완착
grade-mistake = 실착
grade-blunder = 대악수

## The page that is sent. No particle may follow POINT or NUMBER, since the script fills them in.

sent-story = 총평
sent-lessons = 해설
sent-players = 흑백의 대국 내용
sent-board = 바둑판. 방향키로 자리를 고르고 Enter 키로 둡니다.
sent-start = 처음으로
sent-back = 이전 수
sent-forward = 다음 수
sent-end = 끝으로
sent-at-start = 대국 시작
sent-at-move = NUMBER수째: POINT
sent-try = 직접 두어 보기
sent-try-prompt = 바둑판에서 둘 자리를 고르십시오.
sent-show-answer = 정답 보기
sent-play-out = 수순 보기
sent-next = 다음 해설
sent-right = 정답입니다.
sent-wrong = 정답이 아닙니다.
sent-not-looked-at = POINT 자리는 검토하지 않았습니다. 이 페이지에는 유력한 수만 담겨 있습니다.
