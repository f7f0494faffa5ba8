//! "Improve": its button, its plot while it searches, and the change that it offers.

use egui::{
    Align2, Button, RichText, Role, ScrollArea, Sense, Shape, Stroke, Ui, WidgetInfo, vec2,
};
use popwizz_arcade::Arcade;
use popwizz_arcade::studio::{Hindrance, Improvement, Trial};
use popwizz_breed::{Bred, Change, Edit};
use popwizz_league::Figure;
use popwizz_text::{Language, breed, m, t};

use super::{Exit, StudioScreen};
use crate::{theme, widgets};

const PLOT_HEIGHT: f32 = 64.0;

/// The last search, or why it did not start.
#[derive(Default)]
pub struct Improving(Option<Result<Improvement, Hindrance>>);

impl Improving {
    pub fn advance(&mut self, ui: &Ui, seconds: f32) {
        if let Some(Ok(improvement)) = &mut self.0 {
            widgets::work(ui, seconds, improvement);
        }
    }

    fn result(&self) -> Option<(&Improvement, &Bred, &Change)> {
        let improvement = self.0.as_ref()?.as_ref().ok()?;
        let bred = improvement.result()?;
        Some((improvement, bred, bred.change.as_ref()?))
    }

    pub fn has_offer(&self) -> bool {
        self.result().is_some_and(|(.., change)| change.is_a_gain())
    }

    /// What was said of the last trial is not true of the next.
    pub fn forget_news(&mut self) {
        self.0.take_if(|last| last.as_ref().ok().is_none_or(|it| it.result().is_some()));
    }
}

impl StudioScreen {
    pub(super) fn ways_to_improve(
        &mut self,
        ui: &mut Ui,
        trial: &Trial,
        arcade: &mut Arcade,
        language: Language,
    ) {
        if let Some(Ok(improvement)) = &self.improving.0
            && improvement.result().is_none()
        {
            let is_cancelled = searching(ui, improvement, language);
            self.improving.0.take_if(|_| is_cancelled);
            return;
        }
        if !Improvement::is_offered(trial) {
            return;
        }
        ui.horizontal(|ui| {
            let start = ui.button(t!(language, "improve-start"));
            if start.on_hover_text(t!(language, "improve-start-tip")).clicked() {
                self.improving.0 = Some(Improvement::start(trial, arcade));
            }
            let has_played = arcade.documents[trial.document].source().is_some();
            if ui.add_enabled(has_played, Button::new(t!(language, "menu-ladder"))).clicked() {
                self.exit = Some(Exit::Ladder);
            }
        });
        let is_sound = arcade.documents[trial.document].is_sound();
        let news = match &self.improving.0 {
            Some(Err(Hindrance::Errors)) if is_sound => None,
            Some(Err(hindrance)) => Some(breed::hindrance(hindrance, language)),
            _ => self.improving.result().map(|(.., change)| breed::gain(change, language)),
        };
        if let Some(news) = news {
            ui.colored_label(theme::WARNING, news);
        }
    }

    /// In the place of the field, so that the source stays beside it.
    pub(super) fn offer(&mut self, ui: &mut Ui, arcade: &mut Arcade, language: Language) {
        let Some((improvement, bred, change)) = self.improving.result() else { return };
        let is_outdated = improvement.is_outdated(arcade);
        let accept = if is_outdated { m!("improve-accept-apart") } else { m!("improve-accept") };
        let page = ScrollArea::vertical().id_salt("offer").auto_shrink(false).show(ui, |ui| {
            widgets::heading(
                ui,
                t!(language, "improve-title", name = improvement.name()),
                theme::CYAN,
            );
            ui.colored_label(theme::GOOD, breed::gain(change, language));
            ui.weak(breed::measure(bred, Figure::Score, language));
            if is_outdated {
                ui.colored_label(theme::WARNING, t!(language, "improve-edited"));
            }
            let answers = ui.horizontal_wrapped(|ui| {
                [accept, m!("improve-refuse")].map(|label| ui.button(t!(language, label)).clicked())
            });
            plot(ui, improvement, language);
            ui.spacing_mut().item_spacing.y = 2.0;
            for (edit, line) in &change.diff {
                let colour = match edit {
                    Edit::Kept => theme::DIM,
                    Edit::Removed => theme::BAD,
                    Edit::Added => theme::GOOD,
                };
                ui.label(
                    RichText::new(format!("{} {line}", edit.sign())).monospace().color(colour),
                );
            }
            answers.inner
        });
        let [is_taken, is_refused] = page.inner;
        if let Some(Ok(improvement)) = self.improving.0.take_if(|_| is_taken || is_refused)
            && is_taken
        {
            improvement.accept(&mut self.studio, arcade);
        }
    }
}

/// Gives whether the user cancels it.
fn searching(ui: &mut Ui, improvement: &Improvement, language: Language) -> bool {
    ui.label(format!(
        "{} · {}",
        improvement.name(),
        breed::progress(improvement.progress(), language)
    ));
    plot(ui, improvement, language);
    // Last, so that a second click on "Improve", or a late one here, lands on no button.
    let buttons = ui.horizontal_wrapped(|ui| {
        let stop = Button::new(t!(language, "improve-stop"));
        if ui.add_enabled(improvement.is_searching(), stop).clicked() {
            improvement.stop();
        }
        ui.button(t!(language, "improve-cancel")).clicked()
    });
    buttons.inner
}

fn plot(ui: &mut Ui, improvement: &Improvement, language: Language) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), PLOT_HEIGHT), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, t!(language, "improve-plot")));
    let (painter, curve) = (ui.painter(), improvement.curve());
    painter.rect_filled(rect, 6.0, theme::NIGHT);
    let area = rect.shrink(10.0).with_min_x(rect.left() + 52.0);
    let bar = area.with_min_y(rect.bottom() - 5.0).with_max_y(rect.bottom() - 2.0);
    widgets::gauge(painter, bar, improvement.share(), theme::CYAN);
    let Some(&[_, last]) = curve.last() else { return };
    let (low, high) =
        curve.iter().fold((last, last), |(low, high), it| (it[1].min(low), it[1].max(high)));
    let point =
        |[share, best]: [f32; 2]| area.lerp_inside([share, (high - best) / (high - low).max(1.0)]);
    let points = curve.iter().copied().chain([[improvement.share(), last]]).map(point).collect();
    painter.add(Shape::line(points, Stroke::new(2.0, theme::YELLOW)));
    for (corner, value) in [(area.left_top(), high), (area.left_bottom(), low)] {
        painter.text(
            corner - vec2(6.0, 0.0),
            Align2::RIGHT_CENTER,
            format!("{value:.0}"),
            theme::mono(14.0),
            theme::DIM,
        );
    }
}
