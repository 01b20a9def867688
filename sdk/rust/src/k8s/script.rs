//! Inline shell scripts. The host uses this too, so that a `flags` filter splits a script as plugins
//! do.

/// The words of each simple command of a script, unquoted. Nothing is expanded.
pub fn shell_commands(script: &str) -> Vec<Vec<String>> {
    let (mut commands, mut words, mut word) = (Vec::new(), Vec::new(), String::new());
    let mut quote = None;
    let mut chars = script.chars().chain(['\n']);
    while let Some(c) = chars.next() {
        match (c, quote) {
            ('\\', None | Some('"')) => word.extend(chars.next().filter(|next| *next != '\n')),
            (_, Some(open)) if c == open => quote = None,
            (_, Some(_)) => word.push(c),
            ('"' | '\'', None) => quote = Some(c),
            ('#', None) if word.is_empty() => {
                chars.find(|c| *c == '\n');
                commands.push(std::mem::take(&mut words));
            }
            (' ' | '\t' | '\n' | ';' | '|' | '&', None) => {
                words.extend(Some(std::mem::take(&mut word)).filter(|word| !word.is_empty()));
                if !matches!(c, ' ' | '\t') {
                    commands.push(std::mem::take(&mut words));
                }
            }
            _ => word.push(c),
        }
    }
    commands
}
