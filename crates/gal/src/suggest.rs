//! The nearest word to a misspelt one.

use crate::words::{argument_spellings, key_spellings, spellings};
use crate::{Condition, Place, Verb};

/// What people write for a word, in French or in plain English: lower case, with no accent.
type Glossary = &'static [(&'static str, &'static str)];

const CONDITIONS: Glossary = &[
    ("vrai toujours sinon else always default", "True"),
    ("case cellule", "Cell"),
    ("proche plusproche nearest near", "Closest"),
    ("touche clavier", "Key"),
    ("direction madirection facing dir", "MyDir"),
    ("energie pouvoir haspower", "GotPower"),
    ("hasstuff", "GotStuff"),
    ("faux false", "!True"),
];

const ACTIONS: Glossary = &[
    ("avance avancer bouge bouger deplacer marcher walk go", "Move"),
    ("saut saute sauter", "Jump"),
    ("tourne tourner rotate", "Turn"),
    ("frappe frapper attaque attaquer attack", "Hit"),
    ("protege proteger", "Protect"),
    ("prendre ramasse ramasser manger take eat", "Pick"),
    ("lance lancer jeter tirer shoot", "Throw"),
    ("stocker ranger", "Store"),
    ("oeuf pondre", "Egg"),
    ("attend attends attendre dormir sleep", "Wait"),
    ("repos reposer", "Rest"),
    ("explose exploser mourir die", "Explode"),
    ("ajoute ajouter", "Add"),
    ("pousse pousser", "Push"),
];

const ARGUMENTS: Glossary = &[
    ("ennemi ennemy enemy adversaire fantome ghost", "A"),
    ("indice trace", "C"),
    ("porte door", "G"),
    ("trou hole", "J"),
    ("missile", "M"),
    ("mur wall", "O"),
    ("pacgum gomme", "P"),
    ("equipe ami allie friend", "T"),
    ("vide libre empty", "V"),
    ("joueur player pacman", "@"),
    ("nord haut up", "N"),
    ("sud bas down", "S"),
    ("est", "E"),
    ("ouest", "W"),
    ("no", "NW"),
    ("so", "SW"),
    ("devant avant", "F"),
    ("derriere arriere behind", "B"),
    ("gauche", "L"),
    ("droite", "R"),
    ("ici", "H"),
    ("opp oppose inverse contraire", "opposite"),
];

const KEYS: Glossary = &[
    ("espace", "SPACE"),
    ("entree return", "ENTER"),
    ("haut up", "FU"),
    ("bas down", "FD"),
    ("gauche left", "FL"),
    ("droite right", "FR"),
];

/// Edit distance is quadratic, and nobody misspells a word this long.
const LONGEST: usize = 48;

fn fold(word: &str) -> String {
    let plain = |letter| match letter {
        'à' | 'â' => 'a',
        'é' | 'è' | 'ê' | 'ë' => 'e',
        'î' | 'ï' => 'i',
        'ô' => 'o',
        'ù' | 'û' => 'u',
        'ç' => 'c',
        other => other,
    };
    word.to_lowercase().replace('œ', "oe").chars().map(plain).collect()
}

/// The candidate that is within a few slips of `word`, whatever the case and the accents.
pub(crate) fn nearest<'a>(
    word: &str,
    candidates: impl Iterator<Item = &'a str>,
) -> Option<&'a str> {
    if word.len() > LONGEST {
        return None;
    }
    let word = fold(word);
    let allowed = (word.chars().count() + 1) / 3;
    candidates
        .filter(|candidate| candidate.len() <= LONGEST && candidate.len() <= 2 * word.len() + 2)
        .map(|candidate| (strsim::osa_distance(&word, &fold(candidate)), candidate))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, candidate)| candidate)
}

/// The word of GAL that `word` was most likely meant to be.
pub(crate) fn word(word: &str, place: Place) -> Option<&'static str> {
    let (glossary, known): (_, Vec<_>) = match place {
        Place::Condition => (CONDITIONS, spellings(Condition::SPELLINGS).collect()),
        Place::Action => (ACTIONS, spellings(Verb::SPELLINGS).collect()),
        Place::Argument => (ARGUMENTS, argument_spellings().chain(["opposite"]).collect()),
        Place::Key => (KEYS, key_spellings().collect()),
    };
    let foreign = glossary.iter().flat_map(|(words, _)| words.split(' '));
    // One slip turns any two letters into some one-letter word.
    let found = nearest(word, known.into_iter().filter(|known| known.len() > 1).chain(foreign))?;
    let translated = glossary.iter().find(|(words, _)| words.split(' ').any(|word| word == found));
    Some(translated.map_or(found, |&(_, word)| word))
}
