package save

import (
	"archive/zip"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	stdmaps "maps"
	"slices"
	"strings"
	"testing/fstest"

	"unseen/game"
	"unseen/internal/play"
	"unseen/maps"
)

var errNewer = errors.New("from a newer version of Unseen")

// unreadable is the sentence for a save that cannot be opened.
func unreadable(cause error) error {
	if errors.Is(cause, errNewer) {
		return fmt.Errorf("this save is %w, so it has been left as it is; update the game to open it", cause)
	}
	return fmt.Errorf("this save is damaged, and has been left as it is: %w", cause)
}

// saveReader is a save of which only the header has been read.
type saveReader struct {
	header
	files map[string]*zip.File
}

func openSave(file io.ReaderAt, size int64) (*saveReader, error) {
	files, err := openZip(file, size)
	if err != nil {
		return nil, unreadable(err)
	}
	if files[headerName] == nil {
		return nil, unreadable(fmt.Errorf("it lacks %q", headerName))
	}
	r := &saveReader{files: files}
	_, data, err := unpack(files[headerName])
	if err == nil {
		err = readVersioned(data, saveFormat, &r.header)
	}
	if err != nil {
		return nil, unreadable(err)
	}
	r.identify()
	return r, nil
}

// identify makes the header's identity fit for use. Format 1 has none, and is known by its contents.
func (h *header) identify() {
	h.Moment = moment(h.Sums)
	byContents := h.Moment[:slugHashLength]
	h.Game = cmp.Or(slug(h.Game), byContents)
	if len(h.Sittings) == 0 {
		h.Sittings = map[string]int{byContents: 1}
	}
}

// readVersioned looks at a JSON object's format before anything else in it.
func readVersioned[T any](data []byte, newest int, into *T) error {
	var version struct{ Format int }
	err := json.Unmarshal(data, &version)
	switch {
	case err != nil:
		return err
	case version.Format > newest:
		return fmt.Errorf("%w (format %d)", errNewer, version.Format)
	case version.Format < 1:
		return errors.New("it gives no format")
	}
	return json.Unmarshal(data, into)
}

func (r *saveReader) has(name string) bool { return r.Sums[name] != "" }

func (r *saveReader) part(name string) (part, []byte, error) {
	if r.files[name] == nil {
		return part{}, nil, fmt.Errorf("it lacks %q", name)
	}
	p, data, err := unpack(r.files[name])
	if err == nil && p.Sum != r.Sums[name] {
		err = fmt.Errorf("%q does not match its checksum", name)
	}
	return p, data, err
}

func readJSON[T any](r *saveReader, name string) (*T, error) {
	_, data, err := r.part(name)
	if err != nil {
		return nil, err
	}
	value := new(T)
	if err := json.Unmarshal(data, value); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return value, nil
}

// inOutline reports whether outline reads a part.
func inOutline(name string) bool {
	return slices.Contains([]string{headerName, sessionName, campaignName, stateName}, name)
}

// outline describes the save without reading its map or its log.
func (r *saveReader) outline(into *Saved) error {
	into.note(r.header)
	s, now, err := r.present()
	if err != nil {
		return unreadable(err)
	}
	into.Adventure, into.Campaign, into.State = s.Name, s.Campaign, now
	return nil
}

// present is the session without its game, and the board if there is one.
func (r *saveReader) present() (*play.Session, *game.State, error) {
	stored, err := readJSON[storedSession](r, sessionName)
	if err != nil {
		return nil, nil, err
	}
	s := stored.session()
	*s.Identity() = r.Identity
	if r.has(campaignName) {
		s.Campaign, err = readJSON[play.Campaign](r, campaignName)
		if err == nil {
			err = s.Campaign.Validate()
		}
		if err != nil {
			return nil, nil, err
		}
	}
	if r.Format == 1 { // which had only the one rule set
		s.Setup.Rules = game.Classic
		if s.Campaign != nil {
			s.Campaign.Rules = game.Classic
		}
	}
	if s.Campaign != nil && !r.has(stateName) {
		return s, nil, nil
	}
	now, err := readJSON[game.State](r, stateName)
	return s, now, err
}

// file reads all of the save.
func (r *saveReader) file() (File, error) {
	s, now, err := r.present()
	f := File{Session: s, Label: Tidy(r.Name)}
	if err == nil && now != nil {
		err = r.readGame(&f, now)
	}
	if err == nil && s.Campaign != nil && s.Campaign.Title != "" {
		err = r.readTale(&f)
	}
	if err != nil {
		return File{}, unreadable(err)
	}
	return f, nil
}

func (r *saveReader) readGame(f *File, now *game.State) error {
	start, err := readJSON[game.State](r, startName)
	if err != nil {
		return err
	}
	log, err := r.readLog()
	if err != nil {
		return err
	}
	f.packedMap, err = r.readMap()
	f.Game, f.Map = play.Resume(start, now, log), f.packedMap.of
	f.Library, f.Setup.Library = now.Library(), now.Library()
	return err
}

func (r *saveReader) readLog() ([]play.Entry, error) {
	var log []play.Entry
	for n := 0; r.has(pageName(n)); n++ {
		_, data, err := r.part(pageName(n))
		if err != nil {
			return nil, err
		}
		entries, err := readPage(data)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", pageName(n), err)
		}
		log = append(log, entries...)
	}
	return log, nil
}

func (r *saveReader) readMap() (packed[*maps.Map], error) {
	files, bundle, err := r.readBundle(mapFolder)
	if err != nil {
		return packed[*maps.Map]{}, err
	}
	m, err := maps.OpenFS(fstest.MapFS{"map": {Data: bundle}}, "map")
	return packed[*maps.Map]{m, files}, err
}

// readTale gives an author's campaign its chapters.
func (r *saveReader) readTale(f *File) error {
	files, bundle, err := r.readBundle(taleFolder)
	if err != nil {
		return err
	}
	tale, err := maps.UnbundleCampaign(bundle)
	if err != nil {
		return err
	}
	if len(tale.Chapters) != len(f.Campaign.Adventures) {
		return errors.New("its campaign has other chapters than it lists")
	}
	f.Campaign.Own, f.packedTale = tale, packed[*maps.Campaign]{tale, files}
	return nil
}

// readBundle is the parts of a folder, and the zip that they were taken from.
func (r *saveReader) readBundle(folder string) (files archive, bundle []byte, err error) {
	for _, name := range slices.Sorted(stdmaps.Keys(r.Sums)) {
		if strings.HasPrefix(name, folder) {
			p, _, err := r.part(name)
			if err != nil {
				return nil, nil, err
			}
			files = append(files, p)
		}
	}
	bundle, err = files.renamed(func(name string) string { return strings.TrimPrefix(name, folder) }).zip()
	return files, bundle, err
}
