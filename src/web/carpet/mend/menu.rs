//! Mend's menu: a new carpet of any sort, and the solver's options.

use leptos::prelude::*;

use super::{open, slot};
use crate::{
    games::carpet::mend::{Grade, Recipe, Twist},
    midend::words::t,
    present::mend as words,
    saves::mend::Mend,
    web::{
        midend::Screen,
        platform::{effect, fresh_seed},
        settings,
        widgets::{Button, Group, Label, Options},
    },
};

pub fn view(screen: Screen) -> AnyView {
    let (save, options) = (slot(screen), super::settings(screen));
    let (recipe, grades) = (save.peek().game.recipe, &Grade::ALL[1..]);
    let grade = RwSignal::new((recipe.grade as usize).saturating_sub(1));
    let twist = RwSignal::new(recipe.twist as usize);
    let chosen = move || (Twist::ALL[twist.get()], grades[grade.get()]);
    // Of two choices that do not go together, the later stands.
    let is_possible = move || untrack(|| chosen().0.comes_in(chosen().1));
    effect(move || grade.with(|_| (!is_possible()).then(|| twist.set(0))).unwrap_or_default());
    effect(move || {
        twist
            .with(|_| (!is_possible()).then(|| grade.set(Grade::Hard as usize - 1)))
            .unwrap_or_default()
    });
    let begin = move || {
        let (twist, grade) = chosen();
        open(screen, Mend::new(Recipe { twist, grade, seed: fresh_seed() }));
    };
    let start = move |game: Mend| {
        screen.displace(save, |save| save.start(game));
        screen.route.go("carpet/mend");
    };
    let restart = move || {
        let recipe = save.peek().game.recipe;
        start(Mend::new(recipe));
    };
    let share = move |with_stitches: bool| {
        move || screen.share(&format!("mend/puzzle/{}", save.peek().game.write_link(with_stitches)))
    };
    let twists = Twist::ALL.iter().map(|&twist| words::twist(twist).into()).collect();
    let grades = grades.iter().map(|&grade| words::grade(grade).into()).collect();
    view! {
        <Options legend=t("Grade") labels=grades chosen=grade />
        <p class="small gist">{Label::from(move || words::idea(chosen().0, chosen().1))}</p>
        <details>
            <summary>{t("Other carpets, and tools")}</summary>
            <Options legend=t("Carpet") labels=twists chosen=twist />
            {options.toggle(t("Show what fits where"), |it| &mut it.shows_fits)}
            {options.toggle(t("Show the clock"), |it| &mut it.shows_clock)}
        </details>
        <Group kind="grid">
            <Button label=t("New carpet") kind="primary" on_press=begin />
            <Button label=t("Restart") on_press=restart />
            <Button label=t("Share this carpet") on_press=share(false) />
            <Button label=t("Share with moves") on_press=share(true) />
            <Button label=t("Learn to play") on_press=move || start(Mend::default()) />
            {settings::button(screen)}
        </Group>
        {screen.shelf(save, move || screen.route.go("carpet/mend"))}
    }
    .into_any()
}
