## The heading

heading-player = { $player }：{ $who }
heading-name-and-rank = { $name }（{ $rank }）
heading-rank = { $is_known ->
        [yes] { $rank }
       *[no] { $written }
    }
heading-unknown = 不詳
heading-rules = { $rules }規則{ assumed }
heading-komi = { $komi ->
        [0] 不貼目
       *[other] 貼{ $komi }目
    }{ assumed }
assumed = { $is_assumed ->
        [yes] （推定）
       *[no] {""}
    }
heading-handicap = 讓{ $stones }子
heading-result = { $way ->
        [count] { side }勝{ margin }
        [resignation] { side }中盤勝
        [time] { side }勝（對方超時）
        [forfeit] { side }勝（對方被判負）
        [unknown] { side }勝
       *[none] 結果：{ $result }
    }
heading-facts = { $one }，{ $other }

## The story. An $episode is a clause with its own subject, and follows 第N手.

no-moves = 這盤棋還沒有落子，無法覆盤。
stopped = 全局共{ $total }手，只覆盤到第{ $count }手：{ $fault }。
story-throughout = { $cause ->
        [start] { us }一開始就領先，優勢一直保持到最後。
        [mistake] { us }大半盤都領先，最多領先{ points }。原因之一是第{ $number }手時，{ $episode }。
       *[gains] { us }大半盤都領先，最多領先{ points }。
    }
story-led = { $cause ->
        [start] { us }一開始就佔優勢，最多領先{ points }。
        [mistake] { us }一度領先{ points }，原因之一是第{ $number }手時，{ $episode }。
       *[gains] { us }一度領先{ points }。
    }
story-close = 到第{ $number }手為止，雙方形勢接近。
story-turn = 轉捩點在第{ $number }手：{ $episode }，局面從此倒向{ us }。
story-helped = { us }一點一點追了上來，影響最大的是第{ $number }手：{ $episode }。
story-caught-up = 之後{ us }取得優勢，從第{ $number }手起一路領先。
story-ahead-again = 之後{ us }再度拉開差距，從第{ $number }手起一路領先。
story-even = 整盤棋雙方形勢都很接近。
story-even-again = { us }一度領先{ points }，但後來差距又拉近了。

episode-own = { $it }有危險卻沒有處理
episode-theirs = { us }錯失機會，放過了{ $it }
episode-ko = { us }誤判了{ $place }的劫
episode-ground = { $local ->
        [yes] { us }在{ $place }走錯了
       *[no] { us }錯過了{ $place }很大的一手
    }
episode-plain = { our }{ $played }損失了約{ points }

won = { us }{ $way ->
        [count] 贏了{ margin }
        [resignation] 中盤勝
        [time] 因對方超時獲勝
        [forfeit] 因對方被判負而獲勝
       *[unknown] 獲勝
    }
story-won = 最後{ won }{ $ahead ->
        [yes] ，當時約領先{ points }。
        [even] ，不過當時形勢還很接近。
       *[no] 。
    }
story-won-against = { $way ->
        [count] 棋譜記載{ us }贏了{ margin }，但從最後的局面來看，是{ $leader }領先約{ points }。可能是對局雙方對某塊棋的死活另有判斷，也可能是棋譜沒有記完。
       *[other] 結果是{ won }，不過從最後的局面來看，是{ $leader }領先約{ points }。
    }
story-ends-ahead = 下到最後，{ us }領先約{ points }。
story-ends-even = 下到最後仍是細棋，勝負難分。
story-focus = { $who ->
        [you] 你接下來要加強的是{ $topic }。
       *[other] { us }要加強的是{ $topic }。
    }
story-focus-both = { $same ->
        [yes] 雙方都要加強{ $black }。
       *[no] 黑棋要加強{ $black }，白棋則要加強{ $white }。
    }

## The opening

opening-gained = 布局階段{ us }佔了上風，到第{ $number }手為止便宜了約{ points }。
opening-even = 布局階段雙方平分秋色，到第{ $number }手為止，誰也沒佔到多少便宜。
corner-named = { $area }{ $name ->
        [none] {""}
       *[name] （{ $name }）
    }
corner-followed = 在{ corner-named }，雙方都按定石進行，到第{ $until }手告一段落。
corner-followed-too = { corner-named }的定石也在第{ $until }手下完。
corner-favoured = 這個局部{ us }便宜了約{ points }。
corner-left = 在{ corner-named }，{ us }第{ $number }手的{ $played }偏離了定石。
corner-unfinished = 在{ corner-named }，定石還沒下完，{ us }第{ $number }手就脫先了。
corner-usual = 職業棋士會下{ $usual }{ $mattered ->
        [yes] ，實戰的{ $played }損失約{ points }。
       *[no] ，不過實戰的{ $played }也沒什麼損失。
    }
corner-gained = 這個變化到第{ $until }手告一段落，{ us }便宜了約{ points }。
corner-even = 之後幾手挽回了損失，這個變化到第{ $until }手告一段落，結果是兩分。

## The summary

mean-loss = 每手平均損失（目）
opening = 布局
middle = 中盤
endgame = 官子
drift = 從第{ $from }手到第{ $to }手，{ us }雖然沒有明顯的壞棋，卻一點一點虧了約{ points }。
no-lessons = 沒有哪一手的損失大到需要講解。
praise = 好棋：第{ $number }手，{ our }{ $move }。
praise-margin = 比起{ $obvious ->
        [none] 第一感的下法
       *[move] 第一感的{ $obvious }
    }，便宜了約{ points }。
praise-choice = 這時很容易隨手應在{ $answer }，但實戰這手便宜了約{ points }。
habit = { us }有一個常犯的毛病：{ $habit }。第{ $numbers }手都是如此，共損失約{ points }。
habit-shared = { us }也有同樣的毛病：{ $habit }。第{ $numbers }手都是如此，共損失約{ points }。

## Pages, and notes in a record

page-title = Tewari覆盤
chart-title = 黑棋領先目數的變化
summary-note = 由Tewari覆盤。
same-note = { player }{ $move }和第{ $number }手漏看了同一件事，損失約{ points }。下{ $best }比較好。
variation-note = Tewari的變化：{ $lead }。

## Grades

grade-brilliant = 妙手
grade-best = 最佳
grade-good = 好棋
grade-slack = 緩手
grade-mistake = 惡手
grade-blunder = 大惡手

## The page that is sent

sent-story = 全局總評
sent-lessons = 講解
sent-players = 雙方的表現
sent-board = 棋盤。用方向鍵選點，按Enter落子。
sent-start = 回到開頭
sent-back = 上一手
sent-forward = 下一手
sent-end = 跳到最後
sent-at-start = 對局開始
sent-at-move = 第NUMBER手：POINT
sent-try = 試試看
sent-try-prompt = 請在棋盤上選一點。
sent-show-answer = 看答案
sent-play-out = 擺出變化
sent-next = 下一則講解
sent-right = 答對了。
sent-wrong = 還不對。
sent-not-looked-at = POINT沒有分析過。這個網頁只收錄最可能的幾種下法。
