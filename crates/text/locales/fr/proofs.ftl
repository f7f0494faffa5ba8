## gal equiv

equiv-same = { $first } et { $second } sont équivalents : ils font toujours la même chose.
equiv-different = { $first } et { $second } sont différents. { $count ->
    [one] La première décision peut les distinguer :
   *[other] Il faut { $count } décisions pour les distinguer :
}
equiv-too-costly = Sans réponse : la question dépasse le budget de { $budget } étapes. Beaucoup de conditions différentes dans un état, ou de choix dans une séquence, coûtent le plus.
equiv-chance = Sans réponse : leurs probabilités ne se correspondent pas état par état, mais aucune différence n’est apparue dans les limites du budget.
equiv-facing = l’acteur regarde vers { $direction }
equiv-true = { $calls } { $count ->
    [one] est vraie
   *[other] sont vraies
}
equiv-false = { $calls } { $count ->
    [one] est fausse
   *[other] sont fausses
}
equiv-when = Si { $answers }
equiv-anyhow = Quoi qu’il y ait
equiv-both = { $when }, tous deux font { $actions }
equiv-both-pass = { $when }, aucun n’agit
equiv-both-may = { $when }, tous deux peuvent faire { $actions } ; supposons-le
equiv-both-may-pass = { $when }, tous deux peuvent ne rien faire ; supposons-le
equiv-states = dans { $first } et { $second }
equiv-parting = { $when }, ils se séparent :
equiv-does = { $name } fait { $actions }
equiv-passes = { $name } ne fait rien
equiv-ended = { $name } a terminé
equiv-nothing = une pause
equiv-and = { ", et " }
equiv-or = { " ou " }
equiv-share = { $actions } ({ $percent } %)
equiv-line = dans { $state }, par { $file }:{ $line } : { $text }
equiv-no-line = dans { $state }, où aucune condition n’est vraie

## gal minimize

minimal-already = { $name } est déjà minimal.
minimal-left = { $name } est laissé tel quel. { $cause }
equiv-spells-left = Leurs sorts n’ont pas été comparés : ajoutez --role team.
equiv-no-spell = Les équipes sont différentes : { $name } n’a pas de sort.
minimal-size = { $name } n’a besoin que { $states ->
    [one] d’un état
   *[other] de { $states } états
}.
minimal-merged = Fusionné dans { $kept } : { $others }.
minimal-unreachable = Retiré, car jamais atteint : { $states }.
minimal-dead = { $count ->
    [one] Retirée, car jamais prise : la transition de la ligne
   *[other] Retirées, car jamais prises : les transitions des lignes
} { $lines }.
minimal-start = Minimiser
minimal-working = Calcul en cours…
minimal-start-tip = Trouve l’automate qui fait toujours la même chose avec le moins d’états. Vous pourrez le refuser.
minimal-action = Minimiser { $name }
minimal-close = Fermer

## prove

claim-never-falls = Ne tombe jamais
claim-never-stuck = Jamais bloqué
claim-clears = Vide ce monde
claim-verdict = { $claim } : { $verdict }
claim-checking = examen…
claim-proved = prouvé
claim-refuted = faux
claim-unknown = sans réponse
claim-show = Voir
proved-never-falls = Dans tous les mondes, quoi que fassent les dés et les autres, { $name } ne tombe jamais dans un trou.
proved-never-stuck = Dans tous les mondes, une des conditions de { $name } est toujours vraie, sauf s’il est enfermé des quatre côtés.
proved-clears = { $name } prend toutes les pacgommes à temps, depuis toute case où il peut aller à pied et dans tous les sens.
refuted-falls = { $name } tombe dans le trou en ({ $x }, { $y }), par la transition de la ligne { $line }, à sa décision du tic { $tick }.
refuted-sticks = En ({ $x }, { $y }), au tic { $tick }, aucune condition de l’état { $state } de { $name } n’est vraie, alors qu’un passage est libre.
refuted-leaves = Parti de ({ $x }, { $y }) vers { $direction }, { $name } manque { $count ->
    [one] une pacgomme
   *[other] { $count } pacgommes
}.
refuted-world = Dans ce monde d’entraînement, avec la graine { $seed } :
refuted-none = Rien n’a été réfuté : il n’y a rien à montrer.
refuted-how = Ajoutez --show pour l’ouvrir dans le studio.
doubt-too-costly = La question dépasse le budget, et aucun des mondes essayés ne contredit l’affirmation.
doubt-pushers = C’est vrai tant que personne d’autre ne change le terrain. Si un autre acteur poussait un obstacle au mauvais moment, la ligne { $line } pourrait le démentir ; aucun des mondes essayés ne le montre.
doubt-not-shown = La preuve échoue à la ligne { $line }, mais aucun des mondes essayés ne contredit l’affirmation.
doubt-chance = Les dés ou des fantômes s’en mêlent, donc rien n’est prouvé ; il vide bien le monde depuis chaque départ sur { $seeds } graines.
doubt-no-bot = Ce monde n’a pas de bot : placez un B à son départ.
prove-world-unused = --world va avec --claim clears ; les autres affirmations portent sur tous les mondes
place-counterexample = le contre-exemple
compass-north = le nord
compass-east = l’est
compass-south = le sud
compass-west = l’ouest

help-value-CLAIM = AFFIRMATION
help-popwizz-gal-equiv = Dit si deux automates font toujours la même chose, et sinon ce qui les distingue
help-popwizz-gal-equiv--first = FICHIER (son premier automate), FICHIER:Nom, ou le nom d’un automate fourni
help-popwizz-gal-equiv--second = L’autre automate
help-popwizz-gal-equiv--json = Affiche une ligne de JSON
help-popwizz-gal-equiv--role = Compare aussi leurs sorts si ce sont des équipes, ou leurs automates Bonus si ce sont des joueurs
help-popwizz-gal-minimize = Réécrit un fichier ou un automate avec le moins d’états possible
help-popwizz-gal-minimize--automaton = FICHIER (tous ses automates), FICHIER:Nom, ou le nom d’un automate fourni
help-popwizz-gal-minimize--role = Avec team, un automate nommé garde son sort, qu’il ait un Throw ou non
help-popwizz-prove = Prouve qu’un bot ne tombe jamais, n’est jamais bloqué ou vide un monde, ou montre le contraire
help-popwizz-prove--automaton = FICHIER (son premier automate), FICHIER:Nom, ou le nom d’un automate fourni
help-popwizz-prove--claim = Ce qu’il faut prouver (par défaut : tout ce qui peut l’être)
help-popwizz-prove--world = Le monde d’entraînement à vider
help-popwizz-prove--show = Ouvre le contre-exemple dans le studio, à la décision fatale
help-popwizz-prove--json = Affiche une ligne de JSON par affirmation
