package atomic

// A goroutine here is never preempted, so none sees another's operation half done.
type cell[T comparable] struct{ v T }

func (c *cell[T]) Load() T   { return c.v }
func (c *cell[T]) Store(v T) { c.v = v }

func (c *cell[T]) Swap(v T) (old T) {
	old, c.v = c.v, v
	return old
}

func (c *cell[T]) CompareAndSwap(old, v T) bool {
	if c.v != old {
		return false
	}
	c.v = v
	return true
}

type number[T int32 | int64 | uint32 | uint64] struct{ cell[T] }

func (n *number[T]) Add(delta T) T {
	n.v += delta
	return n.v
}

func (n *number[T]) And(mask T) T { return n.Swap(n.v & mask) }
func (n *number[T]) Or(mask T) T  { return n.Swap(n.v | mask) }

// These stand for those of sync/atomic.
type (
	Bool           = cell[bool]
	Int32          = number[int32]
	Int64          = number[int64]
	Uint32         = number[uint32]
	Uint64         = number[uint64]
	Pointer[T any] = cell[*T]
)

func LoadUint32(p *uint32) uint32     { return *p }
func StoreUint32(p *uint32, v uint32) { *p = v }

func LoadUint64(p *uint64) uint64     { return *p }
func StoreUint64(p *uint64, v uint64) { *p = v }

func LoadInt64(p *int64) int64     { return *p }
func StoreInt64(p *int64, v int64) { *p = v }
