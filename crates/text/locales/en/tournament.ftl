tournament-built-in = There is no personnages.txt here: using the built-in roster.

tournament-heading-name = Fighter
tournament-heading-hp = Hit points
tournament-heading-force = Force
tournament-heading-defence = Defence
tournament-heading-chance = Chance
tournament-heading-wins = Wins
tournament-heading-interval = 95% interval
tournament-percent = { $value }%

tournament-opening = Fight { $number }: { $first } against { $second }
tournament-parry = { $attacker } strikes, and { $target } parries.
tournament-hit = { $attacker } hits for { $damage }; { $target } has { $hp } left.
tournament-last-hit = { $attacker } hits for { $damage }; { $target } is eliminated.
tournament-fight = Fight { $number }: { $winner } beats { $loser } in { $blows } { $blows ->
        [one] blow
       *[other] blows
    }, with { $hp } hit points left.
tournament-winner = { $name } wins the tournament.
tournament-walkover = { $name } wins the tournament without a fight.
tournament-replay = Seed: { $seed } (--seed { $seed } gives the same again)

tournament-exact = Exact odds, in roster order.
tournament-sampled = Tournaments played in roster order: { $runs }.
tournament-shuffled = Tournaments played, each in a new order: { $runs }.
tournament-late-places = Wounds carry over, so late places are a great advantage. To see who is really the strongest: --runs 1000000 --shuffle

tournament-endless = the fight between { $first } and { $second } does not end: both can still stand after { $blows } blows. Give them more force, or less defence or hit points.
tournament-too-costly = computing these odds to within one in a million would take too long. Estimate them instead, with --runs 10000.

## Faults in a roster

tournament-roster-error = { $file }, line { $line }: { $cause }
tournament-field-name = name
tournament-field-hp = hit points
tournament-field-force = force
tournament-field-defence = defence
tournament-no-fighter = there is no fighter. Write one a line, as: name hit-points force defence
tournament-too-many = there are more than { $limit } fighters
tournament-wrong-count = the count says { $announced }, but the list has { $found } { $found ->
        [one] fighter
       *[other] fighters
    }
tournament-missing = the { $field } field is missing. A fighter is: name hit-points force defence
tournament-extra = "{ $text }" is one field too many. A fighter is: name hit-points force defence; a name with spaces needs quotation marks
tournament-not-a-number = the { $field } field, "{ $text }", is not a number
tournament-ambiguous = the { $field } field, "{ $text }", could have decimals or thousands. Write thousands with no separator, and decimals with the same sign throughout and not three digits
tournament-negative = the { $field } field is negative
tournament-not-finite = the { $field } field is NaN or infinite
tournament-no-column = no column is named "{ $field }". The columns are: name, hit points, force, defence
tournament-repeated-column = two columns give the { $field }
tournament-skipped = "{ $text }" is skipped as a title. A fighter needs a name, hit points, force and defence.
tournament-guessed-column = the column "{ $text }" is read as { $field }, which has no column of its own.
tournament-totals = this row adds up the others. Remove it, or rename it if it is a fighter
tournament-unclosed-quote = a quotation mark is not closed
tournament-not-text = this is not a text file. Save it as CSV, in UTF-8
