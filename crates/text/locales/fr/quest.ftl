## The team and the land

quest-count-warrior = { $count } { $count ->
        [one] guerrier
       *[other] guerriers
    }
quest-count-hunter = { $count } { $count ->
        [one] chasseur
       *[other] chasseurs
    }
quest-count-wizard = { $count } { $count ->
        [one] magicien
       *[other] magiciens
    }
quest-count-zombie = { $count } { $count ->
        [one] zombie
       *[other] zombies
    }
quest-count-goblin = { $count } { $count ->
        [one] gobelin
       *[other] gobelins
    }
quest-count-orc = { $count } { $count ->
        [one] orque
       *[other] orques
    }
quest-range = { $least } à { $most }
quest-nameless = Anonyme
quest-player = { $name }, avec un butin de { $loot }.
quest-empty-team = Équipe : { $units }.
quest-team = Équipe : { $units } (dégâts { $damage }, chance { $luck }, fuite { $flee }).
quest-leg-north = { $moves } au nord
quest-leg-south = { $moves } au sud
quest-leg-east = { $moves } à l’est
quest-leg-west = { $moves } à l’ouest
quest-at-camp = Vous êtes au camp.
quest-away = Pour rentrer : { $way }.
quest-moves-left = { $moves ->
        [0] Le score ne compte plus.
       *[other] Encore { $moves } pas.
    }
quest-danger-level = Danger : { $damage }.
quest-danger = Danger : { $damage }. Ici, les ennemis font à peu près autant de dégâts, et certains bien plus.
quest-score = Score : { $score }. À rapporter : { $carried }. Record : { $best }.
quest-final-score = Score final : { $score }. Record : { $best }.
quest-game-over = Votre équipe est tombée : game over. Score : { $score }. Record : { $best }.

## What happens

quest-named = Vous vous appelez désormais { $name }.
quest-started = Une nouvelle quête commence au camp, avec un butin de { $loot } (graine { $seed }).
quest-goal = Gagnez du butin au combat et rapportez-le au camp en { $moves } pas au plus.
    Plus loin, les ennemis sont plus riches et plus forts.
quest-hired = Vous engagez { $units } pour { $cost } ; il vous reste { $loot }.
quest-went-north = Vous allez au nord.
quest-went-south = Vous allez au sud.
quest-went-east = Vous allez à l’est.
quest-went-west = Vous allez à l’ouest.
quest-found = Vous trouvez { $found } de butin, ce qui vous en fait { $loot }.
quest-joined = { $units } vous { $count ->
        [one] rejoint
       *[other] rejoignent
    } gratuitement.
quest-no-room = Des soldats proposent de vous suivre, mais votre équipe est au complet.
quest-met = Vous tombez sur { $enemy } !
quest-safe = Tout est calme.
quest-facing = Vous faites face à { $enemy }.
quest-fight-odds = Combat : { $chance } de chances de gagner (dégâts { $ours } contre { $theirs }), pour { $least } à { $most } de butin.
quest-flee-odds = Fuite : { $chance } de risque de perdre une unité.
quest-won = Victoire, { $ours } à { $theirs } ! Vous prenez { $taken } de butin, ce qui vous en fait { $loot }.
quest-lost = Défaite, { $ours } à { $theirs }.
quest-tied = { $ours } à { $theirs } : une égalité est une défaite.
quest-fled = Vous vous échappez sans perte.
quest-fled-with-losses = Vous vous échappez, mais perdez { $units }.
quest-scored = Vous rapportez { $scored } au camp : votre score est de { $score }.
quest-scored-best = Vous rapportez { $scored } au camp : votre score est de { $score }, un record.
quest-time-up = Le temps est écoulé !
quest-no-team = Sans équipe, la chance est nulle et vous ne rencontrez rien : engagez d’abord quelqu’un.
quest-stranded = Sans équipe et avec moins de 10 de butin, cette partie ne mène nulle part.
quest-head-home = Le temps presse : rentrez au camp.
quest-too-far = Le camp est trop loin pour y arriver à temps.

## Refusals

quest-not-in-combat = un ennemi vous barre la route.
quest-not-after-defeat = votre équipe est tombée : game over.
quest-no-enemy = il n’y a pas d’ennemi ici.
quest-too-dear = cela coûte { $cost }, et votre butin est de { $loot }.
quest-team-full = une équipe compte au plus { $limit } unités, et la vôtre peut en prendre encore { $room }.
quest-bad-count = il faut un nombre entier à partir de 1, et non « { $count } ».
quest-bad-name = un nom compte de 1 à { $limit } caractères, sans caractère de contrôle.
quest-edge = le monde s’arrête là.
quest-unknown-unit = « { $word } » n’est pas une unité. { $advice }
quest-unknown-direction = « { $word } » n’est pas une direction. { $advice }
quest-did-you-mean = Vouliez-vous dire { $word } ?
quest-choose-from = Au choix : { $choices }.

## The save

quest-save-unreadable = impossible de lire { $file } : { $cause }.
quest-save-syntax = ce n’est pas un objet JSON valide, ligne { $line }, colonne { $column }
quest-save-newer = sa version, { $version }, demande un Popwizz plus récent
quest-save-missing = il manque la clé « { $key } »
quest-save-unknown = la clé « { $key } » est inconnue
quest-save-invalid = « { $key } » doit être { $expected }
quest-expected-whole = un nombre entier de { $least } à { $most }
quest-expected-amount = un nombre de 0 à { $most }, avec au plus deux décimales
quest-expected-name = une chaîne d’au plus { $limit } caractères
quest-expected-one-of = l’une de ces valeurs : { $choices }
quest-expected-object = un objet JSON
quest-expected-smaller-team = de { $limit } unités au plus
quest-expected-cell = un couple [x, y] d’entiers, à un million de 0 au plus
quest-expected-cells = une liste d’au plus { $limit } couples [x, y]
quest-expected-hexadecimal = une chaîne d’au plus 16 chiffres hexadécimaux
quest-save-left = Le fichier reste tel quel. Corrigez-le, ou laissez start le mettre de côté et recommencer.
quest-save-copy = La dernière sauvegarde réussie est dans { $file } : copiez-la à sa place pour continuer.
quest-save-set-aside = La sauvegarde illisible s’appelle désormais { $file }.

## The command

quest-welcome =
    Bienvenue dans la quête ! Engagez une équipe, gagnez du butin au combat et rapportez-le au camp. Pour commencer, tapez :
    { "  " }{ $prefix }config VOTRE-NOM
    { "  " }{ $prefix }start
    { "  " }{ $prefix }buy
quest-ask-name = Quel est votre nom ?
quest-shop-unit = Unité
quest-shop-price = Prix
quest-shop-damage = Dégâts
quest-shop-luck = Chance
quest-shop-flee = Fuite
quest-shop-owned = À vous
quest-shop-advice = Votre butin est de { $loot }. Les dégâts gagnent les combats, la chance (jusqu’à 100) provoque les rencontres, et la fuite sauve des vies.
quest-next-buy = Ensuite : buy UNITÉ [NOMBRE] (buy seul montre la boutique), ou move nord|sud|est|ouest.
quest-next-move = Ensuite : move nord|sud|est|ouest, ou buy quand le butin le permettra.
quest-next-combat = Ensuite : fight (combattre) ou flee (fuir).
quest-next-start = Ensuite : start, pour une nouvelle partie.
quest-unknown-command = « { $word } » n’est pas une commande. { $advice }
quest-see-help = Tapez help pour la liste.
quest-usage = la commande s’écrit : { $usage }
quest-line-too-long = une ligne de l’entrée dépasse { $limit } octets
quest-input-failed = impossible de lire l’entrée : { $cause }
quest-prompt = quête>
quest-prompt-help = Tab complète, help liste les commandes et quit quitte. La partie est sauvegardée après chaque commande.
quest-commands =
    config [NOM]          choisir votre nom
    start [--seed N]      commencer une partie
    status                faire le point
    buy [UNITÉ [NOMBRE]]  engager des guerriers, des chasseurs ou des magiciens ; seul, voir la boutique
    move DIRECTION        aller au nord, au sud, à l’est ou à l’ouest ; n, s, e ou o suffit
    fight                 combattre l’ennemi
    flee                  fuir l’ennemi
    quit                  quitter

## Help

help-popwizz-quest = Joue la quête, une commande à la fois ; sans commande, ouvre une invite
help-popwizz-quest--save = Le fichier de sauvegarde (par défaut, quest.json dans le dossier de Popwizz)
help-popwizz-quest--json = Affiche chaque réponse en une ligne de JSON
help-popwizz-quest-config = Choisit votre nom
help-popwizz-quest-config--name = Le nom (par défaut, il vous est demandé)
help-popwizz-quest-start = Commence une partie, en gardant votre nom et votre record
help-popwizz-quest-start--seed = La graine du hasard, pour rejouer la même partie
help-popwizz-quest-status = Fait le point, et dit ce que vous pouvez faire
help-popwizz-quest-buy = Engage des unités ; seul, montre la boutique
help-popwizz-quest-buy--unit = guerrier, chasseur ou magicien
help-popwizz-quest-buy--count = Combien (par défaut, 1)
help-popwizz-quest-move = Avance d’un pas
help-popwizz-quest-move--direction = nord, sud, est ou ouest, ou leur initiale
help-popwizz-quest-fight = Combat l’ennemi
help-popwizz-quest-flee = Fuit l’ennemi
