## gal equiv

equiv-same = { $first } and { $second } are equivalent: they always do the same.
equiv-different = { $first } and { $second } are different. { $count ->
    [one] The first decision can tell them apart:
   *[other] It takes { $count } decisions to tell them apart:
}
equiv-too-costly = Unknown: the question is past the budget of { $budget } steps. Many different conditions in one state, or many choices in one sequence, cost the most.
equiv-chance = Unknown: their chances do not match state for state, yet no difference showed within the budget.
equiv-facing = the actor faces { $direction }
equiv-true = { $calls } { $count ->
    [one] is true
   *[other] are true
}
equiv-false = { $calls } { $count ->
    [one] is false
   *[other] are false
}
equiv-when = If { $answers }
equiv-anyhow = Whatever is true
equiv-both = { $when }, both do { $actions }
equiv-both-pass = { $when }, both do nothing
equiv-both-may = { $when }, both may do { $actions }; say that they do
equiv-both-may-pass = { $when }, both may do nothing; say that they do
equiv-states = in { $first } and { $second }
equiv-parting = { $when }, they part ways:
equiv-does = { $name } does { $actions }
equiv-passes = { $name } does nothing
equiv-ended = { $name } has ended
equiv-nothing = nothing
equiv-and = { ", and " }
equiv-or = { " or " }
equiv-share = { $actions } ({ $percent }%)
equiv-line = in { $state }, by { $file }:{ $line }: { $text }
equiv-no-line = in { $state }, where no condition is true

## gal minimize

minimal-already = { $name } is already minimal.
minimal-left = { $name } is left as it is. { $cause }
equiv-spells-left = Their spells were not compared: add --role team.
equiv-no-spell = The teams are different: { $name } has no spell.
minimal-size = { $name } needs { $states ->
    [one] one state
   *[other] { $states } states
}.
minimal-merged = Merged into { $kept }: { $others }.
minimal-unreachable = Removed, as never reached: { $states }.
minimal-dead = Removed, as never taken: { $count ->
    [one] the transition of line
   *[other] the transitions of lines
} { $lines }.
minimal-start = Minimize
minimal-working = Working…
minimal-start-tip = Finds the automaton with the fewest states that always does the same. You may refuse it.
minimal-action = Minimize { $name }
minimal-close = Close

## prove

claim-never-falls = Never falls
claim-never-stuck = Never stuck
claim-clears = Clears this world
claim-verdict = { $claim }: { $verdict }
claim-checking = checking…
claim-proved = proved
claim-refuted = false
claim-unknown = unknown
claim-show = Show me
proved-never-falls = In every world, whatever the dice and the others do, { $name } never falls in a hole.
proved-never-stuck = In every world, one of { $name }’s conditions is always true, unless it is shut in on all four sides.
proved-clears = { $name } takes every pacgum in time, from every cell that it can walk to and every facing.
refuted-falls = { $name } falls in the hole at ({ $x }, { $y }), by the transition of line { $line }, at its decision of tick { $tick }.
refuted-sticks = At ({ $x }, { $y }) on tick { $tick }, no condition of { $name }’s state { $state } is true, though a way is open.
refuted-leaves = Starting at ({ $x }, { $y }) and facing { $direction }, { $name } fails to take { $count ->
    [one] one pacgum
   *[other] { $count } pacgums
}.
refuted-world = In this practice world, on seed { $seed }:
refuted-none = Nothing was refuted, so there is nothing to show.
refuted-how = Add --show to open it in the studio.
doubt-too-costly = The question is past the budget, and no world that was tried breaks the claim.
doubt-pushers = It holds as long as nobody else changes the ground. If another actor pushed an obstacle at the wrong moment, line { $line } could break it; no practice world that was tried shows that.
doubt-not-shown = The proof fails at line { $line }, but no world that was tried breaks the claim.
doubt-chance = Dice or ghosts take part, so nothing is proved; it does clear the world from every start on { $seeds } seeds.
doubt-no-bot = The world has no bot: put a B where it starts.
prove-world-unused = --world goes with --claim clears; the other claims are about every world
place-counterexample = the counterexample
compass-north = north
compass-east = east
compass-south = south
compass-west = west
