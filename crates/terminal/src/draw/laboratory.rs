//! Between two waves: the new variant, and the treatments on offer.

use popwizz_arcade::LiveGame;
use popwizz_text::pacman::epidemic as words;
use popwizz_text::{Language, m, t};
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::{harmless, prose, theme};

pub fn draw(play: &LiveGame, language: Language, area: Rect, buffer: &mut Buffer) -> Option<()> {
    let ((laboratory, selected), game) = (play.laboratory()?, play.game());
    let (run, variant) = (game.epidemic()?, words::variant(game, language)?);
    let mut news =
        vec![harmless(&variant.title).fg(theme::BAD).bold(), harmless(&variant.news).into()];
    news.extend(variant.warning.map(|warning| warning.fg(theme::WARNING)));
    if let Some((_, gene)) = variant.gene {
        let cut = variant.is_cut.then(|| t!(language, "lab-cut"));
        let advice = cut.or_else(|| words::weakness(gene, language));
        news.extend(advice.map(|advice| harmless(&advice).fg(theme::GOOD)));
        news.push(words::carriers(gene, language).fg(theme::DIM));
        let code = words::transitions(gene).into_iter();
        news.extend(code.map(|line| harmless(&format!("| {line}")).fg(theme::CYAN)));
    }
    let entry = |place: usize, text: String, colour| match place == selected {
        true => Line::from(format!("► {text}")).fg(theme::YELLOW).bold(),
        false => Line::from(format!("  {text}")).fg(colour),
    };
    let mut shop =
        vec![Line::from(t!(language, "lab-doses", count = run.doses)).fg(theme::CYAN).bold()];
    let (area, mut details) = (area.centered(Max(80), Max(18)), Vec::new());
    for (place, &offer) in laboratory.offers.iter().enumerate() {
        let [name, effect, price] = words::offer(offer, game, language)?;
        let colour = if run.affordable(place).is_some() { theme::TEXT } else { theme::DIM };
        let (label, effect) = (format!("{} {name:<16} {price:<8}", place + 1), harmless(&effect));
        let whole = entry(place, format!("{label} {effect}"), colour);
        if whole.width() <= area.width.into() {
            shop.push(whole);
        } else {
            shop.push(entry(place, format!("{label} …"), colour));
            details.extend((place == selected).then_some(Line::from(effect)));
        }
    }
    let label = if game.is_at_source() { m!("lab-go-source") } else { m!("lab-go") };
    shop.push(entry(
        laboratory.offers.len(),
        t!(language, label, wave = game.level()),
        theme::TEXT,
    ));
    let rows = [Fill(1), Length(shop.len() as u16), Length(2 * details.len() as u16)];
    let [above, counter, below] = Layout::vertical(rows).areas(area);
    excerpt(Text::from_iter(news), above, buffer);
    Text::from(shop).render(counter, buffer);
    prose(details, below, buffer);
    Some(())
}

/// Prose that ends in an ellipsis if there is more of it.
fn excerpt(text: Text, area: Rect, buffer: &mut Buffer) {
    let mut longer = Buffer::empty(Rect { height: area.height + 1, ..area });
    prose(text.clone(), longer.area, &mut longer);
    prose(text, area, buffer);
    if !area.is_empty() && longer[(area.x, area.bottom())].symbol() != " " {
        buffer[(area.right() - 1, area.bottom() - 1)].set_symbol("…");
    }
}
