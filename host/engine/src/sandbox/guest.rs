//! The host's side of `wit/plugin.wit`.

use std::sync::Arc;

use bindings::exports::upcheck::plugin::check;
use bindings::upcheck::plugin::report;
use bindings::upcheck::plugin::snapshot::{self, ReadError};
use upcheck_core::coverage::State;
use upcheck_core::facts::{Answer, LookupKind};
use upcheck_core::finding::{EmittedFinding, Extra, ObjectRef, Outcome, Severity, Vote};
use upcheck_core::limits::{Limits, Size};
use upcheck_core::tally::DataSource;
use upcheck_core::text::{suggest, truncate};
use upcheck_input::snapshot::need_data::NeedData;
use wasmtime::Result;
use wasmtime::component::{Resource, ResourceTable};
use wasmtime_wasi::{WasiCtx, WasiCtxView, WasiView};

use super::access::{AccessCheck, ReadKind, Refusal};
use super::cluster_text::ClusterText;
use super::limiter::Limiter;
use super::stopwatch::Stopwatch;
use super::wasi::{self, Output};
use super::{LimitReached, View};

pub use bindings::{Plugin, PluginPre};

mod bindings {
    wasmtime::component::bindgen!({
        path: "../../wit/plugin.wit",
        world: "plugin",
        imports: { "upcheck:plugin/snapshot.lookup": async | trappable, default: trappable },
        exports: { default: async },
        with: { "upcheck:plugin/snapshot.cursor": super::Cursor },
    });
}

/// A vote's reason is one line of the report.
pub const REASON_BYTES: usize = 1000;
/// What a string costs the host beyond its bytes, so that a flood of empty ones ends too.
const STRING_OVERHEAD: usize = 32;
/// What is kept of a flood, the most severe first.
const FLOOD_SAMPLE: usize = 20;

/// The state of one run.
pub struct Guest {
    pub limiter: Limiter,
    pub output: Output,
    access: AccessCheck,
    cluster_text: ClusterText,
    wasi: WasiCtx,
    table: ResourceTable,
    outcome: Outcome,
    output_limit: Size,
    output_bytes: usize,
    lookup_limit: usize,
    lookups: usize,
    stopwatch: Stopwatch,
}

pub struct Cursor {
    data: Arc<NeedData>,
    position: usize,
}

impl Guest {
    pub fn new(view: View, limits: &Limits, stopwatch: Stopwatch) -> Self {
        let output = Output::default();
        let mut table = ResourceTable::new();
        table.set_max_capacity(limits.plugin_handles);
        Self {
            limiter: Limiter::new(limits.plugin_memory),
            wasi: wasi::context(view.now, &output),
            access: AccessCheck { view, opened: Default::default() },
            cluster_text: ClusterText::default(),
            output,
            table,
            outcome: Outcome::default(),
            output_limit: limits.plugin_output,
            output_bytes: 0,
            lookup_limit: limits.plugin_lookups,
            lookups: 0,
            stopwatch,
        }
    }

    pub fn finish(mut self, ending: std::result::Result<check::Vote, String>) -> Outcome {
        match ending {
            Ok(check::Vote { verdict, reason }) => {
                let vote = match verdict {
                    check::Verdict::Ready => Vote::Ready,
                    check::Verdict::NotReady => Vote::NotReady,
                    check::Verdict::Unknown => Vote::Unknown,
                    check::Verdict::NotApplicable => Vote::NotApplicable,
                };
                let reason = self.cluster_text.spell_out(reason);
                self.outcome.vote = Some((vote, truncate(&reason, REASON_BYTES).into_owned()));
            }
            Err(fault) => self.fault(fault),
        }
        let mut outcome = self.outcome;
        if self.output_bytes > self.output_limit.bytes() {
            outcome.findings.sort_by_key(|finding| std::cmp::Reverse(finding.severity));
            outcome.findings.truncate(FLOOD_SAMPLE);
            outcome.logs.truncate(FLOOD_SAMPLE);
        }
        outcome.logs.extend(self.output.lines());
        Outcome { opened: self.access.opened, peak_memory: self.limiter.used, ..outcome }
    }

    fn fault(&mut self, fault: String) {
        self.outcome.fault.get_or_insert_with(|| self.cluster_text.spell_out(fault));
    }

    fn spend<'a>(&mut self, strings: impl IntoIterator<Item = &'a String>) -> Result<()> {
        self.output_bytes +=
            strings.into_iter().map(|text| text.len() + STRING_OVERHEAD).sum::<usize>();
        if self.output_bytes > self.output_limit.bytes() {
            return Err(LimitReached::trap("its output is", "plugin-output", self.output_limit));
        }
        Ok(())
    }

    /// A lookup that was allowed and failed costs the vote, whatever the plugin makes of it.
    fn deliver(
        &mut self,
        kind: LookupKind,
        answer: Answer,
    ) -> std::result::Result<String, ReadError> {
        // A failure may repeat the key, which the plugin has from the cluster.
        let answer = match answer {
            Answer::Forbidden(reason) => Answer::Forbidden(self.cluster_text.spell_out(reason)),
            Answer::Failed(reason) => Answer::Failed(self.cluster_text.spell_out(reason)),
            other => other,
        };
        let (code, message) = match &answer {
            Answer::Found(json) => {
                return Ok(json.to_string()).inspect(|json| self.cluster_text.note(json));
            }
            Answer::NotAllowed => ("not-granted", "the operator has not allowed it".to_owned()),
            Answer::Forbidden(reason) => ("forbidden", reason.clone()),
            Answer::Failed(reason) => ("failed", reason.clone()),
        };
        if answer != Answer::NotAllowed {
            self.fault(format!("one of its {kind} lookups failed: {message}"));
        }
        let worst = self.outcome.unanswered.entry(kind).or_insert(Answer::NotAllowed);
        if *worst == Answer::NotAllowed {
            *worst = answer;
        }
        Err(ReadError { code: code.to_owned(), message })
    }

    fn admit(
        &mut self,
        need: &str,
        kind: ReadKind,
    ) -> std::result::Result<Arc<NeedData>, ReadError> {
        self.access.admit(need, kind).map_err(|refusal| match refusal {
            Refusal::NotDeclared(message) => {
                self.fault(message.clone());
                ReadError { code: "not-declared".to_owned(), message }
            }
            Refusal::NotGranted(message) => ReadError { code: "not-granted".to_owned(), message },
        })
    }
}

impl WasiView for Guest {
    fn ctx(&mut self) -> WasiCtxView<'_> {
        WasiCtxView { ctx: &mut self.wasi, table: &mut self.table }
    }
}

fn read_error(state: &State) -> Option<ReadError> {
    let (code, message) = state.gap()?;
    Some(ReadError { code: code.to_string(), message: message.to_owned() })
}

impl snapshot::Host for Guest {
    fn open(&mut self, need: String) -> Result<std::result::Result<Resource<Cursor>, ReadError>> {
        let data = match self.admit(&need, ReadKind::Open) {
            Ok(data) => data,
            Err(error) => return Ok(Err(error)),
        };
        match read_error(&data.state) {
            Some(error) if !data.state.is_readable() => Ok(Err(error)),
            _ => Ok(Ok(self.table.push(Cursor { data, position: 0 })?)),
        }
    }

    async fn lookup(
        &mut self,
        need: String,
        keys: Vec<String>,
    ) -> Result<Vec<std::result::Result<String, ReadError>>> {
        self.lookups += keys.len();
        if self.lookups > self.lookup_limit {
            return Err(LimitReached::trap("its lookups are", "plugin-lookups", self.lookup_limit));
        }
        let data = match self.admit(&need, ReadKind::Lookup) {
            Ok(data) => data,
            Err(error) => return Ok(vec![Err(error); keys.len()]),
        };
        let DataSource::Lookup(kind) = data.source else { unreachable!("admitted as a lookup") };
        let answers = self.stopwatch.paused(self.access.view.lookups.ask(kind, &keys)).await;
        Ok(answers.into_iter().map(|answer| self.deliver(kind, answer)).collect())
    }

    fn context(&mut self) -> Result<String> {
        Ok(self.access.view.context.clone())
    }
}

impl snapshot::HostCursor for Guest {
    fn next(
        &mut self,
        cursor: Resource<Cursor>,
    ) -> Result<std::result::Result<Option<String>, ReadError>> {
        let Cursor { data, position } = self.table.get_mut(&cursor)?;
        Ok(match data.next_page(position) {
            Ok(None) => read_error(&data.state).map_or(Ok(None), Err),
            Ok(page) => Ok(page.inspect(|page| self.cluster_text.note(page))),
            Err(_) => {
                let message =
                    format!("one of the {} is not a valid object", data.source.short_name());
                self.fault(message.clone());
                Err(ReadError { code: "failed".to_owned(), message })
            }
        })
    }

    fn drop(&mut self, cursor: Resource<Cursor>) -> Result<()> {
        self.table.delete(cursor)?;
        Ok(())
    }
}

impl report::Host for Guest {
    fn emit(&mut self, finding: report::Finding) -> Result<()> {
        let report::Finding {
            rule,
            severity,
            message,
            subject,
            key,
            related,
            evidence,
            remedy,
            extra,
        } = finding;
        let references = subject.iter().chain(&related).flat_map(|object| {
            [&object.api_version, &object.kind, &object.name].into_iter().chain(&object.namespace)
        });
        let texts = [&rule, &message].into_iter().chain(&key).chain(&remedy).chain(&extra);
        self.spend(texts.chain(&evidence).chain(references))?;

        let rules = &self.access.view.manifest.rules;
        if !rules.contains_key(&rule) {
            let rule = truncate(&rule, 100);
            let hint = suggest(&rule, rules.keys().map(String::as_str));
            self.fault(format!("its manifest declares no rule `{rule}`: {hint}"));
            return Ok(());
        }
        let extra = extra.map_or(Ok(Extra::default()), |json| serde_json::from_str(&json));
        if extra.is_err() {
            self.fault(format!(
                "a finding of `{rule}` has an `extra` that does not fit its schema"
            ));
        }
        let spell_out = |text| self.cluster_text.spell_out(text);
        self.outcome.findings.push(EmittedFinding {
            rule,
            severity: match severity {
                report::Severity::Info => Severity::Info,
                report::Severity::Warning => Severity::Warning,
                report::Severity::Blocker => Severity::Blocker,
            },
            message: spell_out(message),
            subject: subject.map(lift),
            key,
            related: related.into_iter().map(lift).collect(),
            evidence: evidence.into_iter().map(spell_out).collect(),
            remedy: remedy.map(spell_out),
            extra: extra.unwrap_or_default(),
        });
        Ok(())
    }

    fn missing(&mut self, need: String, why: String) -> Result<()> {
        self.spend([&need, &why])?;
        // A need that is not granted has a gap too.
        if let Err(Refusal::NotDeclared(message)) = self.access.admit(&need, ReadKind::Open) {
            self.fault(message);
            return Ok(());
        }
        let why = self.cluster_text.spell_out(why);
        self.outcome.missing.entry(need).or_insert_with(|| truncate(&why, REASON_BYTES).into());
        Ok(())
    }

    fn log(&mut self, message: String) -> Result<()> {
        self.spend([&message])?;
        self.outcome.logs.push(message);
        Ok(())
    }
}

fn lift(object: report::ObjectRef) -> ObjectRef {
    let report::ObjectRef { api_version, kind, namespace, name } = object;
    ObjectRef {
        api_version,
        kind,
        namespace: namespace.filter(|namespace| !namespace.is_empty()),
        name,
    }
}
