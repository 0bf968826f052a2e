package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/klauspost/compress/zstd"

	"cgl/cmd/playground/internal/jumps"
	"cgl/eval"
	"cgl/eval/session"
	"cgl/lang"
	"cgl/stdlib"
)

// A site is the contents of each of its files, by name.
type site map[string][]byte

// interpreterFile is compressed here, since a static host may not do it, and with
// Zstandard, which makes it a fifth smaller than gzip does.
const interpreterFile = "interpreter.bin"

// A builder knows the clone, and a folder for what its tools write.
type builder struct{ root, web, scratch string }

func build(folder string) error {
	if err := checkFolder(folder); err != nil {
		return err
	}
	root, err := command("", nil, "go", "list", "-f", "{{.Module.Dir}}", "cgl/cmd/playground")
	if err != nil {
		return fmt.Errorf("run this within a clone of cgl: %w", err)
	}
	scratch, err := os.MkdirTemp("", "playground")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	b, files := builder{root, filepath.Join(root, "cmd", "playground", "web"), scratch}, site{}
	// The last step lists all that the others made.
	for _, step := range []func(site) error{b.addScripts, b.addInterpreter, b.addExamples, b.addPage, addOfflineList} {
		if err := step(files); err != nil {
			return err
		}
	}
	return files.write(folder)
}

// checkFolder keeps another site's files from being replaced.
func checkFolder(folder string) error {
	entries, _ := os.ReadDir(folder) // writing will say what is wrong with it
	named := func(name string) bool {
		return slices.ContainsFunc(entries, func(e os.DirEntry) bool { return e.Name() == name })
	}
	if !named(interpreterFile) && slices.ContainsFunc(entries, func(e os.DirEntry) bool { return e.Name()[0] != '.' && e.Name() != "CNAME" }) {
		return fmt.Errorf("%s holds other files; give -o a new folder, or one that was built before", folder)
	}
	return nil
}

func command(folder string, environment []string, name string, args ...string) (string, error) {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env, cmd.Stderr = folder, append(os.Environ(), environment...), os.Stderr
	output, err := cmd.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return "", fmt.Errorf("building the site needs %s, which is not installed", name)
	} else if err != nil {
		return "", fmt.Errorf("%s %s: %w", name, strings.Join(args, " "), err)
	}
	return strings.TrimSpace(string(output)), nil
}

func (files site) addFolder(folder string) error {
	entries, err := os.ReadDir(folder)
	for i := 0; err == nil && i < len(entries); i++ {
		files[entries[i].Name()], err = os.ReadFile(filepath.Join(folder, entries[i].Name()))
	}
	return err
}

func (b builder) addScripts(files site) error {
	locked, err := os.Stat(filepath.Join(b.web, "package-lock.json"))
	if err != nil {
		return err
	}
	if installed, err := os.Stat(filepath.Join(b.web, "node_modules")); err != nil || installed.ModTime().Before(locked.ModTime()) {
		if _, err := command(b.web, nil, "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"); err != nil {
			return err
		}
	}
	// The worker includes Go's own glue, which must match the compiler.
	goRoot, err := command(b.root, nil, "go", "env", "GOROOT")
	if err != nil {
		return err
	}
	bundled := filepath.Join(b.scratch, "bundled")
	glue := []string{"NODE_PATH=" + filepath.Join(goRoot, "lib", "wasm")}
	keywords := "--define:keywords='" + strings.Join(lang.Keywords(), ",") + "'"
	if _, err := command(b.web, glue, "npm", "run", "--silent", "bundle", "--", keywords, "--outdir="+bundled); err != nil {
		return err
	}
	if files["font-licence.txt"], err = os.ReadFile(filepath.Join(b.web, "node_modules", "@fontsource", "noto-sans-math", "LICENSE")); err != nil {
		return err
	}
	return files.addFolder(bundled)
}

func (b builder) addInterpreter(files site) error {
	path := filepath.Join(b.scratch, "cgl.wasm")
	if _, err := command(b.root, []string{"GOOS=js", "GOARCH=wasm"}, "go", "build", "-ldflags=-s -w", "-o", path, "./cmd/playground/wasm"); err != nil {
		return err
	}
	module, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	packer, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression))
	if err == nil {
		files[interpreterFile] = packer.EncodeAll(jumps.Straighten(module), nil)
	}
	return err
}

func (b builder) addExamples(files site) error {
	examples, err := readExamples(b.root)
	if err == nil {
		files["examples.json"], err = json.Marshal(examples)
	}
	return err
}

func (b builder) addPage(files site) error {
	if err := files.addFolder(filepath.Join(b.web, "static")); err != nil {
		return err
	}
	digests, err := viewerDigests()
	files["index.html"] = bytes.Replace(files["index.html"], []byte("{{viewer}}"), []byte(digests), 1)
	return err
}

// viewerDigests lets the script of view's pages, and no other inline script, pass the content security policy.
func viewerDigests() (string, error) {
	var digests []string
	err := session.New(stdlib.Library(), session.Config{}).Run(context.Background(), &lang.Source{Text: "hasse(day(1))"}, session.Listener{
		Result: func(result session.Result) error {
			page, err := result.Render(eval.HTML)
			for _, script := range regexp.MustCompile(`(?s)<script>(.*?)</script>`).FindAllStringSubmatch(page, -1) {
				digest := sha256.Sum256([]byte(script[1]))
				digests = append(digests, "'sha256-"+base64.StdEncoding.EncodeToString(digest[:])+"'")
			}
			return err
		},
	})
	return strings.Join(digests, " "), err
}

// addOfflineList tells the service worker what to keep. Any change to the site changes its text, and so renews it.
func addOfflineList(files site) error {
	const serviceWorker = "offline.js"
	names, digest := slices.Sorted(maps.Keys(files)), sha256.New()
	for _, name := range names {
		digest.Write(files[name])
	}
	list, err := json.Marshal(slices.DeleteFunc(names, func(name string) bool { return name == serviceWorker }))
	files[serviceWorker] = append(fmt.Appendf(nil, "const site = {version: \"%.8x\", files: %s};\n", digest.Sum(nil), list), files[serviceWorker]...)
	return err
}

func (files site) write(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	size := 0
	for name, contents := range files {
		if err := os.WriteFile(filepath.Join(folder, name), contents, 0o644); err != nil {
			return err
		}
		size += len(contents)
	}
	fmt.Printf("built %s: %d files, %s\n", folder, len(files), humanize.Bytes(uint64(size)))
	return nil
}
