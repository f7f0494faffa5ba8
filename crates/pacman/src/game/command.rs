//! What a player does between ticks, other than pressing keys.

use std::sync::Arc;

use popwizz_gal::{Cursor, Diagnostic};

use super::{Game, Stage};
use crate::actor::ActorId;
use crate::duel::TEAM_SIZE;
use crate::pos::Pos;
use crate::setup::Setup;
use crate::setup::script::{Script, ScriptId, Source};

/// A click, a choice or a new file. Recordings store these.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Command {
    /// Gives an automaton to the bot at that place in PacMan's hand.
    Assign { slot: usize, script: ScriptId },
    /// Selects the spell at that place among the spells.
    SelectSpell(usize),
    /// Gives the keys to the bot of that number.
    TakeOver(u32),
    /// Gives the keys back to PacMan.
    Release,
    /// Replaces the file of that script. Its actors keep their state if it still exists.
    Reload { script: ScriptId, text: String },
    /// Adds a file's automata to the bots to choose from.
    OfferBots { name: String, text: String },
    /// Adds a file's automata to the spells to choose from.
    OfferSpells { name: String, text: String },
    /// Drops PacMan's next bot on a cell with no walk, as a league does.
    PlaceBot { x: i16, y: i16 },
    /// Buys the laboratory's offer at that place.
    Buy(usize),
}

/// Why a command changed nothing.
#[derive(Clone, Debug)]
pub enum Refusal {
    /// The new text has errors.
    Broken(Vec<Diagnostic>),
    /// The new text lacks this automaton, which the game uses.
    Lacks(String),
    /// There is no such bot, spell, script or offer now.
    NotNow,
}

impl Game {
    /// Carries out a command, or changes nothing.
    pub fn apply(&mut self, command: &Command) -> Result<(), Refusal> {
        self.proceed();
        // A file offered twice is one file, so that its automata are listed once.
        let compile = |setup: &Setup, name, text: &String| {
            let known =
                setup.scripts.iter().map(Script::source).find(|source| source.text == *text);
            known
                .cloned()
                .map_or_else(|| Source::compile_for(setup.revision, name, text), Ok)
                .map_err(Refusal::Broken)
        };
        match (command, &mut self.stage) {
            (Command::Reload { script, text }, _) => return self.reload(*script, text),
            (&Command::Buy(place), _) => return self.buy(place).ok_or(Refusal::NotNow),
            (Command::OfferBots { name, text }, _) => {
                let source = compile(&self.setup, name, text)?;
                Arc::make_mut(&mut self.setup).offer_bots(&source);
            }
            (Command::OfferSpells { name, text }, _) => {
                let source = compile(&self.setup, name, text)?;
                Arc::make_mut(&mut self.setup).offer_spells(&source);
            }
            (&Command::Assign { slot, script }, Stage::Bonus(bonus))
                if slot < bonus.hand.len() && self.setup.bots().contains(&script) =>
            {
                bonus.hand[slot] = script;
                let index = bonus.bots_dropped as usize + slot;
                self.choices.resize(self.choices.len().max(index + 1), None);
                self.choices[index] = Some(script);
            }
            (&Command::SelectSpell(spell), Stage::Bonus(bonus))
                if spell < self.setup.spells().len() =>
            {
                bonus.spell = spell;
            }
            (&Command::TakeOver(number), Stage::Bonus(bonus))
                if bonus.has(ActorId::bot(number)) =>
            {
                bonus.take_over(ActorId::bot(number), &self.setup, &mut self.keypad);
            }
            (&Command::PlaceBot { x, y }, Stage::Bonus(bonus)) if !bonus.hand.is_empty() => {
                bonus.place_bot(Pos::new(x.into(), y.into()), &self.setup, self.now);
            }
            (Command::Release, Stage::Bonus(bonus)) => {
                bonus.take_over(ActorId::PACMAN, &self.setup, &mut self.keypad);
            }
            (&Command::TakeOver(number @ 1..), Stage::Duel(duel))
                if number as usize <= TEAM_SIZE =>
            {
                duel.take_over(Some(number as usize - 1), &self.setup, &mut self.keypad);
            }
            (Command::Release, Stage::Duel(duel)) => {
                duel.take_over(None, &self.setup, &mut self.keypad)
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn reload(&mut self, id: ScriptId, text: &str) -> Result<(), Refusal> {
        let name = &self.setup.scripts.get(id.0 as usize).ok_or(Refusal::NotNow)?.source().name;
        let source =
            Source::compile_for(self.setup.revision, name, text).map_err(Refusal::Broken)?;
        let mut new = Setup::clone(&self.setup);
        new.reload(id, &source).map_err(Refusal::Lacks)?;
        if let Some(run) = self.run.as_mut().filter(|run| run.wild_type(id) == id) {
            run.graft(self.level, &mut new);
        }
        let carry_over = |(id, cursor): (ScriptId, &mut Cursor)| {
            let (before, after) = (self.setup.script(id), new.script(id));
            if before != after
                && let Some(state) = cursor.state()
            {
                let name = before.automaton().state_name(state);
                *cursor = after.automaton().cursor_at(name).unwrap_or(after.automaton().start());
            }
        };
        match &mut self.stage {
            Stage::Maze(maze) => maze.cursors_mut().for_each(carry_over),
            Stage::Bonus(bonus) => bonus.cursors_mut().for_each(carry_over),
            Stage::Duel(duel) => duel.cursors_mut().for_each(carry_over),
        }
        self.setup = Arc::new(new);
        Ok(())
    }
}
