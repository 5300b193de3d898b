package cli

import (
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"unseen/assets"
	"unseen/internal/typed"
	"unseen/internal/wording"
)

type dataCommand struct {
	Name string `arg:"" optional:"" help:"A file or an entry, such as heroes or ranger. With none, they are listed."`
}

// An excerpt is a built-in data file, or one entry of it, as it is typed there.
type excerpt struct {
	name, text string
	entries    []excerpt
}

// entryPattern is a table with a name, as far as the next empty line.
var entryPattern = regexp.MustCompile(`(?m)^\[\[\w+\]\]\nname = "(.+)"\n(?:.+\n)*`)

func dataFiles() (files []excerpt, err error) {
	names, err := fs.Glob(assets.Data(), "data/*.toml")
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		data, err := fs.ReadFile(assets.Data(), name)
		if err != nil {
			return nil, err
		}
		text := string(typed.Text(data))
		file := excerpt{name: strings.TrimSuffix(path.Base(name), ".toml"), text: text}
		for _, match := range entryPattern.FindAllStringSubmatch(file.text, -1) {
			file.entries = append(file.entries, excerpt{name: match[1], text: match[0]})
		}
		files = append(files, file)
	}
	return files, nil
}

func (c *dataCommand) Run(out io.Writer) error {
	files, err := dataFiles()
	if err != nil {
		return err
	}
	if c.Name == "" {
		return listData(out, files)
	}
	wanted := wording.Key(strings.TrimSuffix(c.Name, ".toml"))
	var names, texts []string
	for _, file := range files {
		for _, e := range append(file.entries, file) {
			names = append(names, e.name)
			if wording.Key(e.name) == wanted {
				texts = append(texts, e.text)
			}
		}
	}
	if len(texts) == 0 {
		return fmt.Errorf("the game's data has no %s; %s", wording.Quote(c.Name), wording.Hint(c.Name, names))
	}
	_, err = io.WriteString(out, strings.Join(texts, "\n"))
	return err
}

func listData(out io.Writer, files []excerpt) error {
	for _, file := range files {
		var names []string
		for _, e := range file.entries {
			names = append(names, e.name)
		}
		fmt.Fprint(out, headed(file.name+":", strings.Join(names, ", ")))
	}
	_, err := fmt.Fprintln(out, "\nGive any of these names to print it, ready to copy into a quest's data folder.")
	return err
}
