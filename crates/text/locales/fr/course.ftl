## Mistakes in an exercise

flaw-syntax = ce n’est pas du TOML valide. Il faut des guillemets droits, true ou false, un point dans les nombres, des crochets doubles à [[test]], et aucune clé en double
flaw-unknown = la clé `{ $key }` n’existe pas. Les clés sont ici { $keys }
flaw-misspelt = la clé `{ $key }` n’existe pas. Vouliez-vous dire `{ $nearest }` ?
flaw-below-a-test = `{ $key }` est une clé de l’exercice : placez-la avant le premier [[test]]
flaw-outside-tests = `{ $key }` est une clé de test : placez-la sous une ligne [[test]]
flaw-missing = il faut ici un `{ $key }`
flaw-bad-value = `{ $key }` attend { $shape }
flaw-unknown-word = `{ $word }` n’est pas un mot de GAL
flaw-required-and-forbidden = ce test exige un mot que l’exercice interdit, si bien qu’aucune réponse ne le réussirait
flaw-needs = { $count ->
    [1] `{ $key }` demande { $others } dans le même test
   *[other] `{ $key }` demande l’une de ces clés dans le même test : { $others }
    }
flaw-clash = `{ $key }` et `{ $other }` ne vont pas dans le même test
flaw-role = `{ $key }` n’a pas de sens pour le rôle `{ $role }`
flaw-no-goal = ce test n’a aucun but, comme `all_pacgums = true` : toute réponse le réussirait
flaw-no-pacgum = `{ $key }` demande un monde qui a une pacgomme
flaw-no-bot = `{ $key }` demande un monde qui a un robot, B
flaw-tests = un exercice a au plus { $limit } tests
flaw-games = un test joue au plus { $limit } parties, ses graines fois ses départs : donnez-lui moins de graines, par `seeds`
flaw-gal = `{ $key }` contient des erreurs.
shape-string = une chaîne, entre guillemets droits
shape-id = au plus 64 lettres, chiffres, - et _, entre guillemets droits
shape-text = une chaîne, ou une par langue : {"{"} en = "…", fr = "…" {"}"}
shape-list = une liste de chaînes : ["…", "…"]
shape-boolean = true ou false, sans guillemets
shape-whole = un entier de { $min } à { $max }
shape-positive = un nombre supérieur à 0, et d’au plus { $max }, avec un point pour virgule
shape-seeds = un intervalle comme "0..20"
shape-one-of = une valeur parmi { $names }
shape-opponent = du GAL, ou un nom parmi { $names }
shape-rules = une table comme {"{"} bonus_time = 600 {"}"}
shape-tests = des crochets doubles : [[test]]

## Tests

test-numbered = Test { $number }
tests-passed = Tests réussis : { $count } sur { $total }.
exercise-rules = Règles de ce test : { $rules }
exercise-forbids = Interdit ici : { $words }
exercise-requires = « { $name } » exige : { $words }
exercise-wants-name = Nommez votre automate { $name }.
effort-transitions = { $count ->
    [1] 1 transition
   *[other] { $count } transitions
    }
effort-ticks = { $count } tics
effort-medal = { $taken } (médaille gagnée)
effort-par = { $taken } (médaille à { $par })
why-forbidden = `{ $word }`, à la ligne { $line }, est interdit dans cet exercice.
why-means-forbidden = `{ $word }`, à la ligne { $line }, revient à `{ $listed }`, qui est interdit dans cet exercice.
why-lacks = Ce test exige `{ $word }`, qu’il n’emploie pas.
why-unused = Ce test exige `{ $word }`. Ce mot est à la ligne { $line }, mais aucune transition qui le contient n’est prise dans ces parties.
why-robbed = Des fantômes ont pris avant lui { $count } des { $total } pacgommes.
why-no-spell = Elle n’a pas de sort, alors que l’équipe qu’elle doit égaler en a un.
why-fell = Il est tombé en ({ $x }, { $y }) au tic { $tick }.
why-left = { $count ->
    [1] Il reste 1 pacgomme sur { $total }.
   *[other] Il reste { $count } pacgommes sur { $total }.
    }
why-caught = PacMan a perdu sa dernière vie au tic { $tick }. Pacgommes restantes : { $count }.
why-late = Il met { $took } tics, et n’en a que { $most }.
why-score = Son score moyen est de { $mean }, et doit atteindre { $least }.
why-loses = Elle gagne { $count } des { $total } duels contre { $rival }, et doit en gagner plus de la moitié.
why-costly = Sa partie a été arrêtée : chaque décision pose trop de questions.
why-states = Il a { $count } états, et peut en avoir { $most }. Cherchez-en deux qui font toujours pareil, ou un où il n’entre jamais.
why-transitions = Il a { $count } transitions, et peut en avoir { $most }. Cherchez-en une qui ne se déclenche jamais, ou plusieurs qu’une seule remplacerait.
why-start = Départ en ({ $x }, { $y }), vers { $direction }.
why-worst-seed = Sa pire partie est celle de la graine { $seed }.
why-seed = La graine { $seed } le montre.
void-no-progress = Aucun des tests qui demandent d’avancer n’est réussi : les autres ne rapportent donc rien.
void-starter = Cela fait comme le point de départ, et ne rapporte donc rien.

## popwizz exercise

check-solution = La solution
check-starter = Le point de départ
check-heading = { $name } : { $mark }
check-no-solution = { $path } n’a pas de `solution` à vérifier. Pour essayer une réponse, nommez son fichier après celui de l’exercice.
check-solution-fails = La solution ne réussit pas tous les tests.
check-starter-passes = Le point de départ réussit déjà tous les tests, ou bien un autre de ses automates.
check-par-missed = La solution n’atteint pas `{ $key }`.
check-gives-away = Les étudiants peuvent lire l’`equivalent_to` de « { $name } », et le rendre tel quel réussit tous les tests : cachez ce test, ou ajoutez-en un qu’il rate, comme `max_states`.
check-close-call = « { $name } » demande un score de { $least }, et celui de la solution est de { $own } : une réponse aussi bonne peut échouer par hasard. Demandez moins, ou donnez plus de `seeds` à ce test.
check-all-hidden = { $name } n’a pas d’erreur. Tous les tests sont cachés : il n’y a pas de note à montrer.
check-not-an-exercise = { $path } est un automate. Nommez d’abord l’exercice ou la leçon : `popwizz exercise check 1-line { $path }`.
check-no-lesson = { $path } n’est ni un fichier, ni une leçon. Les leçons : { $names }.
check-sound = La solution réussit, et le point de départ échoue.
exercise-hidden = { $count ->
    [1] Votre enseignant a 1 autre test, qui est caché.
   *[other] Votre enseignant a { $count } autres tests, qui sont cachés.
    }
search-no-world = { $path } n’a aucun test avec `world` et `all_pacgums`, que la recherche joue.
search-best = Le meilleur robot trouvé
search-solved = La recherche l’a résolu. États : { $count }.
search-unsolved = La recherche ne l’a pas résolu en { $games } parties. Cela ne prouve pas que c’est impossible.

## Links

link-broken = Ce lien est abîmé. Il a peut-être été coupé : redemandez-le, ou demandez son fichier.
link-long = { $path } est trop gros pour un lien, qui contient { $size } Kio en { $signs } caractères au plus. Envoyez plutôt le fichier.
link-other-kind = { $path } n’est ni un automate, ni un labyrinthe, ni un monde d’entraînement, ni un exercice, ni une partie enregistrée : aucun lien ne peut le contenir.
link-no-site = Placez ceci après l’adresse d’un site Popwizz, ou donnez-en une par --site. Tel quel, il peut être collé dans la fenêtre.

## Submissions

unusable-gal = { $count ->
    [1] { $path } contient 1 erreur.
   *[other] { $path } contient { $count } erreurs.
    }
unusable-nothing = Rien n’a été remis, ou seulement des fichiers vides.
unusable-no-automaton = Popwizz ne sait lire aucun automate dans { $names }.
unusable-unreadable = { $path } est illisible : il est abîmé, protégé par un mot de passe, ou n’est ni du texte brut ni un zip.
unusable-not-read = Non lu : { $names }.
unusable-too-many = Il y a { $count } réponses différentes, et Popwizz en essaie { $limit } au plus. Les noms de leurs fichiers n’en désignent pas si peu pour cet exercice.
unusable-limits = { $path } dépasse les limites : { $text } Mio par texte ; { $files } fichiers, { $total } Mio de texte et { $zips } Mio de zips en tout ; { $depth } zips l’un dans l’autre.
class-not-a-zip = { $path } n’est pas un zip valide. Téléchargez-le de nouveau ou, si c’est celui d’un étudiant, ajoutez --each student.
class-or-student = { $path } contient { $names }. Est-ce le travail d’un étudiant, ou de plusieurs ? Ajoutez --each student ou --each class, qui vaut pour tous les dossiers et zips que Moodle n’a pas nommés. Pour un travail en retard, vérifiez que les noms sont écrits comme dans Moodle.
class-or-lab-group = { $path } est-il le travail d’un étudiant, ou d’un groupe de TD ? Si c’est un seul travail, ajoutez --each class. Sinon, nommez le dossier de chaque groupe, et ajoutez --each class.
class-two-owners = { $path } porte le nom d’un étudiant, et contient le dossier Moodle de { $name }. Renommez l’un, ou retirez l’autre.
class-left-out = Les exercices et les formulaires ne sont pas des étudiants, et sont écartés : { $names }
class-choice = { $student } : sur { $count } réponses, c’est celle de { $path } qui joue.
class-empty = Il n’y a aucun travail remis dans ce qui a été donné.

## popwizz grade

grade-handout = { $path } est un énoncé, sans les tests cachés. Notez avec l’exercice complet, ou essayez une réponse avec `popwizz exercise check`.
grade-stray-worksheet = { $path } n’est pas un travail remis. Si c’est le formulaire de Moodle, faites-le précéder de --worksheet, et ajoutez --out.
grade-stray-exercise = { $path } est un exercice, pas le travail d’un étudiant. Nommez un seul exercice, en premier.
grade-id = Id
grade-student = Étudiant
grade-mark = Note
grade-tests = Tests
grade-remark = Remarque
grade-number = No
grade-test = Test
grade-points = Points
grade-failed = Échecs
grade-count = Étudiants : { $count }. À noter vous-même : { $withheld }.
grade-summary = Moyenne : { $mean }. Médiane : { $median }.
grade-withheld = Pas de note. { $cause }
doubt-namesakes = Moodle connaît plusieurs personnes de ce nom ({ $ids }). Terminez le nom du fichier ou du dossier par le bon identifiant, comme _{ $example }.
doubt-other-name = Son identifiant est aussi celui de { $name }. Tous les fichiers viennent-ils du même devoir ?
doubt-several-groups = Les fichiers de Moodle donnent ce nom à plusieurs groupes. Renommez-en un dans Moodle, et téléchargez-les de nouveau.
doubt-twice = Un autre travail est pour la même personne, ou pour son groupe. Ne donnez que celui qui compte, et nommez celui d’un groupe comme le groupe.
remark-misnamed = Non noté, faute d’automate nommé { $name } : { $names }.
remark-shortlisted = Il y a { $count } réponses différentes : seuls les fichiers au nom de cet exercice ont été notés.
worksheet-row-withheld = { $name }, qui a { $grade } dans Moodle
grade-stale-worksheet = { $path } vient d’une notation précédente : ne le déposez pas avec ceux-ci.
remark-draft = Brouillon, jamais remis.
remark-late = Remis en retard.
remark-given-apart = Travail en retard, donné à part du zip de Moodle.
remark-replaces = Travail en retard, à la place de celui du zip de Moodle.
remark-best = Sur { $count } réponses, la meilleure est { $place }.
remark-would-earn = Ce qui a été lu vaudrait { $mark }.
grade-written = Écrit dans { $path } : { $names }.
worksheet-not-one = { $path } n’est pas le formulaire d’évaluation de Moodle, en anglais ou en français : il lui faut les colonnes Identifiant et Note.
worksheet-scale = { $path } n’a pas de note maximale : ce devoir est noté selon un barème de mots, ou n’est pas noté. Choisissez une note en points, et téléchargez de nouveau le formulaire.
worksheet-ragged = { $path }:{ $line }: cette ligne n’a pas autant de cellules que les en-têtes. Téléchargez de nouveau le formulaire.
worksheet-identifier = { $path }:{ $line }: l’identifiant de cette ligne n’est pas celui d’un participant. Téléchargez de nouveau le formulaire.
worksheet-repeated = { $path }:{ $line }: ce participant a déjà une ligne. Téléchargez de nouveau le formulaire.
worksheet-maximum = { $path }:{ $line }: la note maximale n’est pas un nombre supérieur à 0.
worksheet-filled = Lignes à déposer : { $count }. Déjà telles que Popwizz les enverrait : { $same }.
worksheet-changed = La note ou le commentaire que Popwizz avait mis est remplacé ({ $count }) :{ $names }
worksheet-row-changed = { $name } : avait { $grade }, obtient { $mark }
worksheet-kept = Écartés, car la note ou le commentaire n’est pas tel que Popwizz l’a envoyé ({ $count }) :{ $names }
worksheet-locked = Écartés, car Moodle a verrouillé la note ({ $count }) :{ $names }
worksheet-row-kept = { $name } : a { $grade }, obtiendrait { $mark }
worksheet-withheld = Écartés, à noter vous-même ({ $count }) :{ $names }
worksheet-strangers = Rattachés à aucune ligne, donc sans note dans Moodle ({ $count }) :{ $names }
worksheet-absent = Écartés, car aucun travail ne leur est rattaché ({ $count }) :{ $names }
worksheet-no-page = Moodle n’a pas de numéro qui soit sûrement le leur : à vous d’envoyer leur page de feedback.zip ({ $count }) :{ $names }
report-upload = Le formulaire d’évaluation
report-spread = La répartition des notes
report-failures = Les tests les plus ratés
report-students = Les étudiants
feedback-file = Le fichier noté est { $path }.
feedback-hidden = (caché)
feedback-only-hidden = Seuls des tests cachés échouent. Relisez l’énoncé, et essayez votre automate sur un cas que les autres tests n’ont pas.
feedback-failed = Ratés : { $names }.
feedback-reports = Ce que gal check dit de votre fichier

## In the window

course-intro = Chaque leçon a une idée et quelques tests. Modifiez son automate, dans le graphe ou dans le texte : les tests reprennent aussitôt. Un losange est une médaille, pour le moins de transitions ou de tics.
course-own = Vos exercices
course-own-intro = Ouvrez le fichier de votre enseignant, déposez-le sur la fenêtre, ou collez son lien.
course-open = Ouvrir un exercice ou un cours…
exercise-hint = Un indice ({ $count })
exercise-solved = Réussi !
place-drawn = le dessin
link-to-file = Copier un lien vers ce fichier
link-to-game = Copier un lien vers cette partie
link-to-drawing = Copier un lien vers ce dessin
link-copied = Un lien qui contient { $name } est dans le presse-papiers.
link-not-copied = Le navigateur n’a pas copié le lien. Sélectionnez-le ici, et copiez-le.
link-bare = Il s’ouvre quand on le colle dans une fenêtre Popwizz.
link-address = Le lien

## The editor

menu-editor = Éditeur
editor-canvas = Le dessin
editor-try = Essayer
editor-exercise = En faire un exercice
editor-drawing = Dessin { $name }
editor-drawings = Vos dessins
editor-new-world = Un monde d’entraînement
editor-new-maze = Un labyrinthe
editor-new-copy = Une copie de celui-ci
editor-new-builtin = Une copie du labyrinthe { $number }
editor-remove = Supprimer ce dessin
editor-undo = Annuler
editor-redo = Rétablir
editor-mirror = Miroir…
editor-mirror-across = Peindre à gauche et à droite à la fois
editor-mirror-down = Peindre en haut et en bas à la fois
editor-copy-across = Refléter la moitié gauche à droite
editor-copy-down = Refléter la moitié haute en bas
editor-columns = colonnes
editor-rows = lignes
editor-sound-world = Ce monde d’entraînement est prêt.
editor-no-bot = Ce monde n’a pas de robot : un test en posera quatre sur la case de PacMan.
editor-sound-maze = Ce labyrinthe est prêt.
editor-cropped = Le jeu ignore les lignes et les colonnes vides du bas et de droite.
editor-help = ({ $x }, { $y }) · { $brush } · Flèches : bouger. Espace : peindre. 1 à 7 : choisir. Clic droit : effacer.
brush-wall = Mur
brush-obstacle = Obstacle
brush-pacgum = Pacgomme
brush-big-pacgum = Grosse pacgomme
brush-floor = Sol
brush-hole = Trou
brush-door = Porte de l’enclos
brush-ghost = Fantôme
brush-pacman = PacMan
brush-bot = Robot : encore pour le tourner
form-title = Titre
form-brief = Énoncé
form-hint = Indice { $number }
form-projects = Vos exercices
form-untitled = Un exercice sans titre
form-new = Commencer un autre exercice
form-copy = En commencer un à partir de celui-ci
form-remove = Supprimer cet exercice
form-closed = un fichier fermé, tel qu’il était
form-undrawn = Tests sans dessin, gardés tels quels : { $count }.
editor-remove-question = « { $name } » et ses dessins seront perdus.
editor-to-maze = En faire un labyrinthe
editor-to-world = En faire un monde d’entraînement
form-forbid = Mots interdits, comme Closest
form-solution = Solution
form-no-solution = aucune pour l’instant
form-starter = Point de départ
form-no-starter = un automate qui attend
form-medals = Des médailles pour qui égale la solution
form-repairs = Les indices peuvent montrer le changement, et pas seulement sa ligne
form-new-language = En commencer un sur un langage…
form-expression = Une expression régulière de a et de b, comme (ab)*
form-make-language = Créer cet exercice
form-test-name = Ce dessin est un test, nommé
form-no-test = Ce dessin est ignoré : il n’a pas de but, ou n’est pas pour ce rôle. Les robots jouent dans des mondes, les joueurs et les fantômes dans des labyrinthes.
form-unchecked = Écrivez une solution dans le studio et choisissez-la ci-dessus, pour vérifier les tests.
form-needs-goal = Cochez un but pour au moins un dessin.
form-needs-title = Donnez un titre à l’exercice.
form-solution-passes = Tests réussis par la solution : { $count } sur { $total }.
form-show-drawing = Voir ce dessin
form-contents = Le lien et l’énoncé contiennent la consigne, les indices, le point de départ et { $shown ->
    [one] { $shown } test
   *[other] { $shown } tests
  }, mais pas la solution{ $hidden ->
    [0] {""}
    [one] {" "}ni le test caché
   *[other] {" "}ni les { $hidden } tests cachés
  }.
form-save = Enregistrer l’exercice…
form-save-handout = Enregistrer l’énoncé…
form-link = Copier son lien
form-try = Voir en étudiant
goal-all-pacgums = Prendre toutes les pacgommes
goal-every-start = De tous les départs
goal-no-falls = Ne tomber dans aucun trou
goal-within = En tant de tics (60 par seconde)
goal-score = Marquer au moins
goal-states = États, au plus
goal-transitions = Transitions, au plus
goal-hidden = Caché aux étudiants

## Help

help-popwizz-exercise = Ouvre, vérifie ou distribue un exercice
help-shared--exercise = Le fichier d’un exercice ou d’un cours, ou le nom d’une leçon
help-popwizz-exercise-open = Ouvre un exercice dans le studio, ou un cours
help-popwizz-exercise-check = Vérifie que la solution réussit et que le point de départ échoue, ou essaie une réponse
help-popwizz-exercise-check--answer = Un fichier à essayer à leur place ; avec --format, tous ceux d’un rendu
help-popwizz-exercise-check--json = Affiche la note et les tests de la réponse, en un objet JSON
help-popwizz-exercise-check--hints = Affiche ce nombre d’indices écrits, si un test échoue
help-popwizz-exercise-hint = Cherche le moins de changements qui font réussir une réponse, et dit où regarder
help-popwizz-exercise-hint--answer = Le fichier de la réponse
help-popwizz-exercise-hint--step = Jusqu’où aller : 1 pour la ligne, 2 pour la partie et le moment, 3 pour le changement
help-popwizz-exercise-hint--json = Affiche la ligne et, si l’exercice le permet, le texte réparé, en un objet JSON
help-popwizz-exercise-new = Affiche un exercice complet, avec sa solution, sur le langage d’une expression
help-popwizz-exercise-new--accepts = Une expression régulière faite de a, b, |, *, ?, d’un nombre entre accolades et de parenthèses
help-popwizz-exercise-handout = Affiche l’exercice ou le cours sans solutions ni tests cachés
help-popwizz-exercise-search = Cherche un robot qui le résout avec peu d’états
help-popwizz-exercise-search--max-states = Le nombre maximal d’états
help-popwizz-exercise-search--games = Le nombre de parties à jouer
help-popwizz-exercise-search--seed = La graine du hasard
help-popwizz-grade = Note les travaux d’une classe sur un exercice ou un cours
help-popwizz-grade--submissions = Le zip de Moodle, un dossier de classe, ou un dossier ou un fichier par étudiant
help-shared--each = Ce qu’est chaque dossier ou zip, quand les noms de Moodle ne le disent pas : un étudiant ou une classe
help-value-KIND = SORTE
help-popwizz-grade--json = Affiche un objet JSON par étudiant
help-popwizz-grade--csv = Affiche le tableau en CSV
help-popwizz-grade--excel = Affiche le tableau dans le CSV qu’Excel ouvre, dans la langue des messages
help-popwizz-grade--worksheet = Le formulaire d’évaluation de Moodle, dont les lignes à déposer vont dans --out
help-popwizz-grade--out = Écrit dans ce dossier report.html et feedback.zip
help-popwizz-grade--hints = Cherche une réparation de chaque réponse qui échoue, pour sa page et pour la liste des erreurs fréquentes
help-popwizz-grade--threads = Le nombre de fils d’exécution (par défaut, un par cœur)
help-popwizz-link = Affiche un lien qui contient un automate, un labyrinthe, un exercice, un cours ou une courte partie
help-popwizz-link--file = Le fichier ; un exercice ou un cours y va sans sa solution ni ses tests cachés
help-popwizz-link--site = L’adresse d’un site Popwizz (par défaut, POPWIZZ_SITE)
help-popwizz-open = Ouvre un lien ou un fichier dans la fenêtre
help-popwizz-open--what = Un lien, ou un fichier comme s’il était déposé sur la fenêtre
help-value-SUBMISSION = TRAVAIL
help-value-URL = URL
help-value-EXPRESSION = EXPRESSION
