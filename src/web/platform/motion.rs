//! Animations that the browser runs by itself.

use js_sys::JSON;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::matches_media;

// web-sys has these only behind its flag for unstable APIs.
#[wasm_bindgen]
extern "C" {
    type Animatable;
    pub type Animation;

    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, frames: &JsValue, timing: &JsValue) -> Animation;

    #[wasm_bindgen(method)]
    pub fn cancel(this: &Animation);
}

/// `frames` and `timing` are JSON. Nothing happens for a player who has asked for less motion.
pub fn animate(element: &Element, frames: &str, timing: &str) -> Option<Animation> {
    let (frames, timing) = (JSON::parse(frames).ok()?, JSON::parse(timing).ok()?);
    let is_welcome = !matches_media("(prefers-reduced-motion: reduce)");
    is_welcome.then(|| element.unchecked_ref::<Animatable>().animate(&frames, &timing))
}
