## Reports

gal-error = erreur
gal-warning = avertissement
gal-help = aide
gal-note = note
gal-more = … et { $count } de plus ; `popwizz gal check --json` donne la liste entière

## Syntax

gal-syntax = il faut { $expected }, et non `{ $subject }`
gal-syntax-at-end = il faut { $expected }, mais le fichier s’arrête ici
gal-expected-automaton = le nom d’un automate
gal-expected-state = un état entre parenthèses
gal-expected-block = `*` pour ouvrir un bloc
gal-expected-condition = une condition
gal-expected-action = une action
gal-expected-argument = un argument
gal-expected-number = un nombre
gal-expected-comma = `,` ou `)`
gal-insert-hint = ajoutez le `{ $fix }` qui manque
gal-hash-hint = un commentaire commence par `//`
gal-automaton-hint = un automate s’écrit `Nom(Debut){ "{" } * (Debut): … { "}" }`
gal-block-hint = un automate contient au moins un bloc, et chacun commence par `* (Etat):`
gal-state-hint = écrivez `(Nom)`, ou `(_)` pour n’importe quel état, ou `()` pour la fin
gal-operators-hint = reliez les conditions par un seul `&` (et) ou un seul `/` (ou), et terminez-les par `?`
gal-bracket-or-bar-hint = fermez la parenthèse avant la transition suivante ; dans une condition, « ou » s’écrit `/`
gal-percent-hint = une probabilité est un entier suivi de `%`, devant une action : `30% Move`
gal-actions-hint = reliez les actions par `/` (un choix) ou `;` (une suite) : `80% Move / Turn(L) ; Move`
gal-brackets-hint = chaque `(` demande sa `)`, et un nom ne contient pas d’espace
gal-arguments-hint = les arguments sont des mots ou des entiers séparés par des virgules : `Cell(F, A, 3)`
gal-transition-hint = une transition s’écrit `| condition ? action :(Etat)`
gal-unclosed-comment = ce commentaire n’est jamais fermé
gal-unclosed-comment-hint = terminez-le par `*/`

## Beginners’ slips

gal-hash = `#` n’ouvre pas un commentaire
gal-false-bar = une transition commence par la barre `|`, et non par `{ $subject }`
gal-false-bar-hint = `|` se tape AltGr + `6` sur un PC en AZERTY, et Option + Maj + `L` sur un Mac
gal-keyword = `{ $subject }` n’existe pas en GAL : les signes de la transition le disent
gal-keyword-hint = écrivez `| condition ? action :(Etat)`, et `| True ? …` pour « sinon »
gal-foreign-and = en GAL, « et » ne s’écrit pas `{ $subject }`
gal-foreign-and-hint = écrivez un seul `&` entre des conditions, et `;` entre des actions
gal-foreign-or = en GAL, « ou » ne s’écrit pas `{ $subject }`
gal-foreign-or-hint = écrivez `/`, entre des conditions comme entre des actions
gal-arrow = la flèche `{ $subject }` n’existe pas en GAL
gal-arrow-hint = `?` mène à l’action, et `:` à l’état : `| condition ? action :(Etat)`
gal-two-actions = deux actions se suivent sans signe entre elles
gal-no-target = cette transition ne dit pas quel état vient ensuite
gal-no-target-stay-hint = pour rester dans cet état, ajoutez `{ $fix }`
gal-bare-target = il faut des parenthèses autour de l’état `{ $subject }`
gal-action-as-target = `{ $subject }` est une action, et occupe la place de l’état suivant
gal-action-as-target-hint = l’action se place avant le `:`, et un état qui a un bloc après : `? { $subject } :(Etat)`
gal-above-block = cette transition précède le premier bloc : elle n’est dans aucun état
gal-above-block-hint = déplacez-la sous la ligne `* (Etat):`
gal-after-brace = cette transition est après le `{ "}" }` qui termine l’automate
gal-after-brace-hint = déplacez-la au-dessus du `{ "}" }`
gal-early-brace = un `{ "}" }` a terminé l’automate avant cette ligne
gal-early-brace-hint = un automate n’a qu’un `{ "}" }`, tout à la fin
gal-zero-for-o = c’est le chiffre `0`, et non la lettre `O`
gal-zero-for-o-hint = un obstacle s’écrit `O` ; avec une portée de 0, c’est toujours faux
gal-droite = `D` est la catégorie Danger, et non la droite
gal-droite-hint = la droite s’écrit `R` (right), et la gauche `L` (left)
gal-gauche = `G` est la catégorie Gate (porte), et non la gauche
gal-gauche-hint = la gauche s’écrit `L` (left), et la droite `R` (right)
gal-capital-d = `D` est la catégorie Danger, et non la variable `d`
gal-capital-d-hint = écrivez `d` en minuscule pour la direction que trouve la condition ; la droite s’écrit `R`
gal-forgotten-d = la condition trouve une direction `d`, mais `{ $subject }` ne s’en sert pas
gal-forgotten-d-hint = donnez `d` à l’action, ou une autre direction si c’est voulu
gal-forgotten-d-fix-hint = écrivez `{ $fix }`, ou donnez une autre direction si c’est voulu
gal-unfound-d-hint = faites-la trouver par la condition : `{ $fix }`

## Limits

gal-limit-size = le source dépasse la limite de taille, 16 Mio
gal-limit-size-hint = répartissez-le en plusieurs fichiers
gal-limit-nesting = la limite de 256 niveaux d’imbrication est dépassée
gal-limit-nesting-hint = `&` et `/` relient autant de conditions qu’on veut, sans parenthèses
gal-limit-states = cet automate dépasse la limite de 65 535 états
gal-limit-states-hint = découpez-le en plusieurs automates
gal-limit-errors = la lecture s’est arrêtée à la limite de 10 000 erreurs
gal-limit-errors-hint = est-ce bien un fichier GAL ?

## Words

gal-misspelt-hint = vouliez-vous dire `{ $fix }` ?
gal-unknown-condition = la condition `{ $subject }` n’existe pas
gal-unknown-condition-hint = les plus courantes sont `True`, `Cell`, `Closest`, `MyDir`, `Key`, `GotPower` et `GotStuff`
gal-unknown-action = l’action `{ $subject }` n’existe pas
gal-unknown-action-hint = les plus courantes sont `Move`, `Turn`, `Jump`, `Pick`, `Hit`, `Pop`, `Wizz`, `Egg` et `Wait`
gal-unknown-argument = `{ $subject }` n’est ni une direction, ni une catégorie, ni une variable
gal-unknown-argument-hint = parmi les directions : `N S E W F B L R H` ; parmi les catégories : `A C D G J M O P T V @ _` ; l’état d’arrivée vient après `:`
gal-unknown-key = la touche `{ $subject }` n’existe pas
gal-unknown-key-hint = une touche est une lettre, un chiffre, `SPACE`, `ENTER`, une flèche (`FU`, `FD`, `FL`, `FR`) ou `_` pour n’importe laquelle
gal-not-a-condition = `{ $subject }` est une action, pas une condition
gal-not-a-condition-hint = pour la faire à tout coup, écrivez `True ? { $subject }`
gal-not-an-action = `{ $subject }` est une condition, pas une action
gal-not-an-action-hint = les conditions se placent avant le `?`

## States and transitions

gal-undefined-state = l’état `{ $subject }` n’a pas de bloc
gal-undefined-state-hint = ajoutez un bloc `* ({ $subject }):` ; sans transition, un acteur y reste pour toujours
gal-unreachable-state = l’état `{ $subject }` n’est jamais atteint
gal-unreachable-state-hint = menez-y par `:({ $subject })` depuis un état atteint, ou supprimez son bloc
gal-dead-path-hint = seule une transition jamais prise y mène : corrigez-la, ou supprimez ce bloc
gal-dead-path-note = la transition jamais prise est à la ligne { $line }
gal-idle-loop = une fois dans l’état `{ $subject }`, l’acteur n’agit plus jamais
gal-idle-loop-hint = donnez une action à une transition de cette boucle, ou une sortie ; `Wait` attend volontairement
gal-shadowed = cette transition n’est jamais prise : une autre passe toujours avant
gal-shadowed-hint = la première condition vraie l’emporte : placez les plus précises en premier
gal-shadowed-note = quand cette condition est vraie, celle de la ligne { $line } l’est aussi
gal-pickable-is-void = cette transition n’est jamais prise : la case d’une pacgomme est aussi `V`, donc une autre passe avant
gal-pickable-is-void-hint = `V` est toute case où l’acteur peut aller : demandez `P` avant `V`
gal-never-true = cette condition n’est jamais vraie
gal-never-true-hint = elle se contredit ; vérifiez ses `!`, et cherchez un `&` qui devrait être un `/`
gal-after-end = cette transition n’est jamais prise : `()` est la fin
gal-after-end-hint = donnez un nom à l’état si l’acteur doit continuer
gal-never-needed = cette transition n’est jamais prise : chaque état en prend toujours une des siennes
gal-never-needed-hint = `* (_)` est essayé après les transitions de l’état ; recopiez celle-ci avant elles pour qu’elle soit prioritaire
gal-duplicate-automaton = un automate s’appelle déjà `{ $subject }`
gal-duplicate-automaton-hint = renommez l’un des deux, pour pouvoir choisir chacun par son nom
gal-duplicate-block = l’état `{ $subject }` a déjà un bloc
gal-duplicate-block-hint = ces transitions sont essayées après celles du premier bloc ; réunissez les deux, ou renommez-en un
gal-duplicate-note = le premier est à la ligne { $line }
gal-percentages = ces pourcentages font { $total } % en tout
gal-percentages-under-hint = le reste du temps, rien ne se passe ; arrivez à 100 %, ou ajoutez `/ Wait` pour prendre le reste
gal-percentages-full-hint = il ne reste rien pour les actions sans pourcentage, qui ne sont donc jamais faites
gal-percentages-over-hint = ils sont ramenés à 100 %, et une action sans pourcentage n’est jamais faite
gal-ambiguous-not = ici `!` ne nie qu’un terme, mais l’analyseur du cours nie tout ce qui le suit
gal-ambiguous-and = ici `a & b / c` vaut `(a & b) / c`, mais l’analyseur du cours lit `a & (b / c)`
gal-parentheses-hint = les deux lisent ceci de la même façon : `{ $fix }`
gal-ambiguous-hint = ajoutez des parenthèses, comme dans `(!a) & b` et `(a & b) / c`
gal-mixed-operators = l’analyseur du cours prend tous les `;` et `/` entre ces actions pour le dernier d’entre eux
gal-mixed-operators-hint = n’en gardez qu’une sorte, et mettez le reste des actions dans un état à part

## Arguments

gal-missing-argument = il manque un argument à `{ $subject }`
gal-wrong-argument = `{ $subject }` n’est pas du genre attendu ici, et est ignoré
gal-wants-sight-hint = donnez une catégorie, et au besoin une direction et une portée : `Cell(F, O)`, `Closest(P, d, 5)`
gal-wants-direction-hint = donnez une direction, comme dans `MyDir(N)`
gal-wants-possession-hint = écrivez `Got(Power)` ou `Got(Stuff)`
gal-wants-action-hint = une action prend une direction, et au besoin une catégorie : `Move(N)`, `Hit(F, A)`
gal-surplus-argument = `{ $subject }` est un argument de trop, et est ignoré
gal-surplus-argument-hint = un appel prend au plus un argument de chaque genre ; pour demander ou faire deux choses, écrivez deux appels
gal-empty-range = une portée de { $subject } ne couvre aucune case : c’est toujours faux
gal-empty-range-hint = une portée vaut au moins 1 ; la direction `H` regarde la case de l’acteur
gal-unbound-variable = la condition ne donne aucune valeur à `{ $subject }`
gal-unbound-variable-hint = employez aussi la variable dans la condition, comme dans `Cell(d, V) ? Move(d)`, ou écrivez une valeur à sa place
gal-unbound-selection = `{ $subject }` ne désigne rien de précis que la condition ait trouvé : cet appel ne fait rien
gal-unbound-selection-hint = il faut à `$` un `Cell`, `Closest`, `Struck` ou `Pushed` forcément vrai, et une transition trouve une direction au plus ; sinon, utilisez `d` : `Closest(A, d) ? Move(d)`

## Portability

gal-portable-hint = écrivez `{ $fix }`
gal-loose-space = l’analyseur du cours refuse cette espace insécable ou sans chasse
gal-loose-space-hint = `popwizz gal fmt` la remplace par un blanc ordinaire
gal-loose-name = l’analyseur du cours refuse le nom `{ $subject }`
gal-loose-name-hint = commencez par une majuscule, puis n’employez que des lettres sans accent, des chiffres et `_`
gal-loose-case = l’analyseur du cours refuse `{ $subject }` dans cette casse
gal-loose-comment = l’analyseur du cours refuse les commentaires qui commencent par `{ $subject }`
gal-loose-comment-hint = commencez chaque ligne de commentaire par `//`
gal-loose-not = l’analyseur du cours refuse `not(…)`
gal-loose-transition = l’analyseur du cours exige un `?` même sans action
gal-loose-word = l’analyseur du cours refuse `{ $subject }`
gal-loose-ampersand = l’analyseur du cours refuse `&` entre des actions
gal-loose-parentheses = l’analyseur du cours refuse les actions entre parenthèses
gal-loose-parentheses-hint = écrivez chaque cas en entier, avec son pourcentage
gal-any-comment = l’analyseur du cours de 2024 refuse tout commentaire
gal-any-comment-hint = supprimez-le

## Roles

gal-no-effect-condition = `{ $subject }` est toujours faux pour cet acteur
gal-no-effect-condition-hint = c’est du GAL correct, mais ce jeu ne le rend jamais vrai dans ce rôle
gal-no-effect-action = `{ $subject }` ne fait rien pour cet acteur
gal-no-effect-action-hint = dans ce rôle, cela ne fait que perdre du temps ; écrivez `Wait` si c’est voulu
gal-no-effect-argument = `{ $subject }` ne signifie rien pour cet acteur
gal-no-effect-argument-hint = c’est du GAL correct, mais rien dans ce jeu n’y correspond pour ce rôle

## The commands

gal-check-summary = { $path } : { $automata ->
        [one] { $automata } automate
       *[other] { $automata } automates
    }, { $errors ->
        [0] aucune erreur
        [one] 1 erreur
       *[other] { $errors } erreurs
    }, { $warnings ->
        [0] aucun avertissement
        [one] 1 avertissement
       *[other] { $warnings } avertissements
    }
gal-fmt-untouched = { $path } contient des erreurs, et reste tel quel
gal-fmt-needed = { $path }:{ $line } : pas mis en forme
gal-fmt-encoding = { $path } contient des octets qui ne sont pas du { $encoding } valide, et reste tel quel ; enregistrez-le en UTF-8
gal-lsp-broken = l’éditeur n’a pas respecté le protocole LSP : { $cause }

## The editor

gal-fix-insert = Insérer `{ $fix }`
gal-fix-replace = Remplacer par `{ $fix }`
gal-fix-parentheses = Ajouter les parenthèses
gal-fix-space = Remplacer par une espace ordinaire
gal-fix-remove = Supprimer le commentaire
gal-fix-portable = L’écrire comme l’analyseur du cours le lit
gal-fix-move-up = La placer avant la transition qui l’emporte
gal-fix-move-in = La déplacer dans le bloc
gal-fix-brace = Supprimer le `{ "}" }` de trop
gal-fix-keywords = L’écrire avec les signes de GAL
gal-fix-action = Faire l’action, et rester dans cet état
gal-fix-transition = Corriger la transition
gal-edit-name = `{ $name }` n’est pas un nom : employez des lettres et des chiffres, avec `_` pour une espace
gal-edit-taken = il y a déjà un état `{ $name }`
gal-edit-broken = corrigez d’abord les erreurs de syntaxe de cet automate
gal-edit-missing = cette partie de l’automate n’existe pas
gal-edit-unsound = cette modification créerait une erreur
gal-transitions = { $count ->
        [one] { $count } transition
       *[other] { $count } transitions
    }

## What words mean in PacMan

gal-word-none = Du GAL correct, sans effet dans ce jeu.
gal-word-true = Toujours vrai. À placer en dernier, pour quand rien d’autre ne s’applique.
gal-word-cell = `Cell(d, c)` : la case voisine dans la direction `d` contient un `c`. `Cell(F, A, 3)` regarde sur trois cases, jusqu’au premier obstacle.
gal-word-closest = `Closest(c, d)` : un pas dans la direction `d` rapproche du `c` le plus proche. La distance suit les couloirs dans le labyrinthe, et ignore les obstacles dans le monde bonus. Un nombre la limite.
gal-word-key = `Key(k)` : la touche est enfoncée, ou l’a été depuis la dernière décision. Seul l’acteur qui a le clavier la voit.
gal-word-mydir = `MyDir(d)` : l’acteur regarde vers `d`.
gal-word-gotpower = Le pouvoir de l’acteur est rechargé.
gal-word-gotstuff = PacMan a encore un robot à déposer. Faux dans le labyrinthe. En duel, le robot porte une pacgomme.
gal-word-got = `Got(Power)` vaut `GotPower`, et `Got(Stuff)` vaut `GotStuff`.
gal-word-move = `Move(d)` : un pas, en avant par défaut.
gal-word-jump = `Jump(d)` : dans le monde bonus, saute un trou, ce qui demande du pouvoir. Dans le labyrinthe, c’est `Move`.
gal-word-turn = `Turn(d)` : se tourne vers `d` en un tic, à droite par défaut.
gal-word-hit = `Hit(d)` : un pas, si un adversaire s’y trouve. En duel, vole le rival de la case voisine.
gal-word-pick = `Pick(d)` : dans le monde bonus, prend la pacgomme de la case voisine sans bouger. Dans le labyrinthe, c’est `Move`.
gal-word-throw = `Throw(d)` : dans le monde bonus, PacMan lance le sort choisi. En duel, ensorcelle un rival à 4 cases au plus.
gal-word-get = Dans le monde bonus, PacMan choisit le sort suivant.
gal-word-pop = `Pop(d)` : dans le monde bonus, sort d’un trou. Dans le labyrinthe, il faut du pouvoir : un fantôme fonce, et PacMan paralyse un fantôme voisin.
gal-word-wizz = `Wizz(d)` : dans le monde bonus, pousse un obstacle, qui peut écraser un fantôme ou combler un trou. Dans le labyrinthe, il faut du pouvoir : un fantôme casse un mur, et PacMan se terre.
gal-word-egg = Dans l’enclos, un fantôme qui a du pouvoir pond une copie de lui-même. Dans le monde bonus, PacMan dépose un robot.
gal-word-wait = Ne fait rien pendant la durée d’un pas.
gal-word-power = Se repose pendant la durée d’un pas, et se recharge trois fois plus vite.
gal-word-explode = Dans le labyrinthe, un fantôme rentre chez lui, et PacMan perd une vie. Dans le monde bonus, un fantôme ou un robot disparaît.
gal-word-a = Adversaire : l’autre camp. Les fantômes sont contre PacMan et les robots.
gal-word-c = Indice : dans le labyrinthe, la trace récente de PacMan ; dans le monde bonus, celle de l’acteur.
gal-word-d = Danger : dans le labyrinthe, un acteur dont le contact ferait mal, et pour `Cell` le sol voisin ; dans le monde bonus, un trou.
gal-word-g = Porte : l’enclos des fantômes, dans le labyrinthe.
gal-word-j = À sauter : un trou, dans le monde bonus.
gal-word-m = Mobile : un sort en vol, dans le monde bonus.
gal-word-o = Obstacle : un mur, une porte fermée, ou un obstacle du monde bonus. Là où il faut une direction, `O` est l’ouest.
gal-word-p = À ramasser : une pacgomme.
gal-word-t = Équipe : un autre acteur du même camp.
gal-word-u = Utile : une super pacgomme, dans le labyrinthe. `P` la comprend aussi.
gal-word-v = Vide : une case où l’acteur peut aller et qui n’est pas un trou, quoi qu’il s’y trouve.
gal-word-protect = En duel, lève un bouclier qui pare les coups et les sorts, et ralentit le robot.
gal-word-struck = En duel, le robot vient d’être volé, paré ou libéré d’un sort. `Struck(d)` dit de quel côté.
gal-word-k = Dans le labyrinthe, PacMan tant que son pouvoir est épuisé. En duel, un rival qui porte une pacgomme.
gal-word-x = Dans le labyrinthe, pour un fantôme, le carrefour vers lequel va PacMan.
gal-word-y = Dans le labyrinthe, un tunnel : une case du bord qui n’est pas un mur.
gal-word-opponent = En duel, le PacMan des rivaux.
gal-word-player = PacMan. En duel, celui de l’équipe du robot.
gal-word-anything = N’importe quoi : une case qui n’est pas `V`, ou qu’occupe un autre acteur. À côté d’une catégorie dans une condition, `_` est n’importe quelle direction.
gal-word-possession = Pour `Got(Power)` et `Got(Stuff)`.
gal-word-f = En avant : là où regarde l’acteur.
gal-word-b = Derrière l’acteur.
gal-word-l = À la gauche de l’acteur.
gal-word-r = À la droite de l’acteur.
gal-word-h = Ici : la case de l’acteur.
gal-word-n = Le nord : vers le haut de l’écran.
gal-word-s = Le sud : vers le bas de l’écran.
gal-word-e = L’est : vers la droite de l’écran. Là où il faut une catégorie, `E` est un ennemi.
gal-word-w = L’ouest : vers la gauche de l’écran.
gal-word-diagonal = Une diagonale. Les conditions peuvent y regarder, mais les actions y échouent.
gal-word-arrow = Une flèche du clavier : `FU` haut, `FD` bas, `FL` gauche, `FR` droite.
gal-word-space = La barre d’espace.
gal-word-enter = La touche Entrée.
gal-word-any-key = N’importe quelle touche.
gal-word-direction-variable = La première de `F`, `L`, `R`, `B` qui rend vraie toute la condition. L’action la reprend.
gal-word-category-variable = N’importe quelle catégorie, comme `_`.
gal-word-opposite = `opposite(d)` : la direction opposée à `d`.

## Help

help-popwizz-gal = Vérifie, met en forme, dessine, compare et aide à éditer des automates GAL
help-popwizz-gal-check = Signale les erreurs et les passages suspects ; seules les erreurs font échouer
help-popwizz-gal-check--files = Les fichiers .gal, ou leurs dossiers ; `-` lit l’entrée standard
help-popwizz-gal-check--role = Signale aussi ce qui est sans effet pour ce genre d’acteur
help-popwizz-gal-check--json = Affiche une ligne de JSON par fichier
help-shared--dialect = Signale aussi tout ce que l’analyseur du cours de cette année-là refuse ou lit autrement
help-value-YEAR = ANNÉE
help-popwizz-gal-fmt = Aligne des fichiers sur place, sans changer autre chose que des blancs
help-popwizz-gal-fmt--files = Les fichiers .gal, ou leurs dossiers ; `-` lit l’entrée standard et affiche le résultat
help-popwizz-gal-fmt--check = N’écrit rien, et échoue si un fichier n’est pas mis en forme
help-popwizz-gal-graph = Dessine un automate
help-popwizz-gal-graph--automaton = FICHIER (son premier automate), FICHIER:Nom, ou le nom d’un automate fourni
help-popwizz-gal-graph--format = Le format de l’image
help-popwizz-gal-lsp = Lance le serveur de langage, pour un éditeur, sur l’entrée et la sortie standard
help-popwizz-gal-lsp--role = Signale aussi ce qui est sans effet pour ce genre d’acteur, et vérifie les affirmations sur un bot
help-popwizz-gal-lsp--stdio = Sans effet : certains éditeurs l’ajoutent
