package main

import (
	"encoding/binary"
	"math"
)

const sampleRate = 22050

// A track is a sound being mixed.
type track []float64

// sounds lists each effect with its peak level.
var sounds = []struct {
	name  string
	level float64
	play  func(*track)
}{
	{"step", 0.25, func(t *track) { t.tone(0, 0.07, 150, 70, 1); t.hiss(0, 0.05, 900, 400, 0.03, 0.6) }},
	{"dice", 0.5, func(t *track) {
		for i, at := range []float64{0, 0.04, 0.11, 0.14, 0.21, 0.26, 0.3, 0.33, 0.35} {
			t.knock(at, 900+900*hash(i, 0, 1), 1-2*at)
		}
	}},
	{"blow", 0.8, func(t *track) {
		t.tone(0, 0.16, 190, 50, 1)
		t.hiss(0, 0.1, 2600, 500, 0.02, 0.9)
		t.bell(0.005, 0.25, 1130, 0.16)
	}},
	{"miss", 0.35, func(t *track) { t.hiss(0, 0.2, 500, 2200, 0.5, 1) }},
	{"shot", 0.5, func(t *track) { t.pluck(0, 0.16, 165, 1); t.hiss(0.02, 0.2, 3400, 1200, 0.2, 0.4) }},
	{"spell", 0.45, func(t *track) {
		t.tone(0, 0.4, 220, 880, 0.5)
		for i, pitch := range []float64{659, 880, 1047, 1319, 1760} {
			t.tone(0.05*float64(i), 0.3, pitch, pitch*1.01, 0.5)
		}
	}},
	{"door", 0.6, func(t *track) { t.knock(0, 700, 0.6); t.creak(0.05, 0.3, 60, 130); t.tone(0.34, 0.16, 110, 50, 1) }},
	{"chest", 0.5, func(t *track) {
		t.creak(0, 0.14, 110, 190)
		t.bell(0.15, 0.25, 1568, 0.4)
		t.bell(0.23, 0.3, 2093, 0.4)
	}},
	{"card", 0.3, func(t *track) { t.hiss(0, 0.09, 1800, 3600, 0.7, 0.6); t.knock(0.09, 520, 0.8) }},
	{"fall", 0.65, func(t *track) {
		t.tone(0, 0.25, 140, 40, 1)
		t.hiss(0, 0.14, 700, 200, 0.05, 0.6)
		for i := range 4 {
			t.knock(0.1+0.06*float64(i), 760-90*float64(i), 0.4)
		}
	}},
	{"alarm", 0.55, func(t *track) { t.bell(0, 0.4, 740, 1); t.bell(0.17, 0.5, 740, 1) }},
	{"win", 0.55, func(t *track) {
		for i, pitch := range []float64{294, 370, 440} {
			t.pluck(0.12*float64(i), 0.4, pitch, 0.8)
			t.pluck(0.4+0.02*float64(i), 0.8, []float64{294, 440, 587}[i], 0.8)
		}
	}},
	{"lose", 0.55, func(t *track) {
		for i, pitch := range []float64{220, 175, 165, 147} {
			t.pluck(0.2*float64(i), 0.4+0.1*float64(i), pitch, 1)
		}
		t.bell(0.6, 0.7, 73.5, 0.7)
	}},
	{"click", 0.25, func(t *track) { t.knock(0, 1100, 1) }},
}

func soundAssets() []asset {
	var all []asset
	for _, s := range sounds {
		all = append(all, asset{"sounds/" + s.name + ".wav", func() ([]byte, error) {
			var t track
			s.play(&t)
			return t.wav(s.level)
		}})
	}
	return all
}

// mix adds a voice, which is told how far through its length it is. Times are in seconds.
func (t *track) mix(start, length float64, voice func(progress float64) float64) {
	first, n := int(start*sampleRate), int(length*sampleRate)
	*t = append(*t, make(track, max(0, first+n-len(*t)))...)
	for i := range n {
		(*t)[first+i] += voice(float64(i)/float64(n)) * clamp(float64(i)/20)
	}
}

func dying(progress float64) float64 { return (1 - progress) * (1 - progress) * (1 - progress) }

// tone is a sine that slides between two pitches as it dies.
func (t *track) tone(start, length, from, to, gain float64) {
	phase := 0.0
	t.mix(start, length, func(p float64) float64 {
		phase += 2 * math.Pi * lerp(from, to, p) / sampleRate
		return gain * dying(p) * math.Sin(phase)
	})
}

// hiss is noise through a sliding band filter. It is loudest at the fraction peak of its length.
func (t *track) hiss(start, length, from, to, peak, gain float64) {
	var low, band float64
	r := scatter{seed: int(from)}
	t.mix(start, length, func(p float64) float64 {
		f := 2 * math.Sin(math.Pi*lerp(from, to, p)/sampleRate)
		low += f * band
		band += f * (r.in(-1, 1) - low - 0.6*band)
		return gain * band * ease(0, peak, p) * ease(1, peak, p)
	})
}

func (t *track) knock(start, pitch, gain float64) {
	t.tone(start, 0.04, pitch, pitch*0.9, gain)
	t.tone(start, 0.025, pitch*2.3, pitch*2.1, gain/2)
}

func (t *track) bell(start, length, pitch, gain float64) {
	for i, partial := range []float64{1, 2.01, 2.76, 4.07} {
		t.tone(start, length/(1+0.4*float64(i)), pitch*partial, pitch*partial, gain/float64(1+i))
	}
}

func (t *track) pluck(start, length, pitch, gain float64) {
	for n := 1.0; n <= 5; n++ {
		t.tone(start, length/math.Sqrt(n), pitch*n, pitch*n, gain/n)
	}
}

// creak is a hinge that sticks and slips, at a rate that slides between two values.
func (t *track) creak(start, length, from, to float64) {
	for at := 0.0; at < length; at += 1 / lerp(from, to, at/length) {
		t.knock(start+at, 420+500*at, 0.25*math.Sin(math.Pi*at/length))
	}
}

// wav encodes the track with the given peak. It uses 255 evenly spaced levels, which compress well.
func (t track) wav(level float64) ([]byte, error) {
	peak := 0.0
	for _, v := range t {
		peak = max(peak, math.Abs(v))
	}
	samples := make([]int16, len(t))
	for i, v := range t {
		samples[i] = int16(math.Round(127*v/peak)) * int16(256*level)
	}
	size := uint32(2 * len(t))
	header, err := binary.Append(nil, binary.LittleEndian, struct {
		riff                  [4]byte
		fileSize              uint32
		wave                  [8]byte
		formatSize            uint32
		encoding, channels    uint16
		rate, byteRate        uint32
		frameSize, sampleBits uint16
		data                  [4]byte
		dataSize              uint32
	}{[4]byte([]byte("RIFF")), 36 + size, [8]byte([]byte("WAVEfmt ")), 16, 1, 1, sampleRate, 2 * sampleRate, 2, 16, [4]byte([]byte("data")), size})
	if err != nil {
		return nil, err
	}
	return binary.Append(header, binary.LittleEndian, samples)
}
