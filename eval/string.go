package eval

import (
	"hash/maphash"
	"strings"
	"sync"
	"unicode/utf8"
	"unsafe"

	"cgl/engine"
	"cgl/engine/limit"
	"cgl/internal/atomic"
	"cgl/lang"
)

// A String is text, indexed by character.
type String struct {
	text   string
	length int
	long   atomic.Pointer[longString] // nil until it is needed
}

// A longString is what makes indexing and appending quick on a long String.
// Strings that share one are prefixes of each other.
type longString struct {
	sync.Mutex
	// marks holds the byte offset of every markEvery-th character, as far as text
	// that is not all ASCII has been indexed.
	marks []int
	// buffer, if not empty, starts with the text, and may have room to append to it.
	buffer strings.Builder
}

// shortString is the length in bytes up to which a string is simply copied.
const shortString = 128

const markEvery = 32

var emptyString String

var asciiCharacters = func() *[utf8.RuneSelf]String {
	var characters [utf8.RuneSelf]String
	for c := range characters {
		characters[c].text, characters[c].length = string(rune(c)), 1
	}
	return &characters
}()

// NewString returns text, which must be valid UTF-8, as a value.
func NewString(text string) *String {
	return newString(text, utf8.RuneCountInString(text))
}

func newString(text string, length int) *String {
	switch {
	case text == "":
		return &emptyString
	case len(text) == 1:
		return &asciiCharacters[text[0]%utf8.RuneSelf]
	}
	return &String{text: text, length: length}
}

// copyOfASCII makes a short string in one allocation with its text.
func copyOfASCII(text []byte) *String {
	if n := len(text); n > 1 && n <= 16 {
		made := new(struct {
			String
			room [16]byte
		})
		copy(made.room[:], text)
		made.text, made.length = unsafe.String(&made.room[0], n), n
		return &made.String
	}
	return newString(string(text), len(text))
}

func (s *String) String() string                   { return s.text }
func (*String) Type() string                       { return "string" }
func (s *String) Hash(in *Interpreter) uint64      { return maphash.String(in.hashSeed, s.text) }
func (s *String) Print(p *Printer)                 { p.quote(s.text) }
func (s *String) Size(*Interpreter) (Value, error) { return Integer(s.length), nil }

func (s *String) Same(_ *Interpreter, other Value) bool {
	t, ok := other.(*String)
	return ok && s.equals(t)
}

// equals relies on each ASCII character having just one String.
func (s *String) equals(t *String) bool { return s == t || len(s.text) != 1 && s.text == t.text }

func (s *String) Order(_ *Interpreter, other Value) int {
	return strings.Compare(s.text, other.(*String).text)
}

func (*String) Compare(in *Interpreter, x, y Value) (engine.Relation, bool, error) {
	if !Is[*String](x) || !Is[*String](y) {
		return engine.Confused, false, nil
	}
	return relationOf(in.Order(x, y)), true, nil
}

func (s *String) Contains(in *Interpreter, x Value) (bool, error) {
	part, ok := x.(*String)
	if !ok {
		return false, About("what is sought in a string", in.Mismatch("a string", x))
	}
	return strings.Contains(s.text, part.text), nil
}

func (s *String) Iterate(in *Interpreter, visit func(Value) error) error {
	for rest := s.text; rest != ""; {
		in.guard.Check()
		_, width := utf8.DecodeRuneInString(rest)
		if err := visit(newString(rest[:width], 1)); err != nil {
			return err
		}
		rest = rest[width:]
	}
	return nil
}

func (s *String) Index(in *Interpreter, key Value) (Value, error) {
	from, to, _, err := in.locateIndex(key, s, s.length)
	if err != nil {
		return nil, err
	}
	return newString(s.text[s.offset(from):s.offset(to)], to-from), nil
}

func (s *String) isASCII() bool { return s.length == len(s.text) }

// offset returns where character i starts, counting from 0.
func (s *String) offset(i int) int {
	if s.isASCII() {
		return i
	}
	if i == s.length {
		return len(s.text)
	}
	if i < markEvery {
		return s.skip(0, i)
	}
	if s.long.Load() == nil {
		s.long.CompareAndSwap(nil, &longString{})
	}
	long := s.long.Load()
	long.Lock()
	defer long.Unlock()
	marks := long.marks
	if len(marks) == 0 {
		marks = []int{0}
	}
	for len(marks) <= i/markEvery {
		marks = append(marks, s.skip(marks[len(marks)-1], markEvery))
	}
	long.marks = marks
	return s.skip(marks[i/markEvery], i%markEvery)
}

// skip returns the offset that is count characters past at.
func (s *String) skip(at, count int) int {
	for range count {
		_, width := utf8.DecodeRuneInString(s.text[at:])
		at += width
	}
	return at
}

func (s *String) Binary(in *Interpreter, op lang.Op, x, y Value) (Value, error) {
	a, ok := x.(*String)
	b, bothOK := y.(*String)
	if op == lang.Add && ok && bothOK {
		return a.plus(in, b), nil
	}
	if times, ok := repetitions(op, x, y); ok {
		in.guard.Reserve(times, int64(len(s.text)), "the string")
		return newString(strings.Repeat(s.text, int(times)), s.length*int(times)), nil
	}
	return nil, nil
}

// plus appends in place where it can, so that a long string grows in linear time.
func (s *String) plus(in *Interpreter, t *String) *String {
	size, length := len(s.text)+len(t.text), s.length+t.length
	if size <= shortString {
		return newString(s.text+t.text, length)
	}
	long := s.long.Load()
	text, ok := long.extend(len(s.text), t.text)
	if !ok {
		room := size + size/4
		in.guard.Reserve(int64(room), 1, "the string")
		long = &longString{}
		long.buffer.Grow(room)
		long.buffer.WriteString(s.text)
		text, _ = long.extend(len(s.text), t.text)
	}
	sum := &String{text: text, length: length}
	sum.long.Store(long)
	return sum
}

// extend appends to the buffer, if that has just the given length, and room.
func (l *longString) extend(length int, more string) (string, bool) {
	if l == nil {
		return "", false
	}
	l.Lock()
	defer l.Unlock()
	if l.buffer.Len() != length || l.buffer.Cap() < length+len(more) {
		return "", false
	}
	l.buffer.WriteString(more)
	return l.buffer.String(), true
}

// JoinStrings returns the strings one after another, with separator between them.
func (in *Interpreter) JoinStrings(parts []Value, separator string) (Value, error) {
	gaps := max(len(parts)-1, 0)
	size, length := gaps*len(separator), gaps*utf8.RuneCountInString(separator)
	for _, part := range parts {
		s, ok := part.(*String)
		if !ok {
			return nil, in.Mismatch("a string", part)
		}
		size, length = size+len(s.text), length+s.length
	}
	text := make([]byte, 0, shortString)
	if size > shortString {
		text = limit.Make[byte](in.guard, size, "the string")[:0]
	}
	for i, part := range parts {
		if i > 0 && separator != "" {
			text = append(text, separator...)
		}
		text = appendText(text, part.(*String).text)
	}
	if size == length {
		return copyOfASCII(text), nil
	}
	return newString(string(text), length), nil
}

// appendText spares a single character the call to copy it.
func appendText(dst []byte, text string) []byte {
	if len(text) == 1 {
		return append(dst, text[0])
	}
	return append(dst, text...)
}
