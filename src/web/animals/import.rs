//! Trees from files, pasted cells and links. Each is shown before anything changes.

use leptos::{ev, prelude::*};
use web_sys::File;

use super::Controller;
use crate::{
    games::animals::{
        Choices, ColumnName, ColumnReport, MAX_FILE_BYTES, Problem, Role, Text, file_text,
    },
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
    view! { <FileButton label=game.label("import.file") accept=FILE_KINDS on_file /> }.into_any()
}

pub fn from_cells(game: Controller) -> AnyView {
    let paste = move || {
        game.screen.open(game.text("import.paste"), game, |game| {
            let value = game.screen.draft("cells", "");
            view! {
                <Form on_submit=move || preview(game, value.get(), "")>
                    <Field label=game.label("import.cells") kind="lines" value />
                    <Button label=game.label("import.read") kind="primary" />
                </Form>
            }
            .into_any()
        });
    };
    view! { <Button label=game.label("import.paste") on_press=paste /> }.into_any()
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
            untrack(|| screen.route.go(super::ENTRY.path));
        }
        Some(link)
    });
}

impl Lasting for Appraise {}

/// Closing the dialog ends the worker.
fn preview(game: Controller, text: String, name: &str) {
    let name = Text::new(name).map_or_else(|_| game.text("import.name"), |name| name.to_string());
    let properties = game.words.peek().properties().map(str::to_owned);
    let question =
        Appraise { text, name, properties, catalogue: catalogue(), choices: Choices::default() };
    game.screen.open(
        game.text("import.title"),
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
            <progress max="100" value=percent aria-label=game.text("import.reading") />
            <Button label=game.label("cancel") on_press=move || game.screen.close() />
        }
        .into_any()
    };
    let outcome = move || if reading.is_running() { waiting() } else { outcome(game, preview) };
    let omitted = move || {
        let Preview { omitted, omissions, .. } = &*preview.read();
        // One text, however many there are: thousands of elements would stall the page.
        let lines =
            || (heading(&game.fill("import.omitted", &[omitted])), list([omissions.clone()]));
        (*omitted > 0).then(lines).into_any()
    };
    let shape = Memo::new(move |_| preview.with(|it| (it.is_turned, it.columns.len())));
    let table = move || {
        (shape.get().1 > 0).then(|| untrack(|| adjustments(game, choices, preview))).into_any()
    };
    (live(outcome), live(table), live(omitted)).into_any()
}

fn outcome(game: Controller, preview: RwSignal<Preview>) -> AnyView {
    let Preview { file, verdict, doubts, lines, .. } = &*preview.read();
    if file.is_empty() {
        return view! { <p class="refusal" role="alert">{verdict.clone()}</p> }.into_any();
    }
    let add = move || {
        let named = NamedTree::from_file(&preview.read().file);
        named.map_or_else(|problem| game.refuse(&problem), |named| game.add(named));
    };
    let paragraphs = |lines: &[String]| lines.iter().map(|line| paragraph(line)).collect_view();
    view! {
        {heading(verdict)}
        <div class="doubts">{paragraphs(doubts)}</div>
        {paragraphs(lines)}
        <Button label=game.label("import.add") kind="primary" on_press=add />
    }
    .into_any()
}

fn toggle(columns: &mut Vec<usize>, column: usize) {
    match columns.iter().position(|&it| it == column) {
        Some(at) => _ = columns.remove(at),
        None => columns.push(column),
    }
}

/// The teacher's say over what was chosen.
fn adjustments(
    game: Controller,
    choices: RwSignal<Choices>,
    preview: RwSignal<Preview>,
) -> AnyView {
    let (columns, is_turned) = preview.with(|it| (it.columns.clone(), it.is_turned));
    let role = move |index: usize| {
        preview.read().columns.get(index).map_or(Role::Useless, |it| it.role.clone())
    };
    let label = |it: &ColumnReport| format!("{}: {}", it.letters, it.title);
    let option = move |(index, column): (usize, &ColumnReport)| {
        view! { <option value=index.to_string() selected=column.role == Role::Names>{label(column)}</option> }.into_any()
    };
    let choose_names = move |event: ev::Event| {
        choices.write().names = event_target_value(&event).parse().ok().map(ColumnName::Picked);
    };
    let row = |(index, column): (usize, &ColumnReport)| {
        let (label, is_usable) = (
            label(column),
            Memo::new(move |_| !matches!(role(index), Role::Names | Role::Useless)),
        );
        let pair = move || match role(index) {
            Role::YesOrNo(yes, no) => {
                let means = |(mark, answer): (Option<String>, &str)| match mark?.as_str() {
                    "" => Some(game.fill("import.blank", &[&game.text(answer)])),
                    mark => Some(game.fill("import.means", &[&mark, &game.text(answer)])),
                };
                let pair = [(yes, "answer.yes"), (no, "answer.no")];
                pair.into_iter().filter_map(means).collect::<Vec<String>>().join(", ")
            }
            _ => String::new(),
        };
        let has_pair = Memo::new(move |_| !pair().is_empty());
        let flip = move || {
            let on_press = move || toggle(&mut choices.write().flipped, index);
            let label = move || format!("{} · {}", pair(), game.text("import.flip"));
            has_pair.get().then(|| view! { <Button label kind="small" on_press /> }).into_any()
        };
        let row = move || {
            let change = Callback::new(move |_: bool| toggle(&mut choices.write().toggled, index));
            let on = move || bound(Signal::derive(move || role(index) != Role::LeftOut), change);
            let label = label.clone();
            let row = move || {
                view! { <Group kind="column"><Toggle label on=on() />{live(flip)}</Group> }
            };
            is_usable.get().then(move || untrack(row)).into_any()
        };
        live(row)
    };
    let (options, rows) = (
        columns.iter().enumerate().map(option).collect_view(),
        columns.iter().enumerate().map(row).collect_view(),
    );
    let turn = Callback::new(move |is: bool| {
        choices.set(Choices { is_turned: Some(is), ..Choices::default() })
    });
    view! {
        {heading(&game.text("import.adjust"))}
        <Toggle label=game.label("import.turned") on=bound(Signal::stored(is_turned), turn) />
        <Group kind="facts">
            <label>
                {game.text("import.names")}
                <select on:change=choose_names>{options}</select>
            </label>
        </Group>
        {heading(&game.text("import.columns"))}
        {rows}
    }
    .into_any()
}
