package host

import (
	"encoding/json"
	"fmt"
	"path"
	"syscall/js"
)

// mostPackBytes is the largest zip that maps reads.
const mostPackBytes = 128 << 20

// Fetch downloads a pack by its path on the page's own site. It waits on the browser, so needs its own goroutine.
func Fetch(sitePath string) (name string, data []byte, err error) {
	if err := onSite(sitePath); err != nil {
		return "", nil, err
	}
	// The page's loader holds the request and any redirect to this site, and never rejects.
	result := await(window.Call("unseenFetch", sitePath, mostPackBytes))
	if result.Type() == js.TypeString {
		return "", nil, fmt.Errorf("%.80q cannot be downloaded: %s", sitePath, result.String())
	}
	data = make([]byte, result.Length())
	js.CopyBytesToGo(data, result)
	return path.Base(sitePath), data, nil
}

// SiteQuests lists the quests that the site was built with.
func SiteQuests() []SiteQuest {
	var quests []SiteQuest
	cover := window.Get("document").Call("getElementById", "cover")
	if cover.Truthy() {
		_ = json.Unmarshal([]byte(cover.Get("dataset").Get("quests").String()), &quests) // a page may have none
	}
	return quests
}
