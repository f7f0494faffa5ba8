error-label = erreur :
seed-notice = Graine : { $seed }

file-unreadable = impossible de lire { $path } : { $cause }
file-unwritable = impossible d’écrire { $path } : { $cause }
file-too-large = { $path } est trop gros : la limite est de { $mebibytes } Mio
output-failed = impossible d’afficher le résultat : { $cause }
no-home-folder = aucun dossier personnel ; indiquez dans POPWIZZ_HOME un dossier pour les sauvegardes et les scores
threads-unavailable = impossible de lancer les fils d’exécution : { $cause }

cause-not-found = ce fichier ou dossier n’existe pas
cause-denied = permission refusée
cause-is-folder = c’est un dossier
cause-disk-full = le disque est plein
cause-read-only = le disque est en lecture seule

help-popwizz = Une salle d’arcade programmable : PacMan contre le COVID-19, une quête et un tournoi
help-popwizz--lang = La langue des messages (par défaut, celle du système)
help-heading-usage = Usage :
help-heading-commands = Commandes
help-heading-arguments = Arguments
help-heading-options = Options
help-flag-help = Affiche l’aide
help-flag-version = Affiche la version
