### An $actor is all that stands before a predicate: a move, 這手棋, 這樣, or a clause with its comma. So whatever
### follows one begins with a verb or an adverb, and never with 的 or a subject of its own.
###
### An $it may begin with 你的, so sentences avoid a second 的 beside it.
###
### What is proved takes 可以. An estimate takes 多半, 看來 or 似乎. 應該 is mostly kept for advice.

## Headlines. A $gist is a whole clause.

headline = 第{ $number }手：{ $gist }。
head-loses = { our }{ $played }損失約{ points }
head-own-atari = { $it }正被叫吃
head-own-capture = { $basis ->
        [read] { $it }會被吃掉
       *[estimate] { $it }有危險
    }
head-own-life = { $basis ->
        [read] { $it }還沒活
       *[estimate] { $it }有危險
    }
head-own-race = { $it }捲入了攻殺
head-own-weak = { $it }需要補強
head-own-harm = { $played }讓{ $it }陷入危險
head-their-capture = { $basis ->
        [read] { us }本來可以吃掉{ $it }
       *[estimate] { us }本來有機會吃掉{ $it }
    }
head-their-life = { $basis ->
        [read] { us }本來可以殺死{ $it }
       *[estimate] { us }本來有機會殺死{ $it }
    }
head-their-race = 和{ $it }攻殺，{ us }本來有機會贏
head-their-weak = { us }本來有機會攻擊{ $it }
head-ko = { $turn ->
        [end] { us }應該在{ $place }消劫
        [take] { us }應該在{ $place }提劫
       *[threaten] 打{ $place }的劫，{ us }要找更大的{ rule-ko-threat.title }
    }
head-pivot = { $it }是{ $area }的關鍵
head-ground = { $ground ->
        [local] { us }在{ $place }有更好的下法
        [own] { us }在{ $place }的地盤還有缺口
        [theirs] { us }本來有機會壓縮{ them }在{ $place }的地盤
       *[open] { us }錯過了{ $place }的要點
    }

## What the move itself does

flaw-pass = 現在虛手還太早。
flaw-self-atari = 下了{ $played }，{ $it }只剩一氣。
flaw-vain-rescue = { $played }想逃出被叫吃的棋子，但這樣看來是逃不掉的。
flaw-wasted-defence = { $played }是在補{ $it }，但那裡{ $basis ->
        [read] 本來就活了
       *[estimate] 看來已經安全了
    }。
flaw-wasted-rescue = { $played }想救{ $it }，但{ $basis ->
        [read] 已經救不回來了
       *[estimate] 那看來已經是死棋了
    }。
flaw-wasted-attack = { $played }傷不到{ $it }，那裡{ $basis ->
        [read] 本來就活了
       *[estimate] 看來已經安全了
    }。
flaw-wasted-capture = { $played }多花一手去吃{ $it }，但{ $basis ->
        [read] 對方本來就逃不掉
       *[estimate] 那看來已經是死棋了
    }。
flaw-broken-ladder = { $played }想用征子吃{ $it }，但路上有{ $breaker }接應，征子不利。
flaw-parried = { $played }威脅{ $it }，但{ them }{ $reply ->
        [none] 有辦法應付
       *[point] 在{ $reply }應一手就沒事了
    }。
flaw-doomed = 下在{ $played }的這一子很難活下來。
flaw-takes-ko = { $played }提劫{ $far ->
        [yes] ，但別處更要緊。
       *[no] 。
    }
flaw-fills-ko = { $played }黏劫{ $far ->
        [yes] ，但別處更要緊。
       *[no] 。
    }
flaw-captures = { $played }吃掉{ $it }{ $far ->
        [yes] ，但這是撿小失大。
       *[no] 。
    }
flaw-rescues = { $it }被叫吃，{ $played }解了圍{ $far ->
        [yes] ，但這裡沒那麼重要。
       *[no] 。
    }
flaw-worthless = { $played }幾乎沒有價值。
move-does = { $actor }{ $does }。
can-wait = { $does ->
        [none] { $actor }並不急。
       *[other] { $actor }{ $does }，但這裡並不急。
    }

plain-idea = { $better ->
        [yes] 這手棋符合「{ $title }」的棋理。
       *[no] { $played }犯了「{ $title }」的毛病。
    }
plain-offence = 顯然是壞棋

## Ko

ko-decides = { $it }是死是活，就看這個劫。
ko-decides-ground = { $area }的歸屬大半要看這個劫。
ko-answered = { us }應了{ $threat }的劫材，但劫本身更大。
ko-ignores = { them }會不理{ $played }，直接在{ $reply }消劫。
ko-ends = { $actor }{ $fills ->
        [yes] 可以把劫黏上
       *[no] 可以把劫消掉
    }。
ko-takes = { $actor }先提劫{ $threat ->
        [none] 。
       *[point] ，{ them }就得找{ $threat }之類的劫材。
    }
ko-threatens = 這個劫材{ them }非應不可，接著{ us }就能把劫提回來。

## Who does it. 有……這一手 says that the reply is there to be played, and not that it was.

actor-reply = { $played-passes ->
        [yes] 虛手
       *[no] { $played }
    }之後，{ them }有{ $move }這一手，
actor-then = 接下來{ them }有{ $move }這一手，
actor-but = 但接下來{ them }有{ $move }這一手，
actor-unnamed = 接下來{ them }有一手棋，
actor-it = 這手棋
actor-connects = 這手棋連上自己的棋，同時
actor-cuts = 這手棋切斷對方，同時
actor-that = 這樣

advice = { $move-passes ->
        [yes] 這時虛手比較好。
       *[no] { $who ->
                [you] { $same ->
                        [yes] 你應該自己先下{ $move }。
                       *[no] 你應該改下{ $move }。
                    }
               *[other] { $same ->
                        [yes] { us }應該搶先下{ $move }。
                       *[no] { us }應該下{ $move }。
                    }
            }
    }
advice-better-still = 不過更好的是{ $move }。
otherwise = { $does ->
        [same] 否則這一點會被{ them }搶走。
        [none] 否則{ them }會搶先下到{ $reply }。
       *[other] 否則{ them }會下{ $reply }，{ $does }。
    }
detour-leave = 那裡不如先別動，改下{ $move }。
detour-forcing = 這是先手，下完之後{ us }還能回頭下{ $next }。
detour-ladder = 這手棋是引征，正好擋在征子的路線上。
bigger-there = { $place }的價值更大。
key-point = { $actor }正是雙方必爭的要點。

## Why stones are in danger. The headline has named them.

they-had = { $noun ->
        [stone] 這一子
        [stones] 這些棋子
       *[other] 這塊棋
    }
liberties = { number }氣
plight-liberties = { $cutting ->
        [yes] { they-had }是負責切斷的棋筋，卻只有{ $own }。
       *[no] { they-had }只有{ $own }。
    }
plight-race = { they-had }正和{ $rival-stones }攻殺，{ $own }對{ $theirs }氣。
plight-level-race = { they-had }正和{ $rival-stones }攻殺，雙方都是{ $own }。
plight-shut-in = { they-had }做眼的空間不大，未必做得出兩眼。
plight-loose = { they-had }還沒有確實的兩眼。

## What a move is for

purpose-link = { $actor }{ $hostile ->
        [yes] 能把{ $it }和{ $other }隔開
       *[no] 能讓{ $it }和{ $other }取得聯絡
    }。
purpose-joint = { $actor }{ $hostile ->
        [yes] 能把{ $it }分成兩半
       *[no] 能把{ $it }連成一體
    }。
purpose-eyes = { $actor }{ $hostile ->
        [yes] 可以破壞眼位
       *[no] 可以擴大眼位
    }。
purpose-exit = { $actor }{ $hostile ->
        [yes] 可以封住出路
       *[no] 可以向外出頭
    }。

## Claims. `how` stands before the verb.

can = { $basis ->
        [read] 可以
       *[estimate] 多半能
    }
how = { $tactic ->
        [ladder] 用征子
        [net] 用枷
        [snapback] 用倒撲
        [squeeze] 用滾打
        [throw-in] 用撲的手筋
        [edge-capture] 利用邊線
        [under-the-stones] 用倒脫靴
       *[none] {""}
    }
claim-ko = { $actor }{ can }做成劫，{ $it }是死是活就看這個劫。
claim-captures = { $actor }{ can }{ how }吃掉{ $it }。
claim-catches = { $actor }{ can }{ how }吃住{ $it }。
claim-saves = { $actor }{ can }救出{ $it }。
claim-kills = { $actor }{ can }殺死{ $it }。
claim-traps = { $actor }多半能困死{ $it }。
claim-lives = { $actor }{ $basis ->
        [read] 可以讓{ $it }做活
       *[estimate] 多半能救活{ $it }
    }。
claim-seki = { $actor }{ can }救活{ $it }，至少是雙活。
claim-cuts = { $actor }{ $basis ->
        [estimate] { $other ->
                [none] 威脅要把{ $it }斷成兩半
               *[stones] 意在分斷{ $it }和{ $other }
            }
       *[read] { $other ->
                [none] 可以把{ $it }斷成兩半
               *[stones] 可以切斷{ $it }和{ $other }的聯絡
            }
    }。
claim-connects = { $actor }{ $basis ->
        [estimate] { $other ->
                [none] 讓{ $it }保持聯絡
               *[stones] 讓{ $it }和{ $other }取得聯絡
            }
       *[read] { $other ->
                [none] 可以補好斷點
               *[stones] 可以把{ $it }和{ $other }連起來
            }
    }。
claim-wins-race = { $actor }{ can }在攻殺中贏過{ $it }。
# Follows either side's move, and is not told which.
wins-the-race = 這樣一來，攻殺多半是{ us }獲勝。
claim-double-threat = { $actor }可以一舉威脅{ $it }和{ $other }。
claim-attacks = { $actor }{ $prospect ->
        [safe] 可以對{ $it }施加壓力
       *[doubtful] 能讓{ $it }陷入險境
    }。
claim-shuts-in = { $actor }可以封鎖{ $it }。
claim-defends = { $actor }{ $prospect ->
        [safe] 可以補強{ $it }
       *[doubtful] 能讓{ $it }生機大增
    }。
claim-gets-out = { $actor }可以讓{ $it }順利出頭。
claim-ground = { $actor }{ $ground ->
        [own] 可以鞏固{ $reply ->
                [yes] { them }
               *[no] { us }
            }在{ $place }的地盤
        [theirs] 可以壓縮{ $reply ->
                [yes] { us }
               *[no] { them }
            }在{ $place }的地盤
       *[open] 可以在{ $place }的空曠處多佔一些地盤
    }。
claim-that-ground = { $actor }{ $ground ->
        [own] { $closed ->
                [yes] 可以把這一帶圍成{ $reply ->
                        [yes] { them }
                       *[no] { us }
                    }的實地
               *[no] 能讓{ $reply ->
                        [yes] { them }
                       *[no] { us }
                    }在這一帶的地盤穩固許多
            }
        [theirs] { $reply ->
                [yes] 可以闖進來破空
               *[no] 可以趁{ them }還沒圍好，先分走一部分
            }
       *[open] 能讓{ $reply ->
                [yes] { them }
               *[no] { us }
            }在這片空曠處多佔一些地盤
    }。
deed-double-atari = { $actor }是雙叫吃。
deed-atari = { $actor }叫吃{ $it }。
deed-connects = { $actor }黏住{ $place }的斷點。
deed-cuts = { $actor }在{ $place }切斷{ them }。
deed-rescues = { $actor }可以讓{ $it }不再被叫吃。
deed-takes-ko = { $actor }是提劫。

## What it costs, and what came of it

cost = 兩種下法相差約{ points }。
cost-at = 兩種下法相差約{ points }，{ $most ->
        [yes] 大部分
       *[no] 有一部分
    }差在{ $place }。
cost-worths = { $better }的價值約{ points }，{ $played }{ $played-worth ->
        [0] 則幾乎沒有價值
       *[other] 卻只有約{ $played-worth }目
    }。
cost-place = 差距{ $most ->
        [yes] 大部分
       *[no] 有一部分
    }出在{ $place }。
cost-of-game = 兩種下法相差約{ points }，而這盤棋{ us }輸了{ margin }。
numbers-alone = { $best-passes ->
        [yes] 虛手比較好
       *[no] 下{ $best }比較好
    }，那樣是{ $lead-with-best }；實戰這手之後則是{ $lead-with-played }。
no-reason = 差別出在後續的戰鬥，沒有簡單的道理可以說明。
began = 其實從第{ $number }手起就有這個危險了。
chances = { $count ->
        [1] 一次
        [2] 兩次
        [3] 三次
       *[other] 好幾次
    }機會
sequel-taken = { $count ->
        [0] 實戰中，{ them }{ $next ->
                [yes] 馬上就
               *[no] 在第{ $number }手
            }下了{ $move }。
       *[other] 之後{ us }還有{ chances }，直到第{ $number }手才被{ them }下到{ $move }。
    }
sequel-mended = { $count ->
        [0] { us }在第{ $number }手回頭下了{ $move }。
       *[other] { us }又錯過{ chances }，到第{ $number }手才下{ $move }。
    }
sequel-missed = { $count ->
        [1] 之後在第{ $number }手
       *[other] 之後到第{ $number }手為止
    }，{ us }又錯過了{ chances }。
sequel-captured = { $it }在第{ $number }手被提掉了。
recurs = 第{ $numbers }手也犯了同類的錯，又損失約{ points }。
next-time = 下次記得：{ $cue }。

## Advice is an imperative without a subject or a full stop.

topic-own-atari = 每下完一手，都檢查自己有沒有只剩一氣的棋子
    .strong = 被叫吃而想不應時，先算算那些子被提掉會有什麼影響
topic-own-liberties = 落子之前，先數清楚戰鬥中自己的棋有幾氣
topic-own-life = 自己的棋快被包圍時，先找好兩眼或出路
topic-own-connection = 找出自己的斷點，想想對方斷上來會怎麼樣
topic-own-weak-group = 先看自己哪一塊棋最弱，補強之後再去圍地
topic-counter = 自己的棋有危險時，數數看包圍它的棋子有幾氣
topic-counter-cut = 自己的棋有危險時，找找對方的包圍圈有沒有斷點
topic-attackers = 攻擊時，先看看自己包圍圈上的棋子會不會被切斷或吃掉
topic-their-atari = 每次落子之前，都看看對方有沒有只剩一氣的棋子
    .strong = 想晚一點再提子時，先算算那些子還有什麼手段
topic-their-liberties = 對方的棋氣很緊時，算清楚能不能吃掉
topic-their-life = 對方的棋被圍住時，確認它是不是真的有兩眼
topic-their-connection = 找找對方的斷點，算清楚斷下去會怎麼樣
topic-their-weak-group = 對方有弱棋時，試著分斷、搜根或封鎖
topic-race = 攻殺時，每一手都先數清楚雙方的氣
topic-ko = 先算出劫有多大，再和每個劫材比一比
topic-self-atari = 落子之前，先數數這顆子下去之後有幾氣
topic-ladder = 征子之前先一路算到邊線，看看路上有沒有接應的棋子
topic-failed-attack = 攻擊之前，先想好對方最好的應手，再看自己能得到什麼
topic-needless-defence = 補棋之前，先想想如果不補，對方是不是真的有手段
topic-needless-capture = 逃不掉的棋子不必急著提，先去下別處
topic-dead-stones = 救棋之前，先確認它逃得出去，或做得出兩眼
topic-small-stones = 要吃或要救幾顆子之前，先看看別處有沒有更大的棋
topic-big-point = 落子之前先看全盤，找出還沒定型的地方哪裡最大
topic-open-border = 沿著自己的邊界檢查一遍，找出被闖進來損失最大的缺口
topic-reduction = 沿著對方的邊界看一遍，找出闖進去收穫最大的缺口
topic-local-choice = 接觸戰時，挑兩三種下法，連同對方最好的應手一起比較

## Diagrams

figure-outcome = 失敗圖
figure-better = 正解圖
figure-move = { $number } { $move }
figure-key = { side }先：{ $line }{ $rest ->
        [yes] ，以下略。
       *[no] 。
    }
figure-captures = 下到{ $number }，有記號的棋子就被提掉了。
figure-marked = { $count ->
        [0] 有記號的是雙方爭奪的範圍。
       *[other] 有記號的是關鍵的棋子。
    }
figure-marked-both = 有記號的是關鍵的棋子和雙方爭奪的範圍。
figure-named = 有記號的是講解中提到的棋子。
figure-circled = 圓圈是實戰的下法。

## Second tries

exercise = 實戰第{ $number }手，{ side }先。{ $task ->
        [own] 有記號的棋子該怎麼處理？
        [their] 對有記號的棋子，有什麼手段？
        [local] 請找出這個局部最好的一手。
       *[area] 請找出價值最大的一手。
    }
exercise-right = { $move }也可以。
exercise-wrong = 這是實戰的下法。
attempt-best = { $move }是正解。
attempt-nearly = { $move }也可以，不過比最好的下法差約{ points }。
attempt-not-teachers = { $move }不是老師想的那一手。
attempt-wrong = { $move }會損失約{ points }。
attempt-repeated = { $move }就是實戰的下法，損失約{ points }。
attempt-answer = { them }{ $reply-passes ->
        [yes] 連應都不必應
       *[no] 會應在{ $reply }
    }。
attempt-elsewhere = 棋盤上別處還有更大的棋。
attempt-nearby = 地方找對了，但還有更好的點。
attempt-own = 這手棋對{ $it }幫助不夠。
attempt-theirs = 這手棋讓{ $it }太輕鬆了。
