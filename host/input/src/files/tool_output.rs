//! The text that kubectl and Helm print around objects: warnings, Helm's header, values and notes,
//! the logs in `kubectl cluster-info dump`, and error messages.

const WARNINGS: [&str; 10] = [
    "NAME: ",
    "Warning: ",
    "WARNING: ",
    "warning: ",
    "Flag --",
    "No resources found",
    "Cluster info dumped to ",
    "Pulled: ",
    "Digest: sha256:",
    "Release \"",
];
const ERRORS: [&str; 4] = [
    "Error from server",
    "Error: ",
    "Unable to connect to the server",
    "The connection to the server ",
];
const LOG_START: &str = "==== START logs for ";
const LOG_END: &str = "==== END logs for ";

/// Tool output that makes a whole file unusable.
#[derive(Debug, Clone, Copy, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("this is an error message, not an object: fix the error, then save the file again")]
    ErrorMessage,
    #[error(
        "this text is in Helm's notes, where it can be an example or an object: remove the notes, \
         or use `helm template`"
    )]
    ObjectInNotes,
    #[error(
        "the dump ends inside the log of a pod, so it looks like a cut-off file: save it again"
    )]
    UnfinishedLog,
}

/// Tells tool output from content, one line at a time.
#[derive(Default)]
pub struct ToolOutput {
    section: Section,
    /// The line of the top-level key `error` in the current YAML document.
    error_key: Option<u64>,
    /// Whether the current YAML document has the top-level key `apiVersion` or `items`.
    is_in_object: bool,
    /// The last line that starts with `error: `. That is how kubectl's errors start, but it can
    /// also be a key in a chart's values.
    pub possible_error: Option<u64>,
    pub skipped: Option<SkippedLines>,
}

/// The warnings and notes of one file. Logs are not counted.
#[derive(Clone, Copy)]
pub struct SkippedLines {
    pub first: u64,
    pub count: usize,
}

#[derive(Default, PartialEq)]
enum Section {
    #[default]
    Content,
    HelmValues,
    /// Helm's header or notes.
    HelmText,
    /// A pod's log, with the text that ends it.
    Log(Vec<u8>),
}

impl ToolOutput {
    /// Whether the start of a line is enough to show that the line is content. This is true for
    /// nearly all lines, and those need not be given to [`Self::is_content`].
    pub fn is_clearly_content(&self, start: &[u8]) -> bool {
        matches!(self.section, Section::Content)
            && matches!(start, [b' ' | b'\n' | b'{' | b'[' | b'}' | b']', ..] | [b'-', b' ', ..])
    }

    /// An error has the number of the line that it is about.
    pub fn is_content(&mut self, line: &[u8], number: u64) -> Result<bool, (u64, Refusal)> {
        let line = line.strip_prefix(b"\xef\xbb\xbf").unwrap_or(line).trim_ascii_end();
        let starts = |heads: &[&str]| heads.iter().any(|head| line.starts_with(head.as_bytes()));
        match &self.section {
            Section::Log(end) => {
                // The last line of a log may have no line break.
                if line.ends_with(end) {
                    self.section = Section::Content;
                }
                return Ok(false);
            }
            _ if starts(&ERRORS) => return Err((number, Refusal::ErrorMessage)),
            _ if starts(&["USER-SUPPLIED VALUES:", "COMPUTED VALUES:"]) => {
                self.section = Section::HelmValues
            }
            _ if starts(&["LAST DEPLOYED: ", "NOTES:"]) => self.section = Section::HelmText,
            _ if line == b"HOOKS:" || line == b"MANIFEST:" => self.section = Section::Content,
            _ if line == b"---" || starts(&["--- "]) => {
                // Notes can contain `---`, so it does not end them.
                if self.section == Section::HelmValues {
                    self.section = Section::Content;
                }
                (self.error_key, self.is_in_object) = (None, false);
                return Ok(true);
            }
            Section::HelmText if starts(&["error: "]) => {
                return Err((number, Refusal::ErrorMessage));
            }
            Section::HelmText
                if starts(&["apiVersion:", "{apiVersion:", "{\""]) || line == b"{" =>
            {
                return Err((number, Refusal::ObjectInNotes));
            }
            Section::HelmText | Section::HelmValues if starts(&["# Source: "]) => {
                self.section = Section::Content;
                return Ok(true);
            }
            Section::HelmText | Section::HelmValues => {}
            Section::Content if let Some(name) = line.strip_prefix(LOG_START.as_bytes()) => {
                self.section = Section::Log([LOG_END.as_bytes(), name].concat());
                return Ok(false);
            }
            Section::Content if starts(&WARNINGS) || is_go_log(line) => {}
            Section::Content => return self.check_key(line, number).map(|()| true),
        }
        self.skipped.get_or_insert(SkippedLines { first: number, count: 0 }).count += 1;
        Ok(false)
    }

    /// No Kubernetes object has the top-level key `error`, so there it is kubectl's message.
    fn check_key(&mut self, line: &[u8], number: u64) -> Result<(), (u64, Refusal)> {
        if line.starts_with(b"error: ") {
            self.possible_error = Some(number);
        }
        match line.split(|byte| *byte == b':').next().unwrap_or_default().trim_ascii_end() {
            b"..." => (self.error_key, self.is_in_object) = (None, false),
            b"error" if line.contains(&b':') => self.error_key = self.error_key.or(Some(number)),
            b"apiVersion" | b"\"apiVersion\"" | b"'apiVersion'" | b"items" | b"\"items\"" => {
                self.is_in_object = true
            }
            _ => {}
        }
        let error = self.error_key.filter(|_| self.is_in_object);
        error.map_or(Ok(()), |line| Err((line, Refusal::ErrorMessage)))
    }

    pub fn is_in_log(&self) -> bool {
        matches!(self.section, Section::Log(_))
    }
}

/// Whether it is a line like klog's `W0102 15:04:05.000000 …` or Go's `coalesce.go:286: …`.
fn is_go_log(line: &[u8]) -> bool {
    if let [b'I' | b'W' | b'E', a, b, c, d, b' ', _, _, b':', _, _, b':', ..] = line {
        return [a, b, c, d].iter().all(|digit| digit.is_ascii_digit());
    }
    let is_go_file =
        |file: &[u8]| file.ends_with(b".go") && !file.iter().any(|byte| b" \"".contains(byte));
    let mut parts = line.splitn(3, |byte| *byte == b':');
    parts.next().is_some_and(is_go_file)
        && parts.next().is_some_and(|number| number.first().is_some_and(u8::is_ascii_digit))
}

/// The start of a file, without the tool output before its first line of content.
pub fn skip(mut head: &[u8]) -> &[u8] {
    let mut tool_output = ToolOutput::default();
    while let Some(end) = memchr::memchr(b'\n', head)
        && (head[..end].trim_ascii().is_empty()
            || tool_output.is_content(&head[..end], 0) == Ok(false))
    {
        head = &head[end + 1..];
    }
    head
}

/// Whether a file starts like `404: Not Found`. A failed `curl` can save that, and it is valid YAML.
pub fn is_http_error(head: &[u8]) -> bool {
    matches!(head, [b'4' | b'5', b'0'..=b'9', b'0'..=b'9', b':', b' ', b'A'..=b'Z', ..])
}

/// What `kubectl get > FILE` leaves when it fails, or when it lacks `-o yaml`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum FailedExport {
    Empty,
    Table,
    ErrorMessage,
    Damaged,
}

impl FailedExport {
    /// Looks at the first line of a file that has no objects.
    pub fn of(text: &str) -> Option<Self> {
        const PARTS_OF_ERRORS: [&str; 9] = [
            "Error from server",
            "An error occurred",
            "Unable to locate credentials",
            "Unable to connect to the server",
            "The connection to the server ",
            "command not found",
            "kubectl: not found",
            "kubectl : ",
            "is not recognized as",
        ];
        let is_skipped = |line: &&str| line.is_empty() || line.starts_with("Warning: ");
        let Some(first) = text.lines().map(str::trim).find(|line| !is_skipped(line)) else {
            return Some(Self::Empty);
        };
        if ["NAME  ", "NAMESPACE  ", "Name:  "].iter().any(|column| first.starts_with(column)) {
            return Some(Self::Table);
        }
        let is_error = first.to_lowercase().starts_with("error: ")
            || PARTS_OF_ERRORS.iter().any(|part| first.contains(part))
            || first.starts_with('E') && is_go_log(first.as_bytes());
        is_error.then_some(Self::ErrorMessage)
    }

    /// The words that follow the name of the file in a message.
    pub fn reason(self) -> &'static str {
        match self {
            Self::Empty => "is empty",
            Self::Table => "holds a table instead of the output of `-o yaml`",
            Self::ErrorMessage => "holds an error message",
            Self::Damaged => "cannot be opened, or is damaged",
        }
    }
}
