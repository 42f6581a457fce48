//! The dialog that changes one branch.

use leptos::prelude::*;

use super::{Controller, teach};
use crate::{
    games::animals::{Branch, Edit, NodeId, Text},
    saves::animals::Change,
    web::widgets::{Button, Field, Form, Group},
};

pub fn open(game: Controller, branch: Branch) {
    let found = game.with_tree(|tree| tree.at(branch).map(|(id, node)| (id, node.clone())));
    let Some((id, node)) = found else { return open_teaching(game, branch) };
    game.screen.open(game.label("mend.title"), move || {
        close_when_the_tree_changes(game);
        let (value, saved) = (
            game.screen.draft(&format!("mend {} {}", game.open.get().0, id.index()), node.text()),
            node.text().clone(),
        );
        // Whichever button is pressed, a correction that was typed goes with it.
        let apply = Callback::new(move |edit: Option<Edit>| {
            let text = Text::new(&value.get()).map_err(|problem| game.refuse(&problem)).ok()?;
            let edits = (text != saved).then_some(Edit::Reword(id, text)).into_iter().chain(edit);
            let changes: Vec<Change> = edits.map(Change::Edit).collect();
            game.screen.drop_drafts("mend");
            let is_change = !changes.is_empty();
            (!is_change || game.change(changes)).then_some(is_change)
        });
        let finish = move |edit: Option<Edit>| {
            let Some(has_changed) = apply.run(edit) else { return };
            game.screen.close();
            if has_changed {
                game.report(game.text("mend.done"));
            }
        };
        let teach = move || _ = apply.run(None).inspect(|_| open_teaching(game, branch));
        let (is_animal, name) = (node.is_animal(), node.text().clone());
        let act = move || match is_animal {
            true => confirm_deleting(game, id, &name),
            false => finish(Some(Edit::Swap(id))),
        };
        let [kind, action] =
            if is_animal { ["mend.animal", "mend.delete"] } else { ["mend.question", "mend.swap"] };
        view! {
            <Form on_submit=move || finish(None)>
                <Group kind="row entry">
                    <Field label=game.label(kind) value />
                    <Button label=game.label("mend.save") kind="primary" />
                </Group>
            </Form>
            <Button label=game.label(action) on_press=act />
            <Button label=game.label("teach.here") on_press=teach />
        }
        .into_any()
    });
}

fn confirm_deleting(game: Controller, id: NodeId, name: &Text) {
    let asked_of = version(game);
    game.confirm("mend.delete", game.fill("mend.delete.sure", &[name]), move || {
        if version(game) != asked_of {
            game.screen.refuse(game.text("error.gone"));
        } else if game.edit(Edit::Delete(id)) {
            game.report(game.text("mend.done"));
        }
    });
}

fn open_teaching(game: Controller, branch: Branch) {
    game.screen.open(game.label("teach.here"), move || {
        close_when_the_tree_changes(game);
        let close = Callback::new(move |()| game.screen.close());
        teach::form(game, "branch", Callback::new(move |()| branch), close)
    });
}

/// A node is known by number, which means nothing in another tab's version of the tree.
fn version(game: Controller) -> (u32, u32) {
    (game.open.get().0, game.slot().version())
}

fn close_when_the_tree_changes(game: Controller) {
    let opened_on = version(game);
    Effect::new(move || {
        if version(game) != opened_on && game.screen.has_dialog() {
            game.screen.close();
            game.screen.refuse(game.text("error.gone"));
        }
    });
}
