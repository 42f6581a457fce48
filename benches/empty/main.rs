//! The least that Leptos can ship, which the page's size is measured beside.

fn main() {
    #[cfg(target_arch = "wasm32")]
    {
        use leptos::prelude::*;
        mount_to_body(|| view! { <main>"Empty"</main> });
    }
}
