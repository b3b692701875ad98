### An $actor is a subject (D4, 这手棋, 这样) or a clause that ends in a comma. What follows it is a predicate with no
### subject of its own. 能 states what is proved; 大概, 应该, 似乎, 看来 and 有望 mark an estimate.

# A move as a verb phrase, since a pass takes no 下.
play-played = { $played-passes ->
        [yes] { $played }
       *[no] 下{ $played }
    }
play-best = { $best-passes ->
        [yes] { $best }
       *[no] 下{ $best }
    }

## Headlines. A $gist is a whole clause.

headline = 第{ $number }手：{ $gist }。
head-loses = { us }{ play-played }，亏了约{ points }
head-own-atari = { $it }正被打吃
head-own-capture = { $basis ->
        [read] { them }有吃掉{ $it }的手段
       *[estimate] { $it }有危险
    }
head-own-life = { $basis ->
        [read] { $it }还没有活净
       *[estimate] { $it }有危险
    }
head-own-race = { $it }正处在对杀之中
head-own-weak = { $it }需要照顾
head-own-harm = { $played }让{ $it }陷入了危险
head-their-capture = { $basis ->
        [read] { us }本可以吃掉{ $it }
       *[estimate] { us }本有机会吃掉{ $it }
    }
head-their-life = { $basis ->
        [read] { us }本可以杀死{ $it }
       *[estimate] { us }本有机会杀死{ $it }
    }
# The stones come last, so that a following 这块棋 is plainly theirs.
head-their-race = { us }本有机会在对杀中吃掉{ $it }
head-their-weak = { us }本有机会攻击{ $it }
head-ko = { $turn ->
        [end] { $place }的劫，{ us }该消劫了
        [take] { $place }的劫，{ us }该提劫了
       *[threaten] { $place }的劫，{ us }需要更大的劫材
    }
head-pivot = { $it }是{ $area }的关键
head-ground = { $ground ->
        [local] { us }在{ $place }有更好的下法
        [own] { us }在{ $place }的阵势还没有围牢
        [theirs] { us }本有机会侵消{ them }在{ $place }的阵势
       *[open] { us }错过了{ $place }的要点
    }

## What the move itself does

flaw-pass = 现在停一手还太早。
flaw-self-atari = 下了{ $played }，{ $it }就只剩一口气了。
flaw-vain-rescue = { $played }想把被打吃的子逃出来，但这样似乎逃不掉。
flaw-wasted-defence = { $played }是在补{ $it }，可那里{ $basis ->
        [read] 本来就是活棋
       *[estimate] 看来已经安全了
    }。
flaw-wasted-rescue = { $played }想救{ $it }，可那里{ $basis ->
        [read] 已经救不活了
       *[estimate] 看来已经是死棋了
    }。
flaw-wasted-attack = { $played }奈何不了{ $it }，那里{ $basis ->
        [read] 已经是活棋了
       *[estimate] 看来已经安全了
    }。
flaw-wasted-capture = { $played }花一手棋去吃{ $it }，可对方{ $basis ->
        [read] 本来就跑不掉
       *[estimate] 看来已经是死棋了
    }。
flaw-broken-ladder = { $played }想征吃{ $it }，但前方有{ $breaker }接应，征子不利。
flaw-parried = { $played }威胁到{ $it }，但{ them }{ $reply ->
        [none] 有办法应对
       *[point] 在{ $reply }应一手就行了
    }。
flaw-doomed = 下在{ $played }的这颗子很难活下来。
flaw-takes-ko = { $played }是提劫{ $far ->
        [yes] ，但别处更要紧。
       *[no] 。
    }
flaw-fills-ko = { $played }是粘劫{ $far ->
        [yes] ，但别处更要紧。
       *[no] 。
    }
flaw-captures = { $played }吃掉了{ $it }{ $far ->
        [yes] ，却是因小失大。
       *[no] 。
    }
flaw-rescues = { $played }逃出了被打吃的{ $it }{ $far ->
        [yes] ，但这里没那么要紧。
       *[no] 。
    }
flaw-worthless = { $played }几乎没有价值。
move-does = { $actor }{ $does }。
can-wait = { $does ->
        [none] { $actor }并不急。
       *[other] { $actor }{ $does }，但这里并不急。
    }

plain-idea = { $better ->
        [yes] 这手棋符合“{ $title }”的思路。
       *[no] { $played }犯了“{ $title }”的毛病。
    }
plain-offence = 显然是坏棋

## Ko

ko-decides = { $it }是死是活，全看这个劫。
ko-decides-ground = { $area }的得失多半系于这个劫。
ko-answered = { us }应了{ $threat }的劫材，但劫本身的价值更大。
ko-ignores = { them }会不理{ $played }，{ $reply-passes ->
        [yes] 劫也就此结束
       *[no] 直接在{ $reply }消劫
    }。
ko-ends = { $actor }{ $fills ->
        [yes] 可以把劫粘上
       *[no] 可以把劫消掉
    }。
ko-takes = { $actor }可以把劫提过来{ $threat ->
        [none] 。
       *[point] ，{ them }就得去找{ $threat }之类的劫材。
    }
ko-threatens = 这个{ rule-ko-threat.title }{ them }不能不应，然后{ us }就可以把劫提回来。

## Who does it

actor-reply = { $played-passes ->
        [yes] 停一手
       *[no] { $played }
    }之后，{ them }有{ $move }这一手，
actor-then = 接下来{ them }有{ $move }这一手，
actor-but = 但接下来{ them }有{ $move }这一手，
actor-unnamed = 接下来{ them }有一手棋，
actor-it = 这手棋
actor-connects = 这手棋把自己的子连上，
actor-cuts = 这手棋断开对方，
actor-that = 这样

advice = { $move-passes ->
        [yes] 此时不如停一手。
       *[no] { $same ->
                [yes] { us }应该抢先下在{ $move }。
               *[no] { us }应该下在{ $move }。
            }
    }
advice-better-still = 更好的是{ $move }。
otherwise = { $does ->
        [same] 否则这个点会被{ them }抢到。
        [none] 否则{ them }会抢先下到{ $reply }。
       *[other] 否则{ them }会下{ $reply }，{ $does }。
    }
detour-leave = 那里不如先不动，改下{ $move }。
detour-forcing = 这是先手，之后{ us }还能回头下{ $next }。
detour-ladder = 这手棋正挡在征子的路线上，起到引征的作用。
bigger-there = { $place }的价值更大。
key-point = { $actor }正好抢到双方必争的要点。

## Why stones are in danger

# The stones that the headline has named. Their number is not given.
those = { $noun ->
        [stone] 这颗子
        [stones] 这些子
       *[other] 这块棋
    }
they-had = { those }有
liberties = { number }口气
plight-liberties = { $cutting ->
        [yes] { those }断着对方，是棋筋，却只有{ $own }。
       *[no] { those }只有{ $own }。
    }
plight-race = { those }正与{ $rival-stones }对杀，{ $own }对{ $theirs }口气。
plight-level-race = { those }正与{ $rival-stones }对杀，双方都是{ $own }。
plight-shut-in = { those }做眼的地方太小，没有把握做出两只眼。
plight-loose = { those }还没有确保两只眼。

## What a move is for

purpose-link = { $actor }{ $hostile ->
        [yes] 可以把{ $it }与{ $other }隔开
       *[no] 让{ $it }与{ $other }取得联络
    }。
purpose-joint = { $actor }{ $hostile ->
        [yes] 可以把{ $it }分成两截
       *[no] 把{ $it }连成一体
    }。
purpose-eyes = { $actor }{ $hostile ->
        [yes] 可以破坏眼位
       *[no] 可以扩大眼位
    }。
purpose-exit = { $actor }{ $hostile ->
        [yes] 可以挡住出路
       *[no] 可以向外出头
    }。

## Claims

# It stands before the verb.
how = { $tactic ->
        [ladder] 用征子
        [net] 用枷
        [snapback] 用倒扑
        [squeeze] 用滚打
        [throw-in] 用扑的手筋
        [edge-capture] 借助边线
        [under-the-stones] 用倒脱靴
       *[none] {""}
    }
can = { $basis ->
        [read] 能
       *[estimate] 大概能
    }
claim-ko = { $actor }{ can }形成打劫，{ $it }是死是活要看劫的胜负。
claim-captures = { $actor }{ can }{ how }吃掉{ $it }。
claim-catches = { $actor }{ can }{ how }吃住{ $it }。
claim-saves = { $actor }{ can }救出{ $it }。
claim-kills = { $actor }{ can }杀死{ $it }。
claim-traps = { $actor }大概能吃住{ $it }。
claim-lives = { $actor }{ $basis ->
        [read] 能做活{ $it }
       *[estimate] 大概能救活{ $it }
    }。
claim-seki = { $actor }{ can }做活{ $it }，至少是双活。
claim-cuts = { $actor }{ $basis ->
        [estimate] { $other ->
                [none] 有望把{ $it }断成两截
               *[stones] 有望把{ $it }与{ $other }隔开
            }
       *[read] { $other ->
                [none] 能把{ $it }断成两截
               *[stones] 能切断{ $it }与{ $other }的联络
            }
    }。
claim-connects = { $actor }{ $basis ->
        [estimate] { $other ->
                [none] 可以让{ $it }连得更紧密
               *[stones] 可以让{ $it }与{ $other }相互接应
            }
       *[read] { $other ->
                [none] 能补住{ $it }的断点
               *[stones] 能把{ $it }与{ $other }连上
            }
    }。
claim-wins-race = { $actor }{ can }在对杀中吃掉{ $it }。
# It follows a move of either player, and is not told whose.
wins-the-race = 这样一来，对杀应该是{ us }获胜。
claim-double-threat = { $actor }能同时威胁{ $it }和{ $other }。
claim-attacks = { $actor }{ $prospect ->
        [safe] 能给{ $it }施加压力
       *[doubtful] 能把{ $it }逼入险境
    }。
claim-shuts-in = { $actor }能封锁{ $it }。
claim-defends = { $actor }{ $prospect ->
        [safe] 能补强{ $it }
       *[doubtful] 能让{ $it }安全不少
    }。
claim-gets-out = { $actor }能让{ $it }顺利出头。
claim-ground = { $actor }{ $ground ->
        [own] 能巩固{ $reply ->
                [yes] { them }
               *[no] { us }
            }在{ $place }的阵势
        [theirs] 能侵消{ $reply ->
                [yes] { us }
               *[no] { them }
            }在{ $place }的阵势
       *[open] 能在{ $place }抢到更多的地盘
    }。
claim-that-ground = { $actor }{ $ground ->
        [own] { $closed ->
                [yes] 能把这一带围成{ $reply ->
                        [yes] { them }的
                       *[no] { our }
                    }实空
               *[no] 能让{ $reply ->
                        [yes] { them }
                       *[no] { us }
                    }在这一带的阵势牢固得多
            }
        [theirs] { $reply ->
                [yes] 能破空而入
               *[no] 能赶在{ them }围住之前，破掉一部分空
            }
       *[open] 能让{ $reply ->
                [yes] { them }
               *[no] { us }
            }在那一带抢到更多的地盘
    }。
deed-double-atari = { $actor }形成双打吃。
deed-atari = { $actor }打吃{ $it }。
deed-connects = { $actor }粘住{ $place }的断点。
deed-cuts = { $actor }在{ $place }断开{ them }。
deed-rescues = { $actor }逃出被打吃的{ $it }。
deed-takes-ko = { $actor }把劫提过来。

## What it costs, and what came of it

cost = 两种下法相差约{ points }。
cost-at = 两种下法相差约{ points }，{ $most ->
        [yes] 大部分
       *[no] 有一部分
    }差在{ $place }。
cost-worths = { $better }价值约{ points }，而{ $played }{ $played-worth ->
        [0] 几乎没有价值
       *[other] 只有{ $played-worth }目左右
    }。
cost-place = 两者的差别{ $most ->
        [yes] 主要
       *[no] 有一部分
    }在{ $place }。
cost-of-game = 两种下法相差约{ points }，而这盘棋{ us }输了{ margin }。
numbers-alone = { $best-passes ->
        [yes] 不如停一手
       *[no] 不如下{ $best }
    }，那样{ $lead-with-best }；实战则是{ $lead-with-played }。
no-reason = 差别出在后续的战斗里，不是一两句话能说清的。
began = 这个隐患从第{ $number }手起就存在了。
chances = { $count ->
        [1] 一次机会
        [2] 两次机会
        [3] 三次机会
       *[other] 好几次机会
    }
sequel-taken = { $count ->
        [0] 实战{ them }{ $next ->
                [yes] 马上就
               *[no] 在第{ $number }手
            }下到了{ $move }。
       *[other] 此后{ us }又错过了{ chances }，到第{ $number }手，{ $move }被{ them }抢到了。
    }
sequel-mended = { $count ->
        [0] 实战{ us }在第{ $number }手回头下了{ $move }。
       *[other] 此后{ us }又错过了{ chances }，到第{ $number }手才下{ $move }。
    }
sequel-missed = { $count ->
        [1] 第{ $number }手时
       *[other] 此后直到第{ $number }手
    }，{ us }又错过了{ chances }。
sequel-captured = 到第{ $number }手，{ $it }被提掉了。
recurs = 第{ $numbers }手也犯了同类错误，又亏了约{ points }。
next-time = 下次记住：{ $cue }。

## Advice. Each is an imperative with no subject, and "your" is 自己.

topic-own-atari = 每下完一手，都看看自己有没有只剩一口气的子
    .strong = 被打吃的子要放着不管，先算清被提掉后局面有什么变化
topic-own-liberties = 落子之前，先数一数战斗中自己的棋有几口气
topic-own-life = 自己的棋快被围住时，先找好两只眼或者出路
topic-own-connection = 找出自己的断点，想一想对方断上来会怎样
topic-own-weak-group = 先看自己哪块棋最弱，照顾好了再去抢空
topic-counter = 自己的棋有危险时，数一数对方外围的子有几口气
topic-counter-cut = 自己的棋有危险时，找一找对方的包围圈上有没有断点
topic-attackers = 攻击时，先看看自己包围圈上的棋子会不会被断开或吃掉
topic-their-atari = 每次落子之前，都看看对方有没有只剩一口气的子
    .strong = 能提的子要留着不提，先算清它们还能有什么作为
topic-their-liberties = 对方的棋气紧时，算一算能不能吃住
topic-their-life = 对方的棋被围住时，看看它是不是真有两只眼
topic-their-connection = 找一找对方的断点，算清断上去的变化
topic-their-weak-group = 对方有弱棋时，试着分断、搜根或者封锁
topic-race = 对杀时，每下一手之前都要数清双方的气
topic-ko = 先算清劫有多大，再和每个劫材比一比
topic-self-atari = 落子之前，先数一数下完还有几口气
topic-ladder = 征子之前，先一路算到棋盘边上，看看途中有没有子接应
topic-failed-attack = 攻击之前，先想好对方最好的应手，再问问自己得到了什么
topic-needless-defence = 补棋之前，先想一想不补的话对方究竟有什么手段
topic-needless-capture = 跑不掉的子不必急着提，脱先去下别处
topic-dead-stones = 救棋之前，先确认它能逃出去或者做出两只眼
topic-small-stones = 吃几颗子或救几颗子之前，先看看别处有没有更大的棋
topic-big-point = 落子之前先看全局，在还没定型的地方中挑最大的下
topic-open-border = 沿着自己的边界看一遍，找出会让自己损失最大的缺口
topic-reduction = 沿着对方的边界看一遍，找出能让自己获利最多的缺口
topic-local-choice = 接触战中多比较两三个选点，每个都要想到对方最好的应手

## Diagrams

figure-outcome = 失败图
figure-better = 正解图
figure-move = { $number } { $move }
figure-key = { side }先：{ $line }{ $rest ->
        [yes] ，以下略。
       *[no] 。
    }
figure-captures = 至{ $number }，带标记的子被提掉。
figure-marked = { $count ->
        [0] 标记处是双方争夺的地方。
       *[other] 带标记的子是双方争夺的焦点。
    }
figure-marked-both = 带标记的子和区域是双方争夺的焦点。
figure-named = 带标记的就是讲解中提到的子。
figure-circled = 画圈处是实战的下法。

## Second tries

exercise = 实战第{ $number }手，{ side }先。{ $task ->
        [own] 请处理好带标记的子。
        [their] 对带标记的子，有什么手段？
        [local] 请找出这场战斗中最好的一手。
       *[area] 请找出价值最大的一手。
    }
exercise-right = { $move }也可以。
exercise-wrong = 这是实战的下法。
attempt-best = { $move }是正解。
attempt-nearly = { $move }也可以，不过比最好的下法差了约{ points }。
attempt-not-teachers = { $move }不是老师想要的那一手。
attempt-wrong = { $move }要亏约{ points }。
attempt-repeated = { $move }正是实战的下法，要亏约{ points }。
attempt-answer = { them }{ $reply-passes ->
        [yes] 连应都不用应
       *[no] 会在{ $reply }应
    }。
attempt-elsewhere = 别处还有更大的棋。
attempt-nearby = 地方找对了，但还有更好的选点。
attempt-own = 这手棋对{ $it }帮助不够。
attempt-theirs = 这样太便宜{ $it }了。
