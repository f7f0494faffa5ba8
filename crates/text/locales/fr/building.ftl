## A transition as a sentence

say-if = Si { $condition } : { $then }.
say-if-some = Si, pour un côté d, { $condition } : { $then }.
say-always = Toujours { $then }.
say-otherwise = Sinon, { $then }.
say-and = et
say-or = ou
say-then = puis
say-nothing = ne rien faire
say-at-random = au hasard, { $options }
say-percent = { $actions } ({ $percent } % du temps)
say-gap = Le reste du temps, ne rien faire et rester dans cet état.
say-go = { $actions }, et passer à { $state }
say-only-go = passer à { $state }
say-end = { $actions }, et finir
say-any-state = un état au hasard
say-text = « { $text } » est vrai
say-not-text = « { $text } » est faux
say-do-text = faire « { $text } »
say-cell = il y a { $thing } { $place }
say-not-cell = il n’y a pas { $thing } { $place }
say-closest = un pas { $way } mène vers { $thing }
say-not-closest = un pas { $way } ne mène pas vers { $thing }
say-within = { $test } à { $count ->
    [one] une case
   *[other] { $count } cases
  } au plus
say-mydir = il est tourné { $way }
say-not-mydir = il n’est pas tourné { $way }
say-struck = il vient d’être frappé { $place }
say-not-struck = il ne vient pas d’être frappé { $place }
say-power = son pouvoir est prêt
say-not-power = son pouvoir n’est pas prêt
say-stuff = il porte quelque chose
say-not-stuff = il ne porte rien
say-key = la touche { $key } est enfoncée
say-not-key = la touche { $key } n’est pas enfoncée

## Where a cell is, and which way an action goes

where-f = devant
way-f = vers l’avant
where-b = derrière
way-b = vers l’arrière
where-l = à gauche
way-l = à gauche
where-r = à droite
way-r = à droite
where-h = sur sa case
way-h = sur place
where-d = du côté d
way-d = vers d
where-opposite = du côté opposé à d
way-opposite = à l’opposé de d
where-any = d’un côté ou d’un autre
way-any = dans un sens ou un autre
where-n = au nord
where-s = au sud
where-e = à l’est
where-w = à l’ouest
where-ne = au nord-est
where-nw = au nord-ouest
where-se = au sud-est
where-sw = au sud-ouest

## Things: on a button, then as there is one, then as there is none

thing-void = Libre
some-void = un passage libre
none-void = de passage libre
thing-obstacle = Obstacle
some-obstacle = un obstacle
none-obstacle = d’obstacle
thing-pickable = Pacgomme
some-pickable = une pacgomme
none-pickable = de pacgomme
thing-jumpable = Trou
some-jumpable = un trou
none-jumpable = de trou
thing-adversary = Adversaire
some-adversary = un adversaire
none-adversary = d’adversaire
thing-clue = Trace
some-clue = une trace
none-clue = de trace
thing-danger = Danger
some-danger = un danger
none-danger = de danger
thing-gate = Enclos
some-gate = l’enclos des fantômes
none-gate = d’enclos
thing-moveable = Sort
some-moveable = un sort
none-moveable = de sort
thing-team = Allié
some-team = un allié
none-team = d’allié
thing-player = PacMan
some-player = PacMan
none-player = PacMan
thing-opponent = PacMan rival
some-opponent = le PacMan rival
none-opponent = le PacMan rival
thing-anything = Quelque chose
some-anything = quelque chose
none-anything = quoi que ce soit
thing-killable = Proie
some-killable = une proie
none-killable = de proie
thing-util = Super pacgomme
some-util = une super pacgomme
none-util = de super pacgomme
thing-xics = Carrefour
some-xics = le prochain carrefour de PacMan
none-xics = le prochain carrefour de PacMan
thing-ygre = Tunnel
some-ygre = un tunnel
none-ygre = de tunnel

## Actions

deed-move = faire un pas { $way }
deed-turn = se tourner { $way }
deed-jump = sauter { $way }
deed-hit = frapper { $way }
deed-pick = ramasser { $way }
deed-throw = lancer un sort { $way }
deed-pop = faire Pop { $way }
deed-wizz = faire Wizz { $way }
deed-climb = sortir du trou { $way }
deed-shove = pousser l’obstacle { $way }
deed-wait = attendre
deed-power = se reposer
deed-explode = exploser
deed-egg = créer un autre acteur
deed-get = prendre le sort suivant
deed-protect = lever le bouclier

## The graph

tab-lesson = Leçon
tab-graph = Graphe
tab-text = Texte
build-state = État { $name }
build-first-state = État { $name }, le premier
build-every-state = Dans tous les états
build-transition = { $state }, transition { $number } : { $sentence }
build-grip = Déplacer la transition { $number } de { $state }
build-arrow = Flèche { $number } de { $state }, vers { $target }
build-add-transition = + Transition
build-add-transition-to = Ajouter une transition à { $state }
build-add-state = + État
build-here = Quand il est ici…
build-here-tip = Commence une transition à partir de ce qui entoure l’acteur
build-in-words = En mots
build-undo = Annuler
build-redo = Rétablir
build-locked = Le texte a une erreur. Corrigez-la, ou annulez, pour modifier le graphe.
build-tip = Touchez une transition pour la modifier.
build-tip-transitions = « + Transition » en ajoute une. Touchez une transition pour la modifier.
build-tip-order = Faites glisser une transition par ses points pour changer l’ordre.
build-tip-states = Ajoutez un état, puis faites glisser dessus le nom qui termine une transition.
lesson-edit = Modifier l’automate
transport-speed = Vitesse ×{ $times }
lesson-all-tools = Tous les outils
status-score = Score { $score }
status-lives = Vies { $lives }

## The pickers

pick-done = Terminé
pick-earlier = Plus haut
pick-later = Plus bas
pick-delete = Supprimer
pick-test = Condition { $number } : { $text }
pick-action = Action { $number } : { $text }
pick-no-action = rien
pick-target = État suivant : { $name }
pick-go-to = Passer à { $state }
pick-any-state = Un au hasard
pick-end = La fin
pick-not = non
pick-and = + et
pick-or = + ou
pick-then = + puis
pick-at-random = + ou, au hasard
pick-remove = Retirer
pick-compass = Boussole
pick-kind-true = Toujours
pick-kind-cell = Case voisine
pick-kind-closest = Le plus proche
pick-kind-gotpower = Pouvoir
pick-kind-gotstuff = Porte
pick-kind-mydir = Orientation
pick-kind-struck = Frappé
pick-kind-key = Touche
pick-range = Portée : { $count }
pick-no-range = Portée : libre
pick-nearer = Voir moins loin
pick-further = Voir plus loin
pick-chance = { $percent } %
pick-only-text = Les images ne peuvent pas montrer cette partie. Elle reste telle quelle, sauf si vous choisissez autre chose à sa place.
pick-counted = Un $ de cette transition compte ses tests. Ajoutez ou retirez des tests dans le texte.
pick-name = Le nom de l’état
pick-start = Commencer ici
pick-delete-state = { $count ->
    [0] Supprimer cet état
    [one] Le supprimer, avec la transition qui y mène
   *[other] Le supprimer, avec les { $count } transitions qui y mènent
  }
