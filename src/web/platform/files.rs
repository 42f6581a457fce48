//! Getting things in and out of the page.

use js_sys::{Array, Promise, Uint8Array};
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, File, HtmlAnchorElement, HtmlCanvasElement,
    HtmlImageElement, Response, ShareData, Url,
};

use super::sleep;

#[expect(clippy::disallowed_methods, reason = "the task holds only an address")]
pub fn download(name: &str, media_type: &str, text: &str) {
    let start = || -> Result<String, JsValue> {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
        let address = Url::create_object_url_with_blob(&blob)?;
        offer(name, &address).map(|()| address)
    };
    if let Ok(address) = start() {
        spawn_local(async move {
            // Safari reads the blob only once the player has agreed to the download.
            sleep(60_000).await;
            let _ = Url::revoke_object_url(&address);
        });
    }
}

fn offer(name: &str, address: &str) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(address);
    anchor.set_download(name);
    anchor.click();
    Ok(())
}

/// As a PNG of the image's own size.
pub fn download_picture(name: &str, image: &HtmlImageElement) -> Result<(), JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    let (width, height) = (image.natural_width(), image.natural_height());
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(
        image,
        0.0,
        0.0,
        width.into(),
        height.into(),
    )?;
    offer(name, &canvas.to_data_url()?)
}

pub async fn bytes(file: &Blob) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(file.array_buffer()).await.ok()?).to_vec())
}

/// Where a file of this very build is. public/boot.js names the folder.
pub fn address_of(name: &str) -> String {
    let folder = document().document_element().and_then(|root| root.get_attribute("data-folder"));
    format!("{}{name}", folder.unwrap_or_default())
}

/// The text of a file of this build.
pub async fn fetch(name: &str) -> Option<String> {
    let request = window().fetch_with_str(&address_of(name));
    let response: Response = JsFuture::from(request).await.ok()?.into();
    // A host may answer for a missing file with a page of its own.
    let is_page =
        response.headers().get("content-type").ok()?.is_some_and(|it| it.contains("html"));
    if !response.ok() || is_page {
        return None;
    }
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}

/// A file's name without its ending.
pub fn stem(file: &File) -> String {
    let name = file.name();
    name.rsplit_once('.').map_or(&*name, |(stem, _)| stem).to_owned()
}

/// Says whether it worked. A page served over plain HTTP has no clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// Opens the phone's share sheet. Says whether there is one; the player may still close it.
pub async fn share(text: &str) -> bool {
    let (navigator, data) = (window().navigator(), ShareData::new());
    data.set_text(text);
    if !JsValue::from("share").js_in(&navigator) {
        return false;
    }
    let refusal = JsFuture::from(navigator.share_with_data(&data)).await.err();
    refusal.is_none_or(|error| js_sys::Error::from(error).name() == "AbortError")
}

/// Awaits a request whose refusal changes nothing, so that it is not reported as an error.
#[expect(clippy::disallowed_methods, reason = "the task holds only the promise")]
pub fn ignore(request: Result<Promise, JsValue>) {
    if let Ok(promise) = request {
        spawn_local(async move { drop(JsFuture::from(promise).await) });
    }
}
