//go:build !wasm

// Package atomic is as much of sync/atomic as cgl uses. In WebAssembly, where each of
// those operations is a call and there is one thread, it is plain reads and writes.
package atomic

import "sync/atomic"

// These are those of sync/atomic.
type (
	Bool           = atomic.Bool
	Int32          = atomic.Int32
	Int64          = atomic.Int64
	Uint32         = atomic.Uint32
	Uint64         = atomic.Uint64
	Pointer[T any] = atomic.Pointer[T]
)

func LoadUint32(p *uint32) uint32     { return atomic.LoadUint32(p) }
func StoreUint32(p *uint32, v uint32) { atomic.StoreUint32(p, v) }

func LoadUint64(p *uint64) uint64     { return atomic.LoadUint64(p) }
func StoreUint64(p *uint64, v uint64) { atomic.StoreUint64(p, v) }

func LoadInt64(p *int64) int64     { return atomic.LoadInt64(p) }
func StoreInt64(p *int64, v int64) { atomic.StoreInt64(p, v) }
