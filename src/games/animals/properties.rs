//! The `.properties` format, as `java.util.Properties` reads it.

use super::Problem;

const SPACE: [char; 3] = [' ', '\t', '\x0c'];

/// Each key with its value, in the file's order. Unlike Java, it skips a byte order mark, turns
/// half a surrogate pair into U+FFFD, and makes no empty key of a lone backslash at the end.
pub fn read_properties(text: &str) -> Result<Vec<(String, String)>, Problem> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text).replace("\r\n", "\n");
    let mut entries: Vec<(String, String)> = Vec::new();
    let mut logical = String::new();
    let mut lines = text.split_terminator(['\n', '\r']).zip(1_usize..).peekable();
    while let Some((line, number)) = lines.next() {
        let line = line.trim_start_matches(SPACE);
        if logical.is_empty() && (line.is_empty() || line.starts_with(['#', '!'])) {
            continue;
        }
        let continues = (line.len() - line.trim_end_matches('\\').len()) % 2 == 1;
        logical.push_str(&line[..line.len() - usize::from(continues)]);
        if !continues || (lines.peek().is_none() && !logical.is_empty()) {
            let entry = read_entry(&std::mem::take(&mut logical));
            entries.push(entry.ok_or_else(|| Problem::new("error.escape", &[&number]))?);
        }
    }
    Ok(entries)
}

fn read_entry(line: &str) -> Option<(String, String)> {
    let mut escaped = false;
    let key_end = line.find(|c: char| {
        let ends = !escaped && (c == '=' || c == ':' || SPACE.contains(&c));
        escaped = !escaped && c == '\\';
        ends
    });
    let (key, rest) = line.split_at(key_end.unwrap_or(line.len()));
    let rest = rest.trim_start_matches(SPACE);
    let value = rest.strip_prefix(['=', ':']).unwrap_or(rest).trim_start_matches(SPACE);
    Some((unescape(key)?, unescape(value)?))
}

/// `None` for a malformed `\uXXXX`.
fn unescape(text: &str) -> Option<String> {
    let mut units: Vec<u16> = Vec::with_capacity(text.len());
    let mut chars = text.chars();
    while let Some(mut c) = chars.next() {
        if c == '\\' {
            c = match chars.next()? {
                'u' => {
                    let digit = |unit: u32, _| Some(unit * 16 + chars.next()?.to_digit(16)?);
                    units.push((0..4).try_fold(0, digit)? as u16);
                    continue;
                }
                't' => '\t',
                'n' => '\n',
                'r' => '\r',
                'f' => '\x0c',
                other => other,
            };
        }
        units.extend_from_slice(c.encode_utf16(&mut [0; 2]));
    }
    Some(String::from_utf16_lossy(&units))
}
