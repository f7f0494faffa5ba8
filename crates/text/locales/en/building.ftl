## A transition as a sentence

say-if = If { $condition }: { $then }.
say-if-some = If, for some side d, { $condition }: { $then }.
say-always = Always { $then }.
say-otherwise = Otherwise, { $then }.
say-and = and
say-or = or
say-then = then
say-nothing = do nothing
say-at-random = at random, { $options }
say-percent = { $actions } ({ $percent }% of the time)
say-gap = The rest of the time, do nothing and stay in this state.
say-go = { $actions }, and go to { $state }
say-only-go = go to { $state }
say-end = { $actions }, and end
say-any-state = a state at random
say-text = “{ $text }” is true
say-not-text = “{ $text }” is false
say-do-text = do “{ $text }”
say-cell = there is { $thing } { $place }
say-not-cell = there is { $thing } { $place }
say-closest = a step { $way } leads nearer to { $thing }
say-not-closest = a step { $way } does not lead nearer to { $thing }
say-within = { $test } within { $count ->
    [one] one cell
   *[other] { $count } cells
  }
say-mydir = it is heading { $way }
say-not-mydir = it is not heading { $way }
say-struck = it has just been struck { $place }
say-not-struck = it has not just been struck { $place }
say-power = its power is ready
say-not-power = its power is not ready
say-stuff = it carries something
say-not-stuff = it carries nothing
say-key = the key { $key } is down
say-not-key = the key { $key } is not down

## Where a cell is, and which way an action goes

where-f = in front
way-f = forward
where-b = behind
way-b = back
where-l = on the left
way-l = to the left
where-r = on the right
way-r = to the right
where-h = in its own cell
way-h = on the spot
where-d = on side d
way-d = towards d
where-opposite = on the side opposite d
way-opposite = away from d
where-any = on some side
way-any = some way
where-n = to the north
where-s = to the south
where-e = to the east
where-w = to the west
where-ne = to the north-east
where-nw = to the north-west
where-se = to the south-east
where-sw = to the south-west

## Things: on a button, then as there is one, then as there is none

thing-void = Free
some-void = free ground
none-void = no free ground
thing-obstacle = Obstacle
some-obstacle = an obstacle
none-obstacle = no obstacle
thing-pickable = Pacgum
some-pickable = a pacgum
none-pickable = no pacgum
thing-jumpable = Hole
some-jumpable = a hole
none-jumpable = no hole
thing-adversary = Adversary
some-adversary = an adversary
none-adversary = no adversary
thing-clue = Trail
some-clue = a trail
none-clue = no trail
thing-danger = Danger
some-danger = danger
none-danger = no danger
thing-gate = Pen
some-gate = the ghosts’ pen
none-gate = no pen
thing-moveable = Spell
some-moveable = a spell
none-moveable = no spell
thing-team = Teammate
some-team = a teammate
none-team = no teammate
thing-player = PacMan
some-player = PacMan
none-player = no PacMan
thing-opponent = Rival PacMan
some-opponent = the rivals’ PacMan
none-opponent = no rival PacMan
thing-anything = Anything
some-anything = something
none-anything = nothing
thing-killable = Prey
some-killable = prey
none-killable = no prey
thing-util = Big pacgum
some-util = a big pacgum
none-util = no big pacgum
thing-xics = Crossing
some-xics = PacMan’s next crossing
none-xics = no next crossing of PacMan’s
thing-ygre = Tunnel
some-ygre = a tunnel
none-ygre = no tunnel

## Actions

deed-move = step { $way }
deed-turn = turn { $way }
deed-jump = jump { $way }
deed-hit = hit { $way }
deed-pick = pick up { $way }
deed-throw = cast a spell { $way }
deed-pop = use Pop { $way }
deed-wizz = use Wizz { $way }
deed-climb = climb out { $way }
deed-shove = push the obstacle { $way }
deed-wait = wait
deed-power = rest
deed-explode = explode
deed-egg = make another actor
deed-get = take the next spell
deed-protect = raise the shield

## The graph

tab-lesson = Lesson
tab-graph = Graph
tab-text = Text
build-state = State { $name }
build-first-state = State { $name }, the first
build-every-state = In every state
build-transition = { $state }, transition { $number }: { $sentence }
build-grip = Move transition { $number } of { $state }
build-arrow = Arrow { $number } of { $state }, to { $target }
build-add-transition = + Transition
build-add-transition-to = Add a transition to { $state }
build-add-state = + State
build-here = When it is here…
build-here-tip = Starts a transition from what the actor has around it now
build-in-words = In words
build-undo = Undo
build-redo = Redo
build-locked = The text has an error. Mend it, or undo, to change the graph again.
build-tip = Touch a transition to change it.
build-tip-transitions = “+ Transition” adds one. Touch a transition to change it.
build-tip-order = Drag a transition by its dots to change the order.
build-tip-states = Add a state, then drag the name at the end of a transition onto it.
lesson-edit = Change the automaton
transport-speed = Speed ×{ $times }
lesson-all-tools = All the tools
status-score = Score { $score }
status-lives = Lives { $lives }

## The pickers

pick-done = Done
pick-earlier = Earlier
pick-later = Later
pick-delete = Delete
pick-test = Condition { $number }: { $text }
pick-action = Action { $number }: { $text }
pick-no-action = nothing
pick-target = Next state: { $name }
pick-go-to = Go to { $state }
pick-any-state = Any, at random
pick-end = The end
pick-not = not
pick-and = + and
pick-or = + or
pick-then = + then
pick-at-random = + or, at random
pick-remove = Take out
pick-compass = Compass
pick-kind-true = Always
pick-kind-cell = Next cell
pick-kind-closest = Closest
pick-kind-gotpower = Power
pick-kind-gotstuff = Carries
pick-kind-mydir = Heading
pick-kind-struck = Struck
pick-kind-key = Key
pick-range = Range: { $count }
pick-no-range = Range: any
pick-nearer = Look less far
pick-further = Look further
pick-chance = { $percent }%
pick-only-text = The pictures cannot show this part. It stays as it is written, unless you pick something in its place.
pick-counted = A $ in this transition counts its tests. Add or take out tests in the text.
pick-name = The state’s name
pick-start = Start here
pick-delete-state = { $count ->
    [0] Delete this state
    [one] Delete it, and the transition that leads here
   *[other] Delete it, and the { $count } transitions that lead here
  }
