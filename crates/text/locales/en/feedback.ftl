## The story of a failure

story-ground = { $sign ->
    [wall] an obstacle
    [hole] a hole
    [ghost] a ghost
    [pacgum] a pacgum
   *[free] a free cell
    }
story-side = { $side ->
    [0] ahead
    [1] on its left
    [2] on its right
   *[3] behind
    }
story-moment = That is on tick { $tick }, at ({ $x }, { $y }), in the state `{ $state }`, with { $ahead } ahead, { $left } on its left, { $right } on its right and { $behind } behind.
story-lines = { $count ->
    [1] line { $lines }
   *[other] lines { $lines }
    }
story-no-condition = It gets stuck where no condition is true.
story-fails = Line { $line } keeps firing, but its `{ $actions }` fails, so it goes no further.
story-stands = It stays on one cell, where it only waits or turns, by { $lines }.
story-falls = Line { $line } takes it into the hole.
story-falls-for-good = Line { $line } takes it into a hole, and it never gets out.
story-ends = Line { $line } leads to `()`, which ends it.
story-explodes = Line { $line } makes it disappear, with `{ $actions }`.
story-circles = It begins to go round and round the same cells, by { $lines }.
story-strays = It sets off straight away from the pacgums, by { $lines }.
story-wanders = It begins to wander, by { $lines }, and meets no pacgum in its last { $ticks } ticks.
story-slow = It is still taking pacgums when time is up.
story-caught = Line { $line } fires, and a ghost catches it.
story-caught-stuck = No condition is true, and a ghost catches it.
story-missed = Earlier, on tick { $tick }, at ({ $x }, { $y }), line { $line } took it past a pacgum { $side }, which it never came back for.
story-fork = That is a dead end. It came in from the fork at ({ $x }, { $y }), on tick { $tick }, where line { $line } of the state `{ $state }` took the way { $side }.
story-follows = { $side ->
    [ghost] This is what ghost { $number } does.
   *[bot] This is what bot { $number } does.
    }
story-states = Its states: { $states }.
story-state = `{ $state }` (by line { $line })
story-habits = { $actors ->
    [1] In that game, it spends its time like this: { $habits }.
   *[other] In that game, your actors spend their time like this: { $habits }.
    }
story-habit-acts = { $percent }% on `{ $actions }`, by line { $line }
story-habit-passes = { $percent }% on line { $line }, which has no action
story-habit-fails = { $percent }% held up on line { $line }, where `{ $actions }` fails
story-habit-no-condition = { $percent }% stuck in the state `{ $state }`, where no condition is true
story-habit-in-hole = { $percent }% stuck in a hole, where line { $line } has led
story-habit-ended = { $percent }% ended by the `()` of line { $line }
story-semicolon = ;{" "}
story-unfired = { $count ->
    [1] Line { $lines } never fires in this game.
   *[other] Lines { $lines } never fire in this game.
    }
story-same-game = The game is the one shown for “{ $test }”.

## Pictures

picture-tick = The game on tick { $tick }: { $parts }.
picture-start = the green ring is the start
picture-path = the blue line is the path{ $side ->
    [ghost] {" "}of ghost { $number }
    [bot] {" "}of bot { $number }
   *[alone] {""}
    }
picture-mark = the red cross is ({ $x }, { $y })
picture-pacgums = dots are the pacgums left
picture-holes = brown rings are holes
picture-pacman = PacMan is yellow
picture-ghosts = ghosts are pink
picture-word = The word as a corridor. The bot starts in the green ring, and any step that it takes is in blue; ✔ accepts, and ✘ rejects.

## Languages

expression-empty = the expression is blank. For the empty word, write ()
expression-plus = `+`, the character number { $place }, is “or” in some courses and “once or more” in others. Write a|b for the one, and aa* for the other
expression-unknown = `{ $sign }`, the character number { $place }, is not part of an expression, which has a, b, |, *, ?, {"{"}3{"}"} and parentheses
expression-unpaired = the parenthesis that is character number { $place } has no partner
expression-nothing = `{ $sign }`, the character number { $place }, follows nothing that it could repeat
expression-count = the {"{"} that is character number { $place } needs one whole number and a {"}"}, as in a{"{"}3{"}"}
expression-large = the expression is too large: it may have { $length } characters, as many letters once each {"{"}n{"}"} is written out, and an automaton of { $states } states
flaw-expression = in `accepts`, { $cause }
word-empty = the empty word
word-named = the word `{ $word }`
word-ahead = { $letter ->
    [a] before an a
    [b] before a b
   *[wall] at the wall
    }
word-rejected = It rejects { $word }, which is in the language.
word-accepted = It accepts { $word }, which is not in the language.
word-unread = It cannot read { $word }.
word-steps = It reads { $steps }.
word-step = `{ $letter }` in `{ $state }` (line { $line })
word-then = , then{" "}
word-left = In `{ $state }`, at the wall, line { $line } goes left, which accepts.
word-right = In `{ $state }`, at the wall, line { $line } goes right, which rejects.
word-stops = In `{ $state }`, { $ahead }, no condition is true, which rejects.
word-ended = It has then reached `()`, which rejects.
word-peeks = In `{ $state }`, { $ahead }, line { $line } asks about more than the cell ahead. Use `Cell(F, P)` for an a, then `Cell(F, V)` for a b, then `True` for the wall.
word-dice = In `{ $state }`, { $ahead }, line { $line } draws at random. A word must always get the same answer.
word-sequence = In `{ $state }`, { $ahead }, line { $line } has several actions in a row. Take one step for each letter.
word-no-step = In `{ $state }`, { $ahead }, line { $line } fires, and does not read that letter. Only `Move` does; left and right are for the wall.
word-no-verdict = In `{ $state }`, at the wall, line { $line } neither accepts with `Move(L)` nor rejects with `Move(R)`.
drill-title = Drill { $level }. { $title }
drill-entry = Endless drill: language { $level }
drill-next = Next language

## Hints from an answer

advice-line = { $count ->
    [1] Look at line { $line }: one change there is enough.
   *[other] Look at line { $line } first. In all, { $count } changes are enough.
    }
advice-start = It is the state in which the automaton starts, `{ $before }`.
advice-name = It is the name of a state, `{ $before }`, which is spelt otherwise elsewhere.
advice-condition = It is in the condition: `{ $before }`.
advice-actions = It is in what the transition does: `{ $before }`.
advice-no-actions = It is in what the transition does, which is nothing.
advice-direction = It is the way that the transition looks and goes: `{ $before }`.
advice-target = It is the state that the transition leads to, `{ $before }`.
advice-order = It is the place of that transition in its state: the first true condition wins.
advice-surplus = That transition is one too many.
advice-missing = The state `{ $state }` lacks a transition.
advice-reported = The cause: { $message }.
advice-shows = “{ $test }” shows it.
advice-seed = The seed is { $seed }.
advice-word-moment = It shows on { $word }: in the state `{ $state }`, { $count ->
    [0] at the start,
   *[other] after `{ $read }`,
    } { $ahead }.
advice-fires = There, line { $line } fires.
advice-nothing-fires = There, no condition is true.
advice-repair = With this change, it passes:
advice-passes = It passes the tests that students have, so there is no hint to give.
advice-unknown = No repair of a few changes was found. Start from the story of the first test that fails.
advice-too-long = No repair is sought in an answer of over { $kibibytes } KiB.
advice-errors-elsewhere = The automaton passes the tests. The errors are in the text round it: remove that, or start each of its lines with `//`.
advice-more = For more, add --step { $step }.
advice-last = This exercise gives the line, and no more.
advice-written = Hint { $number } of { $count }: { $hint }
advice-offer-written = { $count ->
    [1] This exercise has a written hint: add --hints 1.
   *[other] This exercise has { $count } written hints: add --hints { $next } for the next one.
    }
advice-offer = `popwizz exercise hint` looks for the line to change.
advice-heading = A hint from your answer
advice-ask = { $step ->
    [1] Which line?
    [2] Which part?
   *[3] Which change?
    }
advice-searching = Trying changes to your answer…
advice-apply = Make this change
advice-watch = Show that moment
slips-heading = The commonest slips
slips-found = A repair was found for { $count } of the { $total } answers that fail. A student counts once for each slip.
slips-slip = Slip
slips-count = Students
slips-names = Among them
slip-start = The wrong first state
slip-name = A state’s name is spelt in two ways
slip-target = A transition leads to the wrong state
slip-replaced = `{ $before }` instead of `{ $after }`
slip-lacking = `{ $after }` is missing
slip-surplus = `{ $before }` is too much
slip-order = `{ $before }` is in the wrong place
