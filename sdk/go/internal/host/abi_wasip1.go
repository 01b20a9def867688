package host

// The component model's canonical ABI for wit/plugin.wit. It is not generated, because generated
// bindings need a module that would have to be downloaded, and because the WIT's records never
// change. Each field in them is aligned to four bytes, so a record is a row of 32-bit words, and a
// tag is the low byte of its word.

import "strings"

//go:wasmimport upcheck:plugin/snapshot@1.1.0 context
func importContext(result uint32)

//go:wasmimport upcheck:plugin/snapshot@1.1.0 open
func importOpen(need, needLen, result uint32)

//go:wasmimport upcheck:plugin/snapshot@1.1.0 [method]cursor.next
func importNext(cursor, result uint32)

//go:wasmimport upcheck:plugin/snapshot@1.1.0 [resource-drop]cursor
func importDrop(cursor uint32)

//go:wasmimport upcheck:plugin/snapshot@1.1.0 lookup
func importLookup(need, needLen, keys, keysLen, result uint32)

//go:wasmimport upcheck:plugin/report@1.1.0 emit
func importEmit(finding uint32)

//go:wasmimport upcheck:plugin/report@1.1.0 log
func importLog(message, messageLen uint32)

//go:wasmimport upcheck:plugin/report@1.1.0 missing
func importMissing(need, needLen, why, whyLen uint32)

//go:wasmexport upcheck:plugin/check@1.1.0#run
func exportRun() uint32 {
	vote, err := Run(sandbox{})
	if err != nil {
		return hold(words{1}.text(err.Error()))
	}
	return hold(words{0, uint32(vote.Verdict)}.text(vote.Reason))
}

type sandbox struct{}

func (sandbox) Context() []byte {
	defer release()
	out := receive(importContext)
	return view[byte](out[0], out[1])
}

func (sandbox) Open(need string) (Cursor, *ReadError) {
	defer release()
	in := words{}.text(need)
	out := receive(func(at uint32) { importOpen(in[0], in[1], at) })
	if err := out.err(); err != nil {
		return nil, err
	}
	return cursor(out[1]), nil
}

func (sandbox) Lookup(need string, keys []string) []Answer {
	defer release()
	in := list(words{}.text(need), keys, words.text)
	out := receive(func(at uint32) { importLookup(in[0], in[1], in[2], in[3], at) })
	answers := make([]Answer, out[1])
	for i, answer := range view[result](out[0], out[1]) {
		if answers[i].Err = answer.err(); answers[i].Err == nil {
			answers[i].JSON = view[byte](answer[1], answer[2])
		}
	}
	return answers
}

func (sandbox) Emit(f Finding) {
	defer release()
	in := append(words{}.text(f.Rule), uint32(f.Severity)).text(f.Message)
	if f.Subject != nil {
		in = append(in, 1).ref(*f.Subject)
	} else {
		in = append(in, 0).ref(ObjectRef{})
	}
	in = list(in.optional(f.Key), f.Related, words.ref)
	in = list(in, f.Evidence, words.text)
	importEmit(hold(in.optional(f.Remedy).optional(f.Extra)))
}

func (sandbox) Missing(need, why string) {
	defer release()
	in := words{}.text(need).text(why)
	importMissing(in[0], in[1], in[2], in[3])
}

// Log writes a line that `upcheck -v` shows.
func Log(message string) {
	defer release()
	in := words{}.text(message)
	importLog(in[0], in[1])
}

type cursor uint32

func (c cursor) Next() ([]byte, *ReadError) {
	defer release()
	out := receive(func(at uint32) { importNext(uint32(c), at) })
	if err := out.err(); err != nil || uint8(out[1]) == 0 {
		return nil, err
	}
	return view[byte](out[2], out[3]), nil
}

func (c cursor) Close() { importDrop(uint32(c)) }

// result is a result<T, read-error>: a tag, then a T or two strings.
type result [5]uint32

func (r result) err() *ReadError {
	if uint8(r[0]) == 0 {
		return nil
	}
	return &ReadError{string(view[byte](r[1], r[2])), string(view[byte](r[3], r[4]))}
}

// words is a value that is encoded for the host. Each method appends a field.
type words []uint32

func (w words) text(s string) words {
	// The host traps on invalid UTF-8, which can result from slicing a string.
	valid := []byte(strings.ToValidUTF8(s, "\uFFFD"))
	return append(w, hold(valid), uint32(len(valid)))
}

func (w words) optional(s string) words {
	if s == "" {
		return append(w, 0, 0, 0)
	}
	return append(w, 1).text(s)
}

func (w words) ref(r ObjectRef) words {
	return w.text(r.APIVersion).text(r.Kind).optional(r.Namespace).text(r.Name)
}

func list[T any](w words, items []T, field func(words, T) words) words {
	var all words
	for _, item := range items {
		all = field(all, item)
	}
	return append(w, hold(all), uint32(len(items)))
}
