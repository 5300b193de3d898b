package save

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	stdmaps "maps"
	"slices"
	"strings"
	"time"

	"unseen/internal/play"
	"unseen/maps"
)

// A kept quest is the zip that unseen pack would write, with a label as its first part and the rest in mapFolder.
const (
	questFormat    = 1
	questPrefix    = "quest-"
	questExtension = ".zip"
	labelName      = "unseen-quest.json"
)

func isQuest(id string) bool {
	return strings.HasPrefix(id, questPrefix) && strings.HasSuffix(id, questExtension)
}

// A Label says what a quest is.
type Label struct {
	Title string `json:"title"`
	Intro string `json:"intro,omitempty"`
	// Chapters is 0 for a single map.
	Chapters int `json:"chapters,omitempty"`
	// From is the path or the link that it was opened by.
	From string `json:"from"`
}

type storedLabel struct {
	Format int `json:"format"`
	Label
	Time time.Time `json:"time"`
	// Contents is a checksum of the quest's files.
	Contents string `json:"contents"`
}

// A KeptQuest describes a quest that the player has opened, of which the store has a copy.
type KeptQuest struct {
	Label
	ID    string
	Time  time.Time // when it was last opened from outside
	Bytes int64
	// Err is why it will not open, if that is known.
	Err error

	stamp    stamp
	contents string
}

// IsOf reports whether a save is a game of a quest, as far as their titles tell.
func (s Saved) IsOf(q KeptQuest) bool {
	if s.Campaign != nil {
		return Tidy(s.Campaign.Title) == q.Title
	}
	return s.State != nil && s.Adventure == "" && Tidy(s.State.Brief().Title) == q.Title
}

// Quests describes every kept quest, the newest first.
func (st *Store) Quests() ([]KeptQuest, error) {
	ids, err := st.shelf.list(isQuest)
	var kept []KeptQuest
	for _, id := range ids {
		kept = append(kept, st.describeQuest(id))
	}
	slices.SortFunc(kept, func(a, b KeptQuest) int { return cmp.Or(b.Time.Compare(a.Time), cmp.Compare(a.ID, b.ID)) })
	return kept, err
}

func (st *Store) describeQuest(id string) KeptQuest {
	q := KeptQuest{ID: id, Label: Label{Title: Tidy(id)}}
	q.stamp, _ = st.shelf.stamp(id) // opening it gives the reason
	q.Err = st.shelf.open(id, func(name string) bool { return name == labelName }, func(file storedFile) error {
		q.stamp, q.Bytes = file.stamp, file.weight
		label, err := readLabel(file)
		if err != nil {
			return fmt.Errorf("this copy cannot be read (%w), so open the quest again from its file or link", err)
		}
		q.Label, q.Time, q.contents = label.Label, label.Time.Local(), label.Contents
		q.Title, q.Intro = Tidy(q.Title), Tidy(q.Intro)
		return nil
	})
	return q
}

func readLabel(file storedFile) (label storedLabel, err error) {
	files, err := openZip(file, file.size)
	if err != nil {
		return label, err
	}
	if files[labelName] == nil {
		return label, fmt.Errorf("it lacks %q", labelName)
	}
	_, data, err := unpack(files[labelName])
	if err == nil {
		err = readVersioned(data, questFormat, &label)
	}
	return label, err
}

// A PackedQuest is ready to be kept.
type PackedQuest struct {
	label storedLabel
	files archive
}

// PackQuest does the slow part of keeping a quest. Any goroutine may call it.
func PackQuest(q maps.Quest, label Label) (PackedQuest, error) {
	files, err := packBundle(q, mapFolder)
	sums := map[string]string{}
	for _, p := range files {
		sums[p.Name] = p.Sum
	}
	return PackedQuest{storedLabel{Format: questFormat, Label: label, Contents: moment(sums)}, files}, err
}

// KeepQuest stores a copy of a quest. That takes the place of one with the same files, or of an earlier
// version: one with the same title, from the same place.
func (st *Store) KeepQuest(q PackedQuest) error {
	kept, err := st.Quests()
	if err != nil {
		return err
	}
	stem := strings.TrimPrefix(slug(q.label.Title)+"-", "-") + play.NewName()
	over := KeptQuest{ID: questPrefix + stem + questExtension}
	for _, old := range kept {
		earlier := old.Title == Tidy(q.label.Title) && old.From == q.label.From
		if old.contents == q.label.Contents || earlier && over.stamp == absent {
			over = old
		}
	}
	q.label.Time = time.Now().UTC()
	label, err := packJSON(labelName, q.label)
	if err != nil {
		return err
	}
	_, err = st.shelf.write(over.ID, over.stamp, slices.Concat(archive{label}, q.files))
	if errors.Is(err, errChanged) {
		return nil // another window has just kept it
	}
	return err
}

// ExportQuest is a kept quest as a zip that maps.OpenQuest reads.
func (st *Store) ExportQuest(q KeptQuest) (Export, error) {
	out := Export{FileName: cmp.Or(slug(q.Title), "quest") + questExtension}
	err := st.shelf.open(q.ID, everyPart, func(file storedFile) error {
		files, err := openZip(file, file.size)
		if err != nil {
			return err
		}
		var parts archive
		for _, name := range slices.Sorted(stdmaps.Keys(files)) {
			inner, ours := strings.CutPrefix(name, mapFolder)
			if !ours {
				continue
			}
			p, _, err := unpack(files[name])
			if err != nil {
				return err
			}
			p.Name = inner
			parts = append(parts, p)
		}
		out.Data, err = parts.zip()
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.New("that quest is no longer there")
	}
	return out, err
}

// ForgetQuest removes the copy of a quest. Its saves have their own.
func (st *Store) ForgetQuest(q KeptQuest) error { return st.shelf.remove(q.ID, q.stamp) }
