// Package resolve settles what each name in a statement means, and where running
// code keeps it.
//
// A name that a function assigns is local to it throughout, and lives in a slot
// of its frame. If an inner function uses the name it lives in a cell, which the
// two share. A generator shares nothing: it copies the values that it uses when
// it is made. Any other name is global to its file.
package resolve

import (
	"maps"
	"slices"

	"cgl/lang"
)

// A Place is where a frame finds a variable.
type Place struct {
	Storage Storage
	Index   int
}

// A Storage is a kind of [Place].
type Storage uint8

// A Global has no index, since it goes by its name.
const (
	Global Storage = iota
	Slot
	Cell
	Captured
)

// A Frame is the layout of a function, a generator or a top-level statement.
// Argument i arrives in slot i. A generator has one: the source of its first loop.
type Frame struct {
	Slots, Cells int
	// Captures says where the enclosing frame has each captured cell.
	Captures []Place
	// Copies says what a generator takes from the enclosing frame. They fill its last slots.
	Copies []Copy
	// Unread lists the variables that are assigned and never read.
	Unread []Unread

	parent      *Frame
	isGenerator bool
	variables   []*variable
	places      map[meaning]Place
}

// A Copy is a variable that a generator copies.
type Copy struct {
	Name string
	From Place
}

// An Unread is the first assignment to a variable that nothing reads. HidesLocal
// says that an enclosing function has a variable of that name.
type Unread struct {
	Name       *lang.Name
	HidesLocal bool
}

// A Use is one occurrence of a name.
type Use struct {
	// Places has the innermost meaning first. Only a name that is called has
	// more than one, since a call passes over what is not a function.
	Places []Place
	// IsLocal says that the innermost meaning is not a global, or a copy of one.
	IsLocal bool

	name  *lang.Name
	role  role
	scope *scope
}

// Visible returns the local names around the use.
func (u *Use) Visible() (names []string) {
	for s := u.scope; s != nil; s = s.parent {
		names = slices.AppendSeq(names, maps.Keys(s.variables))
	}
	return names
}

// Names is the resolution of one statement.
type Names struct {
	// Top is the frame of the statement itself.
	Top    *Frame
	frames map[lang.Node]*Frame
	uses   map[*lang.Name]*Use
}

// Frame returns the layout of a function or a lazy comprehension.
func (n *Names) Frame(node lang.Node) *Frame { return n.frames[node] }

// Use returns the meaning of a name that is read, called, assigned or a parameter.
func (n *Names) Use(name *lang.Name) *Use { return n.uses[name] }

type role uint8

const (
	read role = iota
	called
	bound    // as a parameter, or by a loop
	assigned // by "="
)

// A scope is the names of a function, or of one loop of a comprehension. That of
// a statement is empty, since what it assigns is global.
type scope struct {
	parent    *scope
	frame     *Frame
	variables map[string]*variable
}

type variable struct {
	scope *scope
	// argument is the slot that a parameter arrives in, and otherwise -1.
	argument         int
	firstAssigned    *lang.Name
	isRead, isShared bool
	place            Place
}

func (s *scope) declare(name string) *variable {
	if s.variables[name] == nil {
		s.variables[name] = &variable{scope: s, argument: -1}
		s.frame.variables = append(s.frame.variables, s.variables[name])
	}
	return s.variables[name]
}

// lookUp returns the variables that a name could mean, innermost first.
func (s *scope) lookUp(name string, all bool) (found []*variable) {
	for ; s != nil && (all || found == nil); s = s.parent {
		if v := s.variables[name]; v != nil {
			found = append(found, v)
		}
	}
	return found
}

type resolver struct {
	Names
	scope *scope
	// The maps of Names again, in the order of the text, so that layouts do not vary.
	allFrames []*Frame
	allUses   []*Use
	check     func()
}

// Statement resolves a top-level statement. It calls check often, so that the
// work can be stopped.
func Statement(node lang.Node, check func()) *Names {
	r := &resolver{Names: Names{frames: map[lang.Node]*Frame{}, uses: map[*lang.Name]*Use{}}, check: check}
	r.Top = r.inFrame(false, func() { r.visit(node) })
	r.settle()
	return &r.Names
}

func (r *resolver) inFrame(isGenerator bool, visit func()) *Frame {
	f, outer := &Frame{isGenerator: isGenerator, places: map[meaning]Place{}}, r.scope
	if outer != nil {
		f.parent = outer.frame
	}
	r.allFrames = append(r.allFrames, f)
	r.scope = &scope{outer, f, map[string]*variable{}}
	visit()
	r.scope = outer
	return f
}

func (r *resolver) use(name *lang.Name, as role) {
	u := &Use{name: name, role: as, scope: r.scope}
	r.uses[name], r.allUses = u, append(r.allUses, u)
}

func (r *resolver) visit(node lang.Node) {
	r.check()
	switch node := node.(type) {
	case *lang.Name:
		r.use(node, read)
	case *lang.Call:
		EachPart(node, func(part lang.Node) {
			if name, ok := part.(*lang.Name); ok && part == node.Callee {
				r.use(name, called)
			} else {
				r.visit(part)
			}
		})
	case *lang.Function:
		r.frames[node] = r.inFrame(false, func() { r.function(node) })
	case *lang.Comprehension:
		r.visit(node.Clauses[0].Value)
		if node.Makes == lang.MakesLazy {
			r.frames[node] = r.inFrame(true, func() {
				r.scope.frame.Slots = 1
				r.comprehension(node)
			})
		} else {
			r.comprehension(node)
		}
	case *lang.Assign:
		r.visit(node.Value)
		r.target(node.Target, assigned, r.declareAssigned)
	case *lang.For:
		r.visit(node.Over)
		r.target(node.Target, bound, r.declareAssigned)
		r.visit(node.Body)
	default:
		EachPart(node, r.visit)
	}
}

func (r *resolver) function(node *lang.Function) {
	own := r.scope
	own.frame.Slots = len(node.Params)
	for i, p := range node.Params {
		if p.Default != nil {
			// A default sees only the parameters before it.
			r.scope = &scope{own.parent, own.frame, maps.Clone(own.variables)}
			r.visit(p.Default)
			r.scope = own
		}
		if p.Pattern != nil {
			r.target(p.Pattern, bound, func(name string) { own.declare(name) })
		} else {
			own.declare(p.Text).argument = i
			r.use(p.Name, bound)
		}
	}
	r.visit(node.Body)
}

// comprehension visits all but the first source. Each "for" opens a scope, so that
// its source sees the outer meaning of its names.
func (r *resolver) comprehension(node *lang.Comprehension) {
	outer := r.scope
	for i, clause := range node.Clauses {
		if i > 0 {
			r.visit(clause.Value)
		}
		if clause.Target != nil {
			r.scope = &scope{r.scope, outer.frame, map[string]*variable{}}
			r.target(clause.Target, bound, func(name string) { r.scope.declare(name) })
		}
	}
	if node.Key != nil {
		r.visit(node.Key)
	}
	r.visit(node.Item)
	r.scope = outer
}

func (r *resolver) target(node lang.Node, as role, declare func(name string)) {
	switch node := node.(type) {
	case *lang.Name:
		declare(node.Text)
		r.use(node, as)
	case *lang.List:
		for _, item := range node.Items {
			r.target(item, as, declare)
		}
	case *lang.Index:
		r.visit(node.Key)
		r.target(node.Of, read, declare)
	case *lang.Field:
		r.target(node.Of, read, declare)
	}
}

// declareAssigned makes name local to the function, unless a comprehension
// around here binds it or this is the top level.
func (r *resolver) declareAssigned(name string) {
	s := r.scope
	for s.variables[name] == nil && s.parent != nil && s.parent.frame == s.frame {
		s = s.parent
	}
	if s.parent != nil {
		s.declare(name)
	}
}

// settle comes last, because a name is local to a function that assigns it
// anywhere, even further down.
func (r *resolver) settle() {
	meanings := make([][]*variable, len(r.allUses))
	for i, u := range r.allUses {
		r.check()
		meanings[i] = u.scope.lookUp(u.name.Text, u.role == called)
		for _, v := range meanings[i] {
			v.noteUse(u)
		}
	}
	for _, f := range r.allFrames {
		f.layOut()
	}
	for i, u := range r.allUses {
		r.check()
		if u.IsLocal = meanings[i] != nil; !u.IsLocal || u.role == called {
			meanings[i] = append(meanings[i], nil)
		}
		for _, v := range meanings[i] {
			u.Places = append(u.Places, u.scope.frame.find(meaning{name: u.name.Text, variable: v}))
		}
	}
}

func (v *variable) noteUse(u *Use) {
	v.isRead = v.isRead || u.role == read || u.role == called
	if u.role == assigned && v.firstAssigned == nil {
		v.firstAssigned = u.name
	}
	for f := u.scope.frame; f != v.scope.frame && !v.isShared; f = f.parent {
		v.isShared = !f.isGenerator
	}
}

func (f *Frame) layOut() {
	for _, v := range f.variables {
		switch {
		case v.isShared:
			v.place = Place{Cell, f.Cells}
			f.Cells++
		case v.argument >= 0:
			v.place = Place{Slot, v.argument}
		default:
			v.place = Place{Slot, f.Slots}
			f.Slots++
		}
		if name := v.firstAssigned; name != nil && !v.isRead && v.argument < 0 {
			f.Unread = append(f.Unread, Unread{name, v.scope.parent.lookUp(name.Text, false) != nil})
		}
	}
}

// A meaning is a variable, or with none the global of that name. asCell asks for
// the variable itself, where a generator would otherwise copy it.
type meaning struct {
	name     string
	variable *variable
	asCell   bool
}

// find returns where f has m, and has f and the frames around it take m in if need be.
func (f *Frame) find(m meaning) Place {
	m.asCell = m.asCell || !f.isGenerator
	place, isKnown := f.places[m]
	switch {
	case isKnown:
	case m.variable != nil && m.variable.scope.frame == f:
		return m.variable.place
	case m.variable == nil && m.asCell:
		return Place{Storage: Global}
	case m.asCell:
		place = Place{Captured, len(f.Captures)}
		f.Captures = append(f.Captures, f.parent.find(m))
	default:
		place = Place{Slot, f.Slots}
		f.Slots++
		f.Copies = append(f.Copies, Copy{m.name, f.parent.find(m)})
	}
	f.places[m] = place
	return place
}
