## The story of a failure

story-ground = { $sign ->
    [wall] un obstacle
    [hole] un trou
    [ghost] un fantôme
    [pacgum] une pacgomme
   *[free] une case libre
    }
story-side = { $side ->
    [0] devant lui
    [1] à sa gauche
    [2] à sa droite
   *[3] derrière lui
    }
story-moment = C’est au tic { $tick }, en ({ $x }, { $y }), dans l’état `{ $state }`, avec { $ahead } devant lui, { $left } à sa gauche, { $right } à sa droite et { $behind } derrière.
story-lines = { $count ->
    [1] la ligne { $lines }
   *[other] les lignes { $lines }
    }
story-no-condition = Il reste bloqué là où aucune condition n’est vraie.
story-fails = La ligne { $line } se déclenche sans cesse, mais son `{ $actions }` échoue : il ne va pas plus loin.
story-stands = Il reste sur une case, à ne faire qu’attendre ou tourner, par { $lines }.
story-falls = La ligne { $line } le mène dans le trou.
story-falls-for-good = La ligne { $line } le mène dans un trou, dont il ne sort jamais.
story-ends = La ligne { $line } mène à `()`, qui le fait disparaître.
story-explodes = La ligne { $line } le fait disparaître, par `{ $actions }`.
story-circles = Il se met à tourner en rond sur les mêmes cases, par { $lines }.
story-strays = Il part tout droit, loin des pacgommes, par { $lines }.
story-wanders = Il se met à errer, par { $lines }, sans rencontrer de pacgomme dans ses { $ticks } derniers tics.
story-slow = Il prend encore des pacgommes quand le temps est écoulé.
story-caught = La ligne { $line } se déclenche, et un fantôme l’attrape.
story-caught-stuck = Aucune condition n’est vraie, et un fantôme l’attrape.
story-missed = Plus tôt, au tic { $tick }, en ({ $x }, { $y }), la ligne { $line } lui a fait laisser une pacgomme { $side }, qu’il n’est jamais revenu prendre.
story-fork = C’est une impasse. Il y est entré par la fourche en ({ $x }, { $y }), au tic { $tick }, où la ligne { $line } de l’état `{ $state }` a pris le chemin { $side }.
story-follows = { $side ->
    [ghost] C’est ce que fait le fantôme { $number }.
   *[bot] C’est ce que fait le robot { $number }.
    }
story-states = Ses états : { $states }.
story-state = `{ $state }` (par la ligne { $line })
story-habits = { $actors ->
    [1] Dans cette partie, il passe son temps ainsi : { $habits }.
   *[other] Dans cette partie, vos personnages passent leur temps ainsi : { $habits }.
    }
story-habit-acts = { $percent } % à faire `{ $actions }`, par la ligne { $line }
story-habit-passes = { $percent } % sur la ligne { $line }, qui n’a pas d’action
story-habit-fails = { $percent } % à buter sur la ligne { $line }, où `{ $actions }` échoue
story-habit-no-condition = { $percent } % à l’arrêt dans l’état `{ $state }`, où aucune condition n’est vraie
story-habit-in-hole = { $percent } % au fond d’un trou, où a mené la ligne { $line }
story-habit-ended = { $percent } % hors jeu, à cause du `()` de la ligne { $line }
story-semicolon = {" ;"}{" "}
story-unfired = { $count ->
    [1] La ligne { $lines } ne se déclenche jamais dans cette partie.
   *[other] Les lignes { $lines } ne se déclenchent jamais dans cette partie.
    }
story-same-game = La partie est celle de « { $test } ».

## Pictures

picture-tick = La partie au tic { $tick } : { $parts }.
picture-start = le cercle vert est le départ
picture-path = la ligne bleue est le trajet{ $side ->
    [ghost] {" "}du fantôme { $number }
    [bot] {" "}du robot { $number }
   *[alone] {""}
    }
picture-mark = la croix rouge est en ({ $x }, { $y })
picture-pacgums = les points sont les pacgommes restantes
picture-holes = les cercles bruns sont des trous
picture-pacman = PacMan est en jaune
picture-ghosts = les fantômes sont en rose
picture-word = Le mot, sous forme de couloir. Le robot part du cercle vert, et ses pas, s’il en fait, sont en bleu ; ✔ accepte, et ✘ refuse.

## Languages

expression-empty = l’expression est vide. Pour le mot vide, écrivez ()
expression-plus = `+`, le caractère numéro { $place }, veut dire « ou » dans certains cours et « une fois ou plus » dans d’autres. Écrivez a|b pour l’un, et aa* pour l’autre
expression-unknown = `{ $sign }`, le caractère numéro { $place }, n’a pas sa place dans une expression, faite de a, b, |, *, ?, {"{"}3{"}"} et de parenthèses
expression-unpaired = la parenthèse qui est le caractère numéro { $place } est seule
expression-nothing = `{ $sign }`, le caractère numéro { $place }, ne suit rien qu’il puisse répéter
expression-count = le {"{"} qui est le caractère numéro { $place } attend un seul nombre entier puis {"}"}, comme dans a{"{"}3{"}"}
expression-large = l’expression est trop grande : elle peut avoir { $length } caractères, autant de lettres une fois chaque {"{"}n{"}"} développé, et un automate de { $states } états
flaw-expression = dans `accepts`, { $cause }
word-empty = le mot vide
word-named = le mot `{ $word }`
word-ahead = { $letter ->
    [a] devant un a
    [b] devant un b
   *[wall] au mur
    }
word-rejected = Il refuse { $word }, qui est dans le langage.
word-accepted = Il accepte { $word }, qui n’est pas dans le langage.
word-unread = Il ne sait pas lire { $word }.
word-steps = Il lit { $steps }.
word-step = `{ $letter }` dans `{ $state }` (ligne { $line })
word-then = , puis{" "}
word-left = Dans `{ $state }`, au mur, la ligne { $line } va à gauche, ce qui accepte.
word-right = Dans `{ $state }`, au mur, la ligne { $line } va à droite, ce qui refuse.
word-stops = Dans `{ $state }`, { $ahead }, aucune condition n’est vraie, ce qui refuse.
word-ended = Il a alors atteint `()`, ce qui refuse.
word-peeks = Dans `{ $state }`, { $ahead }, la ligne { $line } regarde plus que la case de devant. Utilisez `Cell(F, P)` pour un a, puis `Cell(F, V)` pour un b, puis `True` pour le mur.
word-dice = Dans `{ $state }`, { $ahead }, la ligne { $line } tire au hasard. Un mot doit toujours recevoir la même réponse.
word-sequence = Dans `{ $state }`, { $ahead }, la ligne { $line } enchaîne plusieurs actions. Faites un seul pas par lettre.
word-no-step = Dans `{ $state }`, { $ahead }, la ligne { $line } se déclenche, et ne lit pas cette lettre. Seul `Move` la lit ; la gauche et la droite sont pour le mur.
word-no-verdict = Dans `{ $state }`, au mur, la ligne { $line } n’accepte pas par `Move(L)`, et ne refuse pas par `Move(R)`.
drill-title = Entraînement { $level }. { $title }
drill-entry = Entraînement sans fin : langage { $level }
drill-next = Langage suivant

## Hints from an answer

advice-line = { $count ->
    [1] Regardez la ligne { $line } : un seul changement y suffit.
   *[other] Regardez d’abord la ligne { $line }. En tout, { $count } changements suffisent.
    }
advice-start = C’est l’état dans lequel l’automate démarre, `{ $before }`.
advice-name = C’est le nom d’un état, `{ $before }`, qui est écrit autrement ailleurs.
advice-condition = C’est dans la condition : `{ $before }`.
advice-actions = C’est dans ce que fait la transition : `{ $before }`.
advice-no-actions = C’est dans ce que fait la transition : elle ne fait rien.
advice-direction = C’est le côté où la transition regarde et va : `{ $before }`.
advice-target = C’est l’état où mène la transition, `{ $before }`.
advice-order = C’est la place de cette transition dans son état : la première condition vraie l’emporte.
advice-surplus = Cette transition est de trop.
advice-missing = Il manque une transition à l’état `{ $state }`.
advice-reported = La cause : { $message }.
advice-shows = « { $test } » le montre.
advice-seed = La graine est { $seed }.
advice-word-moment = Cela se voit sur { $word } : dans l’état `{ $state }`, { $count ->
    [0] au départ,
   *[other] après `{ $read }`,
    } { $ahead }.
advice-fires = C’est la ligne { $line } qui s’y déclenche.
advice-nothing-fires = Aucune condition n’y est vraie.
advice-repair = Avec ce changement, il réussit :
advice-passes = Il réussit les tests qu’ont les étudiants : il n’y a pas d’indice à donner.
advice-unknown = Aucune réparation en quelques changements n’a été trouvée. Partez du récit du premier test raté.
advice-too-long = Aucune réparation n’est cherchée dans une réponse de plus de { $kibibytes } Kio.
advice-errors-elsewhere = L’automate réussit les tests. Les erreurs sont dans le texte qui l’entoure : supprimez-le, ou commencez chacune de ses lignes par `//`.
advice-more = Pour en savoir plus, ajoutez --step { $step }.
advice-last = Cet exercice donne la ligne, et rien de plus.
advice-written = Indice { $number } sur { $count } : { $hint }
advice-offer-written = { $count ->
    [1] Cet exercice a un indice écrit : ajoutez --hints 1.
   *[other] Cet exercice a { $count } indices écrits : ajoutez --hints { $next } pour lire le prochain.
    }
advice-offer = `popwizz exercise hint` cherche la ligne à changer.
advice-heading = Un indice tiré de votre réponse
advice-ask = { $step ->
    [1] Quelle ligne ?
    [2] Quelle partie ?
   *[3] Quel changement ?
    }
advice-searching = Des changements de votre réponse sont à l’essai…
advice-apply = Faire ce changement
advice-watch = Voir ce moment
slips-heading = Les erreurs les plus fréquentes
slips-found = Une réparation a été trouvée pour { $count } des { $total } réponses qui échouent. Un étudiant compte une fois par erreur.
slips-slip = Erreur
slips-count = Étudiants
slips-names = Parmi eux
slip-start = Le mauvais état de départ
slip-name = Le nom d’un état est écrit de deux façons
slip-target = Une transition mène au mauvais état
slip-replaced = `{ $before }` au lieu de `{ $after }`
slip-lacking = Il manque `{ $after }`
slip-surplus = `{ $before }` est de trop
slip-order = `{ $before }` est mal placé
