//! Follows each tutorial: writes each file that it shows, and runs each of its commands.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use support::{Run, Scratch, binary, repository};

use crate::project::with_toolchains;

#[test]
fn in_text() {
    follow("docs/tutorial.md");
}

#[test]
#[ignore = "needs go"]
fn in_go() {
    follow("docs/tutorial-go.md");
}

fn follow(page: &str) {
    let page = fs::read_to_string(repository().join(page)).unwrap();
    let (mut script, mut shown) = ("set -e\n".to_owned(), Vec::new());
    let parts: Vec<&str> = page.split("```").collect();
    for [before, block] in parts.as_chunks::<2>().0 {
        let (language, body) = block.split_once('\n').unwrap();
        match (language, before.trim_end().strip_suffix("`:")) {
            // A command that ends in `# exits N` must.
            ("sh", _) => {
                script.extend(body.lines().map(|line| match line.split_once("# exits ") {
                    Some((command, code)) => {
                        format!("code=0; {command} || code=$?; [ $code = {code} ]\n")
                    }
                    None => format!("{line}\n"),
                }))
            }
            ("text", _) => shown.extend(body.lines()),
            (_, Some(text)) => {
                let file = text.rsplit('`').next().unwrap();
                script += &format!("cat > {file} <<'END'\n{body}END\n");
            }
            _ => panic!("a block that is not followed: {block}"),
        }
    }
    let scratch = Scratch::new();
    let mut shell = with_toolchains(Command::new("sh"), &scratch.path(""), "tutorial");
    let bin = Path::new(binary()).parent().unwrap().display();
    shell.env("PATH", format!("{bin}:{}", env::var("PATH").unwrap())).args(["-c", &script]);
    assert!(!shown.is_empty());
    shown.iter().fold(Run::of(&mut shell, "").expect(0), |run, line| run.says(line));
}
