## Mistakes in a course

flaw-exercises = un cours a au plus { $limit } exercices
flaw-no-exercise = `{ $name }` n’est ni une leçon, ni un fichier voisin de celui-ci. Il faut aux étudiants l’énoncé du cours ou son lien, qui contiennent tous les exercices
flaw-same-exercise = `{ $name }` a le nom ou l’`id` de `{ $other }` : on ne pourrait pas distinguer leurs réponses
shape-exercises = une liste de leçons et de fichiers, dont un au moins a un coefficient : ["1-line", {"{"} file = "semaine1.toml", weight = 2 {"}"}]
shape-weight = un nombre de 0 à 1000000
check-no-id = { $path } n’a pas d’`id` : changer son titre ou son point de départ le séparerait des réponses des étudiants. Ajoutez cette ligne : id = "{ $id }"
check-sound-course = Le cours est correct. Exercices : { $count }.
course-not-one-exercise = { $path } est un cours. Nommez un de ses exercices.

## Marks over a course

unusable-unanswered = Il n’y a pas de réponse à cet exercice.
withheld-unclaimed = Aucun fichier n’est reconnu comme sa réponse, et aucun exercice ne réclame { $names }.
withheld-better = { $path } rapporterait plus, mais ne porte ni l’identifiant de l’exercice ni son nom.
withheld-crowded = Sa réponse est peut-être parmi les automates de { $names }. Il faut un fichier par exercice.
doubt-elsewhere = Une meilleure réponse est peut-être dans un téléchargement antérieur, sous un nom que d’autres portent aussi.
remark-added = Avec un travail en retard, en plus de ce que contient le zip de Moodle.
remark-unclaimed = Non noté, car aucun exercice ne le réclame : { $names }.
remark-untagged = Non noté, car un autre fichier porte l’identifiant de l’exercice : { $names }.
remark-rest-would-earn = Les exercices notés rapportent { $mark }.
grade-of-entry = { $name } : { $said }
grade-exercises = Exercices
grade-signs = Chaque exercice : + tous ses points, ~ une partie, 0 aucun, · pas de réponse, ? à noter par vous.
grade-absent = Sans aucun rendu : { $count }.
grade-ungrouped = La liste de la classe ne donne pas de groupe à : { $names }
grade-not-a-list = { $path } n’est pas une liste de la classe : il lui faut une colonne Groupe, et une colonne Nom, avec ou sans Prénom.
feedback-entry = { $title } : { $mark } (coefficient { $weight })

## The report

report-answers = Les réponses
report-no-group = Sans groupe connu
report-absent = Sans aucun rendu ({ $count }) : { $names }
report-grid-note = Un point signale une absence de réponse, et un point d’interrogation une note à mettre vous-même. Pointez une note pour lire ses remarques.
report-entry = Réponses : { $answered } sur { $total }. Avec tous les points : { $solved }.{ $borrowed ->
    [0] {""}
   *[other] {" "}Comme un automate fourni : { $borrowed }.
    }
report-efforts = Ce que coûtent les réponses qui réussissent
report-transitions = Transitions : de { $least } à { $most }, médiane { $median }. Réponses : { $count }.
report-ticks = Tics : de { $least } à { $most }, médiane { $median }. Réponses : { $count }.
report-par = La médaille est à { $par }.

## Copies

grade-alike = Étudiants qui jouent comme un autre : { $students }. Groupes ainsi formés : { $count }.
report-copies-note = Des réponses qui jouent pareil font la même chose dans les parties des tests et dans d’autres. Des réponses équivalentes font la même chose dans toute partie. C’est un fait à examiner, qui ne change aucune note : des réponses courtes coïncident souvent, et une erreur commune en dit plus. La recherche de Popwizz peut aussi résoudre un exercice, sans laisser de trace.
report-alike = Réponses qui jouent pareil (groupes : { $count })
report-twins = Autres groupes de réponses équivalentes : { $count }
report-all-equivalent = Elles sont toutes équivalentes.
report-group = { $count } étudiants (en tête { $mark }, transitions : { $transitions }) : { $names }
report-built-in = Même jeu que l’automate fourni { $name } : { $names }
report-throughout = Étudiants qui jouent pareil dans tous les exercices (groupes : { $count })
report-throughout-group = { $names } (réponses : { $count })

## A course in the window

course-progress = Résolus : { $count } sur { $total }. Selon leurs coefficients, vous avez réussi { $percent } % des tests visibles. Pour le rendre, enregistrez votre travail.
course-weight = Coefficient { $weight }.
course-forget = Retirer ce cours de la liste
exercise-best = Revenir à ma meilleure réponse
course-next = Exercice suivant

## My work

menu-work = Mon travail
work-intro = Un seul zip contient toutes vos réponses, vos automates, vos dessins et votre progression. Rendez-le, ou ouvrez-le sur un autre ordinateur : il s’ajoute à ce qui s’y trouve, sans rien perdre.
work-in-a-browser = Un navigateur peut effacer ce que garde un site. Safari le fait après sept jours sans visite.
work-save = Enregistrer mon travail…
work-open = Ouvrir un travail enregistré…
work-count = { $total ->
    [0] Il n’y a encore rien à enregistrer.
   *[other] Textes et dessins : { $total }. Modifiés depuis votre dernier zip : { $count }.
    }
work-opened = { $count ->
    [0] Tout le contenu de { $name } est déjà ici.
    [1] { $name } a apporté 1 fichier.
   *[other] { $name } a apporté { $count } fichiers.
    }
work-spares = Quand un texte avait changé des deux côtés, l’autre version est dans les fichiers du studio : { $names }.
work-much-to-lose = { $count ->
    [1] 1 de vos fichiers n’est que dans ce navigateur, qui peut l’effacer.
   *[other] { $count } de vos fichiers ne sont que dans ce navigateur, qui peut les effacer.
    }
work-not-one = { $path } n’est pas le zip qu’écrit « Enregistrer mon travail… ». Le zip des équipes d’une classe va sous « Se mesurer… ».
work-bad-summary = Dans { $path }, popwizz.json est abîmé. Les autres fichiers sont repris, mais pas la progression ni les exercices de l’éditeur.
work-damaged = { $path } est un zip abîmé. Rien n’a été changé.
work-too-large = { $path } contient plus de { $files } fichiers, ou de { $mebibytes } Mio. Rien n’a été changé.

## Help

help-popwizz-grade--groups = Une liste de la classe en CSV, avec les noms et les groupes de TD
