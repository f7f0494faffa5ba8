## A duel

duel-wins = { $team } wins!
duel-drawn = A draw!
duel-ended = { $team }, { $bot }: has reached (), and stands still since { $since }
duel-idle = { $team }, { $bot } ({ $state }): idle since { $since }: { $reason }
duel-stopped = Stopped after { $time }.
duel-report = Seed { $seed }: { $scores }. { $winner }
duel-series = { $first } wins { $won }, { $second } wins { $lost }, drawn { $drawn }. With a draw as half, { $first } takes { $share }, with its 95% interval.
duel-no-spell = { $path } has a Throw but no spell, so GotPower is false and Throw fails. A team’s spell is the second automaton of its file.
duel-read-as = In { $path }, the bots run { $team }, and { $spell } is the spell that a Throw casts. Any other automaton is ignored. If that is not what you mean, change their order.
duel-seed = Seed { $seed }
duel-nowhere = there is no display and no terminal to show the duel on
duel-cropped = The whole arena needs { $columns } columns and { $rows } rows.
duel-signs = 3 load   ( shield   * stunned   ~ spell
event-scored = { $who } scores { $count }
event-robbed = { $who } is robbed of { $count }
event-parried = { $who } is parried, and loses { $count }
event-shielded = { $who } raises its shield
event-freed = { $who } is freed from a spell
event-regrown = The middle field grows back
hint-rob = rob
hint-shield = shield
hint-bewitch = cast
button-rob = Rob
button-shield = Shield

## Choosing teams

menu-teams = Duels and the cup
teams-intro = Two teams of six bots have 90 seconds to carry pacgums home. They can rob, shield and bewitch. Drop teams’ files or a class’s zip here to add them.
teams-remove = Remove a team…
teams-remove-title = Remove a team
teams-first = West: { $name }
teams-second = East: { $name }
teams-choose = Choose a team
teams-watch = Watch the duel
teams-drive = Drive a bot of the west
teams-write = Write a team
teams-add = Add teams…
teams-cup = Hold a cup of { $count } teams
teams-dismiss = All the added teams
teams-known = { $name } was there already, and is entered once.
teams-twice = { $path } and { $name } were saved from one document. Both are entered: remove one if they are the same team.
teams-outdated = { $name } has errors, so it plays as its last text that had none.
teams-broken = { $name } has errors, and does not play.
teams-class = Teams entered from { $name }: { $count }.
teams-replaced = These students had another team here, which the new one replaces: { $names }.
teams-absent = { $student } does not play: { $why }
teams-legend = A bot carries up to 8 pacgums, which count once it is near its PacMan. A hexagon is a shield, stars are a stun, and a violet wave is a spell.
loaded-team = { $name } can play in “Duels and the cup”.

## In the studio and on the ladder

role-team = a team
place-against = a duel with { $team }
verdict-won = Won, { $score } to { $rival }.
verdict-lost = Lost, { $score } to { $rival }.
verdict-drawn = Drawn, { $score } to { $rival }.
ladder-duels = { $winner } wins. Yours takes { $share } of { $games } duels, played from both sides.
ladder-duels-drawn = Too close to call. Yours takes { $share } of { $games } duels, played from both sides.

## The cup

cup-title = The cup
cup-preparing = Playing the league, then every tie…
cup-table = The league
cup-table-note = The share of its duels that each team won. The first { $count } play the cup.
cup-sixteen = Round of 16
cup-quarter-final = Quarter-final
cup-semi-final = Semi-final
cup-third-place = Third place
cup-final = Final
cup-meeting = { $first } against { $second }
cup-shown = { $round }. { $games } games decide this tie. Here is the closest that its winner won.
cup-tie = { $winner } beats { $loser } by { $won } games to { $lost }.
cup-tie-level = { $winner } and { $loser } win { $won } games each. { $winner } has more pacgums, or as many and the better rank.
cup-line = { $round }: { $tie }
cup-won = { $team } wins the cup!
cup-skip = Skip
cup-previous = Previous
cup-full-screen = Full screen
cup-leave = Leave
cup-quit = Leave…
cup-leave-question = Leave the cup?
cup-needs-teams = --cup needs --role team, and at least two teams
