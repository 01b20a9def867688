//! Where the host's redaction may have changed an object. A test beside the redactor holds the two
//! together.

const MARKER: &str = "<redacted>";

/// Whether this text, in a map under the key `parent`, is not what the cluster has.
pub fn is_changed(parent: &str, text: &str) -> bool {
    // A copy of an object is cut down to its type.
    let is_cut = parent == "annotations"
        && text.starts_with(r#"{"apiVersion":""#)
        && text.matches(r#"":"#).count() <= 2;
    is_cut || text.contains(MARKER)
}

/// The keys that redaction removes with no trace.
#[derive(Debug, Clone, Copy, Default)]
pub struct Removed {
    own: &'static [&'static str],
    has_values: bool,
}

impl Removed {
    /// For a map under the key `parent`. `kind` is its own, or else that of the map around it.
    pub fn of(parent: &str, kind: &str, keeps_data: bool) -> Self {
        let own: &[&str] = match (parent, kind) {
            ("labels" | "annotations" | "matchLabels" | "nodeSelector", _) => {
                return Self::default();
            }
            // There, `values` is a list, and lists are kept.
            ("matchExpressions" | "matchFields" | "matchLabelExpressions" | "requirements", _) => {
                return Self::default();
            }
            ("helm", _) => &["parameters"],
            ("managedFields", _) => &["fieldsType", "fieldsV1", "subresource"],
            ("spec", "HelmRelease") => &["values"],
            ("spec", "HelmChart" | "HelmChartConfig") => &["set"],
            (_, "ConfigMap") if keeps_data => &["binaryData"],
            (_, "ConfigMap" | "Secret") => &["data", "binaryData"],
            _ => &[],
        };
        Self { own, has_values: true }
    }

    pub fn contains(self, key: &str) -> bool {
        const ANYWHERE: [&str; 6] =
            ["stringData", "values", "valuesObject", "valuesContent", "valuesInline", "valuesYaml"];
        self.own.contains(&key) || self.has_values && ANYWHERE.contains(&key)
    }

    /// A key that such a map often has, so that the map cannot be counted or read as a whole.
    pub fn likely(self) -> Option<&'static str> {
        self.own.first().copied()
    }
}
