// Package upcheck lets you write upcheck plugins in Go.
//
// A rule is a function that reads the needs of the manifest, and reports what it finds. It reads
// objects into plain types that have only the fields that it uses. The package runs the rules and
// works out the vote.
//
//	type Node struct {
//		upcheck.Object
//		Spec struct{ Unschedulable bool }
//	}
//
//	func nodeCordoned(cluster *upcheck.Cluster, report *upcheck.Report) error {
//		nodes, err := upcheck.Read[Node](cluster, "nodes")
//		if err != nil {
//			return err
//		}
//		for node := range nodes.All() {
//			if node.Spec.Unschedulable {
//				report.Warning(node, "the node is cordoned, so evicted pods cannot move to it")
//			}
//		}
//		return nil
//	}
//
//	func init() { upcheck.Register("node-cordoned", nodeCordoned) }
//
//	func main() {}
//
// Nothing here is safe for concurrent use.
package upcheck
