# A word that a player types stays as it is, with its meaning in brackets.

## Playing

play-help = 请输入D4这样的坐标，或 pass（停一手）、undo（悔棋）、hint（提示）、score（形势判断）、resign（认输）、quit（退出）。
play-move = 第{ $number }手：{ $player }{ $point }。
play-pass = 第{ $number }手：{ $player }停一手。
play-prisoners = 黑棋提了{ $black }子，白棋提了{ $white }子。
play-not-a-point = { $cause }。{ $help }
play-opponent-level = Tewari（难度{ $level }）
play-saved-in = 每一手都会保存到 { $file }。
play-greeting = 你执{ $human }{ $stones }，对手是{ $opponent }，{ $rules }规则，贴{ $komi }目。
play-saved-finished = { $result }棋谱已保存到 { $file }；用 `tewari review` 可以查看讲解。
play-saved-open = 棋谱已保存到 { $file }；用 `tewari play` 可以从该文件接着下。
play-no-undo = 你没有可以悔的棋。
play-illegal = { $point }不能下：{ $why }。
play-agree = 同意请按回车；输入棋子的坐标可以切换死活；输入 undo（撤回）可以继续下。
play-count-prompt = 数棋
play-no-stone = “{ $answer }”不是棋盘上的棋子。
play-resigned = { $loser }认输，{ $winner }中盘胜。
play-no-result = 局面重复出现，本局无胜负。
stdin-is-for-moves = 标准输入要用来输入着手，所以棋谱必须是文件
play-other-count = { $file } 是{ $count }人对局
play-faulty-game = { $file }：棋谱有错误，不能接着下
play-options-for-two = --level、--rank、--color、--style、--rules 和 --komi 只用于两人对局；想让引擎弱一些，请用 --visits

## Playing with three to six

party-help = 请输入D4这样的坐标，或 pass（停一手）、undo（悔棋）、hint（提示）、score（形势判断）、quit（退出）。
party-seat = { $is_person ->
        [yes] 真人
       *[no] Tewari
    }执{ $player }{ $symbol }
party-seats = { $seats }。
party-team = { $side }是一队。
party-rules = 所有人接连停一手，对局就结束。那时盘上的子都算活子，所以要先把死子提掉。
party-all-passed = 所有人都已停一手。
party-safe-points = 看来已经确定的目数：
party-saved = 棋谱已保存到 { $file }{ $is_over ->
        [yes] 。
       *[no] ；用 `tewari play` 可以从该文件接着下。
    }
party-no-undo = 没有真人下的棋可以悔。
party-hint = 推荐选点（最好的在前）：{ $moves }。
party-no-resigning = 其他人还要继续下，请改用 pass（停一手）或 quit（退出）。

## Drills

drill-help = 请输入D4这样的坐标，或 show（看答案）、drop（永久移除本题）、quit（退出）。
drill-source = 本题出自棋谱库的第{ $game }局，棋盘方向已变换。
drill-returns = 本题{ $when }再复习。
drill-in-minutes = { $count }分钟后
drill-in-hours = { $count }小时后
drill-in-days = { $count }天后
drill-added = 已添加{ $count }道题。
drill-next = 下一题在{ $when }。
drill-none = { drill-whose }现在没有要练的题。
drill-due = { drill-whose }现在有{ $count }道题要练。{ drill-help }
# The subject of the two above.
drill-whose = { $has_player ->
        [yes] { $player }
       *[no] {""}
    }

## Reports

report-without-players = 棋谱库中没有带棋手姓名的对局：参见 `tewari library add`
report-period = 第{ $number }期
report-dates = { $from }至{ $to }
report-loss = 每盘平均亏损（目）
report-habit = { $number }. { $name }（{ $theme }）：{ $count }次{ $trend ->
        [falling] ，正在减少
        [rising] ，正在增多
       *[unclear] {""}
    }
report-example = 第{ $game }局（对手：{ $opponent }）{ $text }

## The library

library-cannot-add = 无法添加到棋谱库
library-added = 已添加{ $count }局{ $known ->
        [0] 。
       *[other] ；另有{ $known }局以前添加过。
    }
library-reviewing = 正在复盘第{ $number }局，共{ $count }局
library-game = 第{ $id }局
library-reviewed = 已复盘{ $count }局。
library-empty = 棋谱库中没有棋谱
library-original-of-one = --original 只能用于一局
library-to-review = 有{ $count }局等待复盘：可以用 `tewari library review`，也可以在网页上进行
library-not-reviewed = 未复盘
library-empty-note = 棋谱库中没有棋谱：可用 `tewari library add` 添加
library-lessons = { $count }处讲解
library-moves = { $count }手
library-no-player = 棋谱库中没有“{ $name }”的对局{ $count ->
        [0] ；可用 `tewari library add` 添加棋谱
       *[other] ，但有{ $some }的对局
    }

## Reviews

folder-needs-output = 复盘整个文件夹时，结果须另存到一个文件夹：请加上 -o OUT
folder-not-made = 无法创建文件夹 { $folder }
folder-holds-games = { $folder } 是存放原棋谱的文件夹：请另选一个
reviewing = 正在复盘
review-crashed = 有一次复盘意外中止
folder-reviewed = 已复盘{ $count }个文件，结果保存在 { $folder }{ $kept ->
        [0] {""}
       *[other] ；{ $kept }个已有复盘
    }{ $empty ->
        [0] 。
       *[other] ；{ $empty }个没有可复盘的对局。
    }
review-no-player = 没有名为“{ $name }”的棋手：执黑的是{ $black }，执白的是{ $white }
shard-needs-folder = --shard 只能用于文件夹
review-of-several = 正在复盘 { $file } 中的{ $count }局；可用 --game N 选择其中一局
review-unfinished = { $failure }。复盘只包含此前已完成的部分
output-is-input-force = { $file } 是输入文件：请换一个文件名，或加上 --force 覆盖
output-would-lose-text = { $file } 中有损坏或多余的文字，覆盖会使其丢失：请换一个文件名
output-is-input = { $file } 是输入文件：请换一个文件名
output-twice = --output 和 --problems 指定了同一个文件
no-problems-written = 没有适合出题的失误，所以没有生成题目
game-title = 第{ $number }局
time-left = 剩余{ $time }

## Counting

score-dead-and-alive = { $point }的这串子不能既是死棋又是活棋
score-too-early = 离终局还远，没有可供比较的数棋结果
score-disagrees = 棋谱记录的是{ $recorded }，但数棋的结果是{ $own }
score-of-party = { $file } 是多人对局，按当前盘面用数子法计算
skipped = 已跳过 { $place }：{ $error }
score-no-game = { $file } 中没有可以数棋的对局
how-to-rule-in-terminal = 用 --dead 和 --alive 指定死活
score-key-early = X是黑子，O是白子，小写字母是看来已死的子。
score-key = X和O是活子，x和o是死子，b和w分别是归黑棋和白棋的点。

## Problems

solve-skipped = 已跳过 { $file } 的第{ $number }题：{ $error }
solve-no-problem = { $file } 中没有可以求解的题目
proof-flawed = 第{ $number }题的证明有漏洞
proof-checked = 校验程序已逐一验算证明中的全部{ $claims }个局面
problem-title = 第{ $number }题
diagram-of-nothing = 没有可画的内容
diagram-across-setup = 第{ $count }手之后有摆子：请把前后的着手分开画
diagram-bad-crop = --crop 需要两个对角的坐标，例如 A1:K10

## Serving the page

serve-cannot-listen = 无法监听 { $wanted }（Tewari是否已在运行？可用 --port 另选端口）
serve-no-link = 无法生成网页的链接
serve-at = Tewari的网址：{ $url }
serve-from-outside = 从其他设备访问：{ $link }
serve-is-open = 在Tewari停止之前，任何拿到链接的人都能使用网页并修改棋谱库
serve-no-browser = 无法启动浏览器（{ $error }），请自行打开该网址

## Networks

net-unknown = 未知的神经网络
net-download-failed = 无法下载 { $url }：{ $error }。请用浏览器从 katagotraining.org 或 katagoarchive.org 下载 { $file }（SHA-256 { $sha256 }），然后运行 `tewari net use FILE`
net-path-not-text = 文件路径含有无法识别的字符，不能保存：请重命名
net-now-default = 默认神经网络已改为 { $name }。
net-built-in = Tewari自带：小巧快速
net-published = { $megabytes } MB；{ $purpose }
net-purpose = { $name ->
        [b6c96] 内置网络的老师
        [b10c128] 复盘更准，普通笔记本电脑即可
       *[b18c384nbt] 最准，需要较多的处理器核心
    }
net-playouts = 不用神经网络：棋力弱得多
net-own-file = 你自己的文件
net-here = 已有
net-not-here = 未下载
net-downloading = 正在下载 { $bar } { $done }/{ $total }
net-get-first = { $name }尚未下载：可用 `tewari net get { $name }` 下载
net-default-gone = 默认神经网络 { $name } 已不存在：可用 `tewari net use { $built_in }` 改回内置网络

## Files

info-counts = 共{ $moves }手，最后盘上有{ $stones }颗子。
files-failed = 有{ $count }个文件无法使用
standard-input = 标准输入
file-and-game = { $file } 第{ $number }局
text-too-large = 文件超过了1 MiB，这是棋谱以外各种文件的上限
text-damaged = { $file }：部分文字无法读取；请另存为UTF-8编码
board-option-unknown = 这既不是棋盘类型，也不是可读取的异形棋盘文件
board-option-differs = --board 指定的是{ $topology }，但棋谱的棋盘是{ $width }×{ $height }
no-such-game = { $file }：没有第{ $number }局，最后一局是第{ $count }局
choose-a-game = { $file } 中有{ $count }局：请用 --game N 选择一局
no-stone-there = { $point }没有棋子
output-exists = { $file } 已存在：请换一个文件名
output-unknown-format = 无法判断 { $file } 的格式：文件名须以 { $choice } 结尾
output-not-a-file = 无法写入 { $name }：它不是普通文件
output-failed = 无法写入 { $file }
language-unknown = Tewari不支持语言“{ $name }”：请从 { $choices } 中选择，或给出文件夹的路径，例如 ./de
language-without-files = 文件夹中没有 .ftl 文件
message-unused = 没有任何地方用到消息 { $id }，名称可能拼错了
