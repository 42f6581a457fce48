//! Trees from files, pasted cells and links. Each is shown before anything changes.

use leptos::{ev, prelude::*};
use web_sys::File;

use super::Controller;
use crate::{
    games::animals::{
        Choices, ColumnName, ColumnReport, MAX_FILE_BYTES, Problem, Role, Text, file_text,
    },
    midend::words::{fill, t},
    saves::animals::NamedTree,
    searches::animals::{Appraise, Preview},
    web::{
        midend::{Lasting, lazily},
        platform::{Job, catalogue, effect, files},
        settings::bound,
        widgets::{
            Button, Field, FileButton, Form, Group, Label, Toggle, heading, list, live, paragraph,
        },
    },
};

/// Android knows a file in Drive by its type alone, and has several names for CSV.
const FILE_KINDS: &str = ".json,.csv,.tsv,.txt,application/json,text/csv,text/comma-separated-values,text/tab-separated-values,text/plain";

pub async fn read(file: &File) -> Result<String, Problem> {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(Problem::file_too_large());
    }
    file_text(files::bytes(file).await.ok_or_else(|| Problem::new("error.read", &[&file.name()]))?)
}

pub fn from_file(game: Controller) -> AnyView {
    let on_file = Callback::new(move |file: File| {
        game.screen.run_errand((game, file), |(game, file)| async move {
            match read(&file).await {
                Ok(text) => preview(game, text, &files::stem(&file)),
                Err(problem) => game.refuse(&problem),
            }
        });
    });
    view! { <FileButton label=t("import.file") accept=FILE_KINDS on_file /> }.into_any()
}

pub fn from_cells(game: Controller) -> AnyView {
    let paste = move || {
        game.screen.open(t("import.paste"), game, |game| {
            let value = game.screen.draft("cells", "");
            view! {
                <Form on_submit=move || preview(game, value.get(), "")>
                    <Field label=t("import.cells") kind="lines" value />
                    <Button label=t("import.read") kind="primary" />
                </Form>
            }
            .into_any()
        });
    };
    view! { <Button label=t("import.paste") on_press=paste /> }.into_any()
}

/// A link stays in the address while its preview is open, so that a reload shows it again.
pub fn follow_links(game: Controller) {
    let screen = game.screen;
    Effect::new(move |opened: Option<Option<String>>| {
        let link = screen.route.rest().strip_prefix("share/")?.to_owned();
        if opened.flatten().as_ref() != Some(&link) {
            untrack(|| {
                screen.close();
                match NamedTree::read_link(&link) {
                    Ok(_) => preview(game, format!("#/animals/share/{link}"), ""),
                    Err(problem) => game.refuse(&problem),
                }
            });
        }
        if !screen.is_covered() {
            untrack(|| screen.route.go("animals"));
        }
        Some(link)
    });
}

impl Lasting for Appraise {}

/// Closing the dialog ends the worker.
fn preview(game: Controller, text: String, name: &str) {
    let name = Text::new(name).map_or_else(|_| t("import.name").into(), |name| name.to_string());
    let properties = game.words.peek().properties().map(str::to_owned);
    let question =
        Appraise { text, name, properties, catalogue: catalogue(), choices: Choices::default() };
    game.screen.open(
        t("import.title"),
        (game, question),
        |(game, question)| lazily!(more, self::appraisal(game: Controller, question: Appraise)),
    );
}

fn appraisal(game: Controller, question: Appraise) -> AnyView {
    let (question, reading) = (StoredValue::new(question), Job::new());
    let (choices, preview): (RwSignal<Choices>, RwSignal<Preview>) = Default::default();
    effect(move || {
        question.write_value().choices = choices.get();
        game.screen.progress.set(0);
        reading.start(async move {
            // If the worker fails, the last preview must not pass for that of these choices.
            let answer = game.screen.think(move || question.get_value()).await;
            preview.set(answer.unwrap_or_default());
        });
    });
    let waiting = move || {
        let percent = Label::from(move || game.screen.progress.get().to_string());
        view! {
            <progress max="100" value=percent aria-label=t("import.reading") />
            <Button label=t("cancel") on_press=move || game.screen.close() />
        }
        .into_any()
    };
    let outcome = move || if reading.is_running() { waiting() } else { outcome(game, preview) };
    let omitted = move || {
        let Preview { omitted, omissions, .. } = &*preview.read();
        // One text, however many there are: thousands of elements would stall the page.
        let lines = || (heading(&fill("import.omitted", &[omitted])), list([omissions.clone()]));
        (*omitted > 0).then(lines).into_any()
    };
    let shape = Memo::new(move |_| preview.with(|it| (it.is_turned, it.columns.len())));
    let table =
        move || (shape.get().1 > 0).then(|| untrack(|| adjustments(choices, preview))).into_any();
    (live(outcome), live(table), live(omitted)).into_any()
}

fn outcome(game: Controller, preview: RwSignal<Preview>) -> AnyView {
    let Preview { file, verdict, doubt, lines, .. } = &*preview.read();
    if file.is_empty() {
        return view! { <p class="refusal" role="alert">{verdict.clone()}</p> }.into_any();
    }
    let add = move || {
        let named = NamedTree::from_file(&preview.read().file);
        named.map_or_else(|problem| game.refuse(&problem), |named| game.add(named));
    };
    view! {
        {heading(verdict)}
        <div class="doubts">{doubt.as_deref().map(paragraph)}</div>
        {lines.iter().map(|line| paragraph(line)).collect_view()}
        <Button label=t("import.add") kind="primary" on_press=add />
    }
    .into_any()
}

const ROLES: [(Role, &str); 4] = [
    (Role::Names, "role.names"),
    (Role::YesOrNo, "role.answers"),
    (Role::Values, "role.values"),
    (Role::LeftOut, "role.out"),
];

/// The teacher's say over what was chosen.
fn adjustments(choices: RwSignal<Choices>, preview: RwSignal<Preview>) -> AnyView {
    let (count, is_turned) = preview.with(|it| (it.columns.len(), it.is_turned));
    let turn = Callback::new(move |is: bool| {
        choices.set(Choices { is_turned: Some(is), ..Choices::default() })
    });
    view! {
        {heading(t("import.columns"))}
        <Toggle label=t("import.turned") on=bound(Signal::stored(is_turned), turn) />
        <Group kind="facts">{(0..count).map(|index| column(index, choices, preview)).collect_view()}</Group>
    }
    .into_any()
}

fn column(index: usize, choices: RwSignal<Choices>, preview: RwSignal<Preview>) -> AnyView {
    let report = move || preview.read().columns.get(index).cloned();
    let title =
        move || report().map(|it| format!("{}: {}", it.letters, it.title)).unwrap_or_default();
    let option = |&(role, key): &(Role, &str)| {
        let is_chosen = move || report().is_some_and(|it| it.role == role);
        view! { <option value=key prop:selected=is_chosen>{t(key)}</option> }.into_any()
    };
    let choose = move |event: ev::Event| {
        if let Some(&(role, _)) = ROLES.iter().find(|it| it.1 == event_target_value(&event)) {
            choices.write().roles.push((ColumnName::Picked(index), role));
        }
    };
    let flip = move || {
        let (flipped, column) = (&mut choices.write().flipped, ColumnName::Picked(index));
        match flipped.iter().position(|it| *it == column) {
            Some(place) => _ = flipped.remove(place),
            None => flipped.push(column),
        }
    };
    let marks = Memo::new(move |_| report().map(marks_in_words).unwrap_or_default());
    let has_marks = Memo::new(move |_| !marks.read().is_empty());
    let flip_button = move || {
        let label = move || format!("{} · {}", marks.get(), t("import.flip"));
        has_marks.get().then(|| view! { <Button label kind="small" on_press=flip /> }).into_any()
    };
    view! {
        <label><bdi>{Label::from(title)}</bdi><select on:change=choose>{ROLES.iter().map(option).collect_view()}</select></label>
        {live(flip_button)}
    }
    .into_any()
}

fn marks_in_words(report: ColumnReport) -> String {
    let mut parts: Vec<String> = Vec::new();
    for (mark, answer) in report.marks.into_iter().zip([t("answer.yes"), t("answer.no")]) {
        match mark.as_deref() {
            Some("") => parts.push(fill("import.blank", &[&answer])),
            Some(mark) => parts.push(fill("import.means", &[&mark, &answer])),
            None => {}
        }
    }
    parts.join(", ")
}
