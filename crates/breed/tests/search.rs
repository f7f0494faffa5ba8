//! Short searches, in short games.

use popwizz_breed::{Bred, Edit, Limits, Refusal, Search, SearchOptions, Stage};
use popwizz_gal::Job;
use popwizz_gal::tree::{self, State};
use popwizz_league::{Estimate, Figure, League, LeagueRole};
use popwizz_pacman::{Board, Script, Setup, Source, builtin};

const MAZE: &str = "#########\n#P......#\n#.##.##.#\n#G.....G#\n#########";

fn league(contest: LeagueRole) -> League {
    let mut setup = Setup::default();
    setup.rules.bonus_time = 300;
    setup.set_maze(Board::read("small", MAZE).unwrap());
    League::new(contest, setup, [])
}

fn script(text: &str) -> Script {
    Source::compile("test.gal", text).unwrap().script(0).unwrap()
}

fn options(from: Option<&str>, seed: u64) -> SearchOptions {
    SearchOptions {
        from: from.map(script),
        is_in_place: false,
        games: 3000,
        seed,
        states: None,
        transitions: None,
    }
}

fn finish(search: Search) -> Bred {
    search.finished().result().unwrap().clone()
}

fn breed(league: League, options: SearchOptions) -> Bred {
    finish(Search::new(league, options, 64).unwrap())
}

#[test]
fn the_seed_decides_the_result_and_neither_threads_nor_steps_do() {
    let run = |seed, threads, stride| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| {
            finish(Search::new(league(LeagueRole::Bot), options(None, seed), stride).unwrap())
        })
    };
    let first = run(1, 1, 3);
    assert_eq!(first, run(1, 3, 1000));
    assert_ne!(first.text, run(2, 2, 64).text);
}

#[test]
fn a_result_is_formatted_clean_within_its_limits_and_measured_as_by_a_league() {
    for (seed, contest) in (0..6).zip(LeagueRole::ALL.into_iter().cycle()) {
        // So short a search finds no team from nothing.
        let from = builtin::teams().next().filter(|_| contest == LeagueRole::Team);
        let bred = breed(
            league(contest),
            SearchOptions { from, states: Some(2), transitions: Some(4), ..options(None, seed) },
        );
        let (file, tree) =
            (bred.file(&["A note".into()]), tree::read(&bred.text).unwrap().remove(0));
        assert_eq!(contest.role().check(&file), [], "{file}");
        assert_eq!(popwizz_gal::format(&file).unwrap(), file);
        let transitions: usize = tree.blocks.iter().map(|block| block.transitions.len()).sum();
        assert!(tree.blocks.len() <= 2 && transitions <= 4 && !file.contains("New"), "{file}");
        let league = league(contest).with_someone_to_meet();
        let entry = league.entry(contest.entrant(script(&file)));
        let play = |seed: u64| match league.rivals() {
            [] => entry.play(seed),
            rivals => entry.facing(&rivals[seed as usize % rivals.len()]).play(seed),
        };
        let measure = Estimate::of((0..1000).map(|seed| play(seed).into()));
        assert_eq!((bred.measure.mean, bred.measure.margin), (measure.mean, measure.margin));
        assert!(bred.measure.mean > if contest == LeagueRole::Team { 5.0 } else { 30.0 }, "{file}");
    }
}

#[test]
fn every_built_in_automaton_is_a_start_in_every_role() {
    let starts = builtin::names().flat_map(builtin::find).zip(LeagueRole::ALL.into_iter().cycle());
    for (from, contest) in starts {
        let options = SearchOptions { from: Some(from), games: 300, ..options(None, 1) };
        let text = breed(league(contest), options).text;
        assert_eq!(contest.role().check(&text), [], "{text}");
    }
}

#[test]
fn a_team_is_improved_and_given_a_spell_only_if_it_casts() {
    let bred = breed(
        league(LeagueRole::Team),
        SearchOptions { from: builtin::teams().next(), games: 20_000, ..options(None, 1) },
    );
    let team = script(&bred.text);
    assert!(bred.change.unwrap().is_a_gain(), "{}", bred.text);
    assert_eq!(team.spell().is_some(), team.casts());
}

const OWN: &str = "// Mine.
// Found by popwizz breed, long ago.
Mine(Go){
* (Go):
// Eat first.
| Closest(Pickable, d) & Cell(d, V) ? Move(d) :(Go) // yum
| True ? Turn(L) :(Lost)
* (Lost):
| True ? Wait :(Lost)
}";

#[test]
fn an_original_keeps_its_names_comments_and_spelling_and_loses_what_does_not_pay() {
    for text in [OWN.to_owned(), OWN.replace('\n', "\r\n")] {
        let bred = breed(league(LeagueRole::Bot), options(Some(&text), 1));
        let (file, change) = (bred.file(&[]), bred.change.unwrap());
        assert!(file.starts_with("// Mine.\nMine(Go)") && !file.contains("Lost"), "{file}");
        assert!(
            ["// Eat first.", "Pickable", "// yum"].iter().all(|it| file.contains(it)),
            "{file}"
        );
        assert!(change.is_a_gain() && change.diff.contains(&(Edit::Removed, "* (Lost):".into())));
        assert!((change.before.mean + change.gain.mean - bred.measure.mean).abs() < 1e-6);
    }
}

#[test]
fn what_cannot_be_bettered_has_no_gain() {
    let mut setup = Setup::default();
    setup.set_maze(Board::read("row", "#####\n#P..#\n#####").unwrap());
    let from = "Best(A){ * (A): True ? Move(E) :(A) }";
    let bred = breed(
        League::new(LeagueRole::Player, setup, []),
        SearchOptions { games: 300, ..options(Some(from), 1) },
    );
    assert!(!bred.change.unwrap().is_a_gain() && bred.measure.mean == 20.0);
}

#[test]
fn a_figure_that_is_a_cost_is_lowered() {
    let league = league(LeagueRole::Bot).ranked_by(Figure::Falls);
    let bred = breed(league, options(Some("Blind(A){ * (A): True ? Move :(A) }"), 1));
    let change = bred.change.unwrap();
    assert!(change.is_a_gain() && bred.measure.mean < change.before.mean);
}

#[test]
fn a_search_that_is_stopped_gives_its_best_with_states_named_for_what_they_do() {
    let endless = SearchOptions { games: 1_000_000_000, states: Some(1), ..options(None, 3) };
    let mut search = Search::new(league(LeagueRole::Player), endless, 64).unwrap();
    while search.progress().best.is_none_or(|best| best < 50.0) {
        assert!(search.advance() && search.progress().stage == Stage::Searching);
    }
    search.stop();
    let bred = finish(search);
    assert!(bred.was_stopped && bred.measure.mean >= 50.0, "{bred:?}");
    let initial = tree::read(&bred.text).unwrap().remove(0).initial;
    assert!(matches!(initial, State::Named(name) if name.chars().all(char::is_alphabetic)));
}

#[test]
fn an_original_past_the_limits_is_refused() {
    let refusal = |options| Search::new(league(LeagueRole::Bot), options, 1).err();
    let needs = Refusal::Needs(Limits { states: 2, transitions: 3 });
    assert_eq!(refusal(SearchOptions { states: Some(1), ..options(Some(OWN), 1) }), Some(needs));
    let huge = format!("Huge(A){{ * (A): {} }}", "| Cell(F, V) ? Move :(A)".repeat(400));
    assert_eq!(refusal(options(Some(&huge), 1)), Some(Refusal::TooLarge));
}

#[test]
fn a_tenth_of_the_games_is_left_for_pruning() {
    let mut search = Search::new(league(LeagueRole::Bot), options(None, 1), 1).unwrap();
    while search.progress().stage == Stage::Searching {
        search.advance();
    }
    assert!((2000..=2701).contains(&search.progress().games), "{:?}", search.progress());
}
