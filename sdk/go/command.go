package upcheck

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// operators are the words that end one simple command.
var operators = []string{"|", "||", "&&", ";", "<", ">", ">>"}

// Command returns a shell command in backticks, for a remedy or a message. Each {} of the template
// takes the next value, quoted so that a shell treats it as plain text. A map or a slice is written
// as JSON.
//
//	Command("kubectl -n {} patch pdb {} -p {}", namespace, name, map[string]any{"spec": spec})
//
// A value that starts with "-" is never read as an option. Directly after an option, it is joined to
// that option with "=". Elsewhere it moves after "--", with the words up to the next option.
//
// It panics if the template contains a quote, a backtick or a backslash, or does not have one {} for
// each value.
func Command(template string, values ...any) string {
	if strings.ContainsAny(template, "'\"`\\") {
		panic("a command's template must not contain a quote, backtick or backslash: pass that part as a value")
	}
	if strings.Count(template, "{}") != len(values) {
		panic("a command needs one value for each {} of its template")
	}
	var words, operands []string
	previous, isMoving, optionsEnded := ";", false, false
	for _, pattern := range strings.Fields(template) {
		pieces := strings.Split(pattern, "{}")
		word, text := pieces[0], pieces[0]
		for _, piece := range pieces[1:] {
			value := textOf(values[0])
			word, text, values = word+quote(value)+piece, text+value+piece, values[1:]
		}
		isOption := strings.HasPrefix(pattern, "-")
		looksLikeOption := !isOption && strings.HasPrefix(text, "-") && !optionsEnded &&
			!slices.Contains(operators, previous)
		switch {
		case slices.Contains(operators, pattern):
			words = append(append(words, operands...), word)
			operands, isMoving, optionsEnded = nil, false, false
		case looksLikeOption && strings.HasPrefix(previous, "-") && !strings.Contains(previous, "="):
			words[len(words)-1] += "=" + word
		case !isOption && (isMoving || looksLikeOption):
			if operands == nil {
				operands = []string{"--"}
			}
			operands, isMoving = append(operands, word), true
		default:
			words, isMoving, optionsEnded = append(words, word), false, optionsEnded || pattern == "--"
		}
		previous = pattern
	}
	return "`" + strings.Join(append(words, operands...), " ") + "`"
}

func textOf(value any) string {
	if kind := reflect.ValueOf(value).Kind(); kind != reflect.Map && kind != reflect.Slice {
		return fmt.Sprint(value)
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err)
	}
	return strings.TrimSuffix(text.String(), "\n")
}

// quote returns one word of printable ASCII with no backtick, which a POSIX shell reads back as value.
func quote(value string) string {
	isSpecial := func(c rune) bool {
		isAlphanumeric := 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9'
		return !isAlphanumeric && !strings.ContainsRune("+,-./:=@_", c)
	}
	// zsh expands a leading "=".
	if value != "" && value[0] != '=' && !strings.ContainsFunc(value, isSpecial) {
		return value
	}
	if !strings.ContainsFunc(value, func(c rune) bool { return c < ' ' || c > '~' || c == '`' }) {
		return "'" + strings.ReplaceAll(value, "'", `'\''`) + "'"
	}
	// No argument can hold a NUL, and a shell that dropped it would name another object.
	value = strings.ReplaceAll(value, "\x00", "\ufffd")
	body := strings.TrimRight(value, "\n")
	var format strings.Builder
	for at, c := range []byte(body) {
		if isSpecial(rune(c)) || at == 0 && c == '-' {
			fmt.Fprintf(&format, `\%03o`, c)
		} else {
			format.WriteByte(c)
		}
	}
	// Every shell has printf, but $(…) drops line breaks at the end. Those need the newer $'…'.
	return `"$(printf '` + format.String() + `')"` + strings.Repeat(`$'\n'`, len(value)-len(body))
}
