# What only the terminal shows. The words that a player types, such as pass, undo and quit, are the same in every language.

## Playing

play-help = Type a point such as D4, or pass, undo, hint, score, resign or quit.
play-move = Move { $number }: { $player } { $point }.
play-pass = Move { $number }: { $player } passes.
play-prisoners = Prisoners: Black has { $black }, White { $white }.
play-not-a-point = { $cause }. { $help }
play-opponent-level = Tewari level { $level }
play-saved-in = Each move is saved in { $file }.
play-greeting = You are { $human }{ $stones } against { $opponent }, with { $rules } rules and komi { $komi }.
play-saved-finished = { $result } The game is in { $file }; `tewari review` shows its lessons.
play-saved-open = The game is in { $file }; `tewari play` goes on from that file.
play-no-undo = You have no move to take back.
play-illegal = { $point } is illegal: { $why }.
play-agree = Press Enter to agree, name a stone to change whether it is dead, or undo to play on.
play-count-prompt = Count
play-no-stone = "{ $answer }" is no stone on the board.
play-resigned = { $loser } resigns, and { $winner } wins.
play-no-result = The position has come back, so the game has no result.
stdin-is-for-moves = standard input is for your moves, so the record must be a file
play-other-count = { $file } is a game for { $count }
play-faulty-game = { $file }: a game with a fault cannot be played on
play-options-for-two = --level, --rank, --color, --style, --rules and --komi are for two players; --visits makes the engine weaker

## Playing with three to six

party-help = Type a point such as D4, or pass, undo, hint, score or quit.
party-seat = { $player }{ $symbol } is { $is_person ->
        [yes] a person
       *[no] Tewari
    }
party-seats = { $seats }.
party-team = { $side } are a team.
party-rules = The game ends when all pass in turn. Every stone left then counts as alive, so capture first.
party-all-passed = All have passed.
party-safe-points = Points that look safe:
party-saved = The game is in { $file }{ $is_over ->
        [yes] .
       *[no] ; `tewari play` goes on from that file.
    }
party-no-undo = There is no move of a person's to take back.
party-hint = Best first: { $moves }.
party-no-resigning = The others would play on: pass instead, or quit.

## Drills

drill-help = Type a point such as D4, or show, drop (this drill, for good) or quit.
drill-source = This is from game { $game } of the library, turned.
drill-returns = It comes back { $when }.
drill-in-minutes = in { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
drill-in-hours = in { $count } hours
drill-in-days = in { $count ->
        [one] 1 day
       *[other] { $count } days
    }
drill-added = Added { $count ->
        [one] 1 problem
       *[other] { $count } problems
    }.
drill-next = The next is { $when }.
drill-none = No drill is due{ drill-whose }.
drill-due = { $count ->
        [one] 1 drill
       *[other] { $count } drills
    } due{ drill-whose }. { drill-help }
drill-whose = { $has_player ->
        [yes] {" "}for { $player }
       *[no] {""}
    }

## Reports

report-without-players = the library has no games with a player's name: see `tewari library add`
report-period = Period { $number }
report-dates = { $from } to { $to }
report-loss = Points lost a game
report-habit = { $number }. { $name } ({ $theme }): { $count ->
        [one] 1 time
       *[other] { $count } times
    }{ $trend ->
        [falling] , and falling
        [rising] , and rising
       *[unclear] {""}
    }
report-example = Game { $game }, against { $opponent }: { $text }

## The library

library-cannot-add = cannot add to the library
library-added = Added { $count ->
        [one] 1 game
       *[other] { $count } games
    }{ $known ->
        [0] .
       *[other] ; { $known } had been added before.
    }
library-reviewing = Reviewing game { $number } of { $count }
library-game = game { $id }
library-reviewed = Reviewed { $count ->
        [one] 1 game
       *[other] { $count } games
    }.
library-empty = the library has no games
library-original-of-one = --original takes one game
library-to-review = { $count ->
        [one] 1 game
       *[other] { $count } games
    } to review: `tewari library review` does that, and so does the page
library-not-reviewed = not reviewed
library-empty-note = the library has no games: `tewari library add` brings some in
library-lessons = { $count ->
        [one] 1 lesson
       *[other] { $count } lessons
    }
library-moves = { $count } moves
library-no-player = the library has no games of "{ $name }"{ $count ->
        [0] ; `tewari library add` brings games in
       *[other] , but has some of { $some }
    }

## Reviews

folder-needs-output = a folder's reviews need one of their own: add -o OUT
folder-not-made = cannot make the folder { $folder }
folder-holds-games = { $folder } holds the games: choose another folder
reviewing = Reviewing
review-crashed = a review has crashed
folder-reviewed = Reviewed { $count ->
        [one] 1 file
       *[other] { $count } files
    } into { $folder }{ $kept ->
        [0] {""}
       *[other] ; { $kept } had a review already
    }{ $empty ->
        [0] .
       *[other] ; { $empty } had no game to review.
    }
review-no-player = no player is called "{ $name }": Black is { $black } and White is { $white }
shard-needs-folder = --shard is for a folder
review-of-several = reviewing { $count } games of { $file }; --game N chooses one
review-unfinished = { $failure }. The review has what was done until then
output-is-input-force = { $file } is an input: choose another name, or add --force to replace it
output-would-lose-text = { $file } has damaged or extra text that replacing it would lose: choose another name
output-is-input = { $file } is an input: choose another name
output-twice = --output and --problems name the same file
no-problems-written = no mistake makes a problem, so no problems were written
game-title = Game { $number }
# It follows a bar and its percentage.
time-left = { $time } left

## Counting

score-dead-and-alive = the chain at { $point } cannot be both dead and alive
score-too-early = the game is far from over, so there is no count to compare
score-disagrees = the record says { $recorded }, but the count is { $own }
score-of-party = { $file } is for more than two players, and is counted by area as it stands
skipped = { $place } is skipped: { $error }
score-no-game = { $file } has no game that can be counted
how-to-rule-in-terminal = rule with --dead and --alive
score-key-early = X is Black and O is White. Small letters are stones that look dead.
score-key = X and O live, x and o are dead, and b and w count for Black and White.

## Problems

solve-skipped = { $file }, problem { $number } is skipped: { $error }
solve-no-problem = { $file } has no problem that can be solved
proof-flawed = the proof of problem { $number } is flawed
proof-checked = the checker has replayed all { $claims } positions of the proof
problem-title = Problem { $number }
diagram-of-nothing = there is nothing to draw
diagram-across-setup = stones are set up after move { $count }: draw the moves before and after that apart
diagram-bad-crop = --crop takes two corners, as in A1:K10

## Serving the page

serve-cannot-listen = cannot listen on { $wanted } (is Tewari there already? --port chooses another)
serve-no-link = cannot make a link to the page
serve-at = Tewari is at { $url }
serve-from-outside = From another device: { $link }
serve-is-open = whoever has the link can use the page and change the library, until Tewari is stopped
serve-no-browser = no browser could be started ({ $error }), so open that address yourself

## Networks

net-unknown = unknown network
net-download-failed = cannot download { $url }: { $error }. Get { $file } (SHA-256 { $sha256 }) in a browser, from katagotraining.org or katagoarchive.org, and run `tewari net use FILE`
net-path-not-text = the file's path is not plain text, so it cannot be kept: rename it
net-now-default = The default network is now { $name }.
net-built-in = Tewari's own: small and fast
net-published = { $megabytes } MB; { $purpose }
net-purpose = { $name ->
        [b6c96] the built-in network's teacher
        [b10c128] sharper reviews on any laptop
       *[b18c384nbt] the sharpest; wants many cores
    }
net-playouts = no network: far weaker
net-own-file = your own file
net-here = here
net-not-here = not here
net-downloading = Downloading { $bar } { $done } of { $total }
net-get-first = { $name } has not been downloaded: `tewari net get { $name }` does that
net-default-gone = the default network { $name } is gone: `tewari net use { $built_in }` goes back

## Files

info-counts = Moves: { $moves }. Stones at the end: { $stones }.
files-failed = { $count ->
        [one] 1 file
       *[other] { $count } files
    } could not be used
standard-input = standard input
file-and-game = { $file }, game { $number }
text-too-large = the file is larger than 1 MiB, the limit for all but records
text-damaged = { $file }: some text cannot be read; save it as UTF-8
board-option-unknown = this is no kind of board, nor a map that can be read
board-option-differs = --board is { $topology }, but the record's size is { $width }x{ $height }
no-such-game = { $file }: there is no game { $number }; the last is game { $count }
choose-a-game = { $file } has { $count } games: choose one with --game N
no-stone-there = there is no stone on { $point }
output-exists = { $file } is there already: choose another name
output-unknown-format = cannot tell the format of { $file }: its name must end in { $choice }
output-not-a-file = cannot write { $name }: it is not an ordinary file
output-failed = cannot write { $file }
language-unknown = Tewari does not speak "{ $name }": choose { $choices }, or give the path of a folder, such as ./de
language-without-files = the folder has no .ftl file
message-unused = nothing uses the message { $id }, so its id may be misspelt
