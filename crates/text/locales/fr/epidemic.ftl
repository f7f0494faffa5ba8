## Choosing a game

run-intro = Six vagues, puis la source. Après chaque labyrinthe, le virus mute contre votre façon de jouer, et la récolte des robots paie des traitements. Comptez un quart d’heure ; vous pouvez reprendre plus tard.
run-start = L’épidémie
run-difficulty = Difficulté : { $name }
run-easy = facile
run-normal = normale
run-hard = difficile
run-endless = sans fin
run-daily = La partie du jour
run-classic = Le jeu sans fin
run-genes = Gènes connus : { $met } sur { $count }
run-best = Votre record : { $score }.
run-chain-note = Votre série multiplie les points tant qu’on ne vous prend pas, et monte plus vite près d’un fantôme.
run-easy-note = Six vies, des fantômes plus lents et plus de doses.
run-normal-note = Trois vies.
run-hard-note = Trois vies, des fantômes plus rapides et moins de doses.
run-daily-note = La même partie pour tout le monde, jusqu’à minuit à Greenwich.
run-classic-note = Un labyrinthe après l’autre, toujours plus vite, sans mutation.
run-genes-note = Ce que fait chacun, et sa parade.
genes-title = Gènes
genes-unknown = Gènes encore inconnus : { $count }. Chaque façon de jouer en fait apparaître d’autres.
scores-table = Tableau : { $name }
menu-continue-run = Reprendre la vague { $wave } ({ $score })
menu-music-on = Musique : oui
menu-music-off = Musique : non
menu-motion-full = Animations : toutes
menu-motion-calm = Animations : réduites
files-genes = Des gènes (.gal)…
loaded-genes = La prochaine épidémie a les gènes de { $name }.

## In a run

hud-wave = VAGUE
hud-chain = SÉRIE
hud-doses = DOSES
hud-bites = À MORDRE
run-wave = Vague { $wave } sur { $waves }
run-source-ready = La source. Mangez le patient zéro { $count ->
        [one] encore une fois
       *[other] { $count } fois
    } !
run-victory = L’épidémie est vaincue !
run-victory-line = { $points } points pour les vies qu’il vous reste
run-won-short = gagné
run-details = Vague { $level } · { $mode } · graine { $seed }
run-haul-doses = Soit { $count ->
        [one] { $count } dose
       *[other] { $count } doses
    } pour le laboratoire.
run-challenge = Défier quelqu’un
run-challenge-copied = Le lien vers cette partie et votre score est dans le presse-papiers.
run-challenge-printed = Pour défier quelqu’un sur cette partie : popwizz open '{ $link }'
run-challenge-ready = Score à battre : { $score }
run-challenge-won = Vous avez battu { $score } !
run-challenge-drawn = Vous avez égalé { $score }.
run-challenge-lost = { $score } reste à battre.
report-run = Points des labyrinthes : { $points }. Gènes : { $genes }. Traitements : { $treatments }.

## The laboratory

lab-letter = { $number ->
        [1] Alpha
        [2] Bêta
        [3] Gamma
        [4] Delta
        [5] Epsilon
       *[other] Oméga
    }
lab-title = Le laboratoire
lab-variant = Variant { $letter } : { $gene }
lab-stable-title = Pas de nouveau variant
lab-stable = Le virus n’a plus de gène à essayer.
lab-by-chance = Le virus a muté au hasard.
lab-weakness = Astuce : { $weakness }
lab-carriers = Chez : { $ghosts }
lab-red = Rouge
lab-green = Vert
lab-pink = Rose
lab-yellow = Jaune
lab-blue = Bleu
lab-panic = les fantômes apeurés
lab-cut = Retiré par le vaccin
lab-source = Voici la source : mangez { $count } fois le patient zéro. Il a tous les gènes apparus.
lab-doses = Vous avez { $count ->
        [one] { $count } dose
       *[other] { $count } doses
    }
lab-price = { $count ->
        [one] { $count } dose
       *[other] { $count } doses
    }
lab-bought = Acheté
lab-go = Vers la vague { $wave }
lab-go-source = Vers la source
hint-buy = acheter
habit-hiding = Vous avez disparu sous terre { $count } fois.
habit-freezing = Vous avez gelé { $count ->
        [one] un fantôme
       *[other] { $count } fantômes
    }.
habit-saving = Vous avez gardé { $count ->
        [one] une super pacgomme
       *[other] { $count } super pacgommes
    } pour la fin.
habit-chasing = Vous avez mangé { $count ->
        [one] un fantôme
       *[other] { $count } fantômes
    }.
habit-tunnels = Vous avez pris { $count ->
        [one] un tunnel
       *[other] { $count } tunnels
    }.
habit-straights = Vous avez filé tout droit à { $count ->
        [one] un carrefour
       *[other] { $count } carrefours
    }.
habit-u-turns = Vous avez fait demi-tour { $count } fois.
habit-leftovers = Les dernières pacgommes vous ont coûté { $count } pas.
habit-daring = Vous avez pris { $count ->
        [one] une pacgomme
       *[other] { $count } pacgommes
    } au nez d’un fantôme.
habit-retracing = Vous avez refait { $count } de vos pas.
habit-waiting = Vous avez fait { $count } s de surplace.
habit-greed = Vous avez mangé { $count ->
        [one] une pacgomme à la fois
       *[other] { $count } pacgommes d’affilée
    }.
cure-mask = Masque
cure-mask-does = Au prochain labyrinthe, un contact ne coûte rien.
cure-life = Transfusion
cure-life-does = Une vie de plus.
cure-vaccine = Vaccin
cure-vaccine-does = Retire le gène { $gene }.
cure-booster = Rappel
cure-booster-does = Les super pacgommes durent { $seconds } s de plus.
cure-vitamins = Vitamines
cure-vitamins-does = Votre pouvoir revient en { $effect } % de temps en moins.
cure-sedative = Sédatif
cure-sedative-does = Les fantômes sont { $effect } % plus lents.
cure-soap = Savon
cure-soap-does = Vous ne laissez plus de trace.
cure-antiviral = Antiviral
cure-antiviral-does = Plus aucun œuf n’éclot.
cure-quarantine = Quarantaine
cure-quarantine-does = Un fantôme mangé revient { $seconds } s plus tard.
cure-lockdown = Confinement
cure-lockdown-does = Les sorties de l’enclos s’espacent de { $seconds } s.
cure-bot = Robot de renfort
cure-bot-does = Un robot de plus dans chaque monde bonus.
cure-battery = Batterie
cure-battery-does = Les robots mettent { $effect } % de temps en moins.

## Genes files

genes-too-many = trop de gènes : la limite est de { $limit }
genes-namesake = un second gène s’appelle `{ $name }` ; renommez-en un
genes-no-habit = `{ $name }` ne dit pas à quoi il répond. Juste au-dessus, sans ligne vide, écrivez `// answers: HABITUDE`, au choix parmi { $habits }
genes-unknown-habit = `{ $word }` n’est pas une habitude ; choisissez-en une parmi { $habits }
genes-unknown-ghost = `{ $word }` n’est pas un fantôme ; choisissez parmi { $ghosts }
genes-misspelt = `{ $word }:` est inconnu ; vouliez-vous dire `{ $key }:` ?
genes-stray-ghosts = cette ligne n’est dans le commentaire d’aucun gène ; placez-la à côté de `answers:`, sans ligne vide
genes-key-twice = ce gène a déjà une ligne `{ $key }:`
genes-second-state = un gène n’a qu’un état : chaque transition part du premier état et y mène
genes-length = `{ $name }` doit avoir de 1 à { $limit } transitions
load-needs-epidemic = --{ $flag } demande --mode epidemic
load-epidemic-whole = --mode epidemic joue une partie entière, donc sans --phase

## Help

help-shared--mode = Le jeu sans fin, ou une épidémie de sept vagues
help-shared--difficulty = La difficulté d’une épidémie (par défaut, normal)
help-shared--genes = Un fichier de gènes, à la place de ceux de l’épidémie
help-popwizz-play--daily = Joue l’épidémie du jour, la même pour tout le monde
help-value-MODE = MODE
help-value-DIFFICULTY = DIFFICULTÉ
