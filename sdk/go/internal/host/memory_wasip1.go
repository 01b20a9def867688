package host

import (
	"math"
	"runtime/debug"
	"unsafe"
)

var (
	// held keeps memory alive, and off the movable stack, while only an address refers to it.
	held []unsafe.Pointer
	// receiving is true while the host may allocate for its answer.
	receiving bool

	// The WASI adapter asks for 64 KiB of stack and 64 KiB of state while Go is starting and has no
	// heap yet. It never gives them back.
	early     [192 << 10]byte
	earlyUsed uint32
)

// hold returns an address that is valid until release.
func hold[T any](items []T) uint32 {
	pointer := unsafe.Pointer(unsafe.SliceData(items))
	held = append(held, pointer)
	return uint32(uintptr(pointer))
}

// release ends each call, so that a page is collected as soon as its reader is done with it.
func release() {
	clear(held)
	held = held[:0]
}

// view turns a held address into a slice, which keeps the memory alive from then on.
func view[T any](address, length uint32) []T {
	return unsafe.Slice((*T)(unsafe.Add(nil, address)), length)
}

//go:wasmimport wasi_snapshot_preview1 adapter_monotonic_clock_set_paused
func pauseClock(paused bool)

// receive makes a call whose answer the host allocates with realloc. A component traps if it calls
// out from there, and Go would: a collection reads the wall clock, and the allocator may read the
// monotonic one.
func receive(call func(result uint32)) result {
	out := make([]result, 1)
	address := hold(out)
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(math.MaxInt64))
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	pauseClock(true)
	receiving = true
	call(address)
	receiving = false
	pauseClock(false)
	return out[0]
}

//go:wasmexport cabi_realloc
func realloc(old, oldSize, align, size uint32) uint32 {
	if !receiving {
		start := uint32(uintptr(unsafe.Pointer(&early)))
		address := (start + earlyUsed + align - 1) &^ (align - 1)
		if earlyUsed = address + size - start; earlyUsed > uint32(len(early)) {
			panic("the WASI adapter needs more memory than is reserved for it")
		}
		return address
	}
	address := hold(make([]uint64, size/8+1))
	copy(view[byte](address, size), view[byte](old, oldSize))
	return address
}
