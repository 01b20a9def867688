package upcheck

import (
	"encoding/json"
	"math"
	"math/big"
	"reflect"
	"strconv"
	"strings"
)

// Quantity is a resource quantity such as 250m, 1.5Gi or 1e3. Like the scheduler, it rounds up.
type Quantity struct{ milli, value int64 }

// Each suffix as a power of two and a power of ten.
var suffixes = map[string]struct{ twos, tens int }{
	"n": {0, -9}, "u": {0, -6}, "m": {0, -3}, "": {0, 0},
	"k": {0, 3}, "M": {0, 6}, "G": {0, 9}, "T": {0, 12}, "P": {0, 15}, "E": {0, 18},
	"Ki": {10, 0}, "Mi": {20, 0}, "Gi": {30, 0}, "Ti": {40, 0}, "Pi": {50, 0}, "Ei": {60, 0},
}

// ParseQuantity reads a quantity. A value that is too large becomes the largest int64.
func ParseQuantity(text string) (quantity Quantity, ok bool) {
	unsigned, negative := strings.CutPrefix(text, "-")
	if !negative {
		unsigned = strings.TrimPrefix(text, "+")
	}
	suffix := strings.TrimLeft(unsigned, "0123456789.")
	whole, fraction, _ := strings.Cut(strings.TrimSuffix(unsigned, suffix), ".")
	digits, ok := new(big.Int).SetString(whole+fraction, 10)
	if !ok {
		return Quantity{}, false
	}
	power, ok := suffixes[suffix]
	if !ok {
		exponent, err := strconv.ParseInt(suffix[1:], 10, 16)
		if err != nil || suffix[0] != 'e' && suffix[0] != 'E' {
			return Quantity{}, false
		}
		power.tens = int(exponent)
	}
	digits.Lsh(digits, uint(power.twos))
	if negative {
		digits.Neg(digits)
	}
	tens := power.tens - len(fraction)
	return Quantity{milli: scale(digits, tens+3), value: scale(digits, tens)}, true
}

// scale multiplies by a power of ten, rounds away from zero and clamps.
func scale(digits *big.Int, tens int) int64 {
	n := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(max(tens, -tens))), nil)
	if tens >= 0 {
		n.Mul(digits, n)
	} else {
		_, rest := n.QuoRem(digits, n, new(big.Int))
		n.Add(n, big.NewInt(int64(rest.Sign())))
	}
	switch {
	case n.IsInt64():
		return n.Int64()
	case n.Sign() < 0:
		return math.MinInt64
	}
	return math.MaxInt64
}

// Milli returns the quantity in thousandths, as CPU is counted.
func (q Quantity) Milli() int64 { return q.milli }

// Value returns the quantity in whole units, as bytes and devices are counted.
func (q Quantity) Value() int64 { return q.value }

// UnmarshalJSON takes the string that the API server writes, or a manifest's bare number.
func (q *Quantity) UnmarshalJSON(raw []byte) error {
	if string(raw) == "null" {
		return nil
	}
	quantity, ok := ParseQuantity(strings.TrimSpace(strings.Trim(string(raw), `"`)))
	if !ok {
		return &json.UnmarshalTypeError{Value: "value", Type: reflect.TypeFor[Quantity]()}
	}
	*q = quantity
	return nil
}
