# A word that a player types stays in English, with its meaning in brackets.

## Playing

play-help = D4 같은 좌표나 pass(패스), undo(무르기), hint(힌트), score(계가), resign(기권), quit(종료) 가운데 하나를 입력하십시오.
play-move = { $number }수째: { $player } { $point }.
play-pass = { $number }수째: { $player } 패스.
play-prisoners = 따낸 돌: 흑 { $black }개, 백 { $white }개.
play-not-a-point = { $cause }. { $help }
play-opponent-level = Tewari 레벨 { $level }
play-saved-in = 한 수마다 { $file }에 저장됩니다.
play-greeting = 두실 돌은 { $human }{ $stones }, 상대는 { $opponent }입니다. { $rules } 규칙에 덤은 { $komi }집입니다.
play-saved-finished = { $result } 기보는 { $file }에 있습니다. `tewari review`로 해설을 볼 수 있습니다.
play-saved-open = 기보는 { $file }에 있습니다. `tewari play`로 이 파일에서 이어 둘 수 있습니다.
play-no-undo = 아직 둔 수가 없어 무를 수 없습니다.
play-illegal = { $point }에는 둘 수 없습니다. { $why }.
play-agree = 동의하면 Enter 키를 누르십시오. 사활을 바꾸려면 그 돌의 좌표를, 계속 두려면 undo(무르기)를 입력하십시오.
play-count-prompt = 계가
play-no-stone = 판 위의 돌이 아닙니다: "{ $answer }".
play-resigned = { JOSA($loser, "이") } 돌을 거두어 { $winner }의 불계승입니다.
play-no-result = 같은 국면이 되풀이되어 무승부입니다.
stdin-is-for-moves = 표준 입력은 착수에 쓰이므로 기보는 파일로 지정해야 합니다
play-other-count = { $file } 파일은 { $count }인 대국입니다
play-faulty-game = { $file }: 오류가 있는 대국은 이어 둘 수 없습니다
play-options-for-two = --level, --rank, --color, --style, --rules, --komi는 2인 대국에만 쓸 수 있습니다. 엔진을 약하게 하려면 --visits를 쓰십시오

## Playing with three to six

party-help = D4 같은 좌표나 pass(패스), undo(무르기), hint(힌트), score(계가), quit(종료) 가운데 하나를 입력하십시오.
party-seat = { $player }{ $symbol }: { $is_person ->
        [yes] 사람
       *[no] Tewari
    }
party-seats = { $seats }.
party-team = { JOSA($side, "은") } 한 팀입니다.
party-rules = 모두가 차례로 패스하면 대국이 끝납니다. 그때 남아 있는 돌은 모두 산 돌로 세므로, 잡을 돌은 미리 따내십시오.
party-all-passed = 모두 패스했습니다.
party-safe-points = 안전해 보이는 자리:
party-saved = 기보는 { $file }에 있습니다.{ $is_over ->
        [yes] {""}
       *[no] {" "}`tewari play`로 이 파일에서 이어 둘 수 있습니다.
    }
party-no-undo = 사람이 둔 수가 없어 무를 수 없습니다.
party-hint = 좋은 순서대로: { $moves }.
party-no-resigning = 다른 대국자들은 계속 두어야 합니다. 기권 대신 pass(패스)나 quit(종료)을 입력하십시오.

## Drills

drill-help = D4 같은 좌표나 show(정답 보기), drop(이 문제를 아주 빼기), quit(종료) 가운데 하나를 입력하십시오.
drill-source = 기보함의 { $game }번 대국에서 방향을 돌려 낸 문제입니다.
# $when ends in 뒤.
drill-returns = 이 문제는 { $when }에 다시 나옵니다.
drill-in-minutes = { $count }분 뒤
drill-in-hours = { $count }시간 뒤
drill-in-days = { $count }일 뒤
drill-added = 문제 { $count }개를 추가했습니다.
drill-next = 다음 복습은 { $when }입니다.
drill-none = { drill-whose }지금 복습할 문제가 없습니다.
drill-due = { drill-whose }복습할 문제가 { $count }개 있습니다. { drill-help }
drill-whose = { $has_player ->
        [yes] { $player }:{" "}
       *[no] {""}
    }

## Reports

report-without-players = 기보함에 대국자 이름이 있는 대국이 없습니다. `tewari library add`를 참고하십시오
report-period = 기간 { $number }
report-dates = { $from }~{ $to }
report-loss = 한 판당 손해(집)
report-habit = { $number }. { $name }({ $theme }): { $count }회{ $trend ->
        [falling] , 줄어드는 중
        [rising] , 늘어나는 중
       *[unclear] {""}
    }
report-example = { $game }번 대국(상대 { $opponent }) { $text }

## The library

library-cannot-add = 기보함에 추가할 수 없습니다
library-added = 대국 { $count }판을 추가했습니다.{ $known ->
        [0] {""}
       *[other] {" "}{ $known }판은 이미 들어 있었습니다.
    }
library-reviewing = { $count }판 중 { $number }번째 대국 복기 중
library-game = { $id }번 대국
library-reviewed = 대국 { $count }판을 복기했습니다.
library-empty = 기보함에 대국이 없습니다
library-original-of-one = --original에는 대국을 하나만 지정해야 합니다
library-to-review = 복기할 대국이 { $count }판 있습니다. `tewari library review`나 웹 페이지에서 복기할 수 있습니다
library-not-reviewed = 복기 전
library-empty-note = 기보함에 대국이 없습니다. `tewari library add`로 추가할 수 있습니다
library-lessons = 해설 { $count }개
library-moves = { $count }수
library-no-player = 기보함에 "{ $name }"의 대국이 없습니다. { $count ->
        [0] `tewari library add`로 대국을 추가할 수 있습니다
       *[other] 대국이 있는 사람은 다음과 같습니다: { $some }
    }

## Reviews

folder-needs-output = 폴더를 복기하려면 결과를 담을 폴더가 따로 필요합니다. -o OUT을 붙이십시오
folder-not-made = { $folder } 폴더를 만들 수 없습니다
folder-holds-games = { $folder } 폴더에는 원본 기보가 있습니다. 다른 폴더를 고르십시오
reviewing = 복기 중
review-crashed = 복기가 비정상적으로 끝났습니다
folder-reviewed = 파일 { $count }개를 복기해 { $folder }에 저장했습니다.{ $kept ->
        [0] {""}
       *[other] {" "}{ $kept }개는 이미 복기되어 있었습니다.
    }{ $empty ->
        [0] {""}
       *[other] {" "}{ $empty }개에는 복기할 대국이 없었습니다.
    }
review-no-player = 이름이 "{ $name }"인 대국자가 없습니다. 흑은 { $black }, 백은 { $white }입니다
shard-needs-folder = --shard는 폴더에만 쓸 수 있습니다
review-of-several = { $file }의 대국 { $count }판을 복기합니다. 한 판만 고르려면 --game N을 쓰십시오
review-unfinished = { $failure }. 복기에는 그때까지의 내용만 담겼습니다
output-is-input-force = { $file } 파일은 입력 파일입니다. 다른 이름을 고르거나 --force를 붙여 덮어쓰십시오
output-would-lose-text = { $file } 파일에는 손상되었거나 기보가 아닌 내용이 있어 덮어쓰면 사라집니다. 다른 이름을 고르십시오
output-is-input = { $file } 파일은 입력 파일입니다. 다른 이름을 고르십시오
output-twice = --output과 --problems에 같은 파일을 지정했습니다
no-problems-written = 문제로 만들 만한 실수가 없어 문제를 저장하지 않았습니다
game-title = 제{ $number }국
time-left = { $time } 남음

## Counting

score-dead-and-alive = { $point }의 돌을 죽은 돌과 산 돌로 동시에 지정할 수 없습니다
score-too-early = 종국까지 많이 남아 비교할 계가 결과가 없습니다
score-disagrees = 기보의 결과는 { $recorded }인데, 계가 결과는 { $own }입니다
score-of-party = { $file } 파일은 3인 이상의 대국이므로, 지금 상태 그대로 집과 돌을 함께 셉니다
skipped = 건너뜁니다({ $place }): { $error }
score-no-game = { $file }에 계가할 수 있는 대국이 없습니다
how-to-rule-in-terminal = --dead와 --alive로 사활을 직접 정하십시오
score-key-early = X는 흑, O는 백입니다. 소문자는 죽은 것으로 보이는 돌입니다.
score-key = X와 O는 산 돌, x와 o는 죽은 돌, b와 w는 각각 흑집과 백집입니다.

## Problems

solve-skipped = { $file }의 { $number }번 문제를 건너뜁니다: { $error }
solve-no-problem = { $file }에 풀 수 있는 문제가 없습니다
proof-flawed = { $number }번 문제의 증명에 결함이 있습니다
proof-checked = 검증기가 증명에 쓰인 국면 { $claims }개를 모두 다시 놓아 보았습니다
problem-title = 문제 { $number }
diagram-of-nothing = 그릴 것이 없습니다
diagram-across-setup = { $count }수째 뒤에 돌을 따로 배치하고 있습니다. 그 앞과 뒤의 수순을 나누어 그리십시오
diagram-bad-crop = --crop에는 A1:K10처럼 두 모서리를 지정해야 합니다

## Serving the page

serve-cannot-listen = { $wanted }에서 접속을 받을 수 없습니다(Tewari가 이미 실행 중인지 확인하거나 --port로 다른 포트를 고르십시오)
serve-no-link = 웹 페이지의 링크를 만들 수 없습니다
serve-at = Tewari 주소: { $url }
serve-from-outside = 다른 기기에서: { $link }
serve-is-open = Tewari를 끌 때까지, 링크를 아는 사람은 누구나 웹 페이지를 쓰고 기보함을 바꿀 수 있습니다
serve-no-browser = 브라우저를 실행하지 못했습니다({ $error }). 위 주소를 직접 여십시오

## Networks

net-unknown = 알 수 없는 신경망입니다
net-download-failed = { $url }에서 내려받을 수 없습니다: { $error }. 브라우저로 katagotraining.org나 katagoarchive.org에서 { $file } 파일(SHA-256 { $sha256 })을 받은 뒤 `tewari net use FILE`을 실행하십시오
net-path-not-text = 파일 경로가 일반 문자열이 아니어서 저장할 수 없습니다. 이름을 바꾸십시오
net-now-default = 이제 기본 신경망은 { $name }입니다.
net-built-in = Tewari 내장: 작고 빠름
net-published = { $megabytes }MB, { $purpose }
net-purpose = { $name ->
        [b6c96] 내장 신경망을 가르친 신경망
        [b10c128] 어느 노트북에서나 더 정밀한 복기
       *[b18c384nbt] 가장 정밀하지만 코어가 많이 필요함
    }
net-playouts = 신경망 없음: 훨씬 약함
net-own-file = 사용자 파일
net-here = 있음
net-not-here = 없음
net-downloading = 내려받는 중 { $bar } { $done }/{ $total }
net-get-first = { $name } 신경망을 아직 내려받지 않았습니다. `tewari net get { $name }` 명령으로 내려받으십시오
net-default-gone = 기본 신경망({ $name })이 사라졌습니다. `tewari net use { $built_in }` 명령으로 되돌릴 수 있습니다

## Files

info-counts = 총 { $moves }수. 마지막 국면의 돌: { $stones }개.
files-failed = 파일 { $count }개를 처리하지 못했습니다
standard-input = 표준 입력
file-and-game = { $file }의 { $number }번 대국
text-too-large = 파일이 1MiB보다 큽니다. 기보가 아닌 파일은 1MiB까지만 읽습니다
text-damaged = { $file }: 일부 글자를 읽을 수 없습니다. UTF-8로 저장하십시오
board-option-unknown = 판의 종류도 아니고, 읽을 수 있는 지도도 아닙니다
board-option-differs = --board는 { $topology }인데, 기보의 판은 { $width }x{ $height }입니다
no-such-game = { $file }: { $number }번 대국은 없습니다. 마지막은 { $count }번 대국입니다
choose-a-game = { $file }에 대국이 { $count }판 있습니다. --game N으로 하나를 고르십시오
no-stone-there = { $point }에는 돌이 없습니다
output-exists = { $file } 파일이 이미 있습니다. 다른 이름을 고르십시오
output-unknown-format = { $file } 파일의 형식을 알 수 없습니다. 확장자는 { $choice } 가운데 하나여야 합니다
output-not-a-file = { $name }에 쓸 수 없습니다: 일반 파일이 아닙니다
output-failed = { $file } 파일에 쓸 수 없습니다
language-unknown = Tewari가 지원하지 않는 언어입니다: "{ $name }". { $choices } 가운데에서 고르거나, ./de처럼 폴더의 경로를 지정하십시오
language-without-files = 폴더에 .ftl 파일이 없습니다
message-unused = { $id } 메시지는 어디에도 쓰이지 않습니다. ID의 철자를 확인하세요
