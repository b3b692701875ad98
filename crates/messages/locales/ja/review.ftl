## The heading

heading-player = { $player }：{ $who }
heading-name-and-rank = { $name }（{ $rank }）
heading-rank = { $is_known ->
        [yes] { $rank }
       *[no] { $written }
    }
heading-unknown = 不明
heading-rules = { $rules }ルール{ assumed }
heading-komi = コミ{ komi-points }{ assumed }
assumed = { $is_assumed ->
        [yes] （推定）
       *[no] {""}
    }
heading-handicap = { $stones }子局
heading-result = { $way ->
        [none] 結果：{ $result }
       *[other] { player }{ way-won }
    }
heading-facts = { $one }、{ $other }

## The story. An episode is a plain past clause with its own subject, and stands before こと.

no-moves = 検討する着手がありません。
stopped = 検討は全{ $total }手のうち{ $count }手目までです（{ $fault }）。
story-throughout = { $cause ->
        [start] { us }が最初から優勢で、一度もリードを譲りませんでした。
        [mistake] ほぼ一局を通じて{ us }が優勢で、差は最大{ points }でした。{ $number }手目に{ $episode }ことも、その一因です。
       *[gains] ほぼ一局を通じて{ us }が優勢で、差は最大{ points }でした。
    }
story-led = { $cause ->
        [start] はじめは{ us }が優勢で、最大{ points }リードしていました。
        [mistake] { $number }手目に{ $episode }こともあり、{ us }のリードは一時{ points }まで広がりました。
       *[gains] 一時は{ us }が{ points }リードしました。
    }
story-close = { $number }手目までは互角の形勢でした。
story-turn = 転機は{ $number }手目です。{ $episode }ことで、形勢は{ us }に傾きました。
story-helped = その後、{ us }が少しずつ盛り返しました。なかでも形勢に大きく響いたのは、{ $number }手目に{ $episode }ことです。
story-caught-up = その後は{ us }が優勢になり、{ $number }手目以降はリードを譲りませんでした。
story-ahead-again = その後は{ us }が再び差を広げ、{ $number }手目以降はリードを譲りませんでした。
story-even = 最後まで互角の形勢が続きました。
story-even-again = 一時は{ us }が{ points }リードしましたが、また細かい碁になりました。

episode-own = { us }が{ $it }の守りを怠った
episode-theirs = { us }が{ $it }を狙うチャンスを逃した
episode-ko = { us }が{ $place }のコウの判断を誤った
episode-ground = { $local ->
        [yes] { us }が{ $place }で打ち方を誤った
       *[no] { us }が{ $place }の大きな手を逃した
    }
episode-plain = { us }が{ $played }で約{ points }損をした

# A noun phrase, as a result is announced.
won = { our }{ way-won }
way-won = { $way ->
        [count] { margin }勝ち
        [resignation] 中押し勝ち
        [time] 時間切れ勝ち
        [forfeit] 反則勝ち（または不戦勝）
       *[unknown] 勝ち
    }
story-won = 結果は{ won }{ $ahead ->
        [yes] で、終局時の差は約{ points }でした。
        [even] ですが、盤上はまだ細かい形勢でした。
       *[no] です。
    }
story-won-against = { $way ->
        [count] 棋譜では{ our }{ margin }勝ちとなっていますが、最終局面は{ $leader }が約{ points }優勢です。対局者の死活の判断が違っていたか、棋譜が途中で終わっているのかもしれません。
       *[other] 結果は{ won }ですが、最終局面は{ $leader }が約{ points }優勢です。
    }
story-ends-ahead = 最終局面では、{ us }が約{ points }リードしています。
story-ends-even = 最終局面は細かく、どちらが良いとも言えません。
story-focus = { $who ->
        [you] 今後の課題は、{ $topic }です。
       *[other] { our }課題は、{ $topic }です。
    }
story-focus-both = { $same ->
        [yes] 黒白に共通する課題は、「{ $black }」です。
       *[no] 黒の課題は「{ $black }」、白の課題は「{ $white }」です。
    }

## The opening

opening-gained = 序盤は{ us }がうまく打ち、{ $number }手目までに約{ points }得をしました。
opening-even = 序盤は{ $number }手目まで大きな差がつかず、互角の進行でした。
corner-named = { $area }{ $name ->
        [none] {""}
       *[name] の「{ $name }」の形
    }
corner-followed = { corner-named }は定石どおりに進み、{ $until }手目で一段落しました。
corner-followed-too = { corner-named }も、{ $until }手目まで定石どおりです。
corner-favoured = このワカレで、{ us }が約{ points }得をしました。
corner-left = { corner-named }では、{ $number }手目の{ our-move }で定石を外れました。
corner-unfinished = { corner-named }では、{ us }が{ $number }手目に定石の途中で手を抜きました。
corner-usual = プロなら{ $usual }に打つところ{ $mattered ->
        [yes] で、{ $played }は約{ points }の損でした。
       *[no] ですが、{ $played }でも大きな損はありません。
    }
corner-gained = { $until }手目までのワカレで、{ us }が約{ points }得をしました。
corner-even = その後の応接で損を取り戻し、{ $until }手目までのワカレは互角です。

## The summary

mean-loss = 一手あたりの損（目）
opening = 序盤
middle = 中盤
endgame = ヨセ
drift = { us }は{ $from }手目から{ $to }手目にかけて、少しずつ損を重ねました。はっきりした悪手はありませんが、合わせて約{ points }の損です。
no-lessons = 解説で取り上げるほど損をした手はありません。
praise = { $number }手目の{ $move-passes ->
        [yes] { our }
       *[no] { us }
    }{ $move }は好手でした。
praise-margin = { $obvious ->
        [none] ひと目の手
       *[move] ひと目の{ $obvious }
    }より、約{ points }得です。
praise-choice = { $answer }と受けたくなるところですが、実戦の手のほうが約{ points }得です。
habit = { $who ->
        [you] この碁では
       *[other] { us }には
    }「{ $habit }」が目立ちました（{ $numbers }手目）。合わせて約{ points }の損です。
habit-shared = { us }にも「{ $habit }」が目立ちました（{ $numbers }手目）。合わせて約{ points }の損です。

## Pages, and notes in a record

page-title = Tewariの検討
chart-title = 形勢の推移（黒のリード）
summary-note = Tewariによる検討です。
same-note = { player }{ $move }は{ $number }手目と同じ見落としで、約{ points }の損です。{ $best }が勝りました。
variation-note = Tewariの想定図です。これなら{ $lead }です。

## Grades

grade-brilliant = 妙手
grade-best = 最善手
grade-good = 良い手
grade-slack = 緩手
grade-mistake = 悪手
grade-blunder = 大悪手

## The page that is sent

sent-story = 一局の流れ
sent-lessons = 解説
sent-players = 双方の打ちぶり
sent-board = 碁盤。矢印キーで点を選び、Enterキーで打ちます。
sent-start = 最初へ
sent-back = 戻る
sent-forward = 進む
sent-end = 最後へ
sent-at-start = 開始局面
sent-at-move = NUMBER手目：POINT
sent-try = 打ってみる
sent-try-prompt = 盤上の点を選んでください。
sent-show-answer = 正解を見る
sent-play-out = 手順を並べる
sent-next = 次の解説
sent-right = 正解です。
sent-wrong = もう一度考えましょう。
sent-not-looked-at = POINTは調べてありません。このページで判定できるのは、打たれやすい手だけです。
