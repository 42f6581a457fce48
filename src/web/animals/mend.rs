//! The dialog that changes one branch.

use leptos::prelude::*;

use super::{Keeper, teach};
use crate::{
    games::animals::{Branch, Edit, Text},
    web::widgets::{Button, Field, Form, Group},
};

pub fn open(keeper: Keeper, branch: Branch) {
    let found = keeper.with_tree(|tree| tree.at(branch).map(|(id, node)| (id, node.clone())));
    let Some((id, node)) = found else { return open_teaching(keeper, branch) };
    keeper.screen.open(keeper.label("mend.title"), move || {
        close_when_the_tree_changes(keeper);
        let apply = move |edit: Edit| {
            if keeper.edit(edit) {
                keeper.screen.close();
                keeper.confirm(keeper.text("mend.done"));
            }
        };
        let value = RwSignal::new(node.text().to_string());
        let reword = move || match Text::new(&value.get()) {
            Ok(text) => apply(Edit::Reword(id, text)),
            Err(problem) => keeper.refuse(&problem),
        };
        let (kind, action, edit) = match node.is_animal() {
            true => ("mend.animal", "mend.delete", Edit::Delete(id)),
            false => ("mend.question", "mend.swap", Edit::Swap(id)),
        };
        view! {
            <Form on_submit=reword>
                <Group kind="row entry">
                    <Field label=keeper.label(kind) value />
                    <Button label=keeper.label("mend.save") kind="primary" />
                </Group>
            </Form>
            <Button label=keeper.label(action) on_press=move || apply(edit.clone()) />
            <Button label=keeper.label("teach.here") on_press=move || open_teaching(keeper, branch) />
        }
        .into_any()
    });
}

fn open_teaching(keeper: Keeper, branch: Branch) {
    keeper.screen.open(keeper.label("teach.here"), move || {
        close_when_the_tree_changes(keeper);
        let close = Callback::new(move |()| keeper.screen.close());
        teach::form(keeper, teach::Draft::default(), Callback::new(move |()| branch), close)
    });
}

/// The branch is known by number, which means nothing in another tab's version of the tree.
fn close_when_the_tree_changes(keeper: Keeper) {
    let named = keeper.named.get_untracked();
    let version = named.version();
    Effect::new(move || {
        if named.version() != version && keeper.screen.has_dialog() {
            keeper.screen.close();
            keeper.screen.refuse(keeper.text("error.gone"));
        }
    });
}
