## Choosing a game

run-intro = Six waves, then the source. After each maze the virus mutates against the way you play, and your bots’ haul buys treatments. It takes a quarter of an hour, and can be left for later.
run-start = The epidemic
run-difficulty = Difficulty: { $name }
run-easy = easy
run-normal = normal
run-hard = hard
run-endless = endless
run-daily = Today’s run
run-classic = The endless game
run-genes = Genes met: { $met } of { $count }
run-best = Your best: { $score }.
run-chain-note = Your chain multiplies points until you are caught, and grows faster beside a ghost.
run-easy-note = Six lives, slower ghosts and more doses.
run-normal-note = Three lives.
run-hard-note = Three lives, faster ghosts and fewer doses.
run-daily-note = The same run for everybody, until midnight at Greenwich.
run-classic-note = Maze after maze, ever faster, with no mutation.
run-genes-note = What each one does, and how to beat it.
genes-title = Genes
genes-unknown = Genes that you have not met yet: { $count }. Each way of playing brings out others.
scores-table = Table: { $name }
menu-continue-run = Continue wave { $wave } ({ $score })
menu-music-on = Music: on
menu-music-off = Music: off
menu-motion-full = Motion: full
menu-motion-calm = Motion: reduced
files-genes = Genes (.gal)…
loaded-genes = The next run has the genes of { $name }.

## In a run

hud-wave = WAVE
hud-chain = CHAIN
hud-doses = DOSES
hud-bites = TO BITE
run-wave = Wave { $wave } of { $waves }
run-source-ready = The source. Eat patient zero { $count ->
        [one] once more
       *[other] { $count } times
    }!
run-victory = The epidemic is over!
run-victory-line = { $points } points for the lives that you have left
run-won-short = won
run-details = Wave { $level } · { $mode } · seed { $seed }
run-haul-doses = That makes { $count ->
        [one] 1 dose
       *[other] { $count } doses
    } for the laboratory.
run-challenge = Challenge a friend
run-challenge-copied = The link to this run and your score is on the clipboard.
run-challenge-printed = To challenge a friend to this run: popwizz open '{ $link }'
run-challenge-ready = Score to beat: { $score }
run-challenge-won = You have beaten { $score }!
run-challenge-drawn = You have matched { $score }.
run-challenge-lost = { $score } is still to beat.
report-run = Points from mazes: { $points }. Genes: { $genes }. Treatments: { $treatments }.

## The laboratory

lab-letter = { $number ->
        [1] Alpha
        [2] Beta
        [3] Gamma
        [4] Delta
        [5] Epsilon
       *[other] Omega
    }
lab-title = The laboratory
lab-variant = Variant { $letter }: { $gene }
lab-stable-title = No new variant
lab-stable = The virus has no gene left to try.
lab-by-chance = The virus has mutated by chance.
lab-weakness = Tip: { $weakness }
lab-carriers = In: { $ghosts }
lab-red = Red
lab-green = Green
lab-pink = Pink
lab-yellow = Yellow
lab-blue = Blue
lab-panic = scared ghosts
lab-cut = Cut out by the vaccine
lab-source = Next is the source: eat patient zero { $count } times. It has every gene met.
lab-doses = You have { $count ->
        [one] 1 dose
       *[other] { $count } doses
    }
lab-price = { $count ->
        [one] 1 dose
       *[other] { $count } doses
    }
lab-bought = Bought
lab-go = On to wave { $wave }
lab-go-source = On to the source
hint-buy = buy
habit-hiding = You hid { $count ->
        [one] once
       *[other] { $count } times
    }.
habit-freezing = You froze { $count ->
        [one] a ghost
       *[other] { $count } ghosts
    }.
habit-saving = You saved { $count ->
        [one] a big pacgum
       *[other] { $count } big pacgums
    } for later.
habit-chasing = You ate { $count ->
        [one] a ghost
       *[other] { $count } ghosts
    }.
habit-tunnels = You took { $count ->
        [one] a tunnel
       *[other] { $count } tunnels
    }.
habit-straights = You went straight on at { $count ->
        [one] a fork
       *[other] { $count } forks
    }.
habit-u-turns = You turned back { $count ->
        [one] once
       *[other] { $count } times
    }.
habit-leftovers = The last pacgums cost you { $count ->
        [one] a step
       *[other] { $count } steps
    }.
habit-daring = You took { $count ->
        [one] a pacgum
       *[other] { $count } pacgums
    } under a ghost’s nose.
habit-retracing = You went back over { $count } of your steps.
habit-waiting = You stood still for { $count } s.
habit-greed = You ate { $count ->
        [one] one pacgum at a time
       *[other] { $count } pacgums in a row
    }.
cure-mask = Mask
cure-mask-does = In the next maze, one catch costs nothing.
cure-life = Transfusion
cure-life-does = One more life.
cure-vaccine = Vaccine
cure-vaccine-does = Cuts out the gene { $gene }.
cure-booster = Booster
cure-booster-does = Big pacgums last { $seconds } s more.
cure-vitamins = Vitamins
cure-vitamins-does = Your power recharges in { $effect }% less time.
cure-sedative = Sedative
cure-sedative-does = Ghosts are { $effect }% slower.
cure-soap = Soap
cure-soap-does = You leave no trail any more.
cure-antiviral = Antiviral
cure-antiviral-does = No egg hatches any more.
cure-quarantine = Quarantine
cure-quarantine-does = Eaten ghosts stay away { $seconds } s more.
cure-lockdown = Lockdown
cure-lockdown-does = Ghosts leave the pen { $seconds } s further apart.
cure-bot = Spare bot
cure-bot-does = One more bot in each bonus world.
cure-battery = Battery
cure-battery-does = Bots work in { $effect }% less time.

## Genes files

genes-too-many = too many genes: the limit is { $limit }
genes-namesake = a second gene is named `{ $name }`; rename one
genes-no-habit = `{ $name }` does not say what it answers. Just above it, with no blank line between, write `// answers: HABIT`, where HABIT is one of { $habits }
genes-unknown-habit = `{ $word }` is no habit; choose one of { $habits }
genes-unknown-ghost = `{ $word }` is no ghost; list some of { $ghosts }
genes-misspelt = `{ $word }:` is not known; did you mean `{ $key }:`?
genes-stray-ghosts = this line is in no gene’s comment; put it beside `answers:`, with no blank line between
genes-key-twice = this gene already has a line `{ $key }:`
genes-second-state = a gene has one state: each transition starts in the first state, and leads to it
genes-length = `{ $name }` must have from 1 to { $limit } transitions
load-needs-epidemic = --{ $flag } needs --mode epidemic
load-epidemic-whole = --mode epidemic plays a whole run, so it takes no --phase
