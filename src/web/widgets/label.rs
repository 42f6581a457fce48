use std::sync::Arc;

use leptos::prelude::*;

/// Text that may change, as a child or an attribute.
///
/// Leptos compiles its rendering anew for each type of closure. Behind this one type, the page
/// carries it once.
#[derive(Clone)]
pub struct Label(Arc<dyn Fn() -> String + Send + Sync>);

impl Label {
    pub fn get(&self) -> String {
        (self.0)()
    }
}

impl<F: Fn() -> S + Send + Sync + 'static, S: Into<String>> From<F> for Label {
    fn from(text: F) -> Self {
        Self(Arc::new(move || text().into()))
    }
}

impl From<String> for Label {
    fn from(text: String) -> Self {
        Self::from(move || text.clone())
    }
}

impl From<&str> for Label {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl Default for Label {
    fn default() -> Self {
        "".into()
    }
}

impl IntoRender for Label {
    type Output = Box<dyn FnMut() -> String + Send>;

    fn into_render(self) -> Self::Output {
        Box::new(move || self.get())
    }
}

impl IntoAttributeValue for Label {
    type Output = <Self as IntoRender>::Output;

    fn into_attribute_value(self) -> Self::Output {
        self.into_render()
    }
}

/// A view that is drawn anew when what it reads changes. Like [`Label`], it hides its closure's type.
pub fn live(view: impl FnMut() -> AnyView + Send + 'static) -> AnyView {
    (Box::new(view) as Box<dyn FnMut() -> AnyView + Send>).into_any()
}
