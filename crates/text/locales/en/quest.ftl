## The team and the land

quest-count-warrior = { $count } { $count ->
        [one] warrior
       *[other] warriors
    }
quest-count-hunter = { $count } { $count ->
        [one] hunter
       *[other] hunters
    }
quest-count-wizard = { $count } { $count ->
        [one] wizard
       *[other] wizards
    }
quest-count-zombie = { $count } { $count ->
        [one] zombie
       *[other] zombies
    }
quest-count-goblin = { $count } { $count ->
        [one] goblin
       *[other] goblins
    }
quest-count-orc = { $count } { $count ->
        [one] orc
       *[other] orcs
    }
quest-range = { $least } to { $most }
quest-nameless = A nameless traveller
quest-player = { $name }, with { $loot } loot.
quest-empty-team = Team: { $units }.
quest-team = Team: { $units } (damage { $damage }, luck { $luck }, flee { $flee }).
quest-leg-north = { $moves } north
quest-leg-south = { $moves } south
quest-leg-east = { $moves } east
quest-leg-west = { $moves } west
quest-at-camp = You are at the camp.
quest-away = Way home: { $way }.
quest-moves-left = { $moves ->
        [0] Play is now unscored.
        [one] 1 move left.
       *[other] { $moves } moves left.
    }
quest-danger-level = Danger: { $damage }.
quest-danger = Danger: { $damage }. Enemies here deal about that much damage, and a few far more.
quest-score = Score: { $score }. Not yet home: { $carried }. Best: { $best }.
quest-final-score = Final score: { $score }. Best: { $best }.
quest-game-over = Your team has fallen: game over. Score: { $score }. Best: { $best }.

## What happens

quest-named = You are now { $name }.
quest-started = A new quest begins at the camp, with { $loot } loot (seed { $seed }).
quest-goal = Win loot in fights and bring it back to the camp within { $moves } moves.
    Further out, enemies are richer and stronger.
quest-hired = You hire { $units } for { $cost }, which leaves { $loot } loot.
quest-went-north = You go north.
quest-went-south = You go south.
quest-went-east = You go east.
quest-went-west = You go west.
quest-found = You find { $found } loot, and now have { $loot }.
quest-joined = { $units } { $count ->
        [one] joins
       *[other] join
    } you for free.
quest-no-room = Soldiers offer to join, but your team is full.
quest-met = You run into { $enemy }!
quest-safe = All is quiet.
quest-facing = You face { $enemy }.
quest-fight-odds = Fight: { $chance } to win (damage { $ours } against { $theirs }), for { $least } to { $most } loot.
quest-flee-odds = Flee: { $chance } to lose a unit.
quest-won = You win, { $ours } to { $theirs }! You take { $taken } loot, and now have { $loot }.
quest-lost = You lose, { $ours } to { $theirs }.
quest-tied = It is { $ours } to { $theirs }, and a tie is a defeat.
quest-fled = You get away with no loss.
quest-fled-with-losses = You get away, but lose { $units }.
quest-scored = You bring { $scored } home: your score is { $score }.
quest-scored-best = You bring { $scored } home: your score is { $score }, your best ever.
quest-time-up = Time is up!
quest-no-team = With no team you have no luck, and meet nothing: hire someone first.
quest-stranded = With no team and under 10 loot, this game can go nowhere.
quest-head-home = Time is short: head home now.
quest-too-far = The camp is too far to reach in time.

## Refusals

quest-not-in-combat = an enemy blocks the way.
quest-not-after-defeat = your team has fallen: game over.
quest-no-enemy = there is no enemy here.
quest-too-dear = that costs { $cost }, and you have { $loot } loot.
quest-team-full = a team has at most { $limit } units, and yours has room for { $room } more.
quest-bad-count = the count must be a whole number from 1 up, not "{ $count }".
quest-bad-name = a name has 1 to { $limit } characters, and no control character.
quest-edge = the land ends there.
quest-unknown-unit = "{ $word }" is not a unit. { $advice }
quest-unknown-direction = "{ $word }" is not a direction. { $advice }
quest-did-you-mean = Did you mean { $word }?
quest-choose-from = Choose from: { $choices }.

## The save

quest-save-unreadable = cannot read { $file }: { $cause }.
quest-save-syntax = it is not a valid JSON object, at line { $line }, column { $column }
quest-save-newer = its version is { $version }, which needs a newer Popwizz
quest-save-missing = the key "{ $key }" is missing
quest-save-unknown = the key "{ $key }" is unknown
quest-save-invalid = "{ $key }" must be { $expected }
quest-expected-whole = a whole number from { $least } to { $most }
quest-expected-amount = a number from 0 to { $most }, with at most two decimals
quest-expected-name = a string of at most { $limit } characters
quest-expected-one-of = one of: { $choices }
quest-expected-object = a JSON object
quest-expected-smaller-team = of { $limit } units at most
quest-expected-cell = a pair [x, y] of whole numbers, within a million of 0
quest-expected-cells = a list of at most { $limit } pairs [x, y]
quest-expected-hexadecimal = a string of at most 16 hexadecimal digits
quest-save-left = The file is left as it is. Mend it, or let start move it aside and begin again.
quest-save-copy = The game as it was last saved is in { $file }: copy that over it to go on.
quest-save-set-aside = The save that could not be read is now { $file }.

## The command

quest-welcome =
    Welcome to the quest! Hire a team, win loot in fights, and bring it back to the camp. To begin, type:
    { "  " }{ $prefix }config YOUR-NAME
    { "  " }{ $prefix }start
    { "  " }{ $prefix }buy
quest-ask-name = What is your name?
quest-shop-unit = Unit
quest-shop-price = Price
quest-shop-damage = Damage
quest-shop-luck = Luck
quest-shop-flee = Flee
quest-shop-owned = Yours
quest-shop-advice = You have { $loot } loot. Damage wins fights, luck (up to 100) makes things happen, and flee saves lives.
quest-next-buy = Next: buy UNIT [COUNT] (buy alone shows the shop), or move north|south|east|west.
quest-next-move = Next: move north|south|east|west, or buy once you have the loot.
quest-next-combat = Next: fight or flee.
quest-next-start = Next: start, for a new game.
quest-unknown-command = "{ $word }" is not a command. { $advice }
quest-see-help = Type help for the list.
quest-usage = the command is: { $usage }
quest-line-too-long = a line of the input is longer than { $limit } bytes
quest-input-failed = cannot read the input: { $cause }
quest-prompt = quest>
quest-prompt-help = Tab completes, help lists the commands, and quit leaves. The game is saved after each command.
quest-commands =
    config [NAME]      set your name
    start [--seed N]   begin a new game
    status             see where you stand
    buy [UNIT [COUNT]] hire warriors, hunters or wizards; alone, see the shop
    move DIRECTION     go north, south, east or west; n, s, e or w alone will do
    fight              fight the enemy
    flee               run from the enemy
    quit               leave
