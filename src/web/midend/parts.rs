//! The page's wasm comes in parts, so that a game can be played before the rest has arrived.
//! `scripts/build-page` cuts it wherever these macros stand. Each game has a part, and `more` holds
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

/// The window's event for each wait that has ended, well or badly. public/boot.js hears it too.
pub const ARRIVED: &str = "parlour-arrived";

/// The future of a value, and of all the code that it leads to, from the named part. It gives none
/// if the download fails, where Leptos's `#[lazy]`, which stands on the same attribute, panics.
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
pub(crate) use fetch_part;

/// The view that a call gives, once the named part is here: `lazily!(more, menu::view(game: Game))`.
macro_rules! lazily {
    ($part:ident, $module:ident :: $name:ident ($($argument:ident: $kind:ty),*)) => {
        $crate::web::midend::when_here(Box::pin(async move {
            let view = $crate::web::midend::fetch_part!(
                $part, $name: fn($($kind),*) -> AnyView = $module::$name
            ).await?;
            Some(std::sync::Arc::new(move || view($($argument.clone()),*)) as _)
        }))
    };
}
pub(crate) use lazily;

type Draw = Arc<dyn Fn() -> AnyView + Send + Sync>;

/// A part that has been fetched before is here ahead of the next paint.
pub fn when_here(fetching: LocalBoxFuture<'static, Option<Draw>>) -> AnyView {
    let draw: RwSignal<Draw> = RwSignal::new(Arc::new(waiting));
    Job::new().start(async move {
        draw.set(fetching.await.unwrap_or_else(|| Arc::new(failure)));
        dispatch(ARRIVED);
    });
    live(move || untrack(&*draw.get()))
}

fn waiting() -> AnyView {
    view! { <p class="loading" role="status">{t("Loading…")}</p> }.into_any()
}

/// The reload also finds a newer build, if ours has left the host.
fn failure() -> AnyView {
    view! {
        <div class="missing" role="alert">
            {prose(t("Parlour could not be loaded. Check the connection."))}
            <Button label=t("Try again") kind="primary" on_press=|| drop(window().location().reload()) />
            <a class="button" href="#/">{t("See all games")}</a>
        </div>
    }
    .into_any()
}
