## The search

# With the command's name, by which a later search knows this comment from the user's.
breed-found = Found by popwizz breed. { $measure }
breed-measure = { $figure }: { $mean } (95% interval) on seeds { $seeds }, which the search never saw.
breed-gain = That is { $gain } better than the original ({ $before }), seed for seed.
breed-no-gain = No gain was found: seed for seed, the change from the original’s { $before } is { $gain }.
breed-role = Searching for { $role } (--role { $flag }). { $measure }
breed-searching = Searching…
breed-best = Best so far: about { $best }
breed-pruning = Cutting what does not pay…
breed-measuring = Measuring on new seeds…
breed-interrupted = Interrupted after { $games } games: this is the best so far.
breed-same = Every seed gave the same score, so the game may have been learnt by heart. Give several mazes or worlds, or --maze generated.
breed-too-large = { $name } is too large to start from: the limit is { $limit } states, transitions, tests and actions in all
breed-needs = { $name } is past the limits of this search: it needs --max-states { $states } and --max-transitions { $transitions }

## In the studio

improve-start = Improve
improve-start-tip = Searches for a better version of this automaton, here. You may refuse it.
improve-stop = Settle for this
improve-cancel = Cancel
improve-plot = The best so far, as the games are played
improve-title = A better { $name }
improve-accept = Take it
improve-accept-apart = Take it as a new file
improve-edited = You have changed it since the search began, and your text stays.
improve-refuse = Keep mine
improve-errors = Mend the errors first.
improve-whole-file = First choose one automaton, after “Try”.
improve-not-a-maze = First choose a maze, after “in”.

## The ladder

menu-ladder = The ladder
ladder-intro = Five rivals for each role, from the tutorial’s level to a champion. Yours and the rival play the same { $games } games.
ladder-role = Role: { $role }
ladder-challenger = Yours: { $name }…
ladder-beaten = beaten
ladder-choose = Your automaton
ladder-write = Write a new one
ladder-measuring = Playing { $games } games each…
ladder-wins = { $winner } wins, by { $gap } points on average over { $games } games.
ladder-drawn = A draw: over { $games } games the gap is { $gap }, which chance could explain.
ladder-top = You have beaten the champion!
ladder-not-own = Only an automaton of your own climbs the ladder.
ladder-old-text = Your text has errors: its last sound version played.
ladder-corner = { $name }: { $mean } on average
ladder-score = This game: { $score }. Final score: { $measure }
ladder-lives = PacMan’s lives: { $lives }. The ghosts’ final score: { $measure }
ladder-seed = Seed { $seed }
ladder-next-rival = Next rival
ladder-edit = Edit mine
ladder-another = Another game
ladder-next-bot = Next bot
