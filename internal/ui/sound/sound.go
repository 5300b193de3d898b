// Package sound plays the game's sound effects. Without a device it is silent.
package sound

import (
	"bytes"
	"slices"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"unseen/assets"
)

// The form in which assets.Sound promises its files.
const (
	sampleRate = 22050
	wavHeader  = 44
)

// voices is the most effects that sound, or wait to sound, at once.
const voices = 8

type cue struct {
	name   string
	volume float64
}

// Play starts an effect, such as "dice", at a volume from 0 to 1. It never waits:
// an effect that the device is not ready for is dropped.
func Play(name string, volume float64) {
	if volume <= 0 {
		return
	}
	select {
	case speaker() <- cue{name, min(volume, 1)}:
	default:
	}
}

// speaker opens the device at the first sound, which in a browser follows a click.
var speaker = sync.OnceValue(func() chan<- cue {
	cues := make(chan cue, voices)
	go serve(cues)
	return cues
})

func serve(cues <-chan cue) {
	hush()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE, ApplicationName: "Unseen"})
	if err != nil {
		return
	}
	await(ready, device) // in a browser, until the next click
	for len(cues) > 1 {
		<-cues // too late to be of use
	}
	var playing []*oto.Player // a player falls silent once it is unreachable
	for device.Err() == nil {
		c := await(cues, device)
		playing = slices.DeleteFunc(playing, func(p *oto.Player) bool { return !p.IsPlaying() })
		wav, ok := assets.Sound(c.name)
		if !ok || len(playing) == voices {
			continue
		}
		player := device.NewPlayer(bytes.NewReader(wav[wavHeader:]))
		player.SetVolume(c.volume * c.volume) // the ear hears a square as even steps
		player.Play()
		playing = append(playing, player)
	}
}

// lull is longer than any effect.
const lull = 8 * time.Second

// await receives from a channel. After a lull it rests the device, which would otherwise be fed silence.
func await[T any](from <-chan T, device *oto.Context) T {
	select {
	case received := <-from:
		return received
	case <-time.After(lull):
	}
	_ = device.Suspend() // a device that has failed says so by Err
	received := <-from
	_ = device.Resume()
	return received
}
