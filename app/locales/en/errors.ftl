### What went wrong, in whole sentences.
###
### A $cause is another of these sentences, which CLAUSE() strips of its capital and full stop. A
### $detail comes from the operating system or from a node, in whatever language they speak.

error-unforeseen = Something went wrong: { $detail }.

## Names and messages

text-empty = It is empty.
text-too-long = It is longer than { $most } characters.
text-control = It contains a control character.

## The terms of a game

terms-version = The game uses version { $version } of the rules, which this program does not know.
terms-not-in-version = Version { $version } of the rules does not have these options.
terms-turn-timer = The turn timer must be from { $least } to { $most } seconds.
terms-grace = The grace must be from 1 to 300 seconds.
terms-no-person = A table needs at least one person.
terms-same-key = One key cannot hold two places at a table.
terms-rated-seats = A rated game needs two or more people and no bots.
terms-rated-timer = A rated game needs a turn timer.
terms-rated-options = A match of several deals cannot be rated, and neither can house rules.
terms-unsigned = Someone listed at the table did not sign the game.

## The record of a game

record-not-a-record = This is not the record of a Wildsum game.
record-offline = This is the record of an offline game, which nobody signed.
record-version = The record has format version { $version }, which this program does not know.
record-too-large = The record is larger than { $mebibytes } MiB.
record-damaged = The record is cut short or damaged.
record-genesis = The record's genesis is refused: { CLAUSE($cause) }.
record-entry = Entry { $height } of the record is refused: { CLAUSE($cause) }.
record-signature = The last signature of seat { $seat } does not match the record.
record-proof = A proof in the record does not hold.
record-unfinished = The record stops before the game is decided.

## One entry of a record

entry-other-head = It follows another head.
entry-not-owed = It comes from a seat that owes no message.
entry-forged = Its signature does not match.
entry-too-large = It is too large.
entry-incomplete = The round lacks a seat's message.
entry-wrong-kind = It is not what the round calls for.
entry-not-held = It opens a card that the seat does not hold.
entry-wrong-nonce = Its nonce is not the one promised.
entry-wrong-key = It reveals the wrong key.
entry-bad-stops = The survivors' stops do not agree on this drop.
entry-bad-evidence = Its evidence does not hold.
proof-wrong-length = A proof has the wrong length.
proof-not-a-point = A proof holds bytes that are not a point.
proof-zero-key = A key or a blinding is zero.
proof-false = A proof does not hold.
proof-holds-one = The hand holds a card that it denies.
proof-cards-lost = The cards do not add up to the deck.

## Why a table is closed

closed-left = You left the table.
closed-full = The room is full.
closed-started = The game has already started, but you can watch it.
closed-needs-password = The room needs a password.
closed-wrong-password = That is not the room's password.
closed-wrong-version = The room runs protocol version { $version }: this app needs an update.
unknown-game = This app needs an update: it does not know the game “{ $game }”.
unknown-rule = This app needs an update: it does not know the rule “{ $rule }”.
closed-kicked = The host removed you from the room.
closed-no-answer = Nobody in the room answers.
closed-idle = The room closed after standing idle.
closed-deserted = Everyone has left the room.
closed-other-witness = This table’s games would be rated by a node other than the one in its invite, where your results could not count.
closed-missed = The game ended while you were away, and everyone has left.

## What a table refuses

refused-not-now = That cannot be done now.
refused-not-host = Only the host can do that.
refused-full = Every seat is taken.
refused-too-few-seats =
    { $count ->
        [one] { $count } seat is already taken.
       *[other] { $count } seats are already taken.
    }
refused-alone = A table needs a second player.
refused-not-ready = { $name } is not ready.
refused-watching = You are watching this game.
refused-paused = The table is not ready for a move yet.
refused-too-early = Wait a second: they may still call.
refused-too-late = That came too late.
refused-too-fast = You are writing too fast: wait a moment.
refused-muted = The host has muted you.
refused-node-down = The node cannot be reached, so the game cannot start yet.
refused-damaged = The saved game is damaged.
refused-version = The saved game has format version { $version }, which this program does not know.
refused-other-identity = The saved game belongs to another identity.

## Addresses and invites

address-scheme = A node's address starts with http:// or https://.
address-shape = A node's address looks like https://play.example.org or http://192.168.1.5:2424.
address-port = The port in a node's address is a number from 1 to 65535.
bad-invite-unknown = An invite is a link, or a room code of six letters and digits such as K7M2QX.
bad-invite-no-room = That link names no room: an invite ends in a code, as in /#K7M2QX.
bad-invite-node = That invite is damaged: { CLAUSE($cause) }.

## Reaching a node

net-timeout = Cannot reach the node at { $url }: it did not answer in time.
net-unknown-name = Cannot reach the node at { $url }: its name was not found.
net-not-listening = Cannot reach the node at { $url }: nothing is listening there.
net-down-or-offline = Cannot reach the node at { $url }: it is down, or this device is offline.
net-redirects = Cannot reach the node at { $url }: it redirects elsewhere, so check for http:// or https://.
net-server-error = Cannot reach the node at { $url }: its server says that it is down.
net-unreachable = Cannot reach the node at { $url }: { $detail }.
net-not-a-node = { $url } answers, but it is not a Wildsum node.
net-app-is-older = The node speaks protocol version { $theirs } and this app speaks version { $ours }: this app needs an update.
net-node-is-older = The node speaks protocol version { $theirs } and this app speaks version { $ours }: the node needs an update.
net-node-full = The node at { $url } is full; try again later, or use another node.
net-no-socket = The node at { $url } answers, but its game connection fails; a proxy may be blocking WebSockets.
net-loopback-only = { $url } is not on this device, and a loopback --listen keeps all traffic here.
net-lost = The connection to the node was lost.
net-not-connected = Not connected to a node.
net-no-such-room = There is no room { $code }: it has closed, or the code is mistyped.
net-not-nearby = Nobody on this network is in room { $code }: use the whole invite link, or name its node.
net-listen = Cannot listen on { $ip }: { $detail }.
net-unreadable = { $url } did not answer as a ranking node does (HTTP status { $status }).

## What a node refuses

node-too-many-rooms = The node has no space for another room; try again later, or use another node.
node-crowded = The room has no space for another spectator.
node-not-your-room = Only a room's players may change its listing.
node-too-fast = The node is getting too many requests from here; try again in a moment.
node-unexpected = The node does not take that request.
node-closed-room = The node's operator has closed room { $code }.
node-banned-you = The node's operator has banned you, so you cannot play or watch here.
node-banned-you-for = The node's operator has banned you, so you cannot play or watch here. The reason: “{ $reason }”
node-ask-operator =
    { $verdict }
    Contact: { $contact }
node-no-periods = This node needs an update before it has weekly and monthly boards.
node-no-reports = This node takes no reports: it runs in a player's app, or needs an update.
node-bad-request = The node could not read the request ({ $detail }).
node-bad-signature = The node does not accept the signature.
node-not-found = The node does not have that ({ $detail }).
node-too-large = That is too large for the node.
node-banned = The node has banned a player ({ $detail }).
node-invalid-record = The node refuses the record ({ $detail }).
node-not-ratable = The node does not rate this game ({ $detail }).
node-bad-ticket = The node refuses the run's ticket ({ $detail }).
node-invalid-run = The node refuses the run ({ $detail }).
node-wrong-answer = The node finds the answer wrong ({ $detail }).
node-wrong-date = That day's board is not open.
node-already-answered = You have already answered this Daily.
node-rate-limited = The node is getting too many requests from here; try again in a minute.
node-unavailable = The node cannot do that now ({ $detail }).
node-other = The node refuses that ({ $detail }).

## Saved files

store-full = There is no space left to save in.
store-blocked = This browser does not let the page store anything.
store-taken-over = The profile is now open in another tab.
store-no-folder = This account has no data folder: use --profile.
store-system = { $detail }.
format-not-ours =
    { $kind ->
        [export] It is not a Wildsum export file.
        [identity] It is not a Wildsum identity file.
       *[profile] It is not a Wildsum profile file.
    }
format-cut-off = It is empty or cut off.
format-newer = It comes from a newer version of Wildsum (format { $version }).
format-unknown = It comes from a newer version of Wildsum (it names "{ $name }").
format-wrong-secret = It is damaged: the secret does not match the key.
format-damaged = It is damaged: { $detail }.
notice-guest = Your profile is open elsewhere, so you are playing here as a guest. A guest's progress is not kept.
notice-set-aside =
    { $what ->
        [identity] Your identity could not be read ({ CLAUSE($cause) }), so you have a new one. The old one is kept as { $kept_at }.
       *[profile] Your profile could not be read ({ CLAUSE($cause) }), so you have a new one. The old one is kept as { $kept_at }.
    }
notice-newer-profile = A newer version of Wildsum saved your profile. It is left as it is, and nothing is saved until you update: { CLAUSE($cause) }.
notice-newer-file =
    { $what ->
        [table] A newer version of Wildsum saved a table (format { $version }). It is left as it is until you update.
        [run] A newer version of Wildsum saved a solo run (format { $version }). It is left as it is, and no other run is saved until you update.
       *[result] A newer version of Wildsum saved a result (format { $version }). It is left as it is, and is handed in once you update.
    }
notice-not-saving = Your progress is not being saved: { CLAUSE($cause) }.

## What the app cannot do

error-import = That cannot be imported: { CLAUSE($cause) }.
error-replay = That cannot be replayed: { CLAUSE($cause) }.
error-other-game = That cannot be replayed: it is the record of another game.
error-bad-node = "{ $text }" does not name a node: { CLAUSE($cause) }.
error-guest = The profile is open elsewhere: close the other window first.
error-at-table = Leave the table first.
error-store = Could not save: { CLAUSE($cause) }.
error-no-node = No node is set, and you have not played on one yet.
error-nodes-down =
    { $count ->
        [one] Your node does not answer.
       *[other] None of your { $count } nodes answers.
    }
error-timed-out = The node did not answer in time.
error-no-witness = The node at { $url } does not rate games.
error-old-node = The node at { $url } needs an update before it can rate this game. A casual table works.
error-built-in-node = The built-in node cannot start: { $detail }.
error-queued = It is saved, and will be handed in later, because { CLAUSE($cause) }.
error-ended = That game has ended, and nobody is in its room.
error-ended-won = That game has ended, and nobody is in its room. { $names } won.
error-interrupted = The request was interrupted.
error-already-solved = You have already solved the Daily of { $date }, and the first right answer stands.
