package worker

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"strings"
	"sync"
	"sync/atomic"
	"testing/fstest"

	"cgl/eval"
)

// maxFile bounds a file, which the page holds too.
const maxFile = 64 << 20

// A folder is the session's host. It holds the files that were dropped on the page,
// and those that the program saved, which the page is offered.
type folder struct {
	eval.NoFiles
	mutex sync.Mutex
	files fstest.MapFS
	offer func(event)
	// uses counts the reads and saves of this run.
	uses atomic.Uint64
}

func newFolder() *folder { return &folder{files: fstest.MapFS{}} }

func (f *folder) listen(offer func(event)) { f.offer = offer }

// inside returns a name as the folder spells it. There is nothing above the folder.
func inside(name string) string {
	if name = strings.TrimPrefix(path.Clean("/"+name), "/"); name == "" {
		return "."
	}
	return name
}

type missingFile struct{}

func (missingFile) Error() string        { return "no such file; drop it on the page first" }
func (missingFile) Is(target error) bool { return target == fs.ErrNotExist }

func (f *folder) Open(name string) (fs.File, error) {
	f.uses.Add(1)
	f.mutex.Lock()
	files := maps.Clone(f.files)
	f.mutex.Unlock()
	file, err := files.Open(inside(name))
	if errors.Is(err, fs.ErrNotExist) {
		err = missingFile{}
	}
	return file, err
}

func (f *folder) Identify(name string) (string, error) {
	file, err := f.Open(name)
	if err != nil {
		return "", err
	}
	return inside(name), file.Close()
}

func (f *folder) put(name string, data []byte) error {
	if inside(name) == "." {
		return fmt.Errorf("%s is a folder", name)
	}
	if len(data) > maxFile {
		return errors.New("a file in the playground has at most 64 MiB")
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.files[inside(name)] = &fstest.MapFile{Data: data}
	return nil
}

func (f *folder) WriteFile(name, contents string) error {
	err := f.put(name, []byte(contents))
	if err == nil {
		f.uses.Add(1)
		f.offer(event{Kind: "file", Name: inside(name), Text: contents})
	}
	return err
}
