# The words that a player types stay as they are, with their meanings in brackets.

## Playing

play-help = 請輸入座標（例如D4），或 pass（虛手）、undo（悔棋）、hint（提示）、score（形勢判斷）、resign（認輸）、quit（離開）。
play-move = 第{ $number }手：{ $player }{ $point }。
play-pass = 第{ $number }手：{ $player }虛手。
play-prisoners = 黑棋提了{ $black }子，白棋提了{ $white }子。
play-not-a-point = { $cause }。{ $help }
play-opponent-level = Tewari（強度{ $level }）
play-saved-in = 每一手都會存到 { $file }。
play-greeting = 你下{ $human }{ $stones }，對手是{ $opponent }，採用{ $rules }規則，貼{ $komi }目。
play-saved-finished = { $result }棋譜已存到 { $file }；用 `tewari review` 可以看覆盤講解。
play-saved-open = 棋譜已存到 { $file }；用 `tewari play` 可以從這個檔案接著下。
play-no-undo = 你沒有可以悔的棋。
play-illegal = { $point }不能下：{ $why }。
play-agree = 同意請按Enter；輸入棋子的座標可以切換死活，輸入 undo 可以繼續下。
play-count-prompt = 點目
play-no-stone = 「{ $answer }」不是棋盤上的棋子。
play-resigned = { $loser }認輸，{ $winner }中盤勝。
play-no-result = 局面重複出現，這盤棋無勝負。
stdin-is-for-moves = 標準輸入要用來讀取你下的棋，所以棋譜必須是檔案
play-other-count = { $file } 是{ $count }人的對局
play-faulty-game = { $file }：棋譜有錯誤，無法接著下
play-options-for-two = --level、--rank、--color、--style、--rules 和 --komi 只適用於兩人的對局；要讓引擎變弱請用 --visits

## Playing with three to six

party-help = 請輸入座標（例如D4），或 pass（虛手）、undo（悔棋）、hint（提示）、score（形勢判斷）、quit（離開）。
party-seat = { $player }{ $symbol }是{ $is_person ->
        [yes] 真人
       *[no] Tewari
    }
party-seats = { $seats }。
party-team = { $side }是同一隊。
party-rules = 所有人連續虛手，對局就結束。那時留在盤上的棋子都算活棋，所以死子要先提掉。
party-all-passed = 所有人都已虛手。
party-safe-points = 看起來安全的點：
party-saved = 棋譜已存到 { $file }{ $is_over ->
        [yes] 。
       *[no] ；用 `tewari play` 可以從這個檔案接著下。
    }
party-no-undo = 沒有真人下的棋可以悔。
party-hint = 依好壞排序：{ $moves }。
party-no-resigning = 其他人還要繼續下，請改用 pass（虛手）或 quit（離開）。

## Drills. A $when ends in 後, and stands before the verb.

drill-help = 請輸入座標（例如D4），或 show（看答案）、drop（永久移除這一題）、quit（離開）。
drill-source = 這一題出自棋譜庫的第{ $game }盤，棋盤轉過方向。
drill-returns = 這一題{ $when }會再出現。
drill-in-minutes = { $count }分鐘後
drill-in-hours = { $count }小時後
drill-in-days = { $count }天後
drill-added = 已加入{ $count }題。
drill-next = 下一題在{ $when }。
drill-none = { drill-whose }目前沒有待複習的題目。
drill-due = { drill-whose }有{ $count }題待複習。{ drill-help }
drill-whose = { $has_player ->
        [yes] { $player }
       *[no] {""}
    }

## Reports

report-without-players = 棋譜庫裡沒有記載棋手姓名的對局：請參考 `tewari library add`
report-period = 第{ $number }期
report-dates = { $from }～{ $to }
report-loss = 每盤平均損失（目）
report-habit = { $number }. { $name }（{ $theme }）：{ $count }次{ $trend ->
        [falling] ，逐漸減少
        [rising] ，逐漸增加
       *[unclear] {""}
    }
report-example = 第{ $game }盤（對手：{ $opponent }）{ $text }

## The library

library-cannot-add = 無法加入棋譜庫
library-added = 已加入{ $count }盤棋{ $known ->
        [0] 。
       *[other] ；另有{ $known }盤先前已經加入。
    }
library-reviewing = 正在覆盤第{ $number }盤，共{ $count }盤
library-game = 第{ $id }盤
library-reviewed = 已覆盤{ $count }盤棋。
library-empty = 棋譜庫裡沒有棋譜
library-original-of-one = --original 一次只能用於一盤棋
library-to-review = 有{ $count }盤棋待覆盤：可以執行 `tewari library review`，開啟網頁也會自動覆盤
library-not-reviewed = 尚未覆盤
library-empty-note = 棋譜庫裡沒有棋譜：可以用 `tewari library add` 匯入
library-lessons = { $count }則講解
library-moves = { $count }手
library-no-player = 棋譜庫裡沒有「{ $name }」的對局{ $count ->
        [0] ；可以用 `tewari library add` 匯入
       *[other] ，不過有{ $some }的對局
    }

## Reviews

folder-needs-output = 覆盤整個資料夾時，需要另一個資料夾存放結果：請加上 -o OUT
folder-not-made = 無法建立資料夾 { $folder }
folder-holds-games = { $folder } 是存放原始棋譜的資料夾，請另選一個
reviewing = 覆盤中
review-crashed = 有一份覆盤異常中止
folder-reviewed = 已覆盤{ $count }個檔案，存到 { $folder }{ $kept ->
        [0] {""}
       *[other] ；{ $kept }個先前已經覆盤過
    }{ $empty ->
        [0] 。
       *[other] ；{ $empty }個沒有可以覆盤的對局。
    }
review-no-player = 沒有名為「{ $name }」的棋手：黑棋是{ $black }，白棋是{ $white }
shard-needs-folder = --shard 只能用於資料夾
review-of-several = 正在覆盤 { $file } 裡的{ $count }盤棋；可以用 --game N 只選一盤
review-unfinished = { $failure }。覆盤只包含在那之前完成的部分
output-is-input-force = { $file } 是輸入檔：請換個檔名，或加上 --force 覆寫
output-would-lose-text = { $file } 含有損毀或多餘的文字，覆寫之後會遺失：請換個檔名
output-is-input = { $file } 是輸入檔：請換個檔名
output-twice = --output 和 --problems 指定了同一個檔案
no-problems-written = 沒有適合出題的失誤，所以沒有產生題目
game-title = 第{ $number }盤
time-left = 剩餘{ $time }

## Counting

score-dead-and-alive = { $point }這串棋子不能既是死棋又是活棋
score-too-early = 離終局還很遠，沒有計算結果可以比較
score-disagrees = 棋譜記載的是{ $recorded }，但計算的結果是{ $own }
score-of-party = { $file } 是三人以上的對局，照目前的盤面以數子法計算
skipped = 已略過 { $place }：{ $error }
score-no-game = { $file } 裡沒有可以計算勝負的對局
how-to-rule-in-terminal = 用 --dead 和 --alive 判定死活
score-key-early = X是黑棋，O是白棋。小寫字母是看起來已死的棋子。
score-key = X和O是活子，x和o是死子，b和w分別是黑棋和白棋的地。

## Problems

solve-skipped = 已略過 { $file } 的第{ $number }題：{ $error }
solve-no-problem = { $file } 裡沒有可以解的題目
proof-flawed = 第{ $number }題的證明有漏洞
proof-checked = 檢查程式已驗算證明中的全部{ $claims }個局面
problem-title = 第{ $number }題
diagram-of-nothing = 沒有可以畫的內容
diagram-across-setup = 第{ $count }手之後有擺子：請把前後的手順分開來畫
diagram-bad-crop = --crop 需要兩個對角的座標，例如 A1:K10

## Serving the page

serve-cannot-listen = 無法監聽 { $wanted }（Tewari是不是已經在執行了？可以用 --port 改用其他連接埠）
serve-no-link = 無法產生網頁的連結
serve-at = Tewari的網址是 { $url }
serve-from-outside = 從其他裝置連線：{ $link }
serve-is-open = 在Tewari停止之前，任何人只要有這個連結，就能使用網頁並修改棋譜庫
serve-no-browser = 無法啟動瀏覽器（{ $error }），請自行開啟這個網址

## Networks

net-unknown = 不明的模型
net-download-failed = 無法下載 { $url }：{ $error }。請用瀏覽器到 katagotraining.org 或 katagoarchive.org 下載 { $file }（SHA-256 { $sha256 }），再執行 `tewari net use FILE`
net-path-not-text = 檔案的路徑不是純文字，無法記錄：請重新命名
net-now-default = 預設模型已改為{ $name }。
net-built-in = Tewari內建：小巧快速
net-published = { $megabytes } MB；{ $purpose }
net-purpose = { $name ->
        [b6c96] 內建模型的老師
        [b10c128] 覆盤更精準，一般筆電就能執行
       *[b18c384nbt] 最精準，需要較多核心
    }
net-playouts = 不用模型：棋力弱很多
net-own-file = 你自己的檔案
net-here = 已下載
net-not-here = 未下載
net-downloading = 下載中 { $bar } { $done }／{ $total }
net-get-first = 尚未下載{ $name }：請執行 `tewari net get { $name }`
net-default-gone = 找不到預設模型{ $name }：執行 `tewari net use { $built_in }` 可以改回內建模型

## Files

info-counts = 手數：{ $moves }。最後盤上的棋子數：{ $stones }。
files-failed = 有{ $count }個檔案無法使用
standard-input = 標準輸入
file-and-game = { $file } 第{ $number }盤
text-too-large = 檔案超過1 MiB，這是棋譜以外檔案的大小上限
text-damaged = { $file }：部分文字無法讀取，請改存成UTF-8
board-option-unknown = 這既不是棋盤的種類，也不是可以讀取的地圖
board-option-differs = --board 指定的是{ $topology }，但棋譜的棋盤是{ $width }×{ $height }
no-such-game = { $file }：沒有第{ $number }盤，最後一盤是第{ $count }盤
choose-a-game = { $file } 裡有{ $count }盤棋：請用 --game N 選一盤
no-stone-there = { $point }沒有棋子
output-exists = { $file } 已經存在：請換個檔名
output-unknown-format = 無法判斷 { $file } 的格式：副檔名必須是{ $choice }
output-not-a-file = 無法寫入 { $name }：它不是一般的檔案
output-failed = 無法寫入 { $file }
language-unknown = Tewari不支援「{ $name }」這種語言：請選擇{ $choices }，或指定資料夾的路徑，例如 ./de
language-without-files = 資料夾裡沒有 .ftl 檔案
message-unused = 沒有任何地方用到訊息 { $id }，名稱可能拼錯了
