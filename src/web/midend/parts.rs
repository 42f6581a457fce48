//! The page's wasm comes in parts, so that a game can be played before the rest has arrived.
//! `scripts/build-wasm` cuts it wherever these macros stand. Each game has a part, and `more` holds
//! menus, settings and the pages that are not games.

use std::sync::Arc;

use futures_util::future::LocalBoxFuture;
use leptos::prelude::*;

use crate::{
    midend::words::t,
    web::{
        platform::{Job, dispatch},
        widgets::{Button, live, prose},
    },
};

/// The window's event for each wait that has ended, well or badly.
pub const ARRIVED: &str = "parlour-arrived";

/// The future of a value, and of all the code that it leads to, from the named part. It gives none
/// if the download fails, where Leptos's `#[lazy]`, which stands on the same attribute, panics.
#[macro_export]
#[doc(hidden)]
macro_rules! fetch_part {
    ($part:ident, $name:ident: $kind:ty = $value:expr) => {{
        use leptos::wasm_split::SplitLoaderError;

        #[cfg(feature = "split")]
        #[leptos::wasm_split::wasm_split($part, fallible, wasm_split_path = leptos::wasm_split)]
        fn $name() -> Result<$kind, SplitLoaderError> {
            Ok($value)
        }

        #[cfg(not(feature = "split"))]
        async fn $name() -> Result<$kind, SplitLoaderError> {
            Ok($value)
        }

        async { $name().await.ok() }
    }};
}

/// The view that a call gives, once the named part is here: `lazily!(more, menu::view(game: Game))`.
macro_rules! lazily {
    ($part:ident, $module:ident :: $name:ident ($($argument:ident: $kind:ty),*)) => {
        $crate::web::midend::when_here(std::sync::Arc::new(move || {
            $(let $argument = $argument.clone();)*
            Box::pin(async move {
                let view = $crate::fetch_part!(
                    $part, $name: fn($($kind),*) -> AnyView = $module::$name
                ).await?;
                Some(std::sync::Arc::new(move || view($($argument.clone()),*)) as _)
            })
        }))
    };
}
pub(crate) use lazily;

type Draw = Arc<dyn Fn() -> AnyView + Send + Sync>;

pub type Fetched<T> = LocalBoxFuture<'static, Option<T>>;

type Fetch = Arc<dyn Fn() -> Fetched<Draw> + Send + Sync>;

/// The view that `draw` gives of what `fetch` brings.
pub fn when_fetched<T: Copy + Send + Sync + 'static>(
    fetch: impl Fn() -> Fetched<T> + Send + Sync + 'static,
    draw: impl Fn(T) -> AnyView + Copy + Send + Sync + 'static,
) -> AnyView {
    when_here(Arc::new(move || {
        let fetched = fetch();
        Box::pin(async move { fetched.await.map(|it| Arc::new(move || draw(it)) as Draw) })
    }))
}

/// A part that has been fetched before is here ahead of the next paint.
pub fn when_here(fetch: Fetch) -> AnyView {
    let (draw, fetching) = (RwSignal::<Draw>::new(Arc::new(waiting)), Job::new());
    attempt(fetch, draw, fetching);
    live(move || untrack(&*draw.get()))
}

fn attempt(fetch: Fetch, draw: RwSignal<Draw>, fetching: Job) {
    fetching.start(async move {
        let view = fetch().await;
        // Not by a reload, which would cost what storage has refused.
        let again = move || {
            draw.set(Arc::new(waiting));
            attempt(fetch.clone(), draw, fetching);
        };
        draw.set(view.unwrap_or_else(|| Arc::new(move || failure(again.clone().into()))));
        dispatch(ARRIVED);
    });
}

fn waiting() -> AnyView {
    view! { <div class="loading"><p role="status">{t("Loading…")}</p>{way_home()}</div> }.into_any()
}

fn failure(on_press: Callback<()>) -> AnyView {
    view! {
        <div class="missing" role="alert">
            {prose(t("This could not be loaded. Check the connection."))}
            <Button label=t("Try again") kind="primary" on_press />
            {way_home()}
        </div>
    }
    .into_any()
}

/// It shows only where there is no screen round it.
fn way_home() -> AnyView {
    view! { <a class="button" href="#/">{t("See all games")}</a> }.into_any()
}
