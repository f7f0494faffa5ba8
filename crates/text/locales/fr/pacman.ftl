## Loading files

load-no-automaton = { $path } ne contient aucun automate
load-no-such-automaton = { $path } n’a pas d’automate nommé { $name } ; il contient { $names }
load-unknown-automaton = { $name } n’est ni un fichier ni un automate fourni ; ceux-ci sont { $names }
load-no-ghost = { $path } ne contient aucun fantôme. Nommez ses automates { $wanted }, ou donnez-en un à tous les fantômes avec FICHIER:Nom. Il contient { $names }
load-ghosts-filled-in = { $path } n’a pas { $names } : ceux du jeu les remplacent.
load-too-many = { $path } : seuls les { $limit } premiers automates sont proposés.
load-bots-never-dropped = Un PacMan immobile ne dépose aucun robot : --bot est sans effet. Utilisez popwizz league pour mesurer un robot seul, ou --phase bonus avec un --world qui a des cases B.
load-flag-unused = --phase { $phase } n’utilise pas --{ $flag }.
file-from-later-release = ce fichier vient d’une version plus récente de Popwizz ; mettez à jour pour l’ouvrir
reload-lacks = { $path } ne contient plus { $name }, dont la partie se sert

plan-tab = une tabulation n’a pas de largeur fixe ; mettez des espaces
plan-unknown-character = caractère inconnu « { $found } » ; utilisez # (mur), . et o (pacgommes), P (PacMan), G (fantôme), - (porte) ou une espace ; un monde d’entraînement a aussi u (trou) et B (robot)
plan-only-in-worlds = « { $found } » est réservé aux mondes d’entraînement ; chargez ce fichier comme monde, et non comme labyrinthe
plan-no-pacman = PacMan n’a pas de départ ; placez un P
plan-capture-layout = c’est un terrain de « capture du drapeau » de CS188, dont les équipes partent de 1 à 4 ; pour y jouer ici, remplacez un chiffre par P
plan-second-pacman = un deuxième P ; PacMan n’a qu’un départ
plan-no-pacgum = il n’y a aucune pacgomme ; placez au moins un . ou un o
plan-unreachable-pacgum = PacMan ne peut pas atteindre cette pacgomme
plan-too-large = trop grand : la limite est de { $limit } × { $limit } cases
plan-too-many-ghosts = trop de fantômes : la limite est de { $limit }
plan-too-many-bots = trop de robots : la limite est de { $limit }

rules-syntax = une ligne comme `bonus_time = 3600` était attendue, une seule par réglage
rules-unknown = aucun réglage ne s’appelle `{ $name }` ; le plus proche est `{ $nearest }`
rules-bad-value = `{ $name }` doit être un nombre entier de { $min } à { $max }

replay-not-one = { $path } n’est pas un enregistrement Popwizz
replay-damaged = { $path } est abîmé ou tronqué
replay-differs = { $path } ne se rejoue pas comme il a été enregistré

## Reports

actor-bot = Robot { $number }
actor-ghost = Fantôme { $number }

outcome-cleared = labyrinthe vidé
outcome-time-up = temps écoulé
outcome-game-over = partie perdue
outcome-won = victoire
outcome-stopped = arrêt

report-line = Graine { $seed } : { $outcome } à { $time }. Score { $score }, niveau { $level }, vies { $lives }, pacgommes restantes { $left }, robots gagnés { $bots }.
report-actor = en ({ $x }, { $y }), { $pacgums ->
        [one] { $pacgums } pacgomme
       *[other] { $pacgums } pacgommes
    }
report-idle = inactif depuis { $since } : { $reason }
report-mean = Score moyen sur { $games } parties : { $mean }

idle-no-true-condition = aucune condition n’est vraie
idle-failing = { $action } échoue sans cesse
idle-in-hole = dans un trou
idle-waiting = ne fait qu’attendre ou tourner

event-step = { $who } avance
event-pacgum = { $who } prend une pacgomme
event-big-pacgum = { $who } mange une super pacgomme
event-hidden = { $who } se cache
event-fell = { $who } tombe dans un trou
event-climbed = { $who } sort du trou
event-cast = { $who } lance un sort
event-caught = { $who } est attrapé
event-ghost-eaten = { $who } est mangé
event-paralysed = { $who } est paralysé
event-hatched = { $who } éclot
event-crushed = { $who } est écrasé
event-bewitched = { $who } est ensorcelé
event-bot-dropped = { $who } est posé
event-wall-broken = { $who } casse un mur
event-pushed = { $who } pousse un obstacle
event-hole-filled = { $who } bouche un trou
event-cleared = { $who } vide le labyrinthe
event-time-up = Temps écoulé pour { $who }
event-game-over = Partie perdue pour { $who }
event-unmasked = { $who } est sauvé par un masque
event-bitten = { $who }, le patient zéro, est mordu
event-won = { $who } met fin à l’épidémie

## The command

no-display = Il n’y a pas d’écran, le pilote automatique a donc joué. Pour jouer vous-même, lancez `popwizz` sur un bureau ou dans un terminal.
init-kept = { $path } existe déjà, et reste tel quel.
init-done = { $count ->
        [one] { $count } fichier écrit
       *[other] { $count } fichiers écrits
    } dans { $path }. Modifiez-les, puis essayez, depuis ce dossier :

help-popwizz-play = Joue à PacMan
help-popwizz-play--terminal = Joue dans le terminal plutôt que dans une fenêtre
help-popwizz-play--watch = Recharge les automates quand leurs fichiers changent
help-popwizz-sim = Joue à PacMan sans écran, aussi vite que possible
help-popwizz-sim--seeds = Joue une partie par graine, de A inclus à B exclu
help-popwizz-sim--ticks = S’arrête après ce nombre de tics, à 60 par seconde (par défaut, 36000, ou 216000 pour une épidémie)
help-popwizz-sim--threads = Le nombre de fils d’exécution (par défaut, un par cœur)
help-popwizz-sim--events = Affiche chaque événement
help-popwizz-sim--json = Affiche un objet JSON par ligne
help-popwizz-replay = Rejoue une partie enregistrée
help-popwizz-replay--file = L’enregistrement
help-popwizz-replay--verify = Rejoue sans écran, et échoue si la partie diffère
help-popwizz-replay--json = Rejoue sans écran, et affiche le bilan en JSON
help-popwizz-init = Écrit les automates, labyrinthes, règles et leçons du jeu dans un dossier, pour les modifier
help-popwizz-init--folder = Le dossier ; les fichiers qui s’y trouvent déjà sont conservés
help-shared--seed = La graine du hasard (par défaut, une nouvelle)
help-shared--phase = Toute la partie, ou une seule phase
help-shared--maze = Un labyrinthe, joué à tous les niveaux, ou generated pour un nouveau à chaque fois
help-shared--world = Un monde d’entraînement à la place du monde bonus infini
help-shared--rules = Un fichier TOML qui change des réglages
help-shared--ghosts = Un fichier de fantômes, ou FICHIER:Nom pour un seul automate commun à tous
help-shared--player = Qui mène PacMan : un automate, autopilot, regular, novice, idle ou keyboard
help-shared--bots = Un fichier de robots à proposer en plus
help-shared--spells = Un fichier de sorts à proposer en plus
help-shared--bot = L’automate du robot suivant : FICHIER, FICHIER:Nom ou un nom fourni ; répétable
help-shared--spell = Le sort choisi au départ
help-shared--record = Enregistre la partie dans ce fichier

## Lessons

help-shared--land = Le terrain du monde bonus (par défaut, mixed pour toute une partie, sinon plains)
help-popwizz-replay--events = Rejoue sans écran, et affiche chaque événement
help-popwizz-maze = Affiche un labyrinthe tiré au hasard, à jouer ou à modifier
