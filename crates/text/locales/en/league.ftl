## The table

league-title-bot = League of bots
league-title-player = League of players
league-title-ghosts = League of ghosts
league-title-team = League of teams
league-measure-team = The measure is the per cent of duels won, from both sides, a draw being half.
league-measure-against = For each life taken from a player, the ghosts score what is left of { $seconds } seconds.
league-measure-bot = The measure is the bonus score of the entry's bots, with PacMan idle.
league-measure-player = The measure is the score in one maze.
league-measure-ghosts = For each life taken from Careful, the ghosts score what is left of { $seconds } seconds.
league-games = { $count ->
        [one] One game
       *[other] { $games } games
    } each, on seeds { $seeds }.

league-rank = Rank
league-entry = Entry
league-mean = Mean
league-interval = 95% interval
league-lead = Lead on next
league-best = Best (seed)
league-worst = Worst (seed)
league-ties = = shares its rank: seed for seed, its gap to the first of that rank is within noise.
league-noise = ≈ marks a lead that is within noise. More seeds may settle it.
league-share = { $mean }% ({ $low } – { $high })
league-cut-short = { $entry } costs too much: { $count ->
        [one] one of its games was
       *[other] { $count } of its games were
    } stopped early, and measured there. Too many of its decisions make more than { $tests } tests.
league-forfeits = { $entry } costs too much, and forfeits { $count ->
        [one] one game
       *[other] { $count } games
    }. Too many of its decisions make more than { $tests } tests.
league-rating = Rating
league-rival = Rival
league-conceded = Entries’ mean against it
league-cross = Cross table
league-cross-shares = The per cent of duels that each row wins against each column:
league-cross-means = The mean of each row against each column:
league-cross-too-wide = The cross table is too wide to print: --report, --csv and --json have it.
league-absent = Not entered
league-plot = Means and their 95% intervals
league-table = Ranking
league-how-to-show = To watch a game: popwizz league ENTRY --role { $role } --show SEED, with the same options.
league-how-to-show-duel = To watch a game: popwizz duel FILE FILE --seed SEED --show.

## Finals

league-finals = The best { $count } teams played on, with new seeds. A team’s rank comes from the last round that it played.
league-finals-heading = Finals
league-final = Final { $number }, of { $count } teams. { $games }
league-field-heading = The whole field
league-field = The whole field. { $games } Except the finalists’ ranks, everything below comes from these games.
league-in-final = Final { $number }: { $remark }
league-final-interrupted = Interrupted. The final under way does not count.

## Entries

league-no-such-flag = --{ $flag } has no meaning for the role { $role }; --role chooses another
league-nobody = no entry could be loaded
league-too-many-entries = too many entries: the limit is { $limit }. --name takes one automaton from each file
league-crowded-file = { $path } holds so many automata that the league would have too many entries: the limit is { $limit }. --name takes one automaton from each file
league-too-many-seeds = too many seeds: the limit is { $limit }
league-interrupted = Interrupted. Seeds { $seeds } are not played.
league-showing = Showing { $entry }, which comes first. Name one entry alone to see its game.

## A class

league-replaced = Their work in { $later } replaces that in { $earlier } ({ $count }):{ $names }
league-replaced-absent = Their work in { $later } cannot play, and that in { $earlier } is not put back ({ $count }):{ $names }
league-replaced-late = Their late work replaces that in both { $earlier } and { $later } ({ $count }):{ $names }
league-replaced-unsure = Kept from { $earlier }, since names do not settle whether { $later } has later work of theirs ({ $count }):{ $names }
league-comment-rank = Rank { $rank } of { $field }{ $others ->
        [0] .
        [one] , shared with one other.
       *[other] , shared with { $others } others.
    }
league-comment-mean = Mean: { $mean }, over { $games } games.
league-comment-final = The rank comes from a final of { $count } teams, with a mean of { $mean }.
league-comment-absent = Your work could not play in the league. { $cause }
league-unmarked = { $name }: { $cause }
league-twice = Another work may be for the same person, or for their group. Give only the one that counts.
league-untried = { $count } different answers could play, and only one did.
league-would-earn = What played would earn { $share }% of the maximum.
league-marks-zero = Their work cannot play, and earns 0 ({ $count }):{ $names }
league-marks-drafts = Marked, though only a draft ({ $count }):{ $names }
league-marks-late = Marked, though late ({ $count }):{ $names }
league-marks-guests = Not read as students, so they take no place in the marks ({ $count }):{ $names }
league-marks-written = The worksheet to upload is { $path }.
league-marks-interrupted = No marks are written in { $path }.
league-marks-too-few = marks need at least two students who can play. For a folder that has none of Moodle’s names, add --each class
league-marks-one-seed = one seed settles no rank, so marks need at least two

## Parts

league-not-a-part = { $path } is not a part of a league; parts are written by league --out
league-part-damaged = { $path } is damaged or cut short
league-gaps = No part has played seeds { $seeds }.
league-mismatch = cannot merge { $path } with the parts before it: { $cause }
league-mismatch-rivals = its --against differs
league-mismatch-release = another release of Popwizz wrote it; play those seeds again with the release that wrote the others
league-mismatch-role = its --role differs
league-mismatch-arena = its rules, mazes, worlds, land, ghosts or release of Popwizz differ
league-mismatch-entry = { $entry } is not in both; give the same paths on every machine
league-mismatch-code = { $entry } is not the same in both
league-mismatch-overlap = seeds { $seeds } would count twice
league-by-cleared = The measure is the per cent of mazes that PacMan clears.
league-by-lives = The measure is the lives that PacMan has left.
league-by-falls = The measure is the falls in a hole, in a game.
league-by-idle = The measure is the per cent of the time spent idle.
league-by-warnings = The measure is the warnings that gal check --role gives.
league-less-wins = The lowest wins.
league-figures = Behind the ranks, as means
league-figure-score = Score
league-figure-cleared = Mazes cleared
league-figure-lives = Lives left
league-figure-falls = Falls
league-figure-idle = Time idle
league-figure-warnings = Warnings
league-all-same = Every seed gave the same game, so this is one game for each entry, which could have been learnt by heart. Give several mazes or worlds, or --maze generated.
league-same = Every seed gave the same game for: { $entries }.
league-no-such-figure = --role { $role } has no figure { $figure }; --rank-by takes { $figures }
league-no-venue = { $path } holds no .txt or .lay file
league-too-many-venues = too many mazes or worlds: the limit is { $limit }
league-mismatch-measure = its --rank-by differs
league-other-measure = { $path } is ranked by { $figure }; give --rank-by when the parts are played
