//! What a run carries from one wave to the next.

use super::{Carrier, Epidemic, Habit, Habits, LAST_WAVE, Laboratory, Terms, Treatment};
use crate::actor::dice::{Dice, LevelSeed, Stream};
use crate::maze::{Colour, Wave};
use crate::setup::Setup;
use crate::setup::script::ScriptId;

/// A gene that the virus has gained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mutation {
    /// Its place in the genome.
    pub gene: usize,
    /// The count of its habit in the maze that it answers.
    pub count: u32,
    /// Whether a vaccine has cut it out.
    pub is_cut: bool,
}

/// One ghost automaton, as it was and as it is.
#[derive(Clone, Debug)]
struct Strain {
    carrier: Carrier,
    wild: ScriptId,
    /// The script that holds each of its mutants in turn.
    slot: Option<ScriptId>,
    /// The genes that are in it now, the oldest first.
    genes: Vec<usize>,
}

/// Where a run stands.
#[derive(Clone, Debug)]
pub struct Run {
    /// The genes met, in order.
    pub mutations: Vec<Mutation>,
    /// The treatments bought, in order.
    pub treatments: Vec<Treatment>,
    /// The doses in hand.
    pub doses: u32,
    /// The laboratory, while it is open.
    pub laboratory: Option<Laboratory>,
    /// The points made in the bonus worlds that are over.
    pub(crate) hauled: u64,
    /// The habits of the last maze that was cleared.
    habits: Habits,
    links: u32,
    masks: u32,
    strains: [Strain; Carrier::NAMED.len()],
}

impl Setup {
    fn ghost_mut(&mut self, carrier: Carrier) -> &mut ScriptId {
        match carrier {
            Carrier::Ghost(colour) => &mut self.cast.ghosts[colour as usize],
            Carrier::Panic => &mut self.cast.panic_ghost,
        }
    }

    fn ghost(&self, carrier: Carrier) -> ScriptId {
        match carrier {
            Carrier::Ghost(colour) => self.cast.ghosts[colour as usize],
            Carrier::Panic => self.cast.panic_ghost,
        }
    }
}

impl Run {
    pub(crate) fn new(setup: &Setup) -> Self {
        let strain = |(_, carrier)| Strain {
            carrier,
            wild: setup.ghost(carrier),
            slot: None,
            genes: Vec::new(),
        };
        Self {
            mutations: Vec::new(),
            treatments: Vec::new(),
            doses: 0,
            laboratory: None,
            hauled: 0,
            habits: Habits::default(),
            links: 0,
            masks: 0,
            strains: Carrier::NAMED.map(strain),
        }
    }

    /// The genes that are in a ghost now, the oldest first.
    pub fn genes_of(&self, carrier: Carrier) -> &[usize] {
        &self.strains[carrier.place()].genes
    }

    /// The automaton that a script is a mutant of, or else itself.
    pub(crate) fn wild_type(&self, id: ScriptId) -> ScriptId {
        self.strains.iter().find(|it| it.slot == Some(id)).map_or(id, |it| it.wild)
    }

    /// What the maze of a wave starts with.
    pub(crate) fn wave(&self, epidemic: &Epidemic, number: u32) -> Wave {
        let mut wave = Wave::new(&epidemic.terms, number == LAST_WAVE);
        let effect = |treatment| self.effect(treatment, &epidemic.terms);
        wave.speed = wave.speed.saturating_sub(effect(Treatment::Sedative));
        wave.trail = wave.trail.saturating_sub(effect(Treatment::Soap));
        (wave.links, wave.masks) = (self.links, self.masks);
        wave
    }

    pub(crate) fn leave_maze(&mut self, wave: &Wave) {
        (self.habits, self.links, self.masks) = (wave.habits(), wave.links, 0);
    }

    /// The doses that one more haul makes. Points that fall short of a dose count towards the next.
    pub(crate) fn doses_for(&self, haul: u64, terms: &Terms) -> u32 {
        let doses = |points: u64| points / u64::from(terms.dose_points.get());
        (doses(self.hauled + haul) - doses(self.hauled)).min(u16::MAX.into()) as u32
    }

    /// Counts a haul, mutates, and opens the laboratory before `wave`.
    pub(crate) fn open_laboratory(
        &mut self,
        haul: u64,
        (seed, wave): (u64, u32),
        setup: &mut Setup,
    ) {
        let Some(epidemic) = setup.epidemic.clone() else { return };
        let earned = self.doses_for(haul, &epidemic.terms);
        (self.hauled, self.doses) = (self.hauled + haul, self.doses + earned);
        let seed = LevelSeed::new(seed, wave);
        let answer = self.answer(&epidemic, &mut seed.dice(Stream::Mutation));
        self.mutations.extend(answer);
        self.laboratory = Some(Laboratory {
            earned,
            mutation: answer.map(|_| self.mutations.len() - 1),
            vaccine_for: self.mutations.iter().rfind(|it| !it.is_cut).map(|it| it.gene),
            offers: self.draw_offers(&epidemic.terms, wave, &mut seed.dice(Stream::Offers)),
        });
        self.graft(wave, setup);
    }

    /// A gene for the strongest habit that has no answer yet.
    fn answer(
        &self,
        Epidemic { genome, terms, .. }: &Epidemic,
        dice: &mut Dice,
    ) -> Option<Mutation> {
        let met = || self.mutations.iter().map(|mutation| mutation.gene);
        let mut left =
            Vec::from_iter((0..genome.genes.len()).filter(|&it| met().all(|met| met != it)));
        dice.shuffle(&mut left);
        let strength = |habit: Habit| {
            let [usual, spread] = terms.habits.get(&habit).unwrap_or(&[0, 10]).map(i64::from);
            let (count, is_new) =
                (self.habits[habit], met().all(|it| genome.genes[it].habit != habit));
            (count > 0, is_new, (10 * i64::from(count) - usual) * 100 / spread.max(1))
        };
        let gene = left.into_iter().max_by_key(|&gene| strength(genome.genes[gene].habit))?;
        Some(Mutation { gene, count: self.habits[genome.genes[gene].habit], is_cut: false })
    }

    /// Gives each ghost its genes, from its automaton as it is now.
    pub(crate) fn graft(&mut self, wave: u32, setup: &mut Setup) {
        let Some(epidemic) = setup.epidemic.clone() else { return };
        for Strain { carrier, wild, slot, genes } in &mut self.strains {
            let is_patient_zero = wave == LAST_WAVE && *carrier == Carrier::Ghost(Colour::Red);
            let is_in_it = |mutation: &&Mutation| {
                let carriers = &epidemic.genome.genes[mutation.gene].carriers;
                is_patient_zero && carriers[..] != [Carrier::Panic]
                    || !mutation.is_cut && carriers.contains(carrier)
            };
            *genes = self.mutations.iter().filter(is_in_it).map(|it| it.gene).collect();
            let plain = setup.script(*wild);
            let graft = || epidemic.genome.graft(plain, genes, setup.revision);
            let mutant = (!genes.is_empty()).then(graft).flatten();
            genes.truncate(if mutant.is_some() { genes.len() } else { 0 });
            *setup.ghost_mut(*carrier) = match (mutant, *slot) {
                (None, _) => *wild,
                (Some(mutant), Some(id)) => {
                    setup.scripts[id.0 as usize] = mutant;
                    id
                }
                (Some(mutant), None) => *slot.insert(setup.enlist(mutant)),
            };
        }
    }

    /// Buys the offer at that place, before `wave`. Gives the lives that it brings.
    pub(crate) fn buy(&mut self, place: usize, wave: u32, setup: &mut Setup) -> Option<u32> {
        let (offer, laboratory) = (self.affordable(place)?, self.laboratory.as_mut()?);
        let effect = setup.epidemic()?.terms.treatments.get(&offer.treatment)?.effect.into();
        laboratory.offers[place].is_bought = true;
        self.doses -= offer.price;
        self.treatments.push(offer.treatment);
        offer.treatment.apply(effect, &mut setup.rules);
        match offer.treatment {
            Treatment::Life => return Some(effect),
            Treatment::Mask => self.masks += effect,
            Treatment::Vaccine => {
                self.mutations.iter_mut().rfind(|it| !it.is_cut)?.is_cut = true;
                self.graft(wave, setup);
            }
            _ => {}
        }
        Some(0)
    }
}
