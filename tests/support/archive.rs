//! The release archive, as a user gets it.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{Run, Scratch, binary, repository};

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// `scripts/release`, which writes to `target/dist` in the scratch folder.
pub fn release(scratch: &Scratch) -> Command {
    let mut release = Command::new(repository().join("scripts/release"));
    release.env("CARGO_TARGET_DIR", scratch.path("target")).env_remove("UPCHECK_RELEASE");
    release
}

/// Packs a program, verifies the checksum, and returns the archive's path.
pub fn pack(scratch: &Scratch, program: &Path) -> PathBuf {
    let run = Run::of(release(scratch).arg("--binary").arg(program), "").expect(0);
    let archive = PathBuf::from(run.stdout.trim());
    let file = archive.file_name().unwrap().to_str().unwrap();

    let digest = crate::digest(&fs::read(&archive).unwrap());
    let checksum = scratch.read(&format!("target/dist/{file}.sha256"));
    assert_eq!(format!("sha256:{checksum}"), format!("{digest}  {file}\n"));
    archive
}

/// Packs and unpacks the binary under test, adds the link for kubectl, and returns the folder.
pub fn unpack(scratch: &Scratch) -> PathBuf {
    let archive = pack(scratch, Path::new(binary()));
    let mut tar = Command::new("tar");
    scratch.isolate(&mut tar);
    Run::of(tar.arg("-xzf").arg(&archive), "").expect(0);

    let file = archive.file_name().unwrap().to_str().unwrap();
    let folder = scratch.path(file.strip_suffix(".tar.gz").unwrap());
    symlink("upcheck", folder.join("kubectl-upcheck")).unwrap();
    folder
}

/// Builds a program that runs the binary under test, and that is small enough to pack at once. It
/// records each check: its arguments in `checks`, and its environment and kubeconfig in `seen`.
pub fn stand_in(scratch: &Scratch, cc_flags: &[&str]) -> PathBuf {
    let record = r#"if [ "$1" = check ]; then
        { printf '[%s]' "$@"; echo; } >>"$HOME/checks"
        { env; [ -z "$KUBECONFIG" ] || stat -c 'mode %a' "$KUBECONFIG"; } >"$HOME/seen"
    fi"#;
    scratch.program("recorder", &format!("{record}\nexec '{}' \"$@\"", binary()));
    let main = format!(
        "#include <unistd.h>\nint main(int n, char **args) {{ return execv(\"{}\", args); }}",
        scratch.path("bin/recorder").display()
    );
    let program = scratch.path("stand-in");
    let mut cc = Command::new("cc");
    Run::of(cc.args(cc_flags).args(["-x", "c", "-", "-o"]).arg(&program), &main).expect(0);
    program
}

/// Packs a static stand-in, and puts it where [`Action`] looks for its own release.
pub fn publish(scratch: &Scratch) -> PathBuf {
    let archive = pack(scratch, &stand_in(scratch, &["-static"]));
    let releases = scratch.path("server/example/upcheck/releases/download");
    fs::create_dir_all(&releases).unwrap();
    symlink(archive.parent().unwrap(), releases.join(format!("v{VERSION}"))).unwrap();
    archive
}

/// A finished run of the GitHub action.
pub struct Action {
    pub run: Run,
    pub outputs: BTreeMap<String, String>,
    pub summary: String,
}

impl Action {
    /// Runs the step of `action.yml` as a runner does, with the scratch folder as the workspace.
    pub fn run(scratch: &Scratch, inputs: &[(&str, &str)]) -> Self {
        let action = fs::read_to_string(repository().join("action.yml")).unwrap();
        let values = |key: &'static str| {
            action.lines().filter_map(move |line| {
                let (name, rest) = line.trim().split_once(": ${{ ")?;
                Some((name, rest.strip_prefix(key)?.strip_suffix(" }}")?))
            })
        };
        let script = action.lines().find_map(|line| line.trim().strip_prefix("run: ")).unwrap();
        let mut bash = Command::new("bash");
        scratch.isolate(&mut bash);
        bash.args(["--noprofile", "--norc", "-e", "-o", "pipefail", "-c", script]);
        for (variable, input) in values("inputs.") {
            bash.env(variable, inputs.iter().find(|it| it.0 == input).map_or("", |it| it.1));
        }
        for (variable, _) in values("github.action_repository") {
            bash.env(variable, "example/upcheck");
        }
        for variable in ["GITHUB_OUTPUT", "GITHUB_PATH", "GITHUB_STEP_SUMMARY"] {
            let file = format!("runner/{variable}");
            bash.env(variable, scratch.write(&file, "").path(&file));
        }
        bash.env("RUNNER_TEMP", scratch.path("runner")).env("GITHUB_ACTION_PATH", repository());
        bash.env("GITHUB_SERVER_URL", format!("file://{}", scratch.path("server").display()));
        let run = Run::of(&mut bash, "");

        let written = scratch.read("runner/GITHUB_OUTPUT");
        let outputs = values("steps.check.outputs.").filter_map(|(_, name)| {
            let value = written.lines().find_map(|it| it.strip_prefix(name)?.strip_prefix('='))?;
            Some((name.to_owned(), value.to_owned()))
        });
        let outputs = outputs.collect();
        Self { run, outputs, summary: scratch.read("runner/GITHUB_STEP_SUMMARY") }
    }

    /// The text of the file that an output names.
    #[track_caller]
    pub fn report(&self, output: &str) -> String {
        assert!(self.outputs.contains_key(output), "no output `{output}`:\n{}", self.run.all());
        fs::read_to_string(&self.outputs[output]).unwrap()
    }
}
