## What a student reads in VPL

vpl-submit-again = Remettez votre automate seul, dans un fichier de texte brut dont le nom finit par .gal.
vpl-bad-exercise = Pas de note : { $path } ne se lit pas comme un exercice. Prévenez votre enseignant, à qui `popwizz exercise check { $path }` dira pourquoi.
vpl-bad-maximum = Pas de note : VPL_GRADEMAX vaut « { $value } », qui n’est pas un nombre supérieur à 0. Demandez à votre enseignant de noter cette activité en points.
vpl-reserved-name = Pas de note : l’un de vos fichiers porte un nom dont le correcteur se sert, comme popwizz ou vpl_run.sh. Renommez-le.
vpl-no-grader = Pas de note : le correcteur n’a pas fonctionné. Prévenez votre enseignant, qui doit mettre le popwizz statique pour Linux parmi les fichiers d’exécution.
vpl-only-evaluates = Il n’y a rien à exécuter ni à déboguer ici. Utilisez Évaluer pour avoir votre note, et Popwizz pour voir jouer votre automate.

## popwizz exercise vpl

vpl-one-answer = Nommez un seul fichier à essayer. Seul --format vpl en prend plusieurs.
vpl-upload = Déposez-les comme fichiers d’exécution d’une activité VPL, sans en conserver aucun pendant l’exécution. vpl_evaluate.sh contient les tests cachés : ne le donnez pas aux étudiants.
vpl-program-copied = popwizz est ce programme, pour Linux sur { $processor }. Il pèse { $megabytes } Mo, ce que la limite de dépôt de Moodle doit permettre.
vpl-program-needed = Déposez avec eux le fichier popwizz de { $package }, fourni avec chaque version. Le programme que vous utilisez ne peut pas le remplacer.

## Help

help-popwizz-exercise-check--format = Note tous les fichiers comme le travail d’un étudiant, et affiche le résultat pour cette plateforme
help-popwizz-exercise-vpl = Écrit les fichiers avec lesquels le VPL de Moodle note chaque remise
help-popwizz-exercise-vpl--out = Le dossier où les écrire
