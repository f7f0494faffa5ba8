## Loading files

load-no-automaton = { $path } holds no automaton
load-no-such-automaton = { $path } has no automaton named { $name }; it holds { $names }
load-unknown-automaton = { $name } is neither a file nor a built-in automaton; those are { $names }
load-no-ghost = { $path } holds no ghost. Name its automata { $wanted }, or give one to every ghost as FILE:Name. It holds { $names }
load-ghosts-filled-in = { $path } lacks { $names }: the built-in ones fill in.
load-too-many = { $path }: only the first { $limit } automata are offered.
load-bots-never-dropped = An idle PacMan drops no bot, so --bot has no effect. Use popwizz league to measure a bot alone, or --phase bonus with a --world that has B cells.
load-flag-unused = --phase { $phase } does not use --{ $flag }.
file-from-later-release = this file comes from a later release of Popwizz; update to open it
reload-lacks = { $path } no longer holds { $name }, which the game uses

plan-tab = a tab has no fixed width; use spaces
plan-unknown-character = unknown character '{ $found }'; use # (wall), . and o (pacgums), P (PacMan), G (ghost), - (door) or a space; a practice world also has u (hole) and B (bot)
plan-only-in-worlds = '{ $found }' belongs in a practice world; load this file as a world, not as a maze
plan-no-pacman = PacMan has no start; put one P
plan-capture-layout = this is a layout for CS188's capture the flag, whose teams start on 1 to 4; to play it here, replace one digit with P
plan-second-pacman = a second P; PacMan has one start
plan-no-pacgum = there is no pacgum; put at least one . or o
plan-unreachable-pacgum = PacMan cannot reach this pacgum
plan-too-large = too large: the limit is { $limit } × { $limit } cells
plan-too-many-ghosts = too many ghosts: the limit is { $limit }
plan-too-many-bots = too many bots: the limit is { $limit }

rules-syntax = expected a line such as `bonus_time = 3600`
rules-unknown = no figure is named `{ $name }`; the nearest is `{ $nearest }`
rules-bad-value = `{ $name }` must be a whole number from { $min } to { $max }

replay-not-one = { $path } is not a Popwizz replay
replay-damaged = { $path } is damaged or cut short
replay-differs = { $path } does not play as it was recorded

## Reports

actor-bot = Bot { $number }
actor-ghost = Ghost { $number }

outcome-cleared = maze cleared
outcome-time-up = time up
outcome-game-over = game over
outcome-won = victory
outcome-stopped = stopped

report-line = Seed { $seed }: { $outcome } at { $time }. Score { $score }, level { $level }, lives { $lives }, pacgums left { $left }, bots earned { $bots }.
report-actor = at ({ $x }, { $y }), { $pacgums ->
        [one] 1 pacgum
       *[other] { $pacgums } pacgums
    }
report-idle = idle since { $since }: { $reason }
report-mean = Mean score over { $games } games: { $mean }

idle-no-true-condition = no condition is true
idle-failing = { $action } keeps failing
idle-in-hole = in a hole
idle-waiting = only waits or turns

event-step = { $who } steps
event-pacgum = { $who } takes a pacgum
event-big-pacgum = { $who } eats a big pacgum
event-hidden = { $who } hides
event-fell = { $who } falls in a hole
event-climbed = { $who } climbs out
event-cast = { $who } casts a spell
event-caught = { $who } is caught
event-ghost-eaten = { $who } is eaten
event-paralysed = { $who } is paralysed
event-hatched = { $who } hatches
event-crushed = { $who } is crushed
event-bewitched = { $who } is bewitched
event-bot-dropped = { $who } is dropped
event-wall-broken = { $who } breaks a wall
event-pushed = { $who } pushes an obstacle
event-hole-filled = { $who } fills a hole
event-cleared = { $who } clears the maze
event-time-up = Time is up for { $who }
event-game-over = Game over for { $who }
event-unmasked = { $who } is saved by a mask
event-bitten = { $who }, patient zero, is bitten
event-won = { $who } ends the epidemic

## The command

no-display = There is no display, so the autopilot played. To play for real, run `popwizz` on a desktop or in a terminal.
init-kept = { $path } is already there, and is left as it is.
init-done = Wrote { $count ->
        [one] 1 file
       *[other] { $count } files
    } in { $path }. Edit them, then try, from that folder:

## Lessons

