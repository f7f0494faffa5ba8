## A duel

duel-wins = { $team } l’emporte !
duel-drawn = Match nul !
duel-ended = { $team }, { $bot } : a atteint (), et reste immobile depuis { $since }
duel-idle = { $team }, { $bot } ({ $state }) : inactif depuis { $since } : { $reason }
duel-stopped = Arrêté après { $time }.
duel-report = Graine { $seed } : { $scores }. { $winner }
duel-series = { $first } en gagne { $won }, et { $second } { $lost }. Nuls : { $drawn }. Un nul valant une moitié, { $first } obtient { $share }, avec son intervalle à 95 %.
duel-no-spell = { $path } a un Throw mais pas de sort : GotPower est donc faux, et Throw échoue. Le sort d’une équipe est le second automate de son fichier.
duel-read-as = Dans { $path }, les robots suivent { $team }, et { $spell } est le sort que lance Throw. Tout autre automate est ignoré. Si ce n’est pas voulu, changez leur ordre.
duel-seed = Graine { $seed }
duel-nowhere = il n’y a ni écran ni terminal pour montrer le duel
duel-cropped = L’arène entière demande { $columns } colonnes et { $rows } lignes.
duel-signs = 3 charge   ( bouclier   * étourdi   ~ sort
event-scored = { $who } marque { $count }
event-robbed = { $who } s’en fait voler { $count }
event-parried = { $who } heurte un bouclier, et en perd { $count }
event-shielded = { $who } lève son bouclier
event-freed = { $who } est libéré d’un sort
event-regrown = Le champ du milieu repousse
hint-rob = voler
hint-shield = bouclier
hint-bewitch = ensorceler
button-rob = Voler
button-shield = Bouclier

## Choosing teams

menu-teams = Duels et coupe
teams-intro = Deux équipes de six robots ont 90 secondes pour rapporter des pacgommes. Ils peuvent voler, se protéger et ensorceler. Déposez ici des fichiers d’équipes ou le zip d’une classe.
teams-remove = Retirer une équipe…
teams-remove-title = Retirer une équipe
teams-first = Ouest : { $name }
teams-second = Est : { $name }
teams-choose = Choisir une équipe
teams-watch = Regarder le duel
teams-drive = Piloter un robot de l’ouest
teams-write = Écrire une équipe
teams-add = Ajouter des équipes…
teams-cup = Lancer une coupe à { $count } équipes
teams-dismiss = Toutes les équipes ajoutées
teams-known = { $name } était déjà là, et n’est inscrite qu’une fois.
teams-twice = { $path } et { $name } viennent du même document. Les deux sont inscrites : retirez-en une si c’est la même équipe.
teams-outdated = { $name } a des erreurs : c’est son dernier texte sans erreur qui joue.
teams-broken = { $name } a des erreurs, et ne joue pas.
teams-class = Équipes inscrites depuis { $name } : { $count }.
teams-replaced = Ces étudiants avaient ici une autre équipe, que la nouvelle remplace : { $names }.
teams-absent = { $student } ne joue pas : { $why }
teams-legend = Un robot porte jusqu’à 8 pacgommes, qui comptent dès qu’il approche de son PacMan. Un hexagone est un bouclier, des étoiles un étourdissement, une onde violette un sort.
loaded-team = { $name } peut jouer dans « Duels et coupe ».

## In the studio and on the ladder

role-team = une équipe
place-against = un duel contre { $team }
verdict-won = Victoire, { $score } à { $rival }.
verdict-lost = Défaite, { $score } à { $rival }.
verdict-drawn = Match nul, { $score } à { $rival }.
ladder-duels = { $winner } l’emporte. Votre équipe gagne { $share } de { $games } duels, joués des deux côtés.
ladder-duels-drawn = Trop serré pour conclure. Votre équipe gagne { $share } de { $games } duels, joués des deux côtés.

## The cup

cup-title = La coupe
cup-preparing = La ligue se joue, puis chaque rencontre…
cup-table = Le championnat
cup-table-note = La part des duels que chaque équipe a gagnés. Les { $count } premières jouent la coupe.
cup-sixteen = Huitième de finale
cup-quarter-final = Quart de finale
cup-semi-final = Demi-finale
cup-third-place = Petite finale
cup-final = Finale
cup-meeting = { $first } contre { $second }
cup-shown = { $round }, en { $games } parties. Voici la victoire la plus serrée du vainqueur.
cup-tie = { $winner } bat { $loser } par { $won } parties à { $lost }.
cup-tie-level = { $winner } et { $loser } gagnent autant de parties : { $won }. { $winner } a plus de pacgommes, ou autant et un meilleur rang.
cup-line = { $round } : { $tie }
cup-won = { $team } remporte la coupe !
cup-skip = Passer
cup-previous = Précédent
cup-full-screen = Plein écran
cup-leave = Quitter
cup-quit = Quitter…
cup-leave-question = Quitter la coupe ?
cup-needs-teams = --cup demande --role team, et au moins deux équipes

## Help

help-value-TEAM = ÉQUIPE
help-popwizz-duel = Fait jouer deux équipes de robots l’une contre l’autre
help-popwizz-duel--first = L’équipe de l’ouest : FICHIER, FICHIER:Nom ou un nom fourni
help-popwizz-duel--second = L’équipe de l’est
help-popwizz-duel--seeds = Joue une partie par graine, de A inclus à B exclu
help-popwizz-duel--show = Montre la partie, où Tab prend la main sur un robot de la première équipe
help-popwizz-duel--terminal = La montre dans le terminal plutôt que dans une fenêtre
help-popwizz-duel--threads = { help-popwizz-league--threads }
help-popwizz-duel--events = Affiche chaque événement
help-popwizz-duel--json = Affiche un objet JSON par ligne
help-popwizz-league--cup = Après une ligue d’équipes, organise une coupe, et la montre dans la fenêtre
help-shared--against = L’autre camp, à la place de celui fourni : un dossier, un fichier, FICHIER:Nom ou un nom fourni ; répétable
