//! A file's name at the prompt: bare, in quotes, or with a shell's backslashes.

const QUOTES: [char; 2] = ['"', '\''];

/// Tab may have left a double quote open.
pub fn read(typed: &str) -> String {
    let closed = QUOTES.into_iter().find_map(|quote| typed.strip_prefix(quote)?.strip_suffix(quote));
    match closed.or_else(|| typed.strip_prefix('"')) {
        Some(name) => name.into(),
        None if cfg!(windows) => typed.into(),
        None => unescaped(typed),
    }
}

/// A file that is dragged onto a terminal arrives like `my\ board\ \(2\).txt`.
fn unescaped(typed: &str) -> String {
    let mut symbols = typed.chars().peekable();
    let is_escaped = |next: &char| *next == ' ' || next.is_ascii_punctuation();
    std::iter::from_fn(|| symbols.next().map(|it| symbols.next_if(|next| it == '\\' && is_escaped(next)).unwrap_or(it)))
        .collect()
}

/// So that every command reads it back as this name.
pub fn written(name: &str) -> String {
    let is_plain = !name.contains([' ', ';']) && !name.contains("//") && !name.starts_with('-') && read(name) == name;
    if is_plain { name.into() } else { format!("\"{name}\"") }
}
