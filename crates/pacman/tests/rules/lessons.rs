use std::sync::Arc;

use popwizz_pacman::{Game, Lesson, Log, Script};

use crate::harness::{automaton, compile};

const SOLUTIONS: [&str; 5] = [
    "True ? Move",
    "Cell(d, P) ? Move(d)",
    "Closest(P, d) ? Move(d)",
    "Cell(H, J) & Cell(F, V) ? Pop | Cell(d, P) ? Move(d) | Cell(d, J) & GotPower ? Jump(d) | Cell(H, J) ? Pop",
    "Cell(d, P) ? Move(d) | Cell(d, O) & Closest(J, d, 3) & !Closest(J, opposite(d)) ? Wizz(d) | Cell(F, V) ? Move | Cell(F, O) ? Wizz; Turn(R)",
];

fn score(lesson: &Lesson, bot: Script) -> u64 {
    let mut game = Game::new(Arc::new(lesson.setup(bot)), 0);
    game.run(u32::MAX, &mut Log::default());
    game.score()
}

#[test]
fn each_lesson_can_be_solved_but_not_by_its_starter_nor_by_the_answer_before() {
    for (index, lesson) in Lesson::ALL.iter().enumerate() {
        assert_eq!(score(lesson, automaton(SOLUTIONS[index])), lesson.target(), "{}", lesson.name);
        assert!(score(lesson, compile(lesson.starter)) < lesson.target(), "{}", lesson.name);
        for earlier in &SOLUTIONS[..index] {
            assert!(
                score(lesson, automaton(earlier)) < lesson.target(),
                "{}: {earlier}",
                lesson.name
            );
        }
    }
}
