//! What every front end says of a run.

use popwizz_arcade::{LiveGame, Score};
use popwizz_pacman::{
    Carrier, Difficulty, Driver, Game, Gene, GeneFault, Habit, LAST_WAVE, MAX_GENE_TRANSITIONS,
    MAX_GENES, Offer, RunReport, TICKS_PER_SECOND, Treatment,
};

use crate::{Language, Message, m, t};

/// The name of a difficulty or, with none, of the endless game.
pub fn mode(difficulty: Option<Difficulty>, language: Language) -> String {
    let names = [m!("run-easy"), m!("run-normal"), m!("run-hard")];
    t!(language, difficulty.map_or(m!("run-endless"), |it| names[it as usize]))
}

/// The headings of a table of scores.
pub fn score_headings(table: Option<Difficulty>) -> [Message; 3] {
    [m!("hud-score"), table.map_or(m!("hud-level"), |_| m!("hud-wave")), m!("scores-seed")]
}

/// The level or the wave of a score.
pub fn reached(score: &Score, language: Language) -> String {
    if score.is_won { t!(language, "run-won-short") } else { score.level.to_string() }
}

/// The line under "Ready!". Whoever only watches has seen no laboratory, so it names the variant.
pub fn wave(game: &Game, language: Language) -> Option<String> {
    let popwizz_pacman::Stage::Maze(maze) = game.stage() else { return None };
    let wave = match maze.wave()?.bites_left {
        Some(count) => t!(language, "run-source-ready", count = count),
        None => t!(language, "run-wave", wave = game.level(), waves = LAST_WAVE),
    };
    Some(match variant(game, language).filter(|_| game.setup().driver() != Driver::Keyboard) {
        Some(variant) => format!("{} · {wave}", variant.title),
        None => wave,
    })
}

/// What became of a friend's challenge, at the end of the run.
pub fn challenge_result(play: &LiveGame, language: Language) -> Option<String> {
    let to_beat = play.challenge()?.to_beat?;
    let verdict = match play.game().score().cmp(&to_beat) {
        std::cmp::Ordering::Greater => m!("run-challenge-won"),
        std::cmp::Ordering::Equal => m!("run-challenge-drawn"),
        std::cmp::Ordering::Less => m!("run-challenge-lost"),
    };
    Some(t!(language, verdict, score = to_beat.to_string()))
}

/// What the laboratory says of the virus.
pub struct Variant<'a> {
    /// Its name.
    pub title: String,
    /// What it noticed, and what it does now.
    pub news: String,
    /// The new gene and its place in the genome, unless none was left.
    pub gene: Option<(usize, &'a Gene)>,
    /// Whether a vaccine has cut that gene out.
    pub is_cut: bool,
    /// What comes next, if it is the source.
    pub warning: Option<String>,
}

/// The variant of the laboratory that is open.
pub fn variant(game: &Game, language: Language) -> Option<Variant<'_>> {
    let (run, epidemic) = (game.epidemic()?, game.setup().epidemic()?);
    let count = epidemic.terms.bites;
    let warning = game.is_at_source().then(|| t!(language, "lab-source", count = count));
    let Some(mutation) = run.laboratory.as_ref()?.mutation.map(|place| run.mutations[place]) else {
        let (title, news) = (t!(language, "lab-stable-title"), t!(language, "lab-stable"));
        return Some(Variant { title, news, gene: None, is_cut: false, warning });
    };
    let gene = &epidemic.genome.genes[mutation.gene];
    let letter = t!(language, "lab-letter", number = run.mutations.len());
    let noticed = match mutation.count {
        0 => t!(language, "lab-by-chance"),
        count => t!(language, habit(gene.habit), count = count),
    };
    Some(Variant {
        title: t!(language, "lab-variant", letter = letter, gene = gene.name(language.code())),
        news: format!("{noticed} {}", gene.summary(language.code())).trim_end().to_owned(),
        gene: Some((mutation.gene, gene)),
        is_cut: mutation.is_cut,
        warning,
    })
}

fn habit(habit: Habit) -> Message {
    match habit {
        Habit::Hiding => m!("habit-hiding"),
        Habit::Freezing => m!("habit-freezing"),
        Habit::Saving => m!("habit-saving"),
        Habit::Chasing => m!("habit-chasing"),
        Habit::Tunnels => m!("habit-tunnels"),
        Habit::Straights => m!("habit-straights"),
        Habit::UTurns => m!("habit-u-turns"),
        Habit::Leftovers => m!("habit-leftovers"),
        Habit::Daring => m!("habit-daring"),
        Habit::Retracing => m!("habit-retracing"),
        Habit::Waiting => m!("habit-waiting"),
        Habit::Greed => m!("habit-greed"),
    }
}

/// A gene's weakness, if it states one.
pub fn weakness(gene: &Gene, language: Language) -> Option<String> {
    let weakness = Some(gene.weakness(language.code())).filter(|it| !it.is_empty());
    weakness.map(|weakness| t!(language, "lab-weakness", weakness = weakness))
}

/// Who gains a gene.
pub fn carriers(gene: &Gene, language: Language) -> String {
    let colours =
        [m!("lab-red"), m!("lab-green"), m!("lab-pink"), m!("lab-yellow"), m!("lab-blue")];
    let name = |carrier: &Carrier| match *carrier {
        Carrier::Ghost(colour) => t!(language, colours[colour as usize]),
        Carrier::Panic => t!(language, "lab-panic"),
    };
    t!(language, "lab-carriers", ghosts = Vec::from_iter(gene.carriers.iter().map(name)).join(", "))
}

/// A gene's transitions, each on one line.
pub fn transitions(gene: &Gene) -> Vec<String> {
    gene.rules().map(|rule| Vec::from_iter(rule.split_whitespace()).join(" ")).collect()
}

fn treatment(treatment: Treatment) -> (Message, Message) {
    match treatment {
        Treatment::Mask => (m!("cure-mask"), m!("cure-mask-does")),
        Treatment::Life => (m!("cure-life"), m!("cure-life-does")),
        Treatment::Vaccine => (m!("cure-vaccine"), m!("cure-vaccine-does")),
        Treatment::Booster => (m!("cure-booster"), m!("cure-booster-does")),
        Treatment::Vitamins => (m!("cure-vitamins"), m!("cure-vitamins-does")),
        Treatment::Sedative => (m!("cure-sedative"), m!("cure-sedative-does")),
        Treatment::Soap => (m!("cure-soap"), m!("cure-soap-does")),
        Treatment::Antiviral => (m!("cure-antiviral"), m!("cure-antiviral-does")),
        Treatment::Quarantine => (m!("cure-quarantine"), m!("cure-quarantine-does")),
        Treatment::Lockdown => (m!("cure-lockdown"), m!("cure-lockdown-does")),
        Treatment::Bot => (m!("cure-bot"), m!("cure-bot-does")),
        Treatment::Battery => (m!("cure-battery"), m!("cure-battery-does")),
    }
}

/// An offer's name, what it does, and its price or that it is bought.
pub fn offer(offer: Offer, game: &Game, language: Language) -> Option<[String; 3]> {
    let (laboratory, epidemic) = (game.epidemic()?.laboratory.as_ref()?, game.setup().epidemic()?);
    let effect = epidemic.terms.treatments.get(&offer.treatment)?.effect;
    let seconds = f64::from(effect) / f64::from(TICKS_PER_SECOND);
    let seconds = language.decimal(seconds, usize::from(seconds.fract() != 0.0));
    let gene = laboratory.vaccine_for.map(|gene| epidemic.genome.genes[gene].name(language.code()));
    let (name, does) = treatment(offer.treatment);
    let price = if offer.is_bought { m!("lab-bought") } else { m!("lab-price") };
    Some([
        t!(language, name),
        t!(language, does, effect = effect, seconds = seconds, gene = gene.unwrap_or("")),
        t!(language, price, count = offer.price),
    ])
}

/// The line that a run adds to a report.
pub(super) fn report(run: &RunReport, language: Language) -> String {
    let list = |names: Vec<String>| if names.is_empty() { "–".into() } else { names.join(", ") };
    let treatments = run.treatments.iter().map(|&it| t!(language, treatment(it).0));
    t!(
        language,
        "report-run",
        points = run.maze_score.to_string(),
        genes = list(run.genes.clone()),
        treatments = list(treatments.collect())
    )
}

pub(crate) fn gene_fault(cause: &GeneFault, language: Language) -> String {
    let habits = Habit::NAMED.map(|it| it.0).join(", ");
    let shown = |word: &str| word.escape_debug().to_string();
    match cause {
        GeneFault::Newer => t!(language, "file-from-later-release"),
        GeneFault::TooMany => t!(language, "genes-too-many", limit = MAX_GENES),
        GeneFault::Namesake(name) => t!(language, "genes-namesake", name = name),
        GeneFault::NoHabit(name) => t!(language, "genes-no-habit", name = name, habits = habits),
        GeneFault::UnknownHabit(word) => {
            t!(language, "genes-unknown-habit", word = shown(word), habits = habits)
        }
        GeneFault::UnknownGhost(word) => {
            let ghosts = Carrier::NAMED.map(|it| it.0).join(", ");
            t!(language, "genes-unknown-ghost", word = shown(word), ghosts = ghosts)
        }
        GeneFault::MisspeltKey(word, key) => {
            t!(language, "genes-misspelt", word = shown(word), key = *key)
        }
        GeneFault::StrayGhosts => t!(language, "genes-stray-ghosts"),
        GeneFault::KeyTwice(key) => t!(language, "genes-key-twice", key = *key),
        GeneFault::SecondState => t!(language, "genes-second-state"),
        GeneFault::Length(name) => {
            t!(language, "genes-length", name = name, limit = MAX_GENE_TRANSITIONS)
        }
    }
}
