package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	upcheck "upcheck.dev/sdk"
)

type Settings struct {
	Fault       string
	MaxPriority int64 `json:"max-priority"`
	Images      []string
	Hop         bool
	Elsewhere   bool
}

type Object struct {
	upcheck.Object
	Metadata upcheck.Meta
	Spec     struct {
		Priority int64
		NodeName string
	}
}

func withSettings(rule func(*upcheck.Cluster, *upcheck.Report, Settings) error) upcheck.Rule {
	return func(cluster *upcheck.Cluster, report *upcheck.Report) error {
		settings := Settings{MaxPriority: 100}
		if err := cluster.Settings(&settings); err != nil {
			return err
		}
		if settings.Elsewhere {
			return upcheck.NotApplicable("not here")
		}
		return rule(cluster, report, settings)
	}
}

func crash(cluster *upcheck.Cluster, report *upcheck.Report, settings Settings) error {
	switch settings.Fault {
	case "":
		return nil
	case "panic":
		panic("a planted bug")
	case "undeclared":
		_, err := upcheck.Read[Object](cluster, "pod")
		return err
	case "missing":
		_ = cluster.Missing("hints", "they may hide a blocker")
		return cluster.Missing("hints", "this is not shown")
	case "missing-undeclared":
		return cluster.Missing("hint", "it is a typo")
	case "doubt":
		cluster.Doubt("a planted doubt")
		report.General(upcheck.Info, "it went on")
		return nil
	}
	return errors.New(settings.Fault)
}

func priority(cluster *upcheck.Cluster, report *upcheck.Report, settings Settings) error {
	pods, err := upcheck.Read[Object](cluster, "pods")
	if err != nil {
		return err
	}
	for pod := range pods.All() {
		if pod.Spec.Priority <= settings.MaxPriority {
			continue
		}
		upcheck.Logf("judging %s", pod.Ref())
		workload, ok := pod.Metadata.Workload()
		if !ok {
			workload = pod.Ref()
		}
		report.Blocker(workload, fmt.Sprintf("priority %d is over %d", pod.Spec.Priority, settings.MaxPriority)).
			Key(pod.Metadata.Name).
			Related(pod).
			Evidence("pod " + pod.Metadata.Name).
			Remedy("Lower it.").
			Phase(upcheck.PhaseAddons)
	}
	return nil
}

func nodeGone(cluster *upcheck.Cluster, report *upcheck.Report, _ Settings) error {
	nodes, err := upcheck.List[Object](cluster, "nodes")
	if err != nil {
		return err
	}
	pods, err := upcheck.Read[Object](cluster, "pods")
	if err != nil {
		return err
	}
	for pod := range pods.All() {
		name := pod.Spec.NodeName
		if name == "" || slices.ContainsFunc(nodes, func(node Object) bool { return node.Metadata.Name == name }) {
			continue
		}
		severity := upcheck.Blocker
		if cluster.IsInFlux(pod.Metadata) {
			severity = upcheck.Warning
		}
		report.Add(severity, upcheck.ObjectRef{APIVersion: "v1", Kind: "Node", Name: name}, "it is gone")
	}
	return nil
}

func hinted(cluster *upcheck.Cluster, report *upcheck.Report, _ Settings) error {
	if hints, complete := upcheck.Known[Object](cluster, "hints"); !complete {
		report.Unchecked("more hints").Evidence(fmt.Sprintf("%d were read", len(hints)))
		report.ManualStep("Read the other hints")
	}
	return nil
}

func plannedJob(cluster *upcheck.Cluster, report *upcheck.Report, _ Settings) error {
	planned, err := upcheck.Read[Object](cluster, "planned")
	if err != nil {
		return err
	}
	for job := range planned.OfKind("batch", "Job").All() {
		report.Info(job, "it is in "+job.Ref().Location.File)
	}
	return nil
}

func image(cluster *upcheck.Cluster, report *upcheck.Report, settings Settings) error {
	for _, answer := range upcheck.Lookup[struct{ Exists bool }](cluster, "images", settings.Images...) {
		state := "missing"
		switch {
		case errors.Is(answer.Err, upcheck.ErrNotAllowed):
			state = "not allowed"
		case answer.Err != nil:
			state = "failed"
		case answer.Value.Exists:
			continue
		}
		report.General(upcheck.Warning, answer.Key+": "+state).Key(answer.Key)
	}
	return nil
}

func hop(cluster *upcheck.Cluster, report *upcheck.Report, settings Settings) error {
	if !settings.Hop {
		return nil
	}
	current, err := cluster.Current()
	if err != nil {
		return err
	}
	target, err := cluster.Target()
	if err != nil {
		return err
	}
	seconds := func(at time.Time, ok bool) int64 {
		if !ok {
			return 0
		}
		return at.Unix()
	}
	times := fmt.Sprintf("at %d, taken at %d, clock at %d",
		seconds(cluster.Now()), seconds(cluster.TakenAt()), time.Now().Unix())
	vendor := cmp.Or(cluster.Distribution(), "none")
	report.General(upcheck.Info, fmt.Sprintf("%s to %s on %s %s", current, target, vendor, times))
	return nil
}

func replaced(cluster *upcheck.Cluster, report *upcheck.Report) error {
	nodes, err := upcheck.List[struct{}](cluster, "old-nodes")
	if before := cluster.Before(); before != nil && len(nodes) > 0 {
		report.General(upcheck.Blocker, fmt.Sprintf("%d ran %s", len(nodes), before.Version)).Pending()
	}
	return err
}

func init() {
	upcheck.Register("crash", withSettings(crash))
	upcheck.Register("priority", withSettings(priority))
	upcheck.Register("node-gone", withSettings(nodeGone))
	upcheck.Register("hinted", withSettings(hinted))
	upcheck.Register("planned-job", withSettings(plannedJob))
	upcheck.Register("image", withSettings(image))
	upcheck.Register("hop", withSettings(hop))
	upcheck.Register("replaced", replaced)
}

func main() {}
