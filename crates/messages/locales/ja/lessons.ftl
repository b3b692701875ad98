## A headline's gist is a whole sentence, without its full stop. What is not proved has でしょう, ようです or そうです.

headline = { $number }手目：{ $gist }。
head-loses = { our-move }は約{ points }の損でした
head-own-atari = { $it }がアタリになっていました
head-own-capture = { $basis ->
        [read] { $it }は、放っておくと取られる形でした
       *[estimate] { $it }が危ない状態でした
    }
head-own-life = { $basis ->
        [read] { $it }はまだ生きていませんでした
       *[estimate] { $it }が危ない状態でした
    }
head-own-race = { $it }は攻め合いの最中でした
head-own-weak = { $it }には守りが必要でした
head-own-harm = { our-move }で、{ $it }が危なくなりました
head-their-capture = { $basis ->
        [read] { $it }を取る手がありました
       *[estimate] { $it }を取りにいくチャンスでした
    }
head-their-life = { $basis ->
        [read] { $it }を殺す手がありました
       *[estimate] { $it }を殺しにいくチャンスでした
    }
head-their-race = { $it }との攻め合いに勝つチャンスでした
head-their-weak = { $it }を攻めるチャンスでした
head-ko = { $turn ->
        [end] { us }は{ $place }のコウを解消するところでした
        [take] { us }は{ $place }のコウを取るところでした
       *[threaten] { $place }のコウでは、{ us }にもっと大きなコウダテが必要でした
    }
head-pivot = { $it }が{ $area }の要石でした
head-ground = { $ground ->
        [local] { us }には{ $place }でもっと良い手がありました
        [own] { $place }の{ us }地は、まだ固まっていませんでした
        [theirs] { $place }の{ them }地を減らすチャンスでした
       *[open] { us }は{ $place }の要点を逃しました
    }

## What the move itself does

flaw-pass = パスをするには、まだ早すぎました。
flaw-self-atari = { $played }と打つと、{ $it }はダメが一つだけになってしまいます。
flaw-vain-rescue = { $played }はアタリから逃げる手ですが、これでは逃げきれないようです。
flaw-wasted-defence = { $played }は{ $it }を守る手ですが、この石は{ $basis ->
        [read] すでに生きていました
       *[estimate] すでに安全だったようです
    }。
flaw-wasted-rescue = { $played }は{ $it }を助けにいく手ですが、この石は{ $basis ->
        [read] もう助かりませんでした
       *[estimate] すでに死んでいたようです
    }。
flaw-wasted-attack = { $played }は{ $it }に響きません。この石は{ $basis ->
        [read] すでに生きていました
       *[estimate] すでに安全だったようです
    }。
flaw-wasted-capture = { $played }は{ $it }に一手かけていますが、この石は{ $basis ->
        [read] もともと逃げられませんでした
       *[estimate] すでに死んでいたようです
    }。
flaw-broken-ladder = { $played }は{ $it }をシチョウに追う手ですが、{ $breaker }がシチョウアタリになっています。
flaw-parried = { $played }は{ $it }を狙っていますが、{ $reply ->
        [none] { them }には受ける手があります
       *[point] { them }に{ $reply }と受けられて、それまでです
    }。
flaw-doomed = { $played }に打っても、その石が助かる見込みはほとんどありません。
flaw-takes-ko = { $played }はコウを取る手{ $far ->
        [yes] ですが、ほかにもっと大きなところがありました。
       *[no] です。
    }
flaw-fills-ko = { $played }はコウをツグ手{ $far ->
        [yes] ですが、ほかにもっと大きなところがありました。
       *[no] です。
    }
flaw-captures = { $played }は{ $it }を取る手{ $far ->
        [yes] ですが、ほかに比べると小さいところです。
       *[no] です。
    }
flaw-rescues = { $played }は{ $it }をアタリから助ける手{ $far ->
        [yes] ですが、もっと大事なところがありました。
       *[no] です。
    }
flaw-worthless = { $played }は、ほとんど得になっていません。
move-does = { $actor }は{ $does }です。
can-wait = { $does ->
        [none] { $actor }は、急ぐ手ではありませんでした。
       *[other] { $actor }は{ $does }ですが、急ぐところではありませんでした。
    }

plain-idea = { $better ->
        [yes] 「{ $title }」の考え方に沿った手です。
       *[no] { $played }は「{ $title }」の一例です。
    }
plain-offence = 明らかな悪手

## Ko

ko-decides = このコウには、{ $it }の生死がかかっています。
ko-decides-ground = このコウには、{ $area }の大部分がかかっています。
ko-answered = { us }は{ $threat }のコウダテに受けましたが、コウのほうが大きいところです。
ko-ignores = { them }は{ $played }に受けず、{ $reply }でコウを解消します。
ko-ends = { $actor }で{ $fills ->
        [yes] コウをツギます
       *[no] コウを解消します
    }。
ko-takes = { $actor }でコウを{ $threat ->
        [none] 取ります。
       *[point] 取れば、{ them }は{ $threat }などのコウダテが必要になります。
    }
ko-threatens = この{ rule-ko-threat.title }なら{ them }は受けるほかなく、{ us }はコウを取り返せます。

## An actor may be a bare point, so each ends in a noun, and the sentence adds は, が or で. The opponent's reply gets a
## sentence of its own before that noun. A claim takes the mover's side by $reply (白二子を取れます, but
## 黒二子は取られてしまいます). Whatever else follows an actor cannot tell whose move it is, and takes no side.

actor-reply = { $played-passes ->
        [yes] パスをすると、{ them }には{ $move }があります
       *[no] { $played }には{ them }{ $move }があります
    }。この手
actor-then = ここで{ them }には{ $move }があります。この手
actor-but = しかし、続いて{ them }には{ $move }があります。この手
actor-unnamed = ここで{ them }に手段があります。その手
actor-it = この手
actor-connects = このツギ
actor-cuts = このキリ
actor-that = これ

advice = { $move-passes ->
        [yes] ここはパスが正解でした。
       *[no] { $same ->
                [yes] { us }から先に{ $move }と打つところです。
               *[no] { us }は{ $move }に打つところです。
            }
    }
advice-better-still = さらに良いのは{ $move }です。
otherwise = { $does ->
        [same] 放っておくと、逆に{ them }にそこへ打たれます。
        [none] 放っておくと、{ them }に{ $reply }と先着されます。
       *[other] 放っておくと、{ them }に{ $reply }と打たれます。{ $does }です。
    }
detour-leave = { us }はそこに手をつけず、{ $move }に打つところでした。
detour-forcing = これは利かしで、そのあと{ $next }に戻れます。
detour-ladder = これがシチョウアタリになります。
bigger-there = { $place }のほうが大きいところです。
key-point = { $actor }が双方の急所です。

## Why stones are in danger. The headline has named them, so they are この石.

they-had = {""}
# A bare numeral, like $theirs.
liberties = { number }
plight-liberties = { $cutting ->
        [yes] この石は相手を切っている大事な石ですが、ダメが{ $own }つしかありませんでした。
       *[no] この石には、ダメが{ $own }つしかありませんでした。
    }
plight-race = この石は{ $rival-stones }と攻め合いになっていて、ダメはこちらが{ $own }つ、相手が{ $theirs }つでした。
plight-level-race = この石は{ $rival-stones }と攻め合いになっていて、ダメはどちらも{ $own }つでした。
plight-shut-in = この石はフトコロが狭く、確実に二眼を作る手段がありませんでした。
plight-loose = この石には、まだはっきりした二眼がありませんでした。

## What a move is for

purpose-link = { $actor }は、{ $it }と{ $other }{ $hostile ->
        [yes] の間を裂く一着です
       *[no] を連絡させる一着です
    }。
purpose-joint = { $actor }は、{ $it }{ $hostile ->
        [yes] を二つに分断する一着です
       *[no] の分断を防ぐ一着です
    }。
purpose-eyes = { $actor }は、{ $hostile ->
        [yes] 眼形を奪う一着です
       *[no] 眼形を作る一着です
    }。
purpose-exit = { $actor }は、{ $hostile ->
        [yes] 逃げ道をふさぐ一着です
       *[no] 広いほうへ頭を出す一着です
    }。

## Claims

# It stands before 取られて or 逃げられなく.
how = { $tactic ->
        [ladder] シチョウにかかって
        [net] ゲタにかかって
        [snapback] ウッテガエシになって
        [squeeze] シボリの筋にかかって
        [throw-in] ホウリコミの筋にかかって
        [edge-capture] 盤端に追い詰められて
        [under-the-stones] 石の下の筋にかかって
       *[none] {""}
    }
# It stands before 取れます or 捕まえられます.
by-tactic = { $tactic ->
        [ladder] シチョウで
        [net] ゲタで
        [snapback] ウッテガエシで
        [squeeze] シボって
        [throw-in] ホウリコミの筋で
        [edge-capture] 盤端に追い詰めて
        [under-the-stones] 石の下の筋で
       *[none] {""}
    }
claim-ko = { $actor }で{ $it }をめぐるコウに{ $basis ->
        [read] なります
       *[estimate] なるでしょう
    }。
claim-captures = { $reply ->
        [yes] { $actor }で、{ $it }は{ how }{ $basis ->
                [read] 取られてしまいます
               *[estimate] 取られてしまうでしょう
            }
       *[no] { $actor }で、{ $it }を{ by-tactic }{ $basis ->
                [read] 取れます
               *[estimate] 取れるでしょう
            }
    }。
claim-catches = { $reply ->
        [yes] { $actor }で、{ $it }は{ how }{ $basis ->
                [read] 逃げられなくなります
               *[estimate] 逃げられなくなるでしょう
            }
       *[no] { $actor }で、{ $it }を{ by-tactic }{ $basis ->
                [read] 捕まえられます
               *[estimate] 捕まえられるでしょう
            }
    }。
claim-saves = { $reply ->
        [yes] { $actor }で{ $it }は{ $basis ->
                [read] 助かってしまいます
               *[estimate] 助かってしまうでしょう
            }
       *[no] { $actor }で{ $it }は{ $basis ->
                [read] 助かります
               *[estimate] 助かるでしょう
            }
    }。
claim-kills = { $reply ->
        [yes] { $actor }で{ $it }は{ $basis ->
                [read] 死んでしまいます
               *[estimate] 死んでしまうでしょう
            }
       *[no] { $actor }で{ $it }は{ $basis ->
                [read] 死にです
               *[estimate] 死にでしょう
            }
    }。
claim-traps = { $reply ->
        [yes] { $actor }で{ $it }は助からないでしょう
       *[no] { $actor }で{ $it }を仕留められるでしょう
    }。
claim-lives = { $reply ->
        [yes] { $actor }で{ $it }に{ $basis ->
                [read] 生きられてしまいます
               *[estimate] シノがれてしまうでしょう
            }
       *[no] { $actor }で{ $it }は{ $basis ->
                [read] 生きです
               *[estimate] シノげるでしょう
            }
    }。
claim-seki = { $actor }で{ $it }は悪くてもセキで{ $basis ->
        [read] 生きます
       *[estimate] 生きるでしょう
    }。
claim-cuts = { $basis ->
        [estimate] { $other ->
                [none] { $actor }は、{ $it }の切断を狙っています
               *[stones] { $actor }は、{ $it }と{ $other }の分断を狙っています
            }
       *[read] { $other ->
                [none] { $actor }で{ $it }{ $reply ->
                        [yes] は二つに切断されます
                       *[no] を二つに切断できます
                    }
               *[stones] { $actor }で{ $it }{ $reply ->
                        [yes] は{ $other }から切り離されます
                       *[no] を{ $other }から切り離せます
                    }
            }
    }。
claim-connects = { $basis ->
        [estimate] { $other ->
                [none] { $actor }は、{ $it }の連絡を図っています
               *[stones] { $actor }は、{ $it }と{ $other }の連絡を図っています
            }
       *[read] { $other ->
                [none] { $actor }は、断点を守る一着です
               *[stones] { $actor }で{ $it }は{ $other }とつながります
            }
    }。
claim-wins-race = { $reply ->
        [yes] { $actor }で{ $it }は攻め合い負けに{ $basis ->
                [read] なります
               *[estimate] なるでしょう
            }
       *[no] { $actor }で、{ $it }との攻め合いに{ $basis ->
                [read] 勝てます
               *[estimate] 勝てるでしょう
            }
    }。
# It follows either player's move, and is not told whose.
wins-the-race = こうなれば、攻め合いは{ us }の勝ちでしょう。
claim-double-threat = { $actor }は、{ $it }と{ $other }を両にらみにしています。
claim-attacks = { $prospect ->
        [safe] { $actor }は、{ $it }への攻めになります
       *[doubtful] { $actor }で{ $it }はかなり危なくなります
    }。
claim-shuts-in = { $actor }で{ $it }{ $reply ->
        [yes] は封鎖されます
       *[no] を封鎖できます
    }。
claim-defends = { $actor }で{ $it }は{ $prospect ->
        [safe] { $reply ->
                [yes] 強くなってしまいます
               *[no] 強くなります
            }
       *[doubtful] ずっとシノぎやすくなります
    }。
claim-gets-out = { $actor }で{ $it }は広いほうへ出られます。
# The player of the move that a claim on ground is about, and the other.
claimant = { $reply ->
        [yes] { them }
       *[no] { us }
    }
claimants-rival = { $reply ->
        [yes] { us }
       *[no] { them }
    }
claim-ground = { $actor }で、{ $place }{ $ground ->
        [own] の{ claimant }地が固まります
        [theirs] の{ claimants-rival }地が減ります
       *[open] では{ claimant }が地を稼ぐことになります
    }。
claim-that-ground = { $actor }で、{ $ground ->
        [own] { $closed ->
                [yes] 一帯は{ claimant }地になります
               *[no] 一帯はぐっと{ claimant }地になりやすくなります
            }
        [theirs] { $reply ->
                [yes] { us }地が破られます
               *[no] { them }に囲われる前に、この一帯へ食い込めます
            }
       *[open] { claimant }がこの方面の地を稼ぐことになります
    }。
deed-double-atari = { $actor }は両アタリです。
deed-atari = { $actor }で{ $it }がアタリになります。
deed-connects = { $actor }は、{ $place }の断点をツグ一着です。
deed-cuts = { $actor }は、{ $place }の{ them }石を切断する一着です。
deed-rescues = { $actor }で{ $it }はアタリを逃れます。
deed-takes-ko = { $actor }でコウを取ります。

## What it costs, and what came of it

cost = 実戦の手との差は約{ points }です。
cost-at = 実戦の手との差は約{ points }で、{ $most ->
        [yes] 大半
       *[no] 一部
    }は{ $place }での損です。
cost-worths = { $better }には約{ points }の価値がありますが、{ $played }{ $played-worth ->
        [0] にはほとんどありません
       *[other] は{ $played-worth }目ほどにすぎません
    }。
cost-place = この差の{ $most ->
        [yes] 大半
       *[no] 一部
    }は、{ $place }での損です。
cost-of-game = 実戦の手との差は約{ points }で、この碁は{ our }{ margin }負けでした。
numbers-alone = { $best-passes ->
        [yes] パスをしていれば
       *[no] { $best }のほうが良く、それなら
    }{ $lead-with-best }でした。実戦の手では{ $lead-with-played }です。
no-reason = 差がつくのはこのあとの戦いの中で、理由はひと言では説明できません。
began = 危ない状態は、{ $number }手目から続いていました。
chances = { $count ->
        [1] その後もう一度
        [2] その後も二度
        [3] その後も三度
       *[other] その後も何度か
    }
sequel-taken = { $count ->
        [0] 実戦では、{ them }が{ $next ->
                [yes] すぐに
               *[no] { $number }手目で
            }{ $move }に打ちました。
       *[other] { us }には{ chances }チャンスがありましたが、{ $number }手目で{ them }に{ $move }と打たれました。
    }
sequel-mended = { $count ->
        [0] 実戦では、{ us }は{ $number }手目で{ $move }に回りました。
       *[other] { us }は{ chances }チャンスを逃し、{ $number }手目でようやく{ $move }に打ちました。
    }
sequel-missed = { $count ->
        [1] { us }には、{ $number }手目にもう一度チャンスがありました。
       *[other] { us }には{ chances }チャンスがありました。最後のチャンスは{ $number }手目でした。
    }
sequel-captured = { $it }は{ $number }手目に取られました。
recurs = { $numbers }手目にも同じようなミスがあり、さらに約{ points }損をしています。
next-time = 今後のポイント：{ $cue }。

## Advice, in the form of a cue

topic-own-atari = 自分の石がアタリになっていないか、一手ごとに確かめましょう
    .strong = アタリの石を放っておく前に、取られると何が変わるかを計算しましょう
topic-own-liberties = 打つ前に、戦っている自分の石のダメを数えましょう
topic-own-life = 自分の石が囲まれそうになったら、まず二眼か逃げ道を確保しましょう
topic-own-connection = { cue-check-cutting-points }
topic-own-weak-group = 自分のいちばん弱い石を見つけて、地を取るより先に守りましょう
topic-counter = { cue-look-at-the-attackers }
topic-counter-cut = 自分の石が苦しいときは、囲んでいる相手の石の断点を探しましょう
topic-attackers = 攻めるときは、囲んでいる自分の石が切られたり取られたりしないかを確かめましょう
topic-their-atari = 打つ前に毎回、ダメが一つしかない相手の石がないかを確かめましょう
    .strong = 石を取るのを後回しにする前に、その石にどんな働きが残るかを計算しましょう
topic-their-liberties = 相手の石のダメが少ないときは、取れるかどうかを読み切りましょう
topic-their-life = 相手の石を囲んだら、本当に二眼あるかを確かめましょう
topic-their-connection = { cue-look-for-cuts }
topic-their-weak-group = 相手に弱い石があれば、切る手、根拠を奪う手、封鎖する手を考えましょう
topic-race = 攻め合いでは、一手ごとに双方のダメを数えましょう
topic-ko = コウの大きさを数えて、コウダテの一つ一つと比べましょう
topic-self-atari = 石を置く前に、その石のダメがいくつになるかを数えましょう
topic-ladder = シチョウは追う前に盤端まで読み、行く手に石がないかを確かめましょう
topic-failed-attack = 攻める前に相手の最善の受けを思い浮かべ、何が得になるのかを考えましょう
topic-needless-defence = 守る前に、手を抜いたら相手に本当に手があるのかを考えましょう
topic-needless-capture = 逃げられない石には手をかけず、そのままにしてほかへ回りましょう
topic-dead-stones = 石を助けにいく前に、脱出できるか、二眼を作れるかを確かめましょう
topic-small-stones = 数子を取ったり助けたりする前に、もっと大きなところがないかを見渡しましょう
topic-big-point = 打つ前に盤全体を見渡して、まだどちらの地でもない場所のうち、いちばん大きなところを探しましょう
topic-open-border = 自分の地の境界をたどり、破られるといちばん損の大きいすき間を探しましょう
topic-reduction = 相手の地の境界をたどり、入るといちばん得の大きいすき間を探しましょう
topic-local-choice = 接近戦では候補を二つ三つ挙げ、それぞれ相手の最善の応手まで読んで比べましょう

## Diagrams

figure-outcome = 失敗図
figure-better = 正解図
figure-move = { $number } { $move }
figure-key = { player }先：{ $line }{ $rest ->
        [yes] （以下略）。
       *[no] 。
    }
figure-captures = { $number }で印の石が取られます。
figure-marked = { $count ->
        [0] 印の場所が焦点です。
       *[other] 印の石が焦点です。
    }
figure-marked-both = 印を付けた石と一帯が焦点です。
figure-named = 解説で触れた石に印を付けました。
figure-circled = 丸印が実戦の手です。

## Second tries

exercise = 実戦の{ $number }手目、{ player }番です。{ $task ->
        [own] 印の石を守ってください。
        [their] 印の石を攻めてください。
        [local] この戦いでの最善手はどこでしょうか。
       *[area] いちばん価値の高い手はどこでしょうか。
    }
exercise-right = { $move }でも正解です。
exercise-wrong = これは実戦で打たれた手です。
attempt-best = { $move }が正解です。
attempt-nearly = { $move }でも成立しますが、最善手より約{ points }損です。
attempt-not-teachers = { $move }は、先生が考えている手ではありません。
attempt-wrong = { $move }は約{ points }の損です。
attempt-repeated = { $move }は実戦と同じ手で、約{ points }の損です。
attempt-answer = { them }は{ $reply-passes ->
        [yes] 受ける必要もありません
       *[no] { $reply }と応じます
    }。
attempt-elsewhere = 別の方面に、もっと大きな手があります。
attempt-nearby = 方面は合っていますが、もっと良い点があります。
attempt-own = これでは、{ $it }の守りとして不十分です。
attempt-theirs = これでは、{ $it }に楽をさせてしまいます。
