tournament-built-in = Pas de personnages.txt ici : la liste intégrée est utilisée.

tournament-heading-name = Combattant
tournament-heading-hp = Points de vie
tournament-heading-force = Force
tournament-heading-defence = Défense
tournament-heading-chance = Chances
tournament-heading-wins = Victoires
tournament-heading-interval = Intervalle à 95 %
tournament-percent = { $value } %

tournament-opening = Combat { $number } : { $first } contre { $second }
tournament-parry = { $attacker } frappe, et { $target } pare le coup.
tournament-hit = { $attacker } inflige { $damage } ; il reste { $hp } à { $target }.
tournament-last-hit = { $attacker } inflige { $damage } et élimine { $target }.
tournament-fight = Combat { $number } : { $winner } bat { $loser } en { $blows } { $blows ->
        [one] coup
       *[other] coups
    } et garde { $hp } PV.
tournament-winner = { $name } remporte le tournoi.
tournament-walkover = { $name } remporte le tournoi sans combattre.
tournament-replay = Graine : { $seed } (--seed { $seed } redonne le même résultat)

tournament-exact = Chances exactes, dans l’ordre de la liste.
tournament-sampled = Tournois joués dans l’ordre de la liste : { $runs }.
tournament-shuffled = Tournois joués, chacun dans un nouvel ordre : { $runs }.
tournament-late-places = Les blessures restent : passer tard est un grand avantage. Pour savoir qui est vraiment le plus fort : --runs 1000000 --shuffle

tournament-endless = le combat entre { $first } et { $second } n’en finit pas : les deux peuvent être encore debout après { $blows } coups. Donnez-leur plus de force, ou moins de défense ou de points de vie.
tournament-too-costly = calculer ces chances au millionième près prendrait trop de temps. Estimez-les plutôt, avec --runs 10000.

## Faults in a roster

tournament-roster-error = { $file }, ligne { $line } : { $cause }
tournament-field-name = nom
tournament-field-hp = vie
tournament-field-force = force
tournament-field-defence = défense
tournament-no-fighter = il n’y a aucun combattant. Écrivez-en un par ligne : nom vie force défense
tournament-too-many = il y a plus de { $limit } combattants
tournament-wrong-count = le nombre annoncé est { $announced }, mais la liste compte { $found } { $found ->
        [one] combattant
       *[other] combattants
    }
tournament-missing = il manque le champ { $field }. Un combattant s’écrit : nom vie force défense
tournament-extra = « { $text } » est un champ de trop. Un combattant s’écrit : nom vie force défense ; un nom avec des espaces se met entre guillemets droits
tournament-not-a-number = le champ { $field }, « { $text } », n’est pas un nombre
tournament-ambiguous = le champ { $field }, « { $text } », peut avoir des décimales ou des milliers. Écrivez les milliers sans séparateur, et les décimales avec le même signe partout et autrement qu’à trois chiffres
tournament-negative = le champ { $field } est négatif
tournament-not-finite = le champ { $field } est NaN ou infini
tournament-no-column = aucune colonne ne s’appelle « { $field } ». Les colonnes sont : nom, vie, force, défense
tournament-repeated-column = deux colonnes donnent le champ { $field }
tournament-skipped = « { $text } » est pris pour un titre, et ignoré. Il faut à un combattant un nom, une vie, une force et une défense.
tournament-guessed-column = la colonne « { $text } » sert pour le champ { $field }, qui n’a pas de colonne à son nom.
tournament-totals = cette ligne est le total des autres. Supprimez-la, ou renommez-la si c’est un combattant
tournament-unclosed-quote = un guillemet n’est pas refermé
tournament-not-text = ce n’est pas un fichier texte. Enregistrez-le en CSV, en UTF-8

## Help

help-popwizz-tournament = Joue un tournoi, ou donne les chances de chaque combattant
help-popwizz-tournament--file = La liste des combattants, en texte ou en CSV ; « - » lit l’entrée standard (par défaut, personnages.txt ou la liste intégrée)
help-popwizz-tournament--seed = La graine du hasard, pour retrouver un résultat
help-popwizz-tournament--blows = Affiche chaque coup
help-popwizz-tournament--odds = Calcule les chances exactes de chaque combattant
help-popwizz-tournament--runs = Estime les chances en jouant N tournois
help-popwizz-tournament--shuffle = Tire un nouvel ordre de passage à chaque tournoi
help-popwizz-tournament--threads = Le nombre de fils d’exécution (par défaut, un par cœur)
help-popwizz-tournament--json = Affiche le résultat en JSON
