//! `requirements.txt`, which may hold only exact versions.

use anyhow::{Result, ensure};

pub const FILE: &str = "requirements.txt";

/// Whether the file lists any package.
pub fn check(text: &str) -> Result<bool> {
    let mut has_packages = false;
    for (line, number) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
        for word in line.split_whitespace().take_while(|word| !word.starts_with('#')) {
            has_packages |= is_pin(word);
            ensure!(
                is_pin(word) || word == "\\" || word.starts_with("--hash="),
                "{FILE}:{number}: pin each package as NAME==VERSION, as in PyYAML==6.0.3. Only \
                 --hash=… may follow it"
            );
        }
    }
    Ok(has_packages)
}

fn is_pin(word: &str) -> bool {
    let is_made_of = |text: &str, others: &str| {
        text.starts_with(|c: char| c.is_ascii_alphanumeric())
            && text.chars().all(|c| c.is_ascii_alphanumeric() || others.contains(c))
    };
    let parts = word.split_once("==");
    parts.is_some_and(|(name, version)| is_made_of(name, "-_.[,]") && is_made_of(version, ".!+-_"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_exact_versions_pass() {
        assert!(!check("# none\n\n").unwrap());
        assert!(check("a-b[c]==1.0.post1 \\\n  --hash=sha256:ab\n  # via d\ne==2 # why").unwrap());
        for loose in [
            "a",
            "a>=1",
            "a==1.*",
            "a==1 ; sys_platform == 'linux'",
            "-r other.txt",
            "./folder",
            "a @ https://example.com/a.whl",
        ] {
            let error = check(&format!("b==1\n{loose}")).unwrap_err().to_string();
            assert!(error.starts_with("requirements.txt:2: pin"), "{loose}");
        }
    }
}
