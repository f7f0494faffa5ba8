## The table

league-title-bot = Ligue des robots
league-title-player = Ligue des joueurs
league-title-ghosts = Ligue des fantômes
league-title-team = Ligue des équipes
league-measure-team = La mesure est le pourcentage de duels gagnés, des deux côtés, un nul valant une moitié.
league-measure-against = Pour chaque vie prise à un joueur, les fantômes marquent ce qui reste de { $seconds } secondes.
league-measure-bot = La mesure est le score des robots du candidat dans le monde bonus, PacMan restant immobile.
league-measure-player = La mesure est le score dans un labyrinthe.
league-measure-ghosts = Pour chaque vie prise à Careful, les fantômes marquent ce qui reste de { $seconds } secondes.
league-games = { $count ->
        [one] Une partie
       *[other] { $games } parties
    } par candidat, sur les graines { $seeds }.

league-rank = Rang
league-entry = Candidat
league-mean = Moyenne
league-interval = Intervalle à 95 %
league-lead = Avance
league-best = Max (graine)
league-worst = Min (graine)
league-ties = = ex æquo : à graine égale, l’écart avec le premier de ce rang peut être dû au hasard.
league-noise = ≈ l’avance sur le suivant peut être due au hasard. Plus de graines pourraient trancher.
league-share = { $mean } % ({ $low } – { $high })
league-cut-short = { $entry } coûte trop cher : { $count ->
        [one] une de ses parties a été arrêtée et mesurée
       *[other] { $count } de ses parties ont été arrêtées et mesurées
    } avant la fin. Trop de ses décisions font plus de { $tests } tests.
league-forfeits = { $entry } coûte trop cher, et perd par forfait { $count ->
        [one] une partie
       *[other] { $count } parties
    }. Trop de ses décisions font plus de { $tests } tests.
league-rating = Cote
league-rival = Adversaire
league-conceded = Moyenne des candidats contre lui
league-cross = Tableau croisé
league-cross-shares = Le pourcentage de duels que chaque ligne gagne contre chaque colonne :
league-cross-means = La moyenne de chaque ligne contre chaque colonne :
league-cross-too-wide = Le tableau croisé est trop large pour être affiché : il figure dans --report, --csv et --json.
league-absent = Hors classement
league-plot = Moyennes et intervalles à 95 %
league-table = Classement
league-how-to-show = Pour voir une partie : popwizz league CANDIDAT --role { $role } --show GRAINE, avec les mêmes options.
league-how-to-show-duel = Pour voir une partie : popwizz duel FICHIER FICHIER --seed GRAINE --show.

## Finals

league-finals = Les { $count } meilleures équipes ont rejoué, sur de nouvelles graines. Le rang d’une équipe vient du dernier tour qu’elle a joué.
league-finals-heading = Finales
league-final = Finale { $number }, à { $count } équipes. { $games }
league-field-heading = Toutes les équipes
league-field = Toutes les équipes. { $games } Sauf le rang des finalistes, tout ce qui suit vient de ces parties.
league-in-final = Finale { $number } : { $remark }
league-final-interrupted = Interrompu. La finale en cours ne compte pas.

## Entries

league-no-such-flag = --{ $flag } n’a pas de sens pour le rôle { $role } ; --role en choisit un autre
league-nobody = aucun candidat n’a pu être chargé
league-too-many-entries = trop de candidats : la limite est de { $limit }. --name ne prend qu’un automate par fichier
league-crowded-file = { $path } contient tant d’automates que la ligue aurait trop de candidats : la limite est de { $limit }. --name ne prend qu’un automate par fichier
league-too-many-seeds = trop de graines : la limite est de { $limit }
league-interrupted = Interrompu. Les graines { $seeds } ne sont pas jouées.
league-showing = Voici { $entry }, en tête du classement. Nommez un seul candidat pour voir sa partie.

## A class

league-replaced = Leur travail de { $later } remplace celui de { $earlier } ({ $count }) :{ $names }
league-replaced-absent = Leur travail de { $later } ne peut pas jouer, et celui de { $earlier } n’est pas repris ({ $count }) :{ $names }
league-replaced-late = Leur travail en retard remplace ceux de { $earlier } et de { $later } ({ $count }) :{ $names }
league-replaced-unsure = Gardés de { $earlier }, car les noms ne disent pas si { $later } contient leur nouveau travail ({ $count }) :{ $names }
league-comment-rank = Rang { $rank } sur { $field }{ $others ->
        [0] .
        [one] , ex æquo avec un autre.
       *[other] , ex æquo avec { $others } autres.
    }
league-comment-mean = Moyenne : { $mean }, sur { $games } parties.
league-comment-final = Le rang vient d’une finale à { $count } équipes, avec une moyenne de { $mean }.
league-comment-absent = Votre travail n’a pas pu jouer dans la ligue. { $cause }
league-unmarked = { $name } : { $cause }
league-twice = Un autre travail est peut-être pour la même personne, ou pour son groupe. Ne donnez que celui qui compte.
league-untried = { $count } réponses différentes pouvaient jouer, et une seule l’a fait.
league-would-earn = Ce qui a joué obtiendrait { $share } % du maximum.
league-marks-zero = Leur travail ne peut pas jouer, et vaut 0 ({ $count }) :{ $names }
league-marks-drafts = Notés, bien que restés à l’état de brouillon ({ $count }) :{ $names }
league-marks-late = Notés, bien qu’en retard ({ $count }) :{ $names }
league-marks-guests = Pas lus comme des étudiants, donc sans place dans les notes ({ $count }) :{ $names }
league-marks-written = Le formulaire à déposer est { $path }.
league-marks-interrupted = Aucune note n’est écrite dans { $path }.
league-marks-too-few = il faut, pour noter, au moins deux étudiants qui puissent jouer. Pour un dossier sans aucun nom de Moodle, ajoutez --each class
league-marks-one-seed = une seule graine ne départage personne : il en faut au moins deux pour noter

## Parts

league-not-a-part = { $path } n’est pas un lot de ligue ; les lots sont écrits par league --out
league-part-damaged = { $path } est abîmé ou tronqué
league-gaps = Aucun lot n’a joué les graines { $seeds }.
league-mismatch = impossible de fusionner { $path } avec les lots précédents : { $cause }
league-mismatch-rivals = son --against diffère
league-mismatch-release = une autre version de Popwizz l’a écrite ; rejouez ces graines avec la version qui a écrit les autres
league-mismatch-role = son --role diffère
league-mismatch-arena = ses règles, ses labyrinthes, ses mondes, son terrain, ses fantômes ou sa version de Popwizz diffèrent
league-mismatch-entry = { $entry } n’est pas des deux côtés ; donnez les mêmes chemins sur chaque machine
league-mismatch-code = { $entry } n’est pas le même des deux côtés
league-mismatch-overlap = les graines { $seeds } compteraient deux fois

## The command

help-popwizz-league = Classe des automates en leur faisant jouer les mêmes parties
help-popwizz-league--entries = Un dossier, le zip d’une classe, un fichier, FICHIER:Nom ou un nom fourni
help-popwizz-league--role = Le rôle que tiennent les automates
help-popwizz-league--name = N’inscrit que l’automate de ce nom dans chaque fichier
help-popwizz-league--seeds = Joue une partie par graine, de A inclus à B exclu (par défaut, 0..1000, ou moins si cela fait plus de 32 000 rencontres, puis des finales s’il y a plus de 32 équipes)
help-popwizz-league--threads = Le nombre de fils d’exécution (par défaut, un par cœur)
help-popwizz-league--show = Ouvre cette partie dans la fenêtre ; avec plusieurs candidats, celle du premier
help-popwizz-league--record = Enregistre la partie de --show dans ce fichier au lieu de l’ouvrir
help-popwizz-league--json = Affiche un objet JSON par candidat
help-popwizz-league--csv = Affiche le classement en CSV
help-popwizz-league--excel = Affiche le classement en CSV, tel qu’Excel l’ouvre dans la langue des messages
help-popwizz-league--report = Écrit aussi une page HTML, avec un graphique
help-popwizz-league--out = Écrit aussi les résultats dans un lot, pour --merge
help-popwizz-league--worksheet = Le formulaire d’évaluation de Moodle, dont les lignes à déposer vont dans --marks
help-popwizz-league--marks = Écrit dans ce fichier le formulaire à déposer, avec une note selon le rang de chaque étudiant
help-popwizz-league--merge = Classe d’après ces lots, sans jouer
league-by-cleared = La mesure est le pourcentage de labyrinthes vidés par PacMan.
league-by-lives = La mesure est le nombre de vies qui restent à PacMan.
league-by-falls = La mesure est le nombre de chutes dans un trou, par partie.
league-by-idle = La mesure est le pourcentage du temps passé inactif.
league-by-warnings = La mesure est le nombre d’avertissements de gal check --role.
league-less-wins = La plus basse l’emporte.
league-figures = Ce qui explique le classement, en moyenne
league-figure-score = Score
league-figure-cleared = Labyrinthes vidés
league-figure-lives = Vies restantes
league-figure-falls = Chutes
league-figure-idle = Temps inactif
league-figure-warnings = Avertissements
league-all-same = Toutes les graines ont donné la même partie : chaque candidat n’en a joué qu’une, qu’il a pu apprendre par cœur. Donnez plusieurs labyrinthes ou mondes, ou --maze generated.
league-same = Toutes les graines ont donné la même partie pour : { $entries }.
league-no-such-figure = --role { $role } n’a pas de mesure { $figure } ; --rank-by accepte { $figures }
league-no-venue = { $path } ne contient aucun fichier .txt ou .lay
league-too-many-venues = trop de labyrinthes ou de mondes : la limite est de { $limit }
league-mismatch-measure = son --rank-by diffère
help-popwizz-league--maze = Un labyrinthe, un dossier de labyrinthes, ou generated ; répétable : les graines en font le tour
help-popwizz-league--world = Un monde d’entraînement, ou un dossier de mondes ; répétable : les graines en font le tour
help-popwizz-league--rank-by = La mesure qui départage les automates (par défaut, score)
league-other-measure = { $path } est classé selon { $figure } ; donnez --rank-by quand les lots sont joués
