## The heading

heading-player = { $player }：{ $who }
heading-name-and-rank = { $name }（{ $rank }）
heading-rank = { $is_known ->
        [yes] { $rank }
       *[no] { $written }
    }
heading-unknown = 不详
heading-rules = { $rules }规则{ assumed }
heading-komi = 贴{ $komi }目{ assumed }
assumed = { $is_assumed ->
        [yes] （假定）
       *[no] {""}
    }
heading-handicap = 让{ $stones }子
# As results are written in Chinese records: 黑中盘胜, 白胜2目半.
heading-result = { $way ->
        [count] { side }胜{ margin }
        [resignation] { side }中盘胜
        [time] { side }胜（对方超时）
        [forfeit] { side }胜（对方被判负）
        [unknown] { side }胜
       *[none] 结果：{ $result }
    }
heading-facts = { $one }，{ $other }

## The story. An $episode is a clause with its own subject, and follows 第N手.

no-moves = 没有可以复盘的着手。
stopped = 全局共{ $total }手，复盘只到第{ $count }手：{ $fault }。
story-throughout = { $cause ->
        [start] { us }一开局就占优，并把优势保持到了最后。
        [mistake] { us }大部分时间占优，最多时领先{ points }。第{ $number }手时{ $episode }，是差距拉开的原因之一。
       *[gains] { us }大部分时间占优，最多时领先{ points }。
    }
story-led = { $cause ->
        [start] { us }一开局就占优，最多时领先{ points }。
        [mistake] { us }一度领先{ points }，原因之一是第{ $number }手时{ $episode }。
       *[gains] { us }一度领先{ points }。
    }
story-close = 到第{ $number }手为止，双方形势接近。
story-turn = 转折出现在第{ $number }手：{ $episode }，形势从此倒向{ us }。
story-helped = { us }一点一点追了上来，最大的转机是第{ $number }手时{ $episode }。
story-caught-up = 此后{ us }占了上风，从第{ $number }手起一直领先。
story-ahead-again = 此后{ us }再次拉开差距，从第{ $number }手起一直领先。
story-even = 全局形势始终很接近。
story-even-again = { us }一度领先{ points }，但后来形势又接近了。

episode-own = { us }没有顾及{ $it }的安危
episode-theirs = { us }放过了{ $it }
episode-ko = { us }对{ $place }的劫判断失误
episode-ground = { $local ->
        [yes] { us }在{ $place }下错了
       *[no] { us }错过了{ $place }的大棋
    }
episode-plain = { us }{ play-played }亏了约{ points }

won = { us }{ $way ->
        [count] 胜{ margin }
        [resignation] 中盘胜
        [time] 因对方超时获胜
        [forfeit] 因对方被判负而获胜
       *[unknown] 获胜
    }
story-won = 最终{ won }{ $ahead ->
        [yes] ，当时领先约{ points }。
        [even] ，不过当时形势仍很接近。
       *[no] 。
    }
story-won-against = { $way ->
        [count] 棋谱记录的是{ us }胜{ margin }，但从最后的局面看，是{ $leader }领先约{ points }。也许对局者对某块棋的死活另有判断，也许棋谱没有记完。
       *[other] 最终{ won }，但从最后的局面看，是{ $leader }领先约{ points }。
    }
story-ends-ahead = 下到最后，{ us }领先约{ points }。
story-ends-even = 下到最后，形势细微，胜负难料。
story-focus = { us }今后要在{ $topic }上多下功夫。
story-focus-both = { $same ->
        [yes] 双方今后都要在{ $black }上多下功夫。
       *[no] 今后黑棋要在{ $black }上多下功夫，白棋则要注意{ $white }。
    }

## The opening

opening-gained = 布局阶段{ us }占优，到第{ $number }手便宜了约{ points }。
opening-even = 布局阶段大致两分，到第{ $number }手双方都没有占到多少便宜。
# $area is always one of the four corners.
corner-named = { $area }角{ $name ->
        [none] {""}
       *[name] （{ $name }）
    }
corner-followed = { corner-named }，双方都按定式行棋，到第{ $until }手告一段落。
corner-followed-too = { corner-named }走的也是定式，到第{ $until }手告一段落。
corner-favoured = 结果{ us }便宜约{ points }。
corner-left = { corner-named }，{ us }第{ $number }手{ play-played }，脱离了定式。
corner-unfinished = { corner-named }，定式还没走完，{ us }就在第{ $number }手脱先了。
corner-usual = 职业棋手一般下{ $usual }{ $mattered ->
        [yes] ，实战的{ $played }亏了约{ points }。
       *[no] ，不过实战的{ $played }损失不大。
    }
corner-gained = 到第{ $until }手告一段落，{ us }便宜约{ points }。
corner-even = 不过后来又追了回来，到第{ $until }手告一段落，结果两分。

## The summary

mean-loss = 每手平均亏损（目）
opening = 布局
middle = 中盘
endgame = 官子
drift = 从第{ $from }手到第{ $to }手，{ us }虽然没有明显的坏棋，却一点一点亏了约{ points }。
no-lessons = 没有哪一手亏到需要专门讲解。
praise = 好棋：第{ $number }手，{ our }{ $move }。
praise-margin = 这比{ $obvious ->
        [none] 第一感的下法
       *[move] 第一感的{ $obvious }
    }便宜约{ points }。
praise-choice = 此时很容易随手在{ $answer }应，相比之下，实战便宜约{ points }。
habit = { us }常犯的一个毛病是{ $habit }，第{ $numbers }手都是如此，共亏了约{ points }。
habit-shared = { us }也有{ $habit }的毛病，第{ $numbers }手都是如此，共亏了约{ points }。

## Pages, and notes in a record

page-title = Tewari复盘
chart-title = 全局黑棋领先目数的变化
summary-note = 由Tewari复盘。
same-note = { side }{ $move }与第{ $number }手是同一处疏漏，亏了约{ points }。不如{ play-best }。
variation-note = Tewari的参考变化：{ $lead }。

## Grades

grade-brilliant = 妙手
grade-best = 最佳
grade-good = 好棋
grade-slack = 缓手
grade-mistake = 失误
grade-blunder = 恶手

## The page that is sent

sent-story = 全局概述
sent-lessons = 讲解
sent-players = 双方表现
sent-board = 棋盘。用方向键选点，按回车键落子。
sent-start = 回到开头
sent-back = 上一手
sent-forward = 下一手
sent-end = 跳到最后
sent-at-start = 对局开始
sent-at-move = 第NUMBER手：POINT
sent-try = 试一试
sent-try-prompt = 请在棋盘上选一个点。
sent-show-answer = 看答案
sent-play-out = 演示变化
sent-next = 下一讲
sent-right = 答对了。
sent-wrong = 还不对。
sent-not-looked-at = POINT没有分析过。本页只收录了最有可能的几种下法。
