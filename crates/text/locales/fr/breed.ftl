## The search

breed-found = Trouvé par popwizz breed. { $measure }
breed-measure = { $figure } : { $mean } (intervalle à 95 %) sur les graines { $seeds }, que la recherche n’a jamais vues.
breed-gain = C’est { $gain } de mieux que l’original ({ $before }), à graine égale.
breed-no-gain = Aucun gain trouvé : à graine égale, l’écart avec les { $before } de l’original est de { $gain }.
breed-role = La recherche porte sur { $role } (--role { $flag }). { $measure }
breed-searching = Recherche…
breed-best = Meilleur jusqu’ici : environ { $best }
breed-pruning = Élagage de ce qui ne rapporte rien…
breed-measuring = Mesure sur de nouvelles graines…
breed-interrupted = Interrompu après { $games } parties : voici le meilleur trouvé.
breed-same = Toutes les graines ont donné le même score : la partie a pu être apprise par cœur. Donnez plusieurs labyrinthes ou mondes, ou --maze generated.
breed-too-large = { $name } est trop grand pour servir de départ : la limite est de { $limit } états, transitions, tests et actions en tout
breed-needs = { $name } dépasse les limites de cette recherche : il lui faut --max-states { $states } et --max-transitions { $transitions }

## In the studio

improve-start = Améliorer
improve-start-tip = Cherche une meilleure version de cet automate, à cet endroit. Vous pourrez la refuser.
improve-stop = S’en tenir là
improve-cancel = Annuler
improve-plot = Le meilleur trouvé, au fil des parties
improve-title = { $name }, en mieux
improve-accept = L’adopter
improve-accept-apart = En faire un nouveau fichier
improve-edited = Vous l’avez modifié depuis le début de la recherche : votre texte reste tel quel.
improve-refuse = Garder le mien
improve-errors = Corrigez d’abord les erreurs.
improve-whole-file = Choisissez d’abord un seul automate, après « Essayer ».
improve-not-a-maze = Choisissez d’abord un labyrinthe, après « dans ».

## The ladder

menu-ladder = L’échelle
ladder-intro = Cinq rivaux par rôle, du niveau du tutoriel à un champion. Votre automate et le rival jouent les mêmes { $games } parties.
ladder-role = Rôle : { $role }
ladder-challenger = Le vôtre : { $name }…
ladder-beaten = battu
ladder-choose = Votre automate
ladder-write = En écrire un nouveau
ladder-measuring = Chacun joue { $games } parties…
ladder-wins = { $winner } l’emporte de { $gap } points en moyenne, sur { $games } parties.
ladder-drawn = Match nul : sur { $games } parties, l’écart de { $gap } peut être dû au hasard.
ladder-top = Vous avez battu le champion !
ladder-not-own = Seul un automate à vous gravit l’échelle.
ladder-old-text = Votre texte a des erreurs : sa dernière version correcte a joué.
ladder-corner = { $name } : { $mean } en moyenne
ladder-score = Cette partie : { $score }. Score final : { $measure }
ladder-lives = Vies de PacMan : { $lives }. Score final des fantômes : { $measure }
ladder-seed = Graine { $seed }
ladder-next-rival = Rival suivant
ladder-edit = Modifier
ladder-another = Autre partie
ladder-next-bot = Autre robot

## The command

help-popwizz-breed = Cherche un bon automate, à partir de rien ou du vôtre, et l’affiche
help-popwizz-breed--from = Part de cet automate : FICHIER, FICHIER:Nom ou un nom fourni
help-popwizz-breed--games = Le nombre de parties à jouer
help-popwizz-breed--max-states = Le plus d’états permis (par défaut, 8, ou plus si --from en a plus)
help-popwizz-breed--max-transitions = Le plus de transitions permises (par défaut, 48, ou plus si --from en a plus)
help-popwizz-breed--threads = { help-popwizz-league--threads }
help-popwizz-breed--out = Écrit aussi l’automate dans ce fichier
help-popwizz-breed--role = { help-popwizz-league--role }
help-popwizz-breed--rank-by = { help-popwizz-league--rank-by }
help-popwizz-breed--maze = { help-popwizz-league--maze }
help-popwizz-breed--world = { help-popwizz-league--world }
