//! A link as a QR code, for a friend in the same room.

use qrcodegen::{QrCode, QrCodeEcc};

/// The white that a reader needs round it, in modules.
const MARGIN: i32 = 4;

/// An SVG, unless the text is too long for any code.
pub fn code(text: &str) -> Option<String> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String =
        dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN)).collect();
    let side = code.size() + 2 * MARGIN;
    Some(format!(
        "<svg viewBox='0 0 {side} {side}' shape-rendering='crispEdges'><path d='{path}'/></svg>"
    ))
}
