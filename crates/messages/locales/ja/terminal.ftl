# The words that a player types stay in English, with what each does in brackets.

## Playing

play-help = D4のような点か、pass（パス）、undo（待った）、hint（ヒント）、score（地の計算）、resign（投了）、quit（終了）を入力してください。
play-move = { $number }手目：{ $player }{ $point }。
play-pass = { $number }手目：{ $player }パス。
play-prisoners = アゲハマ：黒{ $black }、白{ $white }
play-not-a-point = { $cause }。{ $help }
play-opponent-level = Tewari レベル{ $level }
play-saved-in = 着手は一手ごとに{ $file }へ保存します。
play-greeting = { $human }番{ $stones }を持っていただきます。相手は{ $opponent }、{ $rules }ルール、コミ{ komi-points }です。
play-saved-finished = { $result }棋譜は{ $file }に保存しました。`tewari review`で解説を見られます。
play-saved-open = 棋譜は{ $file }に保存しました。`tewari play`で、このファイルから打ち継げます。
play-no-undo = 取り消せる手がありません。
play-illegal = { $point }には打てません。{ $why }。
play-agree = これでよければEnterキーを押してください。死活を切り替えるにはその石の点を、打ち続けるにはundo（対局に戻る）を入力します。
play-count-prompt = 地の計算
play-no-stone = 「{ $answer }」は、盤上の石ではありません。
play-resigned = { $loser }が投了し、{ $winner }の中押し勝ちです。
play-no-result = 同じ局面が繰り返されたので、無勝負です。
stdin-is-for-moves = 標準入力は着手の入力に使うため、棋譜はファイルで指定してください
play-other-count = { $file }は{ $count }人の対局です
play-faulty-game = { $file }：不備のある棋譜からは打ち継げません
play-options-for-two = --level、--rank、--color、--style、--rules、--komiは二人の対局用です。AIを弱くするには--visitsを使ってください

## Playing with three to six

party-help = D4のような点か、pass（パス）、undo（待った）、hint（ヒント）、score（地の計算）、quit（終了）を入力してください。
party-seat = { $player }{ $symbol }は{ $is_person ->
        [yes] 人
       *[no] Tewari
    }
party-seats = { $seats }が打ちます。
party-team = { $side }は同じチームです。
party-rules = 全員が続けてパスすると終局です。そのとき盤上に残っている石はすべて生きとして数えるので、取れる石は先に取っておきましょう。
party-all-passed = 全員がパスしました。
party-safe-points = 安全そうな点：
party-saved = 棋譜は{ $file }に保存しました。{ $is_over ->
        [yes] {""}
       *[no] `tewari play`で、このファイルから打ち継げます。
    }
party-no-undo = 人が打った手で、取り消せるものがありません。
party-hint = 有力な順に、{ $moves }です。
party-no-resigning = ほかの対局者が打ち続けるので、投了はできません。pass（パス）かquit（終了）を入力してください。

## Drills. $when is a noun phrase, as in 3日後.

drill-help = D4のような点か、show（正解を見る）、drop（この問題を今後出さない）、quit（終了）を入力してください。
drill-source = 棋譜庫の棋譜{ $game }から、盤の向きを変えて出題しました。
drill-returns = この問題は、{ $when }にまた出題します。
drill-in-minutes = { $count }分後
drill-in-hours = { $count }時間後
drill-in-days = { $count }日後
drill-added = { $count }問追加しました。
drill-next = 次の出題は{ $when }です。
drill-none = 今は{ drill-whose }練習問題がありません。
drill-due = { drill-whose }練習問題が{ $count }問あります。{ drill-help }
drill-whose = { $has_player ->
        [yes] { $player }の
       *[no] {""}
    }

## Reports

report-without-players = 対局者名のある棋譜が、棋譜庫にありません。`tewari library add`で追加できます
report-period = 第{ $number }期
report-dates = { $from }〜{ $to }
report-loss = 一局あたりの損（目）
report-habit = { $number }. { $name }（{ $theme }）：{ $count }回{ $trend ->
        [falling] 、減少傾向
        [rising] 、増加傾向
       *[unclear] {""}
    }
report-example = 棋譜{ $game }（相手：{ $opponent }）{ $text }

## The library

library-cannot-add = 棋譜庫に追加できません
library-added = { $count }局を追加しました。{ $known ->
        [0] {""}
       *[other] { $known }局は追加済みでした。
    }
library-reviewing = { $count }局中{ $number }局目を検討中
library-game = 棋譜{ $id }
library-reviewed = { $count }局を検討しました。
library-empty = 棋譜庫に棋譜がありません
library-original-of-one = --originalに指定できるのは一局だけです
library-to-review = 未検討の棋譜が{ $count }局あります。`tewari library review`か、ブラウザーの画面で検討できます
library-not-reviewed = 未検討
library-empty-note = 棋譜庫に棋譜がありません。`tewari library add`で追加できます
library-lessons = 解説{ $count }件
library-moves = { $count }手
library-no-player = 棋譜庫に「{ $name }」の棋譜はありません。{ $count ->
        [0] `tewari library add`で追加できます
       *[other] 棋譜があるのは、{ $some }などです
    }

## Reviews

folder-needs-output = フォルダーを検討するには、出力先のフォルダーが必要です。-o OUTを付けてください
folder-not-made = フォルダー{ $folder }を作れません
folder-holds-games = { $folder }には元の棋譜が入っています。別のフォルダーを選んでください
reviewing = 検討中
review-crashed = 検討が異常終了しました
folder-reviewed = { $count }個のファイルを検討し、{ $folder }に保存しました。{ $kept ->
        [0] {""}
       *[other] { $kept }個は検討済みでした。
    }{ $empty ->
        [0] {""}
       *[other] { $empty }個には、検討できる対局がありませんでした。
    }
review-no-player = 「{ $name }」という対局者はいません。黒は{ $black }、白は{ $white }です
shard-needs-folder = --shardは、フォルダーを指定したときだけ使えます
review-of-several = { $file }の{ $count }局を検討します。--game Nで一局だけ選べます
review-unfinished = { $failure }。検討結果には、そこまでの分が入っています
output-is-input-force = { $file }は入力ファイルです。別の名前にするか、--forceを付けて上書きしてください
output-would-lose-text = { $file }には壊れた文字列や余分な文字列があり、上書きすると失われます。別の名前にしてください
output-is-input = { $file }は入力ファイルです。別の名前にしてください
output-twice = --outputと--problemsに、同じファイルが指定されています
no-problems-written = 問題にできるミスがなかったため、問題は書き出していません
game-title = 第{ $number }局
time-left = 残り{ $time }

## Counting

score-dead-and-alive = { $point }の石を、死に石と生き石の両方には指定できません
score-too-early = 終局にはまだ遠いので、比べられる計算結果がありません
score-disagrees = 棋譜の結果は{ $recorded }ですが、数えると{ $own }です
score-of-party = { $file }は三人以上の対局なので、今の盤面のまま石と地を数えます
skipped = { $place }を飛ばしました：{ $error }
score-no-game = { $file }には、地を数えられる対局がありません
how-to-rule-in-terminal = --deadと--aliveで死活を指定して
score-key-early = Xは黒、Oは白です。小文字は、死んでいると見られる石です。
score-key = XとOは生き石、xとoは死に石、bは黒、wは白のものとして数える点です。

## Problems

solve-skipped = { $file }の第{ $number }問を飛ばしました：{ $error }
solve-no-problem = { $file }には、解ける問題がありません
proof-flawed = 第{ $number }問の証明に誤りがあります
proof-checked = 証明に含まれる{ $claims }局面を、すべて並べ直して検証しました
problem-title = 第{ $number }問
diagram-of-nothing = 図にするものがありません
diagram-across-setup = { $count }手目のあとに石が配置されています。その前と後は、別々の図にしてください
diagram-bad-crop = --cropには、A1:K10のように二つの角を指定してください

## Serving the page

serve-cannot-listen = { $wanted }で待ち受けできません（Tewariがすでに動いていませんか？ --portで別のポートを選べます）
serve-no-link = 画面へのリンクを作れません
serve-at = Tewariのアドレス：{ $url }
serve-from-outside = ほかの端末から：{ $link }
serve-is-open = Tewariを終了するまで、リンクを知っている人は誰でも画面を使い、棋譜庫を変更できます
serve-no-browser = ブラウザーを起動できませんでした（{ $error }）。表示されたアドレスを直接開いてください

## Networks

net-unknown = 不明なネットワークです
net-download-failed = { $url } をダウンロードできません：{ $error }。ブラウザーでkatagotraining.orgかkatagoarchive.orgから{ $file }（SHA-256 { $sha256 }）を入手し、`tewari net use FILE`を実行してください
net-path-not-text = ファイルのパスに文字として扱えない部分があり、記録できません。名前を変えてください
net-now-default = 既定のネットワークを{ $name }にしました。
net-built-in = Tewari内蔵。小さくて高速
net-published = { $megabytes } MB。{ $purpose }
net-purpose = { $name ->
        [b6c96] 内蔵ネットワークの学習元
        [b10c128] ノートパソコンでも、より正確に検討できる
       *[b18c384nbt] 最も正確だが、多くのコアが必要
    }
net-playouts = ネットワークなし。かなり弱い
net-own-file = 自分で用意したファイル
net-here = 取得済み
net-not-here = 未取得
net-downloading = ダウンロード中 { $bar } { $done } / { $total }
net-get-first = { $name }は、まだダウンロードされていません。`tewari net get { $name }`で取得できます
net-default-gone = 既定のネットワーク{ $name }が見つかりません。`tewari net use { $built_in }`で元に戻せます

## Files

info-counts = 手数：{ $moves }　最終局面の石の数：{ $stones }
files-failed = { $count }個のファイルを処理できませんでした
standard-input = 標準入力
file-and-game = { $file }の第{ $number }局
text-too-large = ファイルが、棋譜以外の上限である1 MiBを超えています
text-damaged = { $file }：読み取れない文字があります。UTF-8で保存してください
board-option-unknown = 盤の種類でも、読み取れるマップでもありません
board-option-differs = --boardは{ $topology }ですが、棋譜の盤は{ $width }×{ $height }です
no-such-game = { $file }：第{ $number }局はありません。最後は第{ $count }局です
choose-a-game = { $file }には{ $count }局入っています。--game Nで一局選んでください
no-stone-there = { $point }に石はありません
output-exists = { $file }はすでにあります。別の名前にしてください
output-unknown-format = { $file }の形式がわかりません。名前の末尾を{ $choice }にしてください
output-not-a-file = { $name }は通常のファイルではないため、書き込めません
output-failed = { $file }に書き込めません
language-unknown = Tewariは「{ $name }」には対応していません。{ $choices }を選ぶか、./deのようにフォルダーのパスを指定してください
language-without-files = フォルダーに.ftlファイルがありません
message-unused = メッセージ{ $id }はどこにも使われていません。IDのつづりを確かめてください
