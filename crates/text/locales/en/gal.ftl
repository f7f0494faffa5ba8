## Reports

gal-error = error
gal-warning = warning
gal-help = help
gal-note = note
gal-more = … and { $count } more; `popwizz gal check --json` lists them all

## Syntax

gal-syntax = expected { $expected }, found `{ $subject }`
gal-syntax-at-end = expected { $expected }, but the file ends here
gal-expected-automaton = the name of an automaton
gal-expected-state = a state in parentheses
gal-expected-block = `*` to start a block
gal-expected-condition = a condition
gal-expected-action = an action
gal-expected-argument = an argument
gal-expected-number = a number
gal-expected-comma = `,` or `)`
gal-insert-hint = add the missing `{ $fix }`
gal-hash-hint = a comment starts with `//`
gal-automaton-hint = an automaton is written `Name(Start){ "{" } * (Start): … { "}" }`
gal-block-hint = an automaton holds one block or more, each of which starts with `* (State):`
gal-state-hint = write `(Name)`, or `(_)` for any state, or `()` for the end
gal-operators-hint = join conditions with one `&` (and) or one `/` (or), and end them with `?`
gal-bracket-or-bar-hint = close the parenthesis before the next transition; within a condition, “or” is `/`
gal-percent-hint = a chance is a whole number and `%` before an action: `30% Move`
gal-actions-hint = join actions with `/` (a choice) or `;` (a sequence): `80% Move / Turn(L) ; Move`
gal-brackets-hint = each `(` needs its `)`, and a name has no space in it
gal-arguments-hint = arguments are words or whole numbers with commas between them: `Cell(F, A, 3)`
gal-transition-hint = a transition is written `| condition ? action :(State)`
gal-unclosed-comment = this comment is never closed
gal-unclosed-comment-hint = end it with `*/`

## Beginners’ slips

gal-hash = `#` does not start a comment
gal-false-bar = a transition starts with the bar `|`, not with `{ $subject }`
gal-false-bar-hint = `|` is Shift and `\` on a QWERTY keyboard, and AltGr and `6` on a French PC
gal-keyword = GAL has no `{ $subject }`: the signs of a transition say it
gal-keyword-hint = write `| condition ? action :(State)`, and `| True ? …` for “otherwise”
gal-foreign-and = GAL does not write “and” as `{ $subject }`
gal-foreign-and-hint = write one `&` between conditions, and `;` between actions
gal-foreign-or = GAL does not write “or” as `{ $subject }`
gal-foreign-or-hint = write `/`, between conditions as between actions
gal-arrow = GAL has no arrow `{ $subject }`
gal-arrow-hint = `?` leads to the action, and `:` to the state: `| condition ? action :(State)`
gal-two-actions = two actions follow each other with no sign between them
gal-no-target = this transition does not say which state comes next
gal-no-target-stay-hint = to stay in this state, add `{ $fix }`
gal-bare-target = the state `{ $subject }` needs its parentheses
gal-action-as-target = `{ $subject }` is an action, and stands where the next state goes
gal-action-as-target-hint = the action goes before the `:`, and a state that has a block after it: `? { $subject } :(State)`
gal-above-block = this transition is above the first block, so it belongs to no state
gal-above-block-hint = move it under the line `* (State):`
gal-after-brace = this transition is after the `{ "}" }` that ends the automaton
gal-after-brace-hint = move it above the `{ "}" }`
gal-early-brace = a `{ "}" }` has ended the automaton before this line
gal-early-brace-hint = an automaton has one `{ "}" }`, at its very end
gal-zero-for-o = this is the digit `0`, not the letter `O`
gal-zero-for-o-hint = an obstacle is `O`; with a range of 0, this is always false
gal-droite = `D` is the category Danger, not the direction “droite”
gal-droite-hint = right is `R`, and left is `L`
gal-gauche = `G` is the category Gate, not the direction “gauche”
gal-gauche-hint = left is `L`, and right is `R`
gal-capital-d = `D` is the category Danger, not the variable `d`
gal-capital-d-hint = write `d` in lower case for the direction that the condition finds; right is `R`
gal-forgotten-d = the condition finds a direction `d`, but `{ $subject }` does not use it
gal-forgotten-d-hint = give `d` to the action, or another direction if that is what you mean
gal-forgotten-d-fix-hint = write `{ $fix }`, or give another direction if that is what you mean
gal-unfound-d-hint = let the condition find it: `{ $fix }`

## Limits

gal-limit-size = the source is past the size limit of 16 MiB
gal-limit-size-hint = split it into several files
gal-limit-nesting = this is past the nesting limit of 256 levels
gal-limit-nesting-hint = `&` and `/` join any number of conditions with no parentheses
gal-limit-states = this automaton is past the limit of 65,535 states
gal-limit-states-hint = split it into several automata
gal-limit-errors = reading stopped at the limit of 10,000 errors
gal-limit-errors-hint = is this really a GAL file?

## Words

gal-misspelt-hint = did you mean `{ $fix }`?
gal-unknown-condition = there is no condition `{ $subject }`
gal-unknown-condition-hint = the usual ones are `True`, `Cell`, `Closest`, `MyDir`, `Key`, `GotPower` and `GotStuff`
gal-unknown-action = there is no action `{ $subject }`
gal-unknown-action-hint = the usual ones are `Move`, `Turn`, `Jump`, `Pick`, `Hit`, `Pop`, `Wizz`, `Egg` and `Wait`
gal-unknown-argument = `{ $subject }` is no direction, category or variable
gal-unknown-argument-hint = directions include `N S E W F B L R H`, and categories `A C D G J M O P T V @ _`; a target state comes after `:`
gal-unknown-key = there is no key `{ $subject }`
gal-unknown-key-hint = a key is a letter, a digit, `SPACE`, `ENTER`, an arrow (`FU`, `FD`, `FL`, `FR`) or `_` for any
gal-not-a-condition = `{ $subject }` is an action, not a condition
gal-not-a-condition-hint = to do it always, write `True ? { $subject }`
gal-not-an-action = `{ $subject }` is a condition, not an action
gal-not-an-action-hint = conditions go before the `?`

## States and transitions

gal-undefined-state = the state `{ $subject }` has no block
gal-undefined-state-hint = add a block `* ({ $subject }):`; with no transition, an actor stays there for ever
gal-unreachable-state = the state `{ $subject }` is never reached
gal-unreachable-state-hint = lead to it with `:({ $subject })` from a state that is reached, or remove its block
gal-dead-path-hint = only a transition that is never taken leads there: mend that one, or remove this block
gal-dead-path-note = the transition that is never taken is on line { $line }
gal-idle-loop = once in the state `{ $subject }`, the actor never acts again
gal-idle-loop-hint = give an action to one of this loop’s transitions, or a way out; `Wait` stands still on purpose
gal-shadowed = this transition is never taken: an earlier one always fires first
gal-shadowed-hint = the first true condition wins, so put the more particular ones first
gal-shadowed-note = whenever this condition is true, so is the one on line { $line }
gal-pickable-is-void = this transition is never taken: a pacgum’s cell is also `V`, so an earlier one fires first
gal-pickable-is-void-hint = `V` is any cell that the actor may step on, so ask for `P` before `V`
gal-never-true = this condition is never true
gal-never-true-hint = it contradicts itself; look at its `!`, and for an `&` that should be a `/`
gal-after-end = this transition is never taken: `()` is the end
gal-after-end-hint = give the state a name if the actor must go on
gal-never-needed = this transition is never taken: every state always fires one of its own
gal-never-needed-hint = `* (_)` is tried after a state’s own transitions; copy this one above them to give it priority
gal-duplicate-automaton = there is already an automaton named `{ $subject }`
gal-duplicate-automaton-hint = rename one of them, so that each can be chosen by its name
gal-duplicate-block = the state `{ $subject }` already has a block
gal-duplicate-block-hint = these transitions are tried after those of the first block; merge the two, or rename one
gal-duplicate-note = the first is on line { $line }
gal-percentages = these percentages add up to { $total }%
gal-percentages-under-hint = the rest of the time nothing happens; make them 100%, or add `/ Wait` to take the rest
gal-percentages-full-hint = nothing is left for the actions that have no percentage, so they never run
gal-percentages-over-hint = they are scaled down to 100%, and an action with no percentage never runs
gal-ambiguous-not = here `!` negates one term, but the course’s parser negates all that follows it
gal-ambiguous-and = here `a & b / c` is `(a & b) / c`, but the course’s parser reads `a & (b / c)`
gal-parentheses-hint = both read this the same way: `{ $fix }`
gal-ambiguous-hint = add parentheses, as in `(!a) & b` and `(a & b) / c`
gal-mixed-operators = the course’s parser takes every `;` and `/` between these actions for the last one
gal-mixed-operators-hint = keep to one of the two, and put the rest of the actions in a state of their own

## Arguments

gal-missing-argument = `{ $subject }` lacks an argument
gal-wrong-argument = `{ $subject }` is the wrong kind of argument here, and is ignored
gal-wants-sight-hint = give a category, and perhaps a direction and a range: `Cell(F, O)`, `Closest(P, d, 5)`
gal-wants-direction-hint = give a direction, as in `MyDir(N)`
gal-wants-possession-hint = write `Got(Power)` or `Got(Stuff)`
gal-wants-action-hint = an action takes a direction, and perhaps a category: `Move(N)`, `Hit(F, A)`
gal-surplus-argument = `{ $subject }` is one argument too many, and is ignored
gal-surplus-argument-hint = a call takes at most one argument of each kind; to ask or do two things, write two calls
gal-empty-range = a range of { $subject } covers no cell, so this is always false
gal-empty-range-hint = a range is 1 or more; the direction `H` looks at the actor’s own cell
gal-unbound-variable = the condition gives no value to `{ $subject }`
gal-unbound-variable-hint = use the variable in the condition too, as in `Cell(d, V) ? Move(d)`, or write a value instead
gal-unbound-selection = `{ $subject }` stands for no one thing that the condition has found, so this call does nothing
gal-unbound-selection-hint = `$` needs a `Cell`, `Closest`, `Struck` or `Pushed` that must be true, and a transition finds one direction at most; or use `d`, as in `Closest(A, d) ? Move(d)`

## Portability

gal-portable-hint = write `{ $fix }`
gal-loose-space = the course’s parser refuses this no-break or zero-width space
gal-loose-space-hint = `popwizz gal fmt` turns it into plain white space
gal-loose-name = the course’s parser refuses the name `{ $subject }`
gal-loose-name-hint = start with a capital, then use only unaccented letters, digits and `_`
gal-loose-case = the course’s parser refuses `{ $subject }` in this letter case
gal-loose-comment = the course’s parser refuses comments that start with `{ $subject }`
gal-loose-comment-hint = start each line of a comment with `//`
gal-loose-not = the course’s parser refuses `not(…)`
gal-loose-transition = the course’s parser needs a `?` even when there is no action
gal-loose-word = the course’s parser refuses `{ $subject }`
gal-loose-ampersand = the course’s parser refuses `&` between actions
gal-loose-parentheses = the course’s parser refuses actions in parentheses
gal-loose-parentheses-hint = write each case out in full, with its own percentage
gal-any-comment = the course’s parser of 2024 refuses all comments
gal-any-comment-hint = remove it

## Roles

gal-no-effect-condition = `{ $subject }` is always false for this actor
gal-no-effect-condition-hint = it is sound GAL, but this game never makes it true in this role
gal-no-effect-action = `{ $subject }` does nothing for this actor
gal-no-effect-action-hint = it only wastes time in this role; write `Wait` if that is what you mean
gal-no-effect-argument = `{ $subject }` means nothing for this actor
gal-no-effect-argument-hint = it is sound GAL, but nothing in this game matches it in this role

## The commands

gal-check-summary = { $path }: { $automata ->
        [one] 1 automaton
       *[other] { $automata } automata
    }, { $errors ->
        [0] no error
        [one] 1 error
       *[other] { $errors } errors
    }, { $warnings ->
        [0] no warning
        [one] 1 warning
       *[other] { $warnings } warnings
    }
gal-fmt-untouched = { $path } has errors, and was left as it is
gal-fmt-needed = { $path }:{ $line }: not formatted
gal-fmt-encoding = { $path } has bytes that are not valid { $encoding }, and was left as it is; save it as UTF-8
gal-lsp-broken = the editor broke the language server protocol: { $cause }

## The editor

gal-fix-insert = Insert `{ $fix }`
gal-fix-replace = Replace with `{ $fix }`
gal-fix-parentheses = Add the parentheses
gal-fix-space = Replace with a plain space
gal-fix-remove = Remove the comment
gal-fix-portable = Write it as the course’s parser reads it
gal-fix-move-up = Move it above the transition that fires first
gal-fix-move-in = Move it into the block
gal-fix-brace = Remove the early `{ "}" }`
gal-fix-keywords = Write it with GAL’s signs
gal-fix-action = Do the action, and stay in this state
gal-fix-transition = Mend the transition
gal-edit-name = `{ $name }` is not a name: use letters and digits, with `_` for a space
gal-edit-taken = there is already a state `{ $name }`
gal-edit-broken = mend this automaton’s syntax errors first
gal-edit-missing = that part of the automaton is not there
gal-edit-unsound = that change would make an error
gal-transitions = { $count ->
        [one] 1 transition
       *[other] { $count } transitions
    }

## What words mean in PacMan

gal-word-none = Sound GAL, with no meaning in this game.
gal-word-true = Always true. Put it last, for when nothing else applies.
gal-word-cell = `Cell(d, c)`: the next cell in direction `d` holds a `c`. `Cell(F, A, 3)` looks along three cells, up to the first obstacle.
gal-word-closest = `Closest(c, d)`: a step in direction `d` shortens the distance to the nearest `c`. Distance follows the corridors in the maze, and ignores obstacles in the bonus world. A number limits it.
gal-word-key = `Key(k)`: the key is down, or was pressed since the last decision. Only the actor that has the keys sees them.
gal-word-mydir = `MyDir(d)`: the actor faces `d`.
gal-word-gotpower = The actor’s power has recharged.
gal-word-gotstuff = PacMan has a bot left to drop. It is false in the maze. In a duel, the bot carries a pacgum.
gal-word-got = `Got(Power)` is `GotPower`, and `Got(Stuff)` is `GotStuff`.
gal-word-move = `Move(d)`: one step, forward by default.
gal-word-jump = `Jump(d)`: in the bonus world, leaps over a hole, which needs power. In the maze it is `Move`.
gal-word-turn = `Turn(d)`: faces `d` in one tick, to the right by default.
gal-word-hit = `Hit(d)`: a step, if an adversary stands there. In a duel, it robs the rival in the next cell.
gal-word-pick = `Pick(d)`: in the bonus world, takes the pacgum in the next cell without moving. In the maze it is `Move`.
gal-word-throw = `Throw(d)`: in the bonus world, PacMan casts the selected spell. In a duel, it bewitches a rival within 4 cells.
gal-word-get = In the bonus world, PacMan selects the next spell.
gal-word-pop = `Pop(d)`: in the bonus world, climbs out of a hole. In the maze it needs power: a ghost dashes, and PacMan paralyses a ghost beside him.
gal-word-wizz = `Wizz(d)`: in the bonus world, pushes an obstacle, which can crush a ghost or fill a hole. In the maze it needs power: a ghost breaks a wall, and PacMan hides in the ground.
gal-word-egg = In the pen, a ghost that has power lays a copy of itself. In the bonus world, PacMan drops a bot.
gal-word-wait = Does nothing for the time of a step.
gal-word-power = Rests for the time of a step, and recharges three times as fast.
gal-word-explode = In the maze a ghost goes home, and PacMan loses a life. In the bonus world a ghost or a bot disappears.
gal-word-a = Adversary: the other side. Ghosts are against PacMan and the bots.
gal-word-c = Clue: in the maze, PacMan’s recent trail; in the bonus world, the actor’s own.
gal-word-d = Danger: in the maze, an actor whose touch would hurt, and for `Cell` the floor beside it; in the bonus world, a hole.
gal-word-g = Gate: the ghosts’ pen, in the maze.
gal-word-j = Jumpable: a hole, in the bonus world.
gal-word-m = Moveable: a spell in flight, in the bonus world.
gal-word-o = Obstacle: a wall, a shut door, or an obstacle of the bonus world. Where a direction is wanted, `O` is west.
gal-word-p = Pickable: a pacgum.
gal-word-t = Team: another actor of the same side.
gal-word-u = Util: a big pacgum, in the maze. `P` includes it.
gal-word-v = Void: a cell that the actor may step on and that is no hole, whatever lies or stands there.
gal-word-protect = In a duel, raises a shield that parries hits and spells, and slows the bot.
gal-word-struck = In a duel, the bot has just been robbed, parried or freed from a spell. `Struck(d)` tells from which side.
gal-word-k = In the maze, PacMan while his power is spent. In a duel, a rival that carries a pacgum.
gal-word-x = In the maze, for a ghost, the crossing that PacMan is heading for.
gal-word-y = In the maze, a tunnel: a cell on the edge that is no wall.
gal-word-opponent = In a duel, the rivals’ PacMan.
gal-word-player = PacMan. In a duel, that of the bot’s team.
gal-word-anything = Anything: a cell that is not `V`, or where another actor is. Beside a category in a condition, `_` is any direction.
gal-word-possession = For `Got(Power)` and `Got(Stuff)`.
gal-word-f = Forward: the way that the actor faces.
gal-word-b = Behind the actor.
gal-word-l = To the actor’s left.
gal-word-r = To the actor’s right.
gal-word-h = Here: the actor’s own cell.
gal-word-n = North: up the screen.
gal-word-s = South: down the screen.
gal-word-e = East: to the right of the screen. Where a category is wanted, `E` is an adversary.
gal-word-w = West: to the left of the screen.
gal-word-diagonal = A diagonal. Conditions can look along it, but actions along it fail.
gal-word-arrow = An arrow key: `FU` up, `FD` down, `FL` left, `FR` right.
gal-word-space = The space bar.
gal-word-enter = The Enter key.
gal-word-any-key = Any key.
gal-word-direction-variable = The first of `F`, `L`, `R`, `B` that makes the whole condition true. The action reuses it.
gal-word-category-variable = Any category, as `_`.
gal-word-opposite = `opposite(d)`: the direction opposite to `d`.
